package org.starstep.ui;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import org.starstep.ui.kit.Look;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.lesson.Theatre;
import org.starstep.ui.map.MapView;
import org.starstep.ui.model.Workspace;
import org.starstep.ui.panel.MapCaption;
import org.starstep.ui.panel.NarrationPane;
import org.starstep.ui.panel.SideArea;
import org.starstep.ui.panel.SidePanel;
import org.starstep.ui.panel.Toasts;
import org.starstep.ui.panel.ToolRail;
import org.starstep.ui.panel.TopBar;
import org.starstep.ui.panel.TransportBar;
import org.starstep.ui.panel.VerdictBadge;

/** Puts the panels around the map, and gives commands their buttons. */
record Layout(Workspace workspace, Look look, Commands commands, MapView map) {
    Parent build(MenuBar menus) {
        LessonCommands lessons = commands.teach().lessons();
        TopBar topBar = new TopBar(
                workspace,
                VerdictBadge.on(commands.get("verdict").button(""), workspace),
                optional("generate", "Generate"),
                optional("screenshot", "Screenshot"),
                optional("gallery", "Gallery"),
                optional("lab", "Lab"),
                optional("present", "Present"),
                optional("compare", "Compare"),
                commands.get("export").button("Export"),
                commands.get("lessons").button("Lessons"));
        BorderPane centre = Parts.styled(new BorderPane(), "map-area");
        MapCaption caption = new MapCaption(workspace.document());
        caption.getChildren()
                .addAll(
                        commands.get("tree").button("Tree"),
                        commands.heuristics().overlaySelector());
        centre.setTop(caption);
        centre.setCenter(new StackPane(map, new Toasts(workspace.jobs(), workspace.notices())));
        centre.setMinSize(0, 0);

        // The order of these calls is the order of Tab.
        BorderPane root = new BorderPane();
        root.setTop(Parts.styled(new VBox(menus, topBar), "header", "window-header"));
        // A message under a field hangs over the map.
        root.getTop().setViewOrder(-1);
        root.setLeft(tools());
        root.setCenter(centre);
        SideArea side = new SideArea(
                workspace,
                new SidePanel(workspace, look),
                commands.heuristics().paneControls(),
                map.canvas()::pointOut);
        root.setRight(lessons.beside(side, commands));
        root.setBottom(
                Parts.styled(new VBox(Theatre.asking(new NarrationPane(workspace), workspace), transport()), "footer"));
        return lessons.around(root, commands);
    }

    /** A button that gives way in a narrow window. */
    private Button optional(String id, String text) {
        return Parts.styled(commands.get(id).button(text), "optional");
    }

    private Node tools() {
        Node forGrids = new ToolRail(List.of(
                List.of(
                        button("wall", MaterialDesignW.WALL),
                        button("eraser", MaterialDesignE.ERASER),
                        ToolRail.withCostPicker(
                                button("terrain", MaterialDesignI.IMAGE_FILTER_HDR_OUTLINE), map.toolbox())),
                List.of(
                        button("pencil", MaterialDesignP.PENCIL_OUTLINE),
                        button("line", MaterialDesignV.VECTOR_LINE),
                        button("rectangle", MaterialDesignR.RECTANGLE_OUTLINE),
                        button("fill", MaterialDesignF.FORMAT_COLOR_FILL))));
        Node forGraphs = new ToolRail(List.of(
                List.of(
                        button("move", MaterialDesignC.CURSOR_MOVE),
                        button("node", MaterialDesignP.PLUS_CIRCLE_OUTLINE),
                        button("one-way", MaterialDesignA.ARROW_TOP_RIGHT),
                        button("two-way", MaterialDesignV.VECTOR_LINE),
                        button("delete", MaterialDesignE.ERASER)),
                List.of(button("arrange", MaterialDesignA.AUTO_FIX))));
        workspace.document().watch(() -> {
            Parts.setShown(forGrids, !workspace.document().scenario().isGraph());
            Parts.setShown(forGraphs, !forGrids.isVisible());
        });
        Node forBoth = new ToolRail(List.of(
                List.of(
                        button("undo", MaterialDesignA.ARROW_U_LEFT_TOP),
                        button("redo", MaterialDesignA.ARROW_U_RIGHT_TOP)),
                List.of(button("fit", MaterialDesignF.FIT_TO_SCREEN_OUTLINE))));
        return Parts.styled(new VBox(forGrids, forGraphs, new Separator(), forBoth), "tool-rail");
    }

    private Button button(String id, Ikon icon) {
        return commands.get(id).iconButton(new FontIcon(icon));
    }

    private Node transport() {
        return new TransportBar(
                workspace.timeline(),
                List.of(
                        button("first", MaterialDesignP.PAGE_FIRST),
                        player("rewind", -1, MaterialDesignP.PLAY_OUTLINE),
                        button("back", MaterialDesignC.CHEVRON_LEFT),
                        player("play", 1, MaterialDesignP.PLAY),
                        button("forward", MaterialDesignC.CHEVRON_RIGHT),
                        button("last", MaterialDesignP.PAGE_LAST)));
    }

    private Button player(String id, int towards, Ikon play) {
        FontIcon icon = new FontIcon(play);
        icon.setScaleX(towards);
        workspace
                .timeline()
                .direction()
                .subscribe(now -> icon.setIconCode(now.intValue() == towards ? MaterialDesignP.PAUSE : play));
        return commands.get(id).iconButton(icon);
    }
}
