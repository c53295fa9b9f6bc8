package org.starstep;

import java.util.Locale;
import org.starstep.cli.Cli;
import org.starstep.ui.Launcher;

/** Starts the command line or the window. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // All that Starstep says is English, and its libraries must not write 1,5 or turn an I into a dotless ı.
        Locale.setDefault(Locale.US);
        System.exit(
                args.length == 0 ? Launcher.run() : Cli.run(args, file -> System.exit(Launcher.run(file.toString()))));
    }
}
