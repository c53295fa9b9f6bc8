package org.starstep;

import org.starstep.cli.Cli;
import org.starstep.ui.Launcher;

/** Starts the command line or the window. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(
                args.length == 0 ? Launcher.run() : Cli.run(args, file -> System.exit(Launcher.run(file.toString()))));
    }
}
