package np.carrom.app;

import android.app.Activity;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/**
 * What a thread of Go's waits for from the UI thread: a text or an exception, whichever comes first. An exception left
 * on the UI thread would end the app, so all that we run there goes through guard.
 */
final class Answer extends FutureTask<String> {
	interface Work {
		void run() throws Throwable;
	}

	Answer() {
		super(() -> "");
	}

	/** Does work on the UI thread, which alone may touch a view, and waits for it. */
	static void onUiThread(Activity activity, Work work) throws Throwable {
		Answer done = new Answer();
		activity.runOnUiThread(() -> done.guard(() -> {
			work.run();
			done.give("");
		}));
		done.await();
	}

	void guard(Work work) {
		try {
			work.run();
		} catch (Throwable e) {
			setException(e);
		}
	}

	void give(String text) {
		set(text);
	}

	String await() throws Throwable {
		return await(0);
	}

	/** Waits for so many seconds, or with 0 for as long as it takes. */
	String await(long seconds) throws Throwable {
		try {
			return seconds == 0 ? get() : get(seconds, TimeUnit.SECONDS);
		} catch (ExecutionException e) {
			throw e.getCause();
		}
	}
}
