package np.carrom.app;

import android.app.Activity;
import android.content.ContentResolver;
import android.content.Intent;
import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Files that other apps hold, by way of a file in our cache. Fyne refuses a URI with "_" in its authority, as those of
 * Dropbox and Viber have, and its picker then crashes.
 */
final class Documents {
	private Documents() {}

	/** There is no filter, since mail and chat apps rename what they carry. */
	static String choose(Activity activity) throws Throwable {
		return pick(activity, new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"));
	}

	static String create(Activity activity, String name) throws Throwable {
		return pick(activity, new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(Outbox.typeOf(name)).putExtra(Intent.EXTRA_TITLE, name));
	}

	private static String pick(Activity activity, Intent intent) throws Throwable {
		return Hook.ask(activity, (hook, code) -> hook.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), code));
	}

	static void read(Activity activity, String uri, String path, long most) throws IOException {
		try (InputStream from = activity.getContentResolver().openInputStream(Uri.parse(uri)); OutputStream to = new FileOutputStream(path)) {
			copy(from, to, most);
		}
	}

	static void write(Activity activity, String uri, String path) throws IOException {
		try (InputStream from = new FileInputStream(path); OutputStream to = replace(activity.getContentResolver(), Uri.parse(uri))) {
			copy(from, to, Long.MAX_VALUE);
		}
	}

	/** With "w" alone, some providers leave the tail of a longer file. Those that always replace may refuse "wt". */
	private static OutputStream replace(ContentResolver resolver, Uri uri) throws FileNotFoundException {
		try {
			return resolver.openOutputStream(uri, "wt");
		} catch (FileNotFoundException | IllegalArgumentException | UnsupportedOperationException e) {
			return resolver.openOutputStream(uri, "w");
		}
	}

	private static void copy(InputStream from, OutputStream to, long most) throws IOException {
		if (from == null || to == null) {
			throw new IOException("The app that holds the file has stopped");
		}
		byte[] piece = new byte[1 << 16];
		while (most > 0) {
			int length = from.read(piece, 0, (int) Math.min(piece.length, most));
			if (length < 0) {
				return;
			}
			to.write(piece, 0, length);
			most -= length;
		}
	}
}
