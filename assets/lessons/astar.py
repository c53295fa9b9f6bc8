"""A* with a binary heap. Run it with: python3 astar.py"""

from heapq import heappop, heappush
from math import inf


def astar(start, goal, neighbours, h):  #: edge
    g, parent = {start: 0}, {}  #: start
    heap = [(h(start), 0, start)]  #: start
    while heap:  #: loop
        f, minus_g, n = heappop(heap)  #: take close
        if -minus_g > g[n]:
            continue  # an outdated entry
        if n == goal:  #: goal-test
            return g[n], path_to(n, parent)  #: goal-test
        for m, cost in neighbours(n):  #: neighbour
            new = g[n] + cost  #: compare
            if new < g.get(m, inf):  #: compare
                g[m] = new  #: set-g
                f = new + h(m)  #: open
                heappush(heap, (f, -new, m))  #: open
                parent[m] = n  #: open
    return inf, []  #: fail edge


def path_to(n, parent):
    path = [n]
    while path[-1] in parent:
        path.append(parent[path[-1]])
    return path[::-1]


def main():
    rows = ["....#", ".....", ".....", "..###", "....."]
    start, goal = (0, 0), (4, 4)  # (y, x), so that a tie that remains goes by reading order

    def neighbours(cell):
        y, x = cell
        for y2, x2 in (y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1):
            if 0 <= y2 < len(rows) and 0 <= x2 < len(rows[0]) and rows[y2][x2] != "#":
                yield (y2, x2), 1

    def manhattan(cell):
        return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])

    cost, path = astar(start, goal, neighbours, manhattan)
    print("cost", cost)
    print("path", *(f"({x}, {y})" for y, x in path))


if __name__ == "__main__":
    main()
