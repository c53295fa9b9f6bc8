package org.starstep.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import org.jspecify.annotations.Nullable;
import org.starstep.render.Palette;

/** Writes a web page that replays a film. Each frame is SVG, stored as its difference from the frame before. */
final class HtmlWriter {
    private static final String TEMPLATE = "/org/starstep/assets/export/player.html";
    private static final String FRAMES_SLOT = "@{frames}";

    private final JsonGenerator json;
    private final SvgSurface svg = new SvgSurface();
    private List<String> before = List.of();

    private HtmlWriter(JsonGenerator json) {
        this.json = json;
    }

    static void write(Film film, double fps, Job job) throws IOException {
        String template = IOUtils.resourceToString(TEMPLATE, UTF_8);
        int slot = template.indexOf(FRAMES_SLOT);
        StringSubstitutor values =
                new StringSubstitutor(values(film, fps), "@{", "}").setDisableSubstitutionInValues(true);
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build();
        job.writeText(out -> {
            out.write(values.replace(template.substring(0, slot)));
            try (JsonGenerator json = factory.createGenerator(out).setCharacterEscapes(new ScriptEscapes())) {
                json.writeStartArray();
                job.forEachShot(film, new HtmlWriter(json)::writeFrame);
                json.writeEndArray();
            }
            out.write(values.replace(template.substring(slot + FRAMES_SLOT.length())));
        });
    }

    private static Map<String, Object> values(Film film, double fps) {
        Palette palette = film.palette();
        return Map.of(
                "title", StringEscapeUtils.escapeHtml4(film.title()),
                "width", film.size().width(),
                "height", film.size().height(),
                "fps", fps,
                "background", Palette.hex(palette.background()),
                "surface", Palette.hex(palette.surface()),
                "text", Palette.hex(palette.text()),
                "line", Palette.hex(palette.line()),
                "accent", Palette.hex(palette.accent()));
    }

    private void writeFrame(Film.Shot shot) throws IOException {
        List<String> elements = svg.elementsOf(shot::draw);
        json.writeStartObject();
        json.writeStringField("label", shot.label());
        json.writeStringField("words", shot.words());
        json.writeStringField("definitions", svg.takeDefinitions());
        json.writeArrayFieldStart("pieces");
        writeDifference(elements);
        json.writeEndArray();
        json.writeEndObject();
        before = elements;
    }

    /** A new element is written out, and a run that the frame before had is written as its start and end there. */
    private void writeDifference(List<String> elements) throws IOException {
        Map<String, Integer> places = new HashMap<>();
        for (int place = 0; place < before.size(); place++) {
            places.putIfAbsent(before.get(place), place);
        }
        int at = 0;
        while (at < elements.size()) {
            Integer start = places.get(elements.get(at));
            if (start == null) {
                json.writeString(elements.get(at++));
                continue;
            }
            int end = start;
            while (at < elements.size()
                    && end < before.size()
                    && elements.get(at).equals(before.get(end))) {
                at++;
                end++;
            }
            json.writeArray(new int[] {start, end}, 0, 2);
        }
    }

    /** Without a literal {@code <}, no text can end the script element that holds it. */
    private static final class ScriptEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        @Override
        public int[] getEscapeCodesForAscii() {
            int[] codes = standardAsciiEscapesForJSON();
            codes['<'] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return null;
        }
    }
}
