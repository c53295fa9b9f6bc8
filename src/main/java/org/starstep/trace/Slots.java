package org.starstep.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.starstep.search.Channel;

/** Numbers the places that a write can go to: the nodes of each of its channels in turn, and then those of the run. */
final class Slots {
    static final int BITS = 28;

    private static final int ABSENT = -1;

    private final int nodeCount;
    private final int stride;
    private final List<Channel> layers;
    private final List<Channel> ofRun;
    private final int[] first = new int[Channel.values().length];

    /** The main channel and those of the run are always there. */
    Slots(int nodeCount, Set<Channel> channels) {
        this.nodeCount = nodeCount;
        // Each channel begins at a whole word of a frame's bits.
        stride = (nodeCount + 63) & ~63;
        layers = Stream.of(Channel.values())
                .filter(channel -> channel == Channel.MAIN || (channel.isPerNode() && channels.contains(channel)))
                .toList();
        ofRun = Stream.of(Channel.values())
                .filter(channel -> !channel.isPerNode())
                .toList();
        if ((long) stride * layers.size() + ofRun.size() > 1 << BITS) {
            throw new IllegalArgumentException("A graph of " + nodeCount + " nodes is too large to record.");
        }
        Arrays.fill(first, ABSENT);
        layers.forEach(channel -> first[channel.ordinal()] = layers.indexOf(channel) * stride);
        ofRun.forEach(channel -> first[channel.ordinal()] = layers.size() * stride + ofRun.indexOf(channel));
    }

    int nodeCount() {
        return nodeCount;
    }

    int count() {
        return layers.size() * stride + ofRun.size();
    }

    boolean has(Channel channel) {
        return first[channel.ordinal()] != ABSENT;
    }

    /** The slot of a channel of the run, or that of node 0. */
    int first(Channel channel) {
        int slot = first[channel.ordinal()];
        if (slot == ABSENT) {
            throw new IllegalArgumentException("The channel " + channel + " is not recorded.");
        }
        return slot;
    }

    Channel channel(int slot) {
        int layer = slot / stride;
        return layer < layers.size() ? layers.get(layer) : ofRun.get(slot - layers.size() * stride);
    }
}
