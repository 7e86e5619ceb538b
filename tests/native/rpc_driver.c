/* Passes each line of stdin to one handle, and prints each response as a line.
 * With an argument, it does so on a thread whose stack has that many KiB. */
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "turn_undead.h"

#define MAX_LINE_BYTES (64 * 1024 * 1024)

static void *handle_lines(void *unused) {
  char *line = malloc(MAX_LINE_BYTES);
  turn_undead *handle = turn_undead_open();
  assert(line && handle);
  while (fgets(line, MAX_LINE_BYTES, stdin)) {
    line[strcspn(line, "\n")] = '\0';
    puts(turn_undead_handle_rpc(handle, line));
  }
  turn_undead_close(handle);
  free(line);
  return NULL;
}

int main(int argument_count, char **arguments) {
  if (argument_count < 2) return handle_lines(NULL) != NULL;
  pthread_attr_t attributes;
  pthread_t thread;
  return pthread_attr_init(&attributes) || pthread_attr_setstacksize(&attributes, 1024 * atoi(arguments[1])) ||
         pthread_create(&thread, &attributes, handle_lines, NULL) || pthread_join(thread, NULL);
}
