package org.starstep.ui.store;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import org.starstep.ui.model.Jobs;
import org.starstep.ui.model.OpenMap;

/**
 * Keeps a draft of the open map up to date in the background. A map that is left stays as a draft if it is unsaved, and
 * the last one stays in any case, for the next launch.
 */
public final class Autosave {
    /** A stroke makes many changes, and they are written together. */
    private static final long DELAY_MILLIS = 200;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Jobs.daemons("Starstep autosave"));
    private final Drafts drafts;
    private final Consumer<IOException> onFailure;
    private final Object writing = new Object();

    /** A chore leaves the queue only when it has been done, so one that failed is tried again with the next change. */
    private final Deque<IORunnable> chores = new ArrayDeque<>();

    private @Nullable OpenMap current;
    private @Nullable OpenMap written;
    private boolean scheduled;
    private boolean failing;

    /** The handler hears, on any thread, of the first failure of a run of them. */
    public Autosave(Drafts drafts, Consumer<IOException> onFailure) {
        this.drafts = drafts;
        this.onFailure = onFailure;
    }

    /** Notes the map that is open now. */
    @SuppressWarnings("FutureReturnValueIgnored") // A flush reports its own failure.
    public synchronized void keep(OpenMap map) {
        OpenMap left = current;
        if (left != null && !left.isSameMap(map)) {
            chores.add(() -> leave(left));
        }
        current = map;
        if (!scheduled && !thread.isShutdown()) {
            scheduled = true;
            thread.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Deletes a draft that has been opened as this map, once the map has a draft of its own. */
    public synchronized void takeOver(Draft old, OpenMap opened) {
        chores.add(() -> {
            drafts.write(opened);
            drafts.discard(old);
        });
        keep(opened);
    }

    /** Deletes a draft with the next change. */
    synchronized void discard(Draft draft) {
        chores.add(() -> drafts.discard(draft));
    }

    /** Writes all that is waiting, on the caller's thread. Returns whether all unsaved work is now on disk. */
    public boolean flush() {
        synchronized (writing) {
            try {
                OpenMap map = doChores();
                if (map != null && !map.equals(written)) {
                    drafts.write(map);
                    written = map;
                }
                failing = false;
            } catch (IOException e) {
                if (!failing) {
                    onFailure.accept(e);
                }
                failing = true;
            }
            return !failing;
        }
    }

    /** Flushes, and frees the draft for the next launch. */
    public void close() {
        thread.shutdown();
        synchronized (writing) {
            OpenMap last = flush() ? written : null;
            try {
                if (last != null) {
                    drafts.release(last, true);
                }
            } catch (IOException e) {
                onFailure.accept(e);
            }
        }
    }

    /** Returns the map that was open when no chore was left. */
    private @Nullable OpenMap doChores() throws IOException {
        while (true) {
            IORunnable chore;
            synchronized (this) {
                scheduled = false;
                chore = chores.peek();
                if (chore == null) {
                    return current;
                }
            }
            written = null;
            chore.run();
            synchronized (this) {
                chores.remove();
            }
        }
    }

    private void leave(OpenMap map) throws IOException {
        if (map.isUnsaved()) {
            drafts.write(map);
        }
        drafts.release(map, map.isUnsaved());
    }
}
