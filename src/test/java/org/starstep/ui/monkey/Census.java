package org.starstep.ui.monkey;

import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * What is alive on the heap.
 *
 * @param bytes without arrays of ints, because JavaFX's software pipeline keeps spare textures in those
 */
record Census(Map<String, Long> instances, long bytes) {
    private static final Pattern ROW = Pattern.compile("\\d+: +(\\d+) +(\\d+) +(\\S+)");

    static Census take() throws JMException {
        Object histogram = ManagementFactory.getPlatformMBeanServer()
                .invoke(
                        new ObjectName("com.sun.management:type=DiagnosticCommand"),
                        "gcClassHistogram",
                        new Object[] {new String[0]},
                        new String[] {String[].class.getName()});
        Map<String, Long> instances = new HashMap<>();
        long bytes = 0;
        for (var row : ROW.matcher(histogram.toString()).results().toList()) {
            instances.put(row.group(3), Long.parseLong(row.group(1)));
            bytes += row.group(3).equals(int[].class.getName()) ? 0 : Long.parseLong(row.group(2));
        }
        return new Census(instances, bytes);
    }

    long of(Class<?> type) {
        return instances.getOrDefault(type.getName(), 0L);
    }
}
