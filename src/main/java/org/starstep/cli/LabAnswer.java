package org.starstep.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.OptionalDouble;
import org.apache.commons.text.WordUtils;
import org.starstep.explain.Prose;
import org.starstep.export.Block;
import org.starstep.lab.Curve;
import org.starstep.lab.Findings;
import org.starstep.lab.Fit;
import org.starstep.lab.Observation;
import org.starstep.lab.Report;
import org.starstep.lab.Results;
import org.starstep.lab.Sample;
import org.starstep.lab.Tables;

/** Prints the results of {@code lab}, for people or as JSON. */
record LabAnswer(Results results, PrintWriter out) {
    private static final int COLUMNS = 100;

    /** The last digits of a double are noise, and would turn 3 into 2.9999999999999996. */
    private static final MathContext DIGITS = new MathContext(14);

    void print() {
        Tables tables = new Tables(results);
        out.println(Report.usualTitle(results.experiment()));
        for (Curve curve : results.curves()) {
            out.println();
            out.println(curve.name());
            print(tables.observations(curve));
            for (Prose paragraph : new Findings(results, curve).paragraphs()) {
                out.println(WordUtils.wrap(paragraph.toString(), COLUMNS));
            }
        }
        out.println();
        print(tables.fits());
    }

    private void print(Block.Table table) {
        Columns.print(table.header(), table.rows(), table.textColumns(), out);
    }

    void printJson() throws IOException {
        for (Curve curve : results.curves()) {
            Json.printLine(out, json -> {
                json.writeStringField("series", curve.name());
                json.writeStringField("settings", curve.settings().toString());
                json.writeStringField("count", results.experiment().count().key());
                json.writeStringField("against", results.experiment().variesDensity() ? "density" : "distance");
                writeRows(json, curve);
                writeSamples(json, curve);
                writeFits(json, curve);
                write(json, "percentAvoided", curve.avoided());
                json.writeArrayFieldStart("findings");
                for (Prose paragraph : new Findings(results, curve).paragraphs()) {
                    json.writeString(paragraph.toString());
                }
                json.writeEndArray();
            });
        }
    }

    private static void writeRows(JsonGenerator json, Curve curve) throws IOException {
        json.writeArrayFieldStart("rows");
        for (Observation run : curve.observations()) {
            writePlace(json, run);
            json.writeNumberField("trial", run.trial().number());
            json.writeStringField("outcome", run.outcome().key());
            Json.writeCost(json, "cost", run.exactCost());
            Json.writeCounters(json, run.counters());
            json.writeNumberField("dijkstraExpanded", run.dijkstra());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeSamples(JsonGenerator json, Curve curve) throws IOException {
        json.writeArrayFieldStart("samples");
        for (Sample sample : curve.samples()) {
            writePlace(json, sample.runs().get(0));
            json.writeNumberField("runs", sample.runs().size());
            write(json, "mean", sample.mean());
            write(json, "deviation", sample.deviation());
            write(json, "min", sample.least());
            write(json, "max", sample.most());
            write(json, "percentAvoided", sample.avoided());
            write(json, "percentSaved", results.saving(sample));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    /** Starts an object. */
    private static void writePlace(JsonGenerator json, Observation run) throws IOException {
        json.writeStartObject();
        json.writeNumberField("distance", run.trial().distance());
        write(json, "density", run.trial().density());
    }

    private static void writeFits(JsonGenerator json, Curve curve) throws IOException {
        json.writeFieldName("fit");
        if (curve.line().isPresent()) {
            writeLine(json, curve.line().get(), "slope");
            json.writeArrayFieldStart("residuals");
            for (Observation run : curve.observations()) {
                write(json, curve.residual(run));
            }
            json.writeEndArray();
            write(json, "percentDifference", curve.percentDifference());
            json.writeEndObject();
        } else {
            json.writeNull();
        }
        json.writeFieldName("logLog");
        if (curve.growth().isPresent()) {
            writeLine(json, curve.growth().get(), "exponent");
            json.writeEndObject();
        } else {
            json.writeNull();
        }
    }

    /** Starts an object. */
    private static void writeLine(JsonGenerator json, Fit fit, String slopeName) throws IOException {
        json.writeStartObject();
        write(json, slopeName, fit.slope());
        write(json, "intercept", fit.intercept());
        write(json, slopeName + "Error", fit.slopeError());
        write(json, "interceptError", fit.interceptError());
        write(json, "rSquared", fit.rSquared());
    }

    private static void write(JsonGenerator json, String name, double value) throws IOException {
        write(json, name, OptionalDouble.of(value));
    }

    private static void write(JsonGenerator json, String name, OptionalDouble value) throws IOException {
        json.writeFieldName(name);
        write(json, value);
    }

    private static void write(JsonGenerator json, OptionalDouble value) throws IOException {
        if (value.isPresent()) {
            json.writeNumber(new BigDecimal(value.getAsDouble(), DIGITS).stripTrailingZeros());
        } else {
            json.writeNull();
        }
    }
}
