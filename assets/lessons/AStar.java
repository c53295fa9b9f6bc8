import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/** A* with a binary heap, for Java 17 and later. Run it with: java AStar.java */
public record AStar(IntFunction<List<AStar.Edge>> neighbours, IntToDoubleFunction h) {
    public record Edge(int to, double cost) {}

    public record Path(double cost, List<Integer> nodes) {}

    private record Entry(double f, double g, int node) {}

    private static final double INF = Double.POSITIVE_INFINITY;

    /** The least f, then the larger g, then the smaller number. */
    private static final Comparator<Entry> ORDER = Comparator.comparingDouble(Entry::f)
            .thenComparingDouble(entry -> -entry.g())
            .thenComparingInt(Entry::node);

    public Path search(int start, int goal) {
        var parent = new HashMap<Integer, Integer>();
        var heap = new PriorityQueue<Entry>(ORDER);
        var g = new HashMap<>(Map.of(start, 0.0)); //: start edge
        heap.add(new Entry(h(start), 0, start)); //: start
        while (!heap.isEmpty()) { //: loop
            Entry top = heap.poll(); //: take close
            int n = top.node(); //: take
            if (top.g() > g.get(n)) continue; // outdated
            if (n == goal) //: goal-test
                return new Path(top.g(), pathTo(n, parent)); //: goal-test
            for (Edge e : neighbours.apply(n)) { //: neighbour
                int m = e.to(); //: neighbour
                double gm = g.get(n) + e.cost(); //: compare
                if (gm < g.getOrDefault(m, INF)) { //: compare
                    g.put(m, gm); //: set-g
                    double f = gm + h(m); //: open
                    heap.add(new Entry(f, gm, m)); //: open
                    parent.put(m, n); //: open
                }
            }
        }
        return new Path(INF, List.of()); //: fail edge
    }

    private double h(int node) {
        return h.applyAsDouble(node);
    }

    private static List<Integer> pathTo(int end, Map<Integer, Integer> parent) {
        var path = new LinkedList<Integer>();
        for (Integer n = end; n != null; n = parent.get(n)) {
            path.addFirst(n);
        }
        return path;
    }

    public static void main(String[] args) {
        String[] rows = {"....#", ".....", ".....", "..###", "....."};
        int width = rows[0].length();
        int start = 0; // cell (x, y) has the number y * width + x
        int goal = 4 * width + 4;

        IntFunction<List<Edge>> neighbours = n -> {
            var edges = new ArrayList<Edge>();
            for (int[] move : new int[][] {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
                int x = n % width + move[0];
                int y = n / width + move[1];
                if (0 <= x && x < width && 0 <= y && y < rows.length && rows[y].charAt(x) != '#') {
                    edges.add(new Edge(y * width + x, 1));
                }
            }
            return edges;
        };
        IntToDoubleFunction manhattan = n -> Math.abs(n % width - goal % width) + Math.abs(n / width - goal / width);

        Path path = new AStar(neighbours, manhattan).search(start, goal);
        System.out.println("cost " + path.cost());
        System.out.print("path");
        path.nodes().forEach(n -> System.out.print(" (" + n % width + ", " + n / width + ")"));
        System.out.println();
    }
}
