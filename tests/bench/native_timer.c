/* Prints the milliseconds that turn_undead_open takes, and then those of each request on stdin. */
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "turn_undead.h"

static double get_milliseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(void) {
  double start = get_milliseconds();
  turn_undead *handle = turn_undead_open();
  printf("%f\n", get_milliseconds() - start);
  char *request = NULL;
  size_t capacity = 0;
  while (getline(&request, &capacity, stdin) > 0) {
    start = get_milliseconds();
    const char *response = turn_undead_handle_rpc(handle, request);
    printf("%f\n", get_milliseconds() - start);
    assert(strstr(response, "\"result\""));
  }
  turn_undead_close(handle);
  return 0;
}
