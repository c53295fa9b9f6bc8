package org.starstep.packaging;

import static org.apache.commons.lang3.SystemUtils.IS_OS_LINUX;
import static org.apache.commons.lang3.SystemUtils.IS_OS_MAC;
import static org.apache.commons.lang3.SystemUtils.IS_OS_WINDOWS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Makes the self-contained application and this system's installer in {@code target/app}, from the jar. */
public final class Packager {
    /** What the libraries link to, the character sets of terminals, and the reader of the licences in the jar. */
    private static final String MODULES =
            "java.desktop,java.logging,java.scripting,java.sql,jdk.unsupported,jdk.charsets,jdk.zipfs";

    private static final Path JDK = Path.of(System.getProperty("java.home"));
    private static final Path SOURCES = Path.of("src", "packaging");
    private static final Path JAR = Path.of("target", "starstep.jar");
    private static final Path LICENCES = Path.of("target", "classes", "org", "starstep", "assets", "licences");
    private static final Path OUTPUT = Path.of("target", "app");
    private static final Path WORK = Path.of("target", "app-parts");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path INPUT = WORK.resolve("input");
    private static final Path CLASS_LIST = INPUT.resolve("classes.txt");

    private Packager() {}

    /** The arguments are the version and the description. */
    public static void main(String[] args) throws IOException, InterruptedException {
        FileUtils.deleteDirectory(OUTPUT.toFile());
        FileUtils.deleteDirectory(WORK.toFile());
        FileUtils.copyFileToDirectory(JAR.toFile(), INPUT.toFile());
        FileUtils.copyDirectoryToDirectory(LICENCES.toFile(), INPUT.toFile());
        run(
                "Trimming the runtime",
                tool(JDK, "jlink", "--add-modules", MODULES, "--output", RUNTIME),
                words("--strip-java-debug-attributes", "--no-header-files", "--no-man-pages"));
        run(
                "Listing the classes that a launch needs",
                tool(JDK, "java", "-XX:DumpLoadedClassList=" + CLASS_LIST),
                words("-cp", JAR + File.pathSeparator + System.getProperty("java.class.path")),
                words(Rehearsal.class.getName(), WORK.resolve("data")));

        List<String> jpackage = jpackage(args[0], args[1]);
        // The .deb makes its own archive, of all those classes, when it is installed.
        if (IS_OS_LINUX) {
            Path script = Files.copy(SOURCES.resolve("linux/starstep.sh"), INPUT.resolve("starstep.sh"));
            installer(jpackage);
            Files.delete(script);
        }
        // An archive of the runtime's classes alone holds wherever the application is put.
        run(
                "Archiving the runtime's classes",
                tool(RUNTIME, "java", "-Xshare:dump", "-XX:SharedClassListFile=" + CLASS_LIST, "-Xlog:disable"));
        run("Making the application", jpackage, words("--type", "app-image"));
        if (!IS_OS_LINUX) {
            installer(jpackage);
        }
        System.out.println("The application is in " + OUTPUT);
    }

    private static List<String> jpackage(String version, String description) {
        String icon = IS_OS_WINDOWS ? "starstep.ico" : IS_OS_MAC ? "starstep.icns" : "starstep.png";
        List<String> call = new ArrayList<>(tool(JDK, "jpackage", "--name", IS_OS_LINUX ? "starstep" : "Starstep"));
        call.addAll(words("--description", description, "--vendor", "Starstep", "--dest", OUTPUT));
        call.addAll(words("--input", INPUT, "--main-jar", JAR.getFileName(), "--runtime-image", RUNTIME));
        call.addAll(words("--icon", SOURCES.resolve("icons").resolve(icon)));
        call.addAll(words("--java-options", "--enable-native-access=ALL-UNNAMED"));
        // macOS refuses a version that begins with 0.
        if (!(IS_OS_MAC && version.startsWith("0."))) {
            call.addAll(words("--app-version", version));
        }
        if (IS_OS_WINDOWS) {
            // There, a program has either a window alone or a console.
            call.addAll(words("--add-launcher", "starstep-cli=" + SOURCES.resolve("windows/console.properties")));
        }
        return call;
    }

    private static void installer(List<String> jpackage) throws IOException, InterruptedException {
        List<String> options;
        if (IS_OS_WINDOWS) {
            options = words("--type", "msi", "--win-menu", "--win-per-user-install");
        } else if (IS_OS_MAC) {
            options = words("--type", "dmg", "--mac-package-identifier", "org.starstep");
        } else if (Files.exists(Path.of("/usr/bin/dpkg-deb"))) {
            options = new ArrayList<>(words("--type", "deb", "--resource-dir", SOURCES.resolve("linux")));
            options.addAll(words("--linux-shortcut", "--linux-app-category", "education"));
            // JavaFX's own libraries are inside the jar, where jpackage does not look.
            options.addAll(words("--linux-package-deps", "libgtk-3-0 | libgtk-3-0t64, libxtst6, fontconfig"));
        } else {
            System.out.println("There is no dpkg-deb here, so no .deb is made.");
            return;
        }
        run(
                "Making the installer",
                jpackage,
                options,
                words("--file-associations", SOURCES.resolve("grid.properties")));
    }

    private static List<String> tool(Path home, String name, Object... arguments) {
        return Stream.concat(Stream.of(home.resolve("bin").resolve(name)), Stream.of(arguments))
                .map(String::valueOf)
                .toList();
    }

    private static List<String> words(Object... words) {
        return Stream.of(words).map(String::valueOf).toList();
    }

    @SafeVarargs
    private static void run(String task, List<String>... parts) throws IOException, InterruptedException {
        System.out.println(task);
        List<String> command = Stream.of(parts).flatMap(List::stream).toList();
        Path log = WORK.resolve("last-step.log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.to(log.toFile()))
                .start();
        if (process.waitFor() != 0) {
            Files.copy(log, System.err);
            System.err.println(task + " failed. docs/install.md lists what each system needs.");
            System.exit(1);
        }
    }
}
