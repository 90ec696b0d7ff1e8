package np.carrom.app;

import android.app.Activity;
import android.util.Log;
import java.nio.charset.StandardCharsets;

/**
 * The one way in from Go, on threads of Go's. A request is a verb and its arguments, parted by NULs. The reply is "ok"
 * and a text, or "failed", the class of what was thrown and its message. Nothing that is thrown gets past here.
 */
public final class Phone {
	private Phone() {}

	public static byte[] call(Activity activity, byte[] request) {
		String reply;
		try {
			reply = "ok\0" + obey(activity, new String(request, StandardCharsets.UTF_8).split("\0", -1));
		} catch (Throwable e) {
			Log.w("Carrom", "A request failed", e);
			reply = "failed\0" + e.getClass().getSimpleName() + "\0" + e.getMessage();
		}
		return reply.getBytes(StandardCharsets.UTF_8);
	}

	private static String obey(Activity activity, String[] a) throws Throwable {
		switch (a[0]) {
		case "arrivals":
			return Inbox.next();
		case "ask":
			return TextDialog.ask(activity, a[1], a[2], a[3], a[4], a[5]);
		case "choose":
			return Documents.choose(activity);
		case "create":
			return Documents.create(activity, a[1]);
		case "read":
			Documents.read(activity, a[1], a[2], Long.parseLong(a[3]));
			break;
		case "write":
			Documents.write(activity, a[1], a[2]);
			break;
		case "share-text":
			Outbox.shareText(activity, a[1]);
			break;
		case "share-file":
			Outbox.shareFile(activity, a[1]);
			break;
		case "online":
			TableService.keep(activity, a[1], a[2]);
			break;
		case "multicast":
			Networks.setMulticast(activity, Boolean.parseBoolean(a[1]));
			break;
		case "wifi":
			Networks.bindToWifi(activity, Integer.parseInt(a[1]), a[2]);
			break;
		case "tick":
			Screen.tick(activity);
			break;
		case "awake":
			Screen.keepAwake(activity, Boolean.parseBoolean(a[1]));
			break;
		case "bars":
			Screen.setDark(activity, Boolean.parseBoolean(a[1]));
			break;
		case "clipboard":
			Screen.prepareClipboard(activity);
			break;
		default:
			throw new UnsupportedOperationException(a[0]);
		}
		return "";
	}
}
