package org.starstep.cli;

import java.util.stream.Collectors;
import org.starstep.scenario.Setting;
import org.starstep.scenario.Settings;
import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Gives a command one option for each of {@link Settings#ALL}. */
final class SettingOptions implements IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec command) {
        for (Setting<?> setting : Settings.ALL) {
            command.addOption(OptionSpec.builder("--" + setting.key())
                    .paramLabel("VALUE")
                    .type(String.class)
                    .converters(Cli.converter(
                            text -> Settings.DEFAULTS.withText(setting, text).text(setting)))
                    .description(describe(setting))
                    .build());
        }
        return command;
    }

    private static String describe(Setting<?> setting) {
        String values = setting.choices().stream().map(Setting.Choice::key).collect(Collectors.joining(", "));
        return setting.description()
                + (values.isEmpty() ? "" : (setting.acceptsText() ? " Names: " : " One of: ") + values + ".")
                + " Default: " + Settings.DEFAULTS.text(setting) + onGraphs(setting) + ".";
    }

    private static String onGraphs(Setting<?> setting) {
        String text = Settings.GRAPH_DEFAULTS.text(setting);
        return text.equals(Settings.DEFAULTS.text(setting)) ? "" : ", and " + text + " on a graph";
    }

    /** A file's settings, overridden by the options that were given. */
    static Settings override(Settings fromFile, CommandSpec command) {
        Settings settings = fromFile;
        for (Setting<?> setting : Settings.ALL) {
            String text = command.findOption("--" + setting.key()).getValue();
            if (text != null) {
                settings = settings.withText(setting, text);
            }
        }
        return settings;
    }
}
