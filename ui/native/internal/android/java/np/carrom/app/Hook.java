package np.carrom.app;

import android.app.Activity;
import android.app.Fragment;
import android.app.FragmentManager;
import android.content.Intent;
import android.content.res.Configuration;

/**
 * A fragment with no view, which hears what Fyne's activity keeps to itself: results, permissions and changes. A file
 * that is chosen through it stays readable for as long as that activity lives.
 */
public final class Hook extends Fragment {
	interface Question {
		void put(Hook hook, int code);
	}

	// These are static since Android may make the activity, and so the fragment, anew while a picker is in front.
	private static Answer awaited = new Answer();
	private static int awaitedCode;

	/** Returns the activity's hook. Call it on the UI thread. */
	static Hook on(Activity activity) {
		FragmentManager fragments = activity.getFragmentManager();
		Hook hook = (Hook) fragments.findFragmentByTag("carrom");
		if (hook == null) {
			hook = new Hook();
			fragments.beginTransaction().add(hook, "carrom").commitAllowingStateLoss();
			fragments.executePendingTransactions();
		}
		return hook;
	}

	/** Puts a question to the player and waits for the URI that they choose, or "". An older question is dropped. */
	static String ask(Activity activity, Question question) throws Throwable {
		Answer answer = new Answer();
		Answer.onUiThread(activity, () -> {
			awaited.give("");
			awaited = answer;
			awaitedCode = awaitedCode % 255 + 1;
			question.put(on(activity), awaitedCode);
		});
		return answer.await();
	}

	@Override
	public void onActivityResult(int code, int result, Intent data) {
		if (code == awaitedCode) {
			awaited.guard(() -> awaited.give(result == Activity.RESULT_OK ? data.getData().toString() : ""));
		}
	}

	@Override
	public void onRequestPermissionsResult(int code, String[] permissions, int[] results) {
		if (code == awaitedCode) {
			awaited.give("");
		}
	}

	/** Fyne gives the bars the system's theme just after this, at every turn of the phone too. */
	@Override
	public void onConfigurationChanged(Configuration configuration) {
		super.onConfigurationChanged(configuration);
		Inbox.reportAs("bars", () -> {
			Activity activity = getActivity();
			activity.getWindow().getDecorView().post(() -> Inbox.reportAs("bars", () -> Screen.paintBars(activity)));
		});
	}

	@Override
	public void onDestroy() {
		super.onDestroy();
		TextDialog.close();
	}
}
