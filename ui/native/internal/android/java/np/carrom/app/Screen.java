package np.carrom.app;

import android.app.Activity;
import android.content.Context;
import android.os.Build;
import android.view.HapticFeedbackConstants;
import android.view.View;
import android.view.WindowInsetsController;
import android.view.WindowManager;

/** The game's window. */
final class Screen {
	static volatile boolean dark;

	private Screen() {}

	/** A view's feedback, unlike the vibrator, needs no permission. */
	static void tick(Activity activity) throws Throwable {
		int kind = Build.VERSION.SDK_INT >= 23 ? HapticFeedbackConstants.CONTEXT_CLICK : HapticFeedbackConstants.KEYBOARD_TAP;
		Answer.onUiThread(activity, () -> activity.getWindow().getDecorView().performHapticFeedback(kind));
	}

	/** Fyne's own call changes the window from the wrong thread, and discards the exception. */
	static void keepAwake(Activity activity, boolean on) throws Throwable {
		int flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
		Answer.onUiThread(activity, () -> activity.getWindow().setFlags(on ? flag : 0, flag));
	}

	/** Fyne fetches the clipboard on a thread with no Looper, which on Android 5 throws unless it was fetched before. */
	static void prepareClipboard(Activity activity) throws Throwable {
		Answer.onUiThread(activity, () -> activity.getSystemService(Context.CLIPBOARD_SERVICE));
	}

	static void setDark(Activity activity, boolean isDark) throws Throwable {
		dark = isDark;
		Answer.onUiThread(activity, () -> {
			if (!activity.isDestroyed()) {
				Hook.on(activity);
				paintBars(activity);
			}
		});
	}

	/** From level 35 the game shows through the bars. Before that they are black, whatever the theme. */
	static void paintBars(Activity activity) {
		if (Build.VERSION.SDK_INT >= 30) {
			int light = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS | WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS;
			activity.getWindow().getInsetsController().setSystemBarsAppearance(Build.VERSION.SDK_INT >= 35 && !dark ? light : 0, light);
		} else {
			View decor = activity.getWindow().getDecorView();
			int light = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR | View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR;
			decor.setSystemUiVisibility(decor.getSystemUiVisibility() & ~light);
		}
	}
}
