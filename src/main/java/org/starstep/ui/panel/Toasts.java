package org.starstep.ui.panel;

import javafx.animation.PauseTransition;
import javafx.collections.ListChangeListener;
import javafx.concurrent.Task;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.starstep.ui.kit.Command;
import org.starstep.ui.kit.Parts;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.Notices;
import org.starstep.ui.model.Notices.Notice;

/** Shows the current notice, and work that is taking a while, over the foot of the map. */
public final class Toasts extends VBox {
    private static final Duration BRIEF = Duration.seconds(4);

    private final Jobs jobs;
    private final Notices notices;
    private final PauseTransition expiry = new PauseTransition(BRIEF);

    public Toasts(Jobs jobs, Notices notices) {
        this.jobs = jobs;
        this.notices = notices;
        getStyleClass().add("toasts");
        setPickOnBounds(false);
        setFillWidth(false);
        expiry.setOnFinished(event -> notices.dismiss());
        jobs.slow().addListener((ListChangeListener<Task<?>>) change -> rebuild());
        notices.current().subscribe(this::noticeChanged);
    }

    private void noticeChanged(@Nullable Notice notice) {
        expiry.stop();
        if (notice != null && notice.weight() == Notices.Weight.BRIEF) {
            expiry.playFromStart();
        }
        rebuild();
    }

    private void rebuild() {
        getChildren().setAll(jobs.slow().stream().map(Toasts::progress).toList());
        Notice notice = notices.current().getValue();
        if (notice != null) {
            getChildren().add(message(notice));
        }
    }

    private static Node progress(Task<?> task) {
        ProgressBar bar = Parts.named(new ProgressBar(), "progress", task.getTitle());
        bar.progressProperty().bind(task.progressProperty());
        Button cancel = new Command("cancel-job", "Cancel (Esc)", task::cancel).button("Cancel");
        return Parts.styled(new HBox(Parts.label(task.getTitle() + "…"), bar, cancel), "toast");
    }

    private Node message(Notice notice) {
        boolean problem = notice.weight() == Notices.Weight.PROBLEM;
        Node text = Parts.paragraph(notice.text());
        text.setId("notice");
        Node icon = new FontIcon(problem ? MaterialDesignA.ALERT_CIRCLE_OUTLINE : MaterialDesignI.INFORMATION_OUTLINE);
        HBox toast = Parts.styled(new HBox(icon, text), "toast", problem ? "problem" : "information");
        Notices.Offer offer = notice.offer();
        if (offer != null) {
            toast.getChildren().add(new Command("offer", offer.label(), offer.action()).button(offer.label()));
        }
        Command close = new Command("dismiss", "Close this message (Esc)", notices::dismiss);
        toast.getChildren().add(close.iconButton(new FontIcon(MaterialDesignC.CLOSE)));
        return toast;
    }
}
