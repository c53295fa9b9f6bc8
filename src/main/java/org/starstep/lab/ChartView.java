package org.starstep.lab;

import java.util.List;

/** What a chart shows. */
public enum ChartView implements Keyed {
    FIT("fit", "Fit"),
    RESIDUALS("residuals", "Residuals"),
    LOG_LOG("log-log", "Log–log");

    private final String key;
    private final String label;

    ChartView(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** Growth has an exponent only against distance. */
    public static List<ChartView> suiting(Experiment experiment) {
        return experiment.variesDensity() ? List.of(FIT, RESIDUALS) : List.of(values());
    }

    /** Throws an {@link IllegalArgumentException}, with a message for the user, unless it suits an experiment. */
    public void check(Experiment experiment) {
        if (!suiting(experiment).contains(this)) {
            throw new IllegalArgumentException("A log-log chart needs an experiment that varies the distance.");
        }
    }

    @Override
    public String key() {
        return key;
    }

    @Override
    public String label() {
        return label;
    }
}
