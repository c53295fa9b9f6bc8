package org.starstep.explain;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The neighbour that a line of the pseudocode is about.
 *
 * @param verdict null until the line that decides it
 * @param newG the g that the line has just given it, one line before the frame has it
 */
public record Probe(int node, @Nullable Verdict verdict, OptionalLong newG) {
    static Probe at(int node, @Nullable Verdict verdict) {
        return new Probe(node, verdict, OptionalLong.empty());
    }
}
