#include <stdint.h>

// Calls np.carrom.app.Phone.call with a request, and returns its reply for the caller to free,
// or NULL if Java could not be reached. Text crosses as bytes, since JNI's strings are not UTF-8.
char *carrom_call(uintptr_t env, uintptr_t activity, const char *request, int length, int *reply_length);
