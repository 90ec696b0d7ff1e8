#include <stdbool.h>
#include <stdint.h>

// Each calls the method of np.carrom.app.Phone that it names, and reports
// whether that returned. Text crosses as bytes, since JNI's strings are not UTF-8.

bool carrom_call(uintptr_t env, uintptr_t activity, const char *method);
bool carrom_call_flag(uintptr_t env, uintptr_t activity, const char *method, bool flag);
bool carrom_call_text(uintptr_t env, uintptr_t activity, const char *method, const char *text, int length);
bool carrom_bind_to_wifi(uintptr_t env, uintptr_t activity, int socket, const char *address, int length);

// Waits for an arrival, and returns it for the caller to free, or NULL.
char *carrom_next_arrival(uintptr_t env, uintptr_t activity, int *length);
