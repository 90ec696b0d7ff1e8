//go:build darwin || standin

#include <objc/runtime.h>
#include <stddef.h>

#include "_cgo_export.h"

// SEND calls a method through a pointer of the type that it really has.
#define SEND(type, object, name, ...) \
	((type)(void (*)(void))class_getMethodImplementation(object_getClass(object), sel_registerName(name)))( \
		object, sel_registerName(name), ##__VA_ARGS__)

typedef BOOL (*get_flag)(id, SEL);
typedef char *(*get_text)(id, SEL);
typedef id (*get_object)(id, SEL);
typedef id (*get_element)(id, SEL, unsigned long);
typedef unsigned long (*get_count)(id, SEL);

static void open_urls(id self, SEL command, id application, id urls) {
	unsigned long count = SEND(get_count, urls, "count");
	for (unsigned long i = 0; i < count; i++) {
		id url = SEND(get_element, urls, "objectAtIndex:", i);
		const char *form = SEND(get_flag, url, "isFileURL") ? "path" : "absoluteString";
		id text = SEND(get_object, url, form);
		if (text != NULL) {
			carromOpened(SEND(get_text, text, "UTF8String"));
		}
	}
}

// GLFW owns the application's delegate and gives it no such method.
void carrom_listen(void) {
	Class delegate = (Class)objc_getClass("GLFWApplicationDelegate");
	if (delegate != NULL) {
		class_addMethod(delegate, sel_registerName("application:openURLs:"), (IMP)(void (*)(void))open_urls, "v@:@@");
	}
}
