/* The turn-undead rules engine as a C library. docs/native.md in the package is its manual. */
#ifndef TURN_UNDEAD_H
#define TURN_UNDEAD_H

#ifdef __cplusplus
extern "C" {
#endif

/* Handles share no state. Each may be used from any thread, by one thread at a time. */
typedef struct turn_undead turn_undead;

/* Returns a new handle, or NULL if the script cannot start. */
turn_undead *turn_undead_open(void);

/* Returns the JSON-RPC 2.0 response to `request`, a NUL-terminated UTF-8 string. The response is
 * ASCII, never NULL, and empty for a notification. `handle` owns it until its next call. */
const char *turn_undead_handle_rpc(turn_undead *handle, const char *request);

/* Frees `handle` and its last response. NULL is ignored. */
void turn_undead_close(turn_undead *handle);

#ifdef __cplusplus
}
#endif

#endif
