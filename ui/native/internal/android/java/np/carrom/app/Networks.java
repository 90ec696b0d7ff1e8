package np.carrom.app;

import android.app.Activity;
import android.content.Context;
import android.net.ConnectivityManager;
import android.net.LinkProperties;
import android.net.Network;
import android.net.NetworkCapabilities;
import android.net.RouteInfo;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.os.ParcelFileDescriptor;
import java.io.IOException;
import java.net.InetAddress;

/** Hearing and reaching neighbours on Wi-Fi. */
final class Networks {
	private static WifiManager.MulticastLock multicast;

	private Networks() {}

	static synchronized void setMulticast(Activity activity, boolean on) {
		if (multicast == null) {
			// The application's services outlive any one activity.
			WifiManager wifi = (WifiManager) activity.getApplicationContext().getSystemService(Context.WIFI_SERVICE);
			if (wifi == null) {
				return;
			}
			WifiManager.MulticastLock lock = wifi.createMulticastLock("carrom");
			lock.setReferenceCounted(false); // so it may be released even after a failure to take it
			multicast = lock;
		}
		if (on) {
			multicast.acquire();
		} else {
			multicast.release();
		}
	}

	/**
	 * Binding the whole process would not do: that works in the C library's socket(), which Go does not call.
	 * Android 5 cannot bind a descriptor. The address is in figures, so no name is looked up.
	 */
	static void bindToWifi(Activity activity, int socket, String address) throws IOException {
		Network wifi = Build.VERSION.SDK_INT < 23 ? null : wifiWith(activity, InetAddress.getByName(address));
		if (wifi != null) {
			try (ParcelFileDescriptor copy = ParcelFileDescriptor.fromFd(socket)) {
				wifi.bindSocket(copy.getFileDescriptor());
			}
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
}
