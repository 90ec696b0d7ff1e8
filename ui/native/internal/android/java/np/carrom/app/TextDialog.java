package np.carrom.app;

import android.app.Activity;
import android.app.AlertDialog;
import android.text.InputType;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;

/**
 * Asks for text in the system's own box. Fyne's drops the joiners of Nepali and the line breaks of a paste, and does
 * not tell the keyboard that it takes words, so that nothing typed in Latin letters is turned into Devanagari.
 */
final class TextDialog {
	private static Runnable close = () -> {};

	private TextDialog() {}

	/** Returns "=" and the text, or "" if the player thought better of it. */
	static String ask(Activity activity, String title, String note, String text, String ok, String cancel) throws Throwable {
		Answer answer = new Answer();
		Answer.onUiThread(activity, () -> {
			close();
			Hook.on(activity);
			AlertDialog.Builder builder = new AlertDialog.Builder(activity,
					Screen.dark ? AlertDialog.THEME_DEVICE_DEFAULT_DARK : AlertDialog.THEME_DEVICE_DEFAULT_LIGHT);
			EditText box = boxWith(builder, text);
			Answer.Work accept = () -> answer.give("=" + box.getText());
			AlertDialog dialog = builder.setTitle(title).setMessage(note.isEmpty() ? null : note).setView(box)
					.setPositiveButton(ok, (d, which) -> answer.guard(accept)).setNegativeButton(cancel, null)
					.setOnDismissListener(d -> answer.give("")).create();
			box.setOnEditorActionListener((view, action, key) -> {
				answer.guard(dialog::dismiss); // whose listener hears later, by a message
				answer.guard(accept);
				return true;
			});
			dialog.setCanceledOnTouchOutside(false); // a stray thumb would lose what was typed
			dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE
					| WindowManager.LayoutParams.SOFT_INPUT_ADJUST_RESIZE);
			dialog.show();
			close = () -> answer.guard(dialog::dismiss);
		});
		return answer.await();
	}

	/** The box holds several lines, while the keyboard is told of one, so that its key says Done. */
	private static EditText boxWith(AlertDialog.Builder builder, String text) {
		EditText box = new EditText(builder.getContext());
		box.setRawInputType(InputType.TYPE_CLASS_TEXT | InputType.TYPE_TEXT_FLAG_CAP_WORDS);
		box.setImeOptions(EditorInfo.IME_ACTION_DONE | EditorInfo.IME_FLAG_NO_FULLSCREEN);
		box.setMaxLines(4);
		box.setText(text);
		box.setSelection(text.length());
		box.requestFocus();
		return box;
	}

	/** Takes away any dialog that is showing. Call it on the UI thread. */
	static void close() {
		close.run();
		close = () -> {};
	}
}
