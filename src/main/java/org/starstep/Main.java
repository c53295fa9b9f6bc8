package org.starstep;

import org.starstep.cli.Cli;

/** Starts the command line or the window. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.run(args, file -> {
            throw new UnsupportedOperationException("This build has no window.");
        }));
    }
}
