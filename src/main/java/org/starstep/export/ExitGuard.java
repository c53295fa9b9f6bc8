package org.starstep.export;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** If the program ends during an export, cancels that and waits for it, so that no temporary file stays behind. */
final class ExitGuard implements AutoCloseable {
    private static final int SECONDS_TO_CLEAN_UP = 10;

    private final Thread worker = Thread.currentThread();
    private final CountDownLatch over = new CountDownLatch(1);
    private final Thread hook = new Thread(this::cancel, "Starstep export clean-up");

    /** Guards the current thread until it is closed. */
    ExitGuard() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void cancel() {
        worker.interrupt();
        try {
            over.await(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        over.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException e) {
            // The program is ending, and the hook has done its work.
        }
    }
}
