package org.starstep.ui.lesson;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.starstep.io.EnumNames;
import org.starstep.lab.Preset;
import org.starstep.lesson.CodeListing;
import org.starstep.lesson.Lesson;
import org.starstep.lesson.PageSetup;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.panel.SidePanel;

/** The open page: its text, the panel that follows the search, and the way to other pages. */
public final class LessonPane extends BorderPane {
    /** Shares of the window's width. */
    private static final double TEXT_SHARE = 0.38;

    private static final double CODE_SHARE = 0.52;
    private static final double LEAST_EMS = 26;
    private static final double MOST_EMS_PER_SHARE = 100;

    private final Workspace workspace;
    private final Look look;
    private final LessonSession session;
    private final MarkdownView markdown;
    private final MenuButton contents = Parts.named(new MenuButton(), "contents", "Contents");
    private final Label number = Parts.label("", "muted");
    private final ProgressBar progress = new ProgressBar();
    private final VBox page = Parts.styled(new VBox(), "page");
    private final ScrollPane scroller;
    private @Nullable SidePanel sets;
    private @Nullable LivePanel live;

    /** The buttons come from the commands with these ids. */
    public LessonPane(
            Workspace workspace,
            Look look,
            LessonSession session,
            Function<String, Command> commands,
            Consumer<Preset> openLab) {
        this.workspace = workspace;
        this.look = look;
        this.session = session;
        markdown = new MarkdownView(look, openLab);
        getStyleClass().add("lesson");
        setId("lesson");
        page.setId("page");
        number.setId("page-number");
        number.setMinWidth(USE_PREF_SIZE);
        contents.setMnemonicParsing(false);
        progress.setMaxWidth(Double.MAX_VALUE);
        scroller = new ScrollPane(new FittedPane(page, look));
        scroller.setFitToWidth(true);
        scroller.setFitToHeight(true);
        scroller.setFocusTraversable(false);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);

        HBox heading = new HBox(
                contents,
                Parts.spacer(),
                number,
                commands.apply("side-panel").iconButton(new FontIcon(MaterialDesignT.TABLE)),
                commands.apply("close-lesson").iconButton(new FontIcon(MaterialDesignC.CLOSE)));
        setTop(new VBox(Parts.styled(heading, "lesson-heading"), progress));
        setCenter(scroller);
        setBottom(buttons(commands));
        setMinSize(USE_PREF_SIZE, 0);

        session.place().subscribe(now -> {
            show();
            scroller.setVvalue(0);
        });

        look.scale().subscribe(this::show);
        sceneProperty().flatMap(Scene::widthProperty).subscribe(this::fitWidth);
        workspace.timeline().watch(() -> Optional.ofNullable(live).ifPresent(LivePanel::update));
    }

    private Node buttons(Function<String, Command> commands) {
        Button restore = Parts.styled(commands.apply("restore-page").button("Back to the page’s map"), "restore");
        Button next = Parts.styled(commands.apply("next-page").button("Next"), "accent");
        Button more = Parts.styled(new Button("More lessons"), "accent");
        more.setOnAction(event -> commands.apply("lessons").run());
        session.strayed().subscribe(restore::setVisible);
        next.disableProperty().subscribe(last -> {
            Parts.setShown(next, !last);
            Parts.setShown(more, last);
        });
        return Parts.styled(
                new HBox(
                        commands.apply("previous-page").button("Back"),
                        Parts.spacer(),
                        restore,
                        Parts.spacer(),
                        next,
                        more),
                "lesson-buttons");
    }

    private void fitWidth() {
        LessonSession.Place place = session.place().getValue();
        if (place != null && getScene() != null) {
            double share = place.page().setup().panel().isListing() ? CODE_SHARE : TEXT_SHARE;
            double ems = Math.max(LEAST_EMS, share * Math.min(getScene().getWidth() / look.em(), MOST_EMS_PER_SHARE));
            setPrefWidth(Math.rint(ems * look.em()));
        }
    }

    private void show() {
        LessonSession.Place place = session.place().getValue();
        live = null;
        Optional.ofNullable(sets).ifPresent(panel -> panel.setVisible(false));
        page.getChildren().clear();
        if (place == null) {
            return;
        }
        Lesson.Page shown = place.page();
        int count = place.lesson().pages().size();
        contents.setText(place.lesson().title() + (shown.part().isEmpty() ? "" : " · " + shown.part()));
        listPages(place);
        number.setText((place.index() + 1) + " of " + count);
        progress.setProgress((place.index() + 1.0) / count);
        Label title = Parts.paragraph(shown.title(), "page-title");
        title.setId("page-title");
        VBox text = markdown.blocks(shown.blocks(), "page-text");
        text.setMinHeight(USE_PREF_SIZE);
        page.getChildren().addAll(title, text);
        panel(shown.setup().panel()).ifPresent(panel -> {
            page.getChildren().add(panel);
            live = panel instanceof LivePanel following ? following : null;
        });
        fitWidth();
    }

    private void listPages(LessonSession.Place place) {
        contents.getItems().clear();
        String part = "";
        for (int index = 0; index < place.lesson().pages().size(); index++) {
            Lesson.Page listed = place.lesson().pages().get(index);
            if (index > 0 && !listed.part().equals(part)) {
                contents.getItems().add(new SeparatorMenuItem());
            }
            part = listed.part();
            int target = index;
            contents.getItems()
                    .add(new Command("page-" + (index + 1), listed.title(), () -> session.goTo(target))
                            .selectedWhen(new SimpleBooleanProperty(index == place.index()))
                            .menuItem());
        }
    }

    private Optional<Node> panel(PageSetup.Panel kind) {
        return switch (kind) {
            case NONE -> Optional.empty();
            case OPEN_SET, PSEUDOCODE, COUNTERS -> Optional.of(partOfSidePanel(kind));
            case HEAP -> Optional.of(new HeapPanel(workspace));
            case WITNESS -> Optional.of(new WitnessPanel(workspace.timeline()));
            case CODE -> Optional.of(new ListingPanel(workspace, look, CodeListing.PSEUDOCODE));
            case PYTHON -> Optional.of(new ListingPanel(workspace, look, CodeListing.PYTHON));
            case JAVA -> Optional.of(new ListingPanel(workspace, look, CodeListing.JAVA));
        };
    }

    /** A side panel listens for good, so there is only one, and the stylesheet picks its part. */
    private Node partOfSidePanel(PageSetup.Panel kind) {
        if (sets == null) {
            sets = new SidePanel(workspace, look);
        }
        sets.getStyleClass().setAll("page-panel", "only-" + EnumNames.key(kind));
        VBox.setVgrow(sets, kind == PageSetup.Panel.OPEN_SET ? Priority.ALWAYS : Priority.NEVER);
        sets.setVisible(true);
        return sets;
    }
}
