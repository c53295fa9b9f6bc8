package org.starstep.ui.exercise;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.starstep.explain.Prose;
import org.starstep.explain.Words;
import org.starstep.lesson.exercise.Practice;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.kit.ProseView;

/** The question, the fields for its answer, and what is said about the last one. At the end it shows the score. */
final class PracticePrompt extends VBox {
    private final ProseView question = new ProseView("sentence");
    private final ProseView reply = new ProseView("practice-reply");
    private final Label verdict = Parts.label("", "practice-verdict");
    private final Label tally = Parts.label("", "muted");
    private final List<TextField> fields = new ArrayList<>();
    private final HBox values = Parts.styled(new HBox(), "practice-line");
    private final Consumer<List<String>> enter;
    private int asked = -1;

    PracticePrompt(Consumer<List<String>> enter, Button hint) {
        this.enter = enter;
        question.setId("practice-question");
        reply.setId("practice-reply");
        verdict.setId("practice-verdict");
        tally.setId("practice-tally");
        getStyleClass().addAll("footer", "practice-prompt");
        HBox.setHgrow(question, Priority.ALWAYS);
        HBox.setHgrow(reply, Priority.ALWAYS);
        Stream.of(values, verdict, tally).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        getChildren()
                .addAll(
                        Parts.styled(new HBox(question, values, hint), "practice-line"),
                        Parts.styled(new HBox(verdict, reply, tally), "practice-answer"));
    }

    void show(Practice practice) {
        Practice.Score score = practice.score();
        question.show(practice.question());
        Practice.Tone tone =
                practice.isOver() ? Practice.Tone.RIGHT : practice.reply().tone();
        for (Practice.Tone each : Practice.Tone.values()) {
            verdict.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass(each.name().toLowerCase(Locale.ROOT)), each == tone);
        }
        verdict.setText(practice.isOver() ? "Score: " + score.firstTime() + " of " + score.asked() : word(tone));
        Parts.setShown(verdict, tone != Practice.Tone.NEUTRAL);
        reply.show(practice.isOver() ? summary(score) : said(practice));
        tally.setText(
                practice.isOver()
                        ? ""
                        : "Turn " + practice.step() + " · score " + score.firstTime() + " of " + score.asked());
        Parts.setShown(values, practice.neighbour().isPresent());
        if (score.asked() != asked) {
            asked = score.asked();
            askFor(practice.letters());
        }
    }

    private static String word(Practice.Tone tone) {
        return switch (tone) {
            case RIGHT -> "Right";
            case WRONG -> "Not quite";
            case HINT -> "Hint";
            case NEUTRAL -> "";
        };
    }

    private static Prose said(Practice practice) {
        Prose text = practice.reply().text();
        return text.equals(Prose.EMPTY) ? Prose.of("Click it, or go there with the arrow keys and press Enter.") : text;
    }

    private static Prose summary(Practice.Score score) {
        if (score.firstTime() == score.asked()) {
            return Prose.of("Every answer was right at the first try, without a hint.");
        }
        return Prose.of(
                "That many were right at the first try, without a hint. You gave {} and took {}.",
                Words.counted(score.wrongAnswers(), "wrong answer"),
                Words.counted(score.hints(), "hint"));
    }

    private void askFor(List<String> letters) {
        fields.clear();
        values.getChildren().clear();
        for (String letter : letters) {
            TextField field = Parts.named(new TextField(), "practice-" + letter, "New " + letter);
            field.setPrefColumnCount(4);
            field.setOnAction(event -> submit());
            fields.add(field);
            values.getChildren().addAll(Parts.label(letter + " =", "practice-letter"), field);
        }
        Button check = new Command("practice-check", "Check the values", this::submit).button("Check");
        values.getChildren().add(check);
    }

    /** Enter goes on to a field that is still empty. */
    private void submit() {
        boolean begun = fields.stream().anyMatch(field -> !field.getText().isBlank());
        if (begun && fields.stream().anyMatch(field -> field.getText().isBlank() && !field.isFocused())) {
            focus(0);
        } else {
            enter.accept(fields.stream().map(TextField::getText).toList());
        }
    }

    /** Puts the caret in the first empty field, or else in a given one. */
    void focus(int otherwise) {
        TextField field = fields.stream()
                .filter(each -> each.getText().isBlank())
                .findFirst()
                .orElse(fields.get(otherwise));
        field.requestFocus();
        field.selectAll();
    }
}
