//go:build android || standin

#include <jni.h>
#include <stdbool.h>
#include <stdlib.h>

#include "activity.h"

enum { LOCAL_REFERENCES = 16 };

// Once anything has thrown, JNI allows no further call, so each step looks first.
static bool thrown(JNIEnv *env) { return (*env)->ExceptionCheck(env); }

static jobject ask(JNIEnv *env, jobject object, const char *name, const char *signature, jobject argument) {
	if (object == NULL || thrown(env)) {
		return NULL;
	}
	jmethodID method = (*env)->GetMethodID(env, (*env)->GetObjectClass(env, object), name, signature);
	jobject result = method == NULL ? NULL : (*env)->CallObjectMethod(env, object, method, argument);
	return thrown(env) ? NULL : result;
}

static jbyteArray call(JNIEnv *env, jobject activity, const char *request, int length) {
	// On a thread that Java did not start, FindClass sees only the system's classes.
	jstring name = (*env)->NewStringUTF(env, "np.carrom.app.Phone");
	jobject loader = ask(env, activity, "getClassLoader", "()Ljava/lang/ClassLoader;", NULL);
	jclass phone = ask(env, loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", name);
	jmethodID method = phone == NULL ? NULL : (*env)->GetStaticMethodID(env, phone, "call", "(Landroid/app/Activity;[B)[B");
	jbyteArray bytes = method == NULL ? NULL : (*env)->NewByteArray(env, length);
	if (bytes == NULL) {
		return NULL;
	}
	(*env)->SetByteArrayRegion(env, bytes, 0, length, (const jbyte *)request);
	jbyteArray reply = (*env)->CallStaticObjectMethod(env, phone, method, activity, bytes);
	return thrown(env) ? NULL : reply;
}

char *carrom_call(uintptr_t jni, uintptr_t activity, const char *request, int length, int *reply_length) {
	JNIEnv *env = (JNIEnv *)jni;
	char *reply = NULL;
	if ((*env)->PushLocalFrame(env, LOCAL_REFERENCES) == 0) {
		// Fyne deletes its own reference each time that the activity resumes.
		jbyteArray bytes = call(env, (*env)->NewLocalRef(env, (jobject)activity), request, length);
		if (bytes != NULL) {
			*reply_length = (*env)->GetArrayLength(env, bytes);
			if ((reply = malloc(*reply_length + 1)) != NULL) {
				(*env)->GetByteArrayRegion(env, bytes, 0, *reply_length, (jbyte *)reply);
			}
		}
		(*env)->PopLocalFrame(env, NULL);
	}
	if (thrown(env)) {
		(*env)->ExceptionDescribe(env); // to the system's log
		(*env)->ExceptionClear(env);
	}
	return reply;
}
