package np.carrom.app;

import android.app.Activity;
import android.content.ClipData;
import android.content.Context;
import android.content.Intent;
import android.net.ConnectivityManager;
import android.net.LinkProperties;
import android.net.Network;
import android.net.NetworkCapabilities;
import android.net.RouteInfo;
import android.net.Uri;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.os.ParcelFileDescriptor;
import android.view.HapticFeedbackConstants;
import android.view.WindowManager;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;

/** What activity.c calls, from threads of Go's. A view may be touched only on the UI thread. */
public final class Phone {
	private static WifiManager.MulticastLock multicast;

	private Phone() {}

	/** A view's feedback, unlike the vibrator, needs no permission. */
	public static void tick(final Activity activity) {
		activity.runOnUiThread(new Runnable() {
			@Override
			public void run() {
				int kind = Build.VERSION.SDK_INT >= 23 ? HapticFeedbackConstants.CONTEXT_CLICK : HapticFeedbackConstants.KEYBOARD_TAP;
				activity.getWindow().getDecorView().performHapticFeedback(kind);
			}
		});
	}

	public static void keepAwake(final Activity activity, final boolean on) {
		activity.runOnUiThread(new Runnable() {
			@Override
			public void run() {
				int flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
				activity.getWindow().setFlags(on ? flag : 0, flag);
			}
		});
	}

	public static synchronized void setMulticast(Activity activity, boolean on) {
		if (multicast == null) {
			// The application's services outlive any one activity.
			WifiManager wifi = (WifiManager) activity.getApplicationContext().getSystemService(Context.WIFI_SERVICE);
			if (wifi == null) {
				return;
			}
			multicast = wifi.createMulticastLock("carrom");
			multicast.setReferenceCounted(false); // so it may be released even after a failure to take it
		}
		if (on) {
			multicast.acquire();
		} else {
			multicast.release();
		}
	}

	public static void shareText(Activity activity, byte[] text) {
		Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain");
		offer(activity, send.putExtra(Intent.EXTRA_TEXT, new String(text, StandardCharsets.UTF_8)));
	}

	public static void shareFile(Activity activity, byte[] path) {
		Uri uri = Outbox.uriOf(activity, new String(path, StandardCharsets.UTF_8));
		Intent send = new Intent(Intent.ACTION_SEND).setType(Outbox.typeOf(uri)).putExtra(Intent.EXTRA_STREAM, uri);
		// The sheet passes on leave to read only for what is in the clip.
		send.setClipData(ClipData.newRawUri("", uri));
		offer(activity, send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION));
	}

	// Starting an activity for no result touches no view.
	private static void offer(Activity activity, Intent send) {
		activity.startActivity(Intent.createChooser(send, null));
	}

	/**
	 * Binding the whole process would not do: that works in the C library's socket(), which Go does not call.
	 * Android 5 cannot bind a descriptor.
	 */
	public static void bindToWifi(Activity activity, int socket, byte[] address) throws IOException {
		if (Build.VERSION.SDK_INT < 23) {
			return;
		}
		Network wifi = wifiWith(activity, InetAddress.getByAddress(address));
		if (wifi == null) {
			return;
		}
		ParcelFileDescriptor copy = ParcelFileDescriptor.fromFd(socket);
		try {
			wifi.bindSocket(copy.getFileDescriptor());
		} finally {
			copy.close();
		}
	}

	private static Network wifiWith(Activity activity, InetAddress peer) {
		ConnectivityManager networks =
				(ConnectivityManager) activity.getApplicationContext().getSystemService(Context.CONNECTIVITY_SERVICE);
		for (Network network : networks.getAllNetworks()) {
			// Each is null if the network has just gone.
			NetworkCapabilities kind = networks.getNetworkCapabilities(network);
			LinkProperties link = networks.getLinkProperties(network);
			if (kind == null || link == null || !kind.hasTransport(NetworkCapabilities.TRANSPORT_WIFI)
					|| kind.hasTransport(NetworkCapabilities.TRANSPORT_VPN)) {
				continue;
			}
			for (RouteInfo route : link.getRoutes()) {
				if (!route.isDefaultRoute() && route.matches(peer)) {
					return network;
				}
			}
		}
		return null;
	}

	/** Waits for "uri URI" or "text TEXT". */
	public static byte[] nextArrival() throws InterruptedException {
		return Inbox.ARRIVALS.take().getBytes(StandardCharsets.UTF_8);
	}
}
