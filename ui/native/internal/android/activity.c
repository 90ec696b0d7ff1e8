//go:build android || standin

#include <jni.h>
#include <stdarg.h>
#include <string.h>

#include "activity.h"

enum {
	LOCAL_REFERENCES = 32,
	CONTEXT_CLICK = 6,                // of HapticFeedbackConstants: the lightest that all phones play
	LAUNCHED_FROM_HISTORY = 0x100000, // of Intent
};

// call calls a method and returns its result, or zero after a null object or
// an exception. So a chain of calls needs no check until its end.
static jvalue call(JNIEnv *env, jobject object, const char *name, const char *signature, ...) {
	jvalue result = {.j = 0};
	if (object == NULL || (*env)->ExceptionCheck(env)) {
		return result;
	}
	jmethodID method = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
	if (method == NULL) {
		return result;
	}
	va_list arguments;
	va_start(arguments, signature);
	switch (strchr(signature, ')')[1]) {
	case 'V':
		(*env)->CallVoidMethodV(env, object, method, arguments);
		break;
	case 'Z':
		result.z = (*env)->CallBooleanMethodV(env, object, method, arguments);
		break;
	case 'I':
		result.i = (*env)->CallIntMethodV(env, object, method, arguments);
		break;
	default:
		result.l = (*env)->CallObjectMethodV(env, object, method, arguments);
	}
	va_end(arguments);
	return (*env)->ExceptionCheck(env) ? (jvalue){.j = 0} : result;
}

// The application's services outlive any one activity.
static jobject service(JNIEnv *env, jobject activity, const char *name) {
	jobject context = call(env, activity, "getApplicationContext", "()Landroid/content/Context;").l;
	if (context == NULL) {
		return NULL;
	}
	jstring key = (*env)->NewStringUTF(env, name);
	return call(env, context, "getSystemService", "(Ljava/lang/String;)Ljava/lang/Object;", key).l;
}

// A view's feedback, unlike the vibrator, needs no permission.
void carrom_tick(uintptr_t thread, uintptr_t activity) {
	JNIEnv *env = (JNIEnv *)thread;
	if ((*env)->PushLocalFrame(env, LOCAL_REFERENCES) != 0) {
		return;
	}
	jobject window = call(env, (jobject)activity, "getWindow", "()Landroid/view/Window;").l;
	jobject view = call(env, window, "peekDecorView", "()Landroid/view/View;").l;
	call(env, view, "performHapticFeedback", "(I)Z", (jint)CONTEXT_CLICK);
	(*env)->PopLocalFrame(env, NULL);
}

// A device without Wi-Fi has no such service, and needs no lock.
static jobject new_multicast_lock(JNIEnv *env, jobject activity) {
	jobject wifi = service(env, activity, "wifi");
	if (wifi == NULL) {
		return NULL;
	}
	jobject lock = call(env, wifi, "createMulticastLock", "(Ljava/lang/String;)Landroid/net/wifi/WifiManager$MulticastLock;",
		(*env)->NewStringUTF(env, "carrom")).l;
	// Uncounted, it may be released even after a failure to take it.
	call(env, lock, "setReferenceCounted", "(Z)V", (jboolean)JNI_FALSE);
	return lock == NULL || (*env)->ExceptionCheck(env) ? NULL : (*env)->NewGlobalRef(env, lock);
}

void carrom_set_multicast(uintptr_t thread, uintptr_t activity, bool on) {
	static jobject lock;
	JNIEnv *env = (JNIEnv *)thread;
	if ((*env)->PushLocalFrame(env, LOCAL_REFERENCES) != 0) {
		return;
	}
	if (lock == NULL && on) {
		lock = new_multicast_lock(env, (jobject)activity);
	}
	call(env, lock, on ? "acquire" : "release", "()V");
	(*env)->PopLocalFrame(env, NULL);
}

// Fyne's activity drops every intent after its first. But it is singleTask, and
// Android gives its task the identity of each new intent, so the task is asked.
static jobject task_intent(JNIEnv *env, jobject activity) {
	jobject tasks = call(env, service(env, activity, "activity"), "getAppTasks", "()Ljava/util/List;").l;
	if (call(env, tasks, "size", "()I").i == 0) {
		return NULL;
	}
	jobject task = call(env, tasks, "get", "(I)Ljava/lang/Object;", (jint)0).l;
	jobject info = call(env, task, "getTaskInfo", "()Landroid/app/ActivityManager$RecentTaskInfo;").l;
	if (info == NULL) {
		return NULL;
	}
	jfieldID field = (*env)->GetFieldID(env, (*env)->GetObjectClass(env, info), "baseIntent", "Landroid/content/Intent;");
	return field == NULL ? NULL : (*env)->GetObjectField(env, info, field);
}

char *carrom_intent(uintptr_t thread, uintptr_t activity, bool *from_history) {
	JNIEnv *env = (JNIEnv *)thread;
	if ((*env)->PushLocalFrame(env, LOCAL_REFERENCES) != 0) {
		return NULL;
	}
	jobject first = call(env, (jobject)activity, "getIntent", "()Landroid/content/Intent;").l;
	*from_history = call(env, first, "getFlags", "()I").i & LAUNCHED_FROM_HISTORY;
	jobject latest = task_intent(env, (jobject)activity);
	(*env)->ExceptionClear(env); // the first intent is better than none
	jstring data = call(env, latest != NULL ? latest : first, "getDataString", "()Ljava/lang/String;").l;

	char *uri = NULL;
	const char *text = data == NULL ? NULL : (*env)->GetStringUTFChars(env, data, NULL);
	if (text != NULL) {
		uri = strdup(text);
		(*env)->ReleaseStringUTFChars(env, data, text);
	}
	(*env)->PopLocalFrame(env, NULL);
	return uri;
}
