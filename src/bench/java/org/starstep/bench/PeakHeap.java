package org.starstep.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.stream.Stream;
import org.starstep.cli.Cli;

/** Reads the heap's high-water mark. As a program, it runs the command line and then prints that as its last line. */
public final class PeakHeap {
    private PeakHeap() {}

    public static void main(String[] args) {
        int status = Cli.run(args, file -> {});
        System.out.println(bytes());
        System.exit(status);
    }

    /** Collects the garbage and forgets the mark. Returns the bytes that are still in use. */
    static long reset() {
        System.gc();
        pools().forEach(MemoryPoolMXBean::resetPeakUsage);
        return bytes();
    }

    static long bytes() {
        return pools().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum();
    }

    private static Stream<MemoryPoolMXBean> pools() {
        return ManagementFactory.getMemoryPoolMXBeans().stream().filter(pool -> pool.getType() == MemoryType.HEAP);
    }
}
