#include <stdbool.h>
#include <stdint.h>

void carrom_tick(uintptr_t env, uintptr_t activity);
void carrom_set_multicast(uintptr_t env, uintptr_t activity, bool on);

// Returns the URI of the latest intent, for the caller to free, or NULL.
char *carrom_intent(uintptr_t env, uintptr_t activity, bool *from_history);
