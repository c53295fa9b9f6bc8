package org.starstep.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.starstep.io.EnumNames;
import org.starstep.io.RoundText;
import org.starstep.scenario.ExamGraphs;
import org.starstep.scenario.Round;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: picks the subcommand, and turns every failure into a message and an exit status. */
@Command(
        name = "starstep",
        description = "Heuristic search that you can play, step and rewind. With no command, it opens the window.",
        customSynopsis = {"starstep [FILE]", "       starstep COMMAND [OPTION]... ARGUMENT..."},
        footerHeading = "%nExamples:%n",
        footer = {
            "  starstep maze.grid",
            "  starstep solve maze.grid --heuristic euclidean",
            "  starstep audit maze.grid --moves 8 --heuristic manhattan",
            "  starstep compare maze.grid --preset distances",
            "  starstep scen arena.map.scen",
            "  starstep generate maze --count 50 -o class-set",
            "  starstep lab --layout corridor --count relaxed --expect 3",
            "  starstep export maze.grid -o maze.gif",
            "  starstep worksheet --count 30 --seed 7 -o sheet.pdf --key key.pdf",
            "  starstep mark exam.dot --answer \"S, A, C\"",
            "  starstep solve --help"
        })
public final class Cli {
    static final int DONE = 0;
    static final int MISMATCH = 1;
    static final int REFUSED = 2;
    static final String OUT_OF_MEMORY =
            "There is not enough memory. Give Java more, as in: java -Xmx2g -jar starstep.jar";

    private static final List<Map.Entry<String, Class<?>>> COMMANDS = List.of(
            Map.entry("solve", SolveCommand.class),
            Map.entry("audit", AuditCommand.class),
            Map.entry("compare", CompareCommand.class),
            Map.entry("scen", ScenCommand.class),
            Map.entry("generate", GenerateCommand.class),
            Map.entry("lab", LabCommand.class),
            Map.entry("export", ExportCommand.class),
            Map.entry("worksheet", WorksheetCommand.class),
            Map.entry("mark", MarkCommand.class));

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Shows the version.")
    boolean version;

    private Cli() {}

    /**
     * Runs a call, and returns its exit status. A call without arguments is the caller's to handle: here it is a wrong one.
     *
     * @param openWindow is given the file of {@code starstep FILE}
     */
    public static int run(String[] args, Consumer<Path> openWindow) {
        // Decided before the parser is built, which would delay the window.
        if (args.length == 1 && isFile(args[0])) {
            openWindow.accept(Path.of(args[0]));
            return DONE;
        }
        return execute(args, writer(System.out), writer(System.err));
    }

    private static boolean isFile(String argument) {
        try {
            return !isCommand(argument) && Files.isRegularFile(Path.of(argument));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static boolean isCommand(String argument) {
        return COMMANDS.stream().anyMatch(command -> command.getKey().equals(argument));
    }

    /** Reading a command's options takes time, so a call that names one does not pay for the others. */
    private static CommandLine parser(String first) {
        CommandLine line = new CommandLine(new Cli());
        for (Map.Entry<String, Class<?>> command : COMMANDS) {
            if (command.getKey().equals(first) || !isCommand(first)) {
                line.addSubcommand(new CommandLine(command.getValue()));
            }
        }
        return line;
    }

    /** A terminal has its own character set. Files and pipes get UTF-8. */
    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(
                stream, true, Terminal.current().map(Console::charset).orElse(UTF_8));
    }

    static int execute(String[] args, PrintWriter out, PrintWriter err) {
        if (Stream.of(args).anyMatch(argument -> argument.indexOf('\uFFFD') >= 0)) {
            return refuse(
                    "Some letters of the arguments were lost on the way here. Use a UTF-8 locale, such as LC_ALL=C.UTF-8.",
                    err);
        }
        // Drawing must not look for a display, which may be named and yet be out of reach.
        System.setProperty("java.awt.headless", "true");
        CommandLine line = parser(args.length == 0 ? "" : args[0])
                .registerConverter(Round.class, converter(RoundText::parse))
                .registerConverter(
                        ExamGraphs.Kind.class,
                        converter(text -> EnumNames.named(ExamGraphs.Kind.values(), text, "a kind of h")))
                .registerConverter(GenerateCommand.Size.class, converter(GenerateCommand.Size::parse))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26)
                .setParameterExceptionHandler((wrong, given) -> refuseCall(wrong, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> refuse(String.valueOf(failure), err));
        String version = Cli.class.getPackage().getImplementationVersion();
        line.getCommandSpec().version("Starstep " + Objects.requireNonNullElse(version, "(not packaged)"));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            return refuse(OUT_OF_MEMORY, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** Lets a parser's own message reach the user, without picocli's words about Java types. */
    static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }

    /** Parses the text of an option, and names the option in a refusal. */
    static <T> T parsed(String option, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }

    private static int refuseCall(ParameterException wrong, PrintWriter err) {
        CommandLine command = wrong.getCommandLine();
        if (wrong instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()) {
            String first = unmatched.getUnmatched().get(0);
            err.println(
                    isFile(first)
                            ? "The window opens one file, and takes no options."
                            : "\"" + first + "\" is neither a file nor a command. The commands are: "
                                    + String.join(", ", command.getSubcommands().keySet()) + ".");
        } else {
            err.println(wrong.getMessage());
            UnmatchedArgumentException.printSuggestions(wrong, err);
        }
        return refuse("See: " + command.getCommandSpec().qualifiedName() + " --help", err);
    }

    static int refuse(String message, PrintWriter err) {
        err.println(message);
        return REFUSED;
    }
}
