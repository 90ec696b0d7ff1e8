package np.carrom.app;

import android.app.Activity;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.os.Build;
import android.os.IBinder;
import android.os.PowerManager;
import java.io.File;
import java.util.concurrent.TimeUnit;

/**
 * Runs in the foreground while a table is open, and does nothing else. Without it, Android 15 takes the network from
 * an app within seconds of its leaving the screen.
 */
public final class TableService extends Service {
	private static final String CHANNEL = "table", MAY_NOTIFY = "android.permission.POST_NOTIFICATIONS";
	// How long the table outlasts a dark screen, from when the app was last opened. A forgotten one must not drain the battery.
	private static final long AWAKE = TimeUnit.MINUTES.toMillis(30);

	private static volatile String title = "", text = "";
	private static volatile Answer started = new Answer();

	private PowerManager.WakeLock awake;

	/**
	 * Starts the service with these words, or stops it if there is no title. startForegroundService would end the app
	 * whenever startForeground is refused; a table opens on the screen, where a plain start is allowed.
	 */
	static synchronized void keep(Context context, String newTitle, String newText) throws Throwable {
		title = newTitle;
		text = newText;
		Intent service = new Intent(context, TableService.class);
		if (title.isEmpty()) {
			context.stopService(service);
			return;
		}
		started = new Answer();
		context.startService(service);
		started.await(30);
	}

	/**
	 * From level 33 the notice is hidden until the player allows it, though the service runs. They are asked once for
	 * ever, as they first leave an open table for another app.
	 */
	static void askToShowNotice(Activity activity) throws Throwable {
		if (Build.VERSION.SDK_INT < 33 || title.isEmpty() || activity.checkSelfPermission(MAY_NOTIFY) == PackageManager.PERMISSION_GRANTED
				|| !new File(activity.getNoBackupFilesDir(), "asked-to-notify").createNewFile()) {
			return;
		}
		Hook.ask(activity, (hook, code) -> hook.requestPermissions(new String[] {MAY_NOTIFY}, code));
		synchronized (TableService.class) {
			keep(activity, title, text); // a notice that was refused is not shown later
		}
	}

	@Override
	public int onStartCommand(Intent intent, int flags, int id) {
		Answer answer = started;
		answer.guard(() -> {
			startForeground(1, notice()); // of the type that the manifest gives
			if (awake == null) {
				PowerManager.WakeLock lock =
						((PowerManager) getSystemService(POWER_SERVICE)).newWakeLock(PowerManager.PARTIAL_WAKE_LOCK, "carrom:table");
				lock.setReferenceCounted(false);
				awake = lock;
			}
			awake.acquire(AWAKE);
			answer.give("");
		});
		return START_NOT_STICKY; // with the process, the table has gone too
	}

	/** Android ends an app whose notice lacks an icon or a channel, and nothing can catch that. */
	private Notification notice() {
		int icon = getResources().getIdentifier("notice", "drawable", getPackageName());
		if (icon == 0) {
			throw new IllegalStateException("The notice has no icon");
		}
		Notification.Builder builder;
		if (Build.VERSION.SDK_INT >= 26) {
			((NotificationManager) getSystemService(NOTIFICATION_SERVICE))
					.createNotificationChannel(new NotificationChannel(CHANNEL, title, NotificationManager.IMPORTANCE_LOW));
			builder = new Notification.Builder(this, CHANNEL);
		} else {
			builder = new Notification.Builder(this);
		}
		PendingIntent back = PendingIntent.getActivity(this, 0, Inbox.game(this), Build.VERSION.SDK_INT >= 23 ? PendingIntent.FLAG_IMMUTABLE : 0);
		return builder.setSmallIcon(icon).setContentTitle(title).setContentText(text).setContentIntent(back).setOngoing(true).build();
	}

	@Override
	public void onDestroy() {
		if (awake != null) {
			Inbox.reportAs("online", awake::release);
		}
	}

	@Override
	public IBinder onBind(Intent intent) {
		return null;
	}
}
