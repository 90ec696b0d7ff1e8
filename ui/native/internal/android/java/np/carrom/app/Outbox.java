package np.carrom.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import android.webkit.MimeTypeMap;
import java.io.File;
import java.io.FileNotFoundException;
import java.util.List;

/** Opens the share sheet, and lets the app that is chosen there read that one file. So no storage permission is needed. */
public final class Outbox extends ContentProvider {
	static void shareText(Activity activity, String text) {
		offer(activity, new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text));
	}

	/** The path, FOLDER/NAME, is from the cache's folder "outbox". */
	static void shareFile(Activity activity, String path) {
		Uri uri = Uri.parse("content://" + activity.getPackageName() + ".outbox/" + Uri.encode(path, "/"));
		Intent send = new Intent(Intent.ACTION_SEND).setType(typeOf(path)).putExtra(Intent.EXTRA_STREAM, uri);
		// The sheet passes on leave to read only for what is in the clip.
		send.setClipData(ClipData.newRawUri("", uri));
		offer(activity, send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
	}

	// Starting an activity for no result touches no view.
	private static void offer(Activity activity, Intent send) {
		Inbox.reportAs("notice", () -> TableService.askToShowNotice(activity));
		activity.startActivity(Intent.createChooser(send, null));
	}

	static String typeOf(String name) {
		String type = MimeTypeMap.getSingleton().getMimeTypeFromExtension(name.substring(name.lastIndexOf('.') + 1));
		return type == null ? "application/octet-stream" : type;
	}

	private File fileOf(Uri uri) throws FileNotFoundException {
		List<String> steps = uri.getPathSegments();
		File file = new File(getContext().getCacheDir(), "outbox");
		for (String step : steps) {
			if (step.contains("/") || step.equals("..")) {
				throw new FileNotFoundException(uri.toString());
			}
			file = new File(file, step);
		}
		if (!file.isFile()) {
			throw new FileNotFoundException(uri.toString());
		}
		return file;
	}

	@Override
	public boolean onCreate() {
		return true;
	}

	@Override
	public String getType(Uri uri) {
		return typeOf(uri.toString());
	}

	@Override
	public ParcelFileDescriptor openFile(Uri uri, String mode) throws FileNotFoundException {
		if (!"r".equals(mode)) {
			throw new FileNotFoundException("A shared file can only be read");
		}
		return ParcelFileDescriptor.open(fileOf(uri), ParcelFileDescriptor.MODE_READ_ONLY);
	}

	/** Chat apps ask for the name and the size, by position or by name. Other columns are null. */
	@Override
	public Cursor query(Uri uri, String[] columns, String selection, String[] arguments, String order) {
		if (columns == null) {
			columns = new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
		}
		MatrixCursor table = new MatrixCursor(columns);
		File file;
		try {
			file = fileOf(uri);
		} catch (FileNotFoundException e) {
			return table;
		}
		Object[] row = new Object[columns.length];
		for (int i = 0; i < row.length; i++) {
			if (OpenableColumns.DISPLAY_NAME.equals(columns[i])) {
				row[i] = file.getName();
			} else if (OpenableColumns.SIZE.equals(columns[i])) {
				row[i] = Long.valueOf(file.length());
			}
		}
		table.addRow(row);
		return table;
	}

	@Override
	public Uri insert(Uri uri, ContentValues values) {
		throw new UnsupportedOperationException("A shared file can only be read");
	}

	@Override
	public int update(Uri uri, ContentValues values, String selection, String[] arguments) {
		return 0;
	}

	@Override
	public int delete(Uri uri, String selection, String[] arguments) {
		return 0;
	}
}
