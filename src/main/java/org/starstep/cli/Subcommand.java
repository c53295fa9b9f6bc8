package org.starstep.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.starstep.io.MapFile;
import org.starstep.io.MapFileException;
import org.starstep.io.MapFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What all subcommands share: the form of their help, their two streams, and how they read a map. */
@Command(abbreviateSynopsis = true, sortOptions = false)
abstract class Subcommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    PrintWriter out() {
        return spec.commandLine().getOut();
    }

    PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** Reads a map, and tells the user what was assumed on the way. */
    MapFile read(String file) throws MapFileException {
        MapFile map = MapFiles.read(Path.of(file));
        map.notices().forEach(notice -> err().println(file + ": " + notice));
        return map;
    }
}
