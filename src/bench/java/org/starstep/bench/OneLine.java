package org.starstep.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The least that a picocli program does, as the yardstick of a subcommand. */
@Command(name = "one-line", mixinStandardHelpOptions = true)
public final class OneLine implements Runnable {
    @Override
    public void run() {
        System.out.println("One line");
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new OneLine()).execute(args));
    }
}
