package np.carrom.app;

import android.app.Activity;
import android.content.ClipData;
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
	static final BlockingQueue<String> ARRIVALS = new LinkedBlockingQueue<String>();

	@Override
	protected void onCreate(Bundle state) {
		super.onCreate(state);
		try {
			if (state == null && (getIntent().getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) == 0) {
				take(getIntent());
			}
		} catch (RuntimeException e) {
			// Extras that cannot be unpacked, or a file that the sender had no right to give, must not end a game.
			Log.w("Carrom", "Another app's intent cannot be used", e);
		}
		finish();
	}

	private void take(Intent intent) {
		boolean sent = Intent.ACTION_SEND.equals(intent.getAction());
		Parcelable stream = sent ? intent.getParcelableExtra(Intent.EXTRA_STREAM) : intent.getData();
		CharSequence text = sent ? intent.getCharSequenceExtra(Intent.EXTRA_TEXT) : null;
		String scheme = stream instanceof Uri ? ((Uri) stream).getScheme() : null;

		Intent game = new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER)
				.setClassName(this, "org.golang.app.GoNativeActivity").addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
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
		}
	}
}
