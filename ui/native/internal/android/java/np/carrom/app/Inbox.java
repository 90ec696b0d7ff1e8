package np.carrom.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.os.Parcelable;
import android.util.Log;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Takes each link, file or text from another app, queues it for Go, and brings the game forward. It is never seen.
 * Fyne's activity drops every intent after its first, and its task remembers only the first.
 */
public final class Inbox extends Activity {
	private static final BlockingQueue<String> ARRIVALS = new LinkedBlockingQueue<>();

	/** Waits for "uri URI", "text TEXT" or "failed VERB". */
	static String next() throws InterruptedException {
		return ARRIVALS.take();
	}

	/** Does work that no thread of Go's waits for. If it throws, Go hears that this verb has failed. */
	static boolean reportAs(String verb, Answer.Work work) {
		try {
			work.run();
			return true;
		} catch (Throwable e) {
			Log.w("Carrom", "Failed: " + verb, e);
			ARRIVALS.add("failed " + verb);
			return false;
		}
	}

	/** Brings the game forward as the launcher does. */
	static Intent game(Context context) {
		return new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER)
				.setClassName(context, "org.golang.app.GoNativeActivity").addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
	}

	@Override
	protected void onCreate(Bundle state) {
		super.onCreate(state);
		// Extras may be past unpacking, or the sender may have had no right to the file. The game then comes forward to say so.
		if (state == null && !reportAs("arrivals", () -> take(getIntent()))) {
			reportAs("arrivals", () -> startActivity(game(this)));
		}
		finish();
	}

	private void take(Intent intent) {
		if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
			return;
		}
		boolean sent = Intent.ACTION_SEND.equals(intent.getAction());
		Parcelable stream = sent ? intent.getParcelableExtra(Intent.EXTRA_STREAM) : intent.getData();
		CharSequence text = sent ? intent.getCharSequenceExtra(Intent.EXTRA_TEXT) : null;
		String scheme = stream instanceof Uri ? ((Uri) stream).getScheme() : null;

		Intent game = game(this);
		if ("content".equals(scheme)) {
			// Our leave to read the file ends with this activity, unless it is passed on.
			game.setClipData(ClipData.newRawUri("", (Uri) stream));
			game.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
		}
		startActivity(game);
		if ("content".equals(scheme) || "carrom".equalsIgnoreCase(scheme)) {
			ARRIVALS.add("uri " + stream);
		} else if (text != null) {
			ARRIVALS.add("text " + text);
		} else {
			ARRIVALS.add("failed arrivals");
		}
	}
}
