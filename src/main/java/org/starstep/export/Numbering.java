package org.starstep.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The names of numbered files, such as {@code step-%03d.png}. */
public final class Numbering {
    private static final Pattern SLOT = Pattern.compile("%(0[1-9])?d");

    private Numbering() {}

    public static boolean hasSlot(Path file) {
        return SLOT.matcher(String.valueOf(file.getFileName())).find();
    }

    /** The name with a number in its slot. Without a slot, the number goes before the extension. */
    static Path numbered(Path pattern, int number, int largest) {
        String name = String.valueOf(pattern.getFileName());
        if (!hasSlot(pattern)) {
            int digits = Math.min(9, Math.max(3, Integer.toString(largest).length()));
            name = FilenameUtils.removeExtension(name) + "-%0" + digits + "d." + FilenameUtils.getExtension(name);
        }
        return pattern.resolveSibling(
                SLOT.matcher(name).replaceAll(slot -> String.format(Locale.ROOT, slot.group(), number)));
    }
}
