//go:build android || standin

#include <jni.h>
#include <stdarg.h>
#include <stdlib.h>

#include "activity.h"

#define ACTIVITY "Landroid/app/Activity;"

enum { LOCAL_REFERENCES = 16 };

// A visit is one call into Java. Once anything has thrown, each later step does nothing.
typedef struct {
	JNIEnv *env;
	jobject activity;
	jclass phone;
	bool framed;
} visit;

static bool sound(visit v) { return !(*v.env)->ExceptionCheck(v.env); }

static jobject ask(visit v, jobject object, const char *name, const char *signature, jobject argument) {
	if (object == NULL || !sound(v)) {
		return NULL;
	}
	jmethodID method = (*v.env)->GetMethodID(v.env, (*v.env)->GetObjectClass(v.env, object), name, signature);
	jobject result = method == NULL ? NULL : (*v.env)->CallObjectMethod(v.env, object, method, argument);
	return sound(v) ? result : NULL;
}

// On a thread that Java did not start, FindClass sees only the system's classes.
static visit begin(uintptr_t env, uintptr_t activity) {
	visit v = {.env = (JNIEnv *)env};
	v.framed = (*v.env)->PushLocalFrame(v.env, LOCAL_REFERENCES) == 0;
	if (v.framed) {
		// Fyne deletes its own reference each time that the activity resumes.
		v.activity = (*v.env)->NewLocalRef(v.env, (jobject)activity);
		jstring name = (*v.env)->NewStringUTF(v.env, "np.carrom.app.Phone");
		jobject loader = ask(v, v.activity, "getClassLoader", "()Ljava/lang/ClassLoader;", NULL);
		v.phone = ask(v, loader, "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;", name);
	}
	return v;
}

// end writes any exception to the system's log, which also clears it.
static bool end(visit v) {
	bool returned = v.phone != NULL && sound(v);
	if (!sound(v)) {
		(*v.env)->ExceptionDescribe(v.env);
		(*v.env)->ExceptionClear(v.env);
	}
	if (v.framed) {
		(*v.env)->PopLocalFrame(v.env, NULL);
	}
	return returned;
}

static jmethodID find(visit v, const char *name, const char *signature) {
	return v.phone == NULL || !sound(v) ? NULL : (*v.env)->GetStaticMethodID(v.env, v.phone, name, signature);
}

static bool finish(visit v, const char *name, const char *signature, ...) {
	jmethodID method = find(v, name, signature);
	if (method != NULL) {
		va_list arguments;
		va_start(arguments, signature);
		(*v.env)->CallStaticVoidMethodV(v.env, v.phone, method, arguments);
		va_end(arguments);
	}
	return end(v);
}

static jbyteArray bytes(visit v, const char *data, int length) {
	jbyteArray array = sound(v) ? (*v.env)->NewByteArray(v.env, length) : NULL;
	if (array != NULL && length > 0) {
		(*v.env)->SetByteArrayRegion(v.env, array, 0, length, (const jbyte *)data);
	}
	return array;
}

bool carrom_call(uintptr_t env, uintptr_t activity, const char *method) {
	visit v = begin(env, activity);
	return finish(v, method, "(" ACTIVITY ")V", v.activity);
}

bool carrom_call_flag(uintptr_t env, uintptr_t activity, const char *method, bool flag) {
	visit v = begin(env, activity);
	return finish(v, method, "(" ACTIVITY "Z)V", v.activity, (jboolean)flag);
}

bool carrom_call_text(uintptr_t env, uintptr_t activity, const char *method, const char *text, int length) {
	visit v = begin(env, activity);
	return finish(v, method, "(" ACTIVITY "[B)V", v.activity, bytes(v, text, length));
}

bool carrom_bind_to_wifi(uintptr_t env, uintptr_t activity, int socket, const char *address, int length) {
	visit v = begin(env, activity);
	return finish(v, "bindToWifi", "(" ACTIVITY "I[B)V", v.activity, (jint)socket, bytes(v, address, length));
}

char *carrom_next_arrival(uintptr_t env, uintptr_t activity, int *length) {
	visit v = begin(env, activity);
	jmethodID method = find(v, "nextArrival", "()[B");
	(*v.env)->DeleteLocalRef(v.env, v.activity); // the wait may outlast the activity
	jbyteArray array = method == NULL ? NULL : (*v.env)->CallStaticObjectMethod(v.env, v.phone, method);
	char *arrival = NULL;
	if (sound(v) && array != NULL) {
		*length = (*v.env)->GetArrayLength(v.env, array);
		if ((arrival = malloc(*length + 1)) != NULL) {
			(*v.env)->GetByteArrayRegion(v.env, array, 0, *length, (jbyte *)arrival);
		}
	}
	end(v);
	return arrival;
}
