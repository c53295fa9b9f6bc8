package org.starstep.io;

import java.math.BigDecimal;
import org.starstep.grid.generate.Generator;
import org.starstep.grid.generate.Layout;
import org.starstep.scenario.Scenario;

/** Generated maps as scenarios that say how they were made. */
public final class GeneratedMaps {
    private GeneratedMaps() {}

    /** The map of {@link Generator#generate}, with a title, and a note with the command that makes it again. */
    public static Scenario scenario(Generator generator, int width, int height, long seed, double density) {
        Layout layout = generator.generate(width, height, seed, density);
        String command = "starstep generate " + generator.key() + " --size " + width + "x" + height + " --seed " + seed;
        if (generator.usesDensity()) {
            command += " --density "
                    + BigDecimal.valueOf(density).stripTrailingZeros().toPlainString();
        }
        return Scenario.of(layout.grid(), layout.start(), layout.goal())
                .withText(generator.label() + ", seed " + seed, "To make this map again: " + command);
    }
}
