/* Tests of handles that rpc_driver.c cannot express. A failed assertion aborts.
 * Usage: handle_test arguments|threads|memory CALL_COUNT REQUEST... */
#include <assert.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "turn_undead.h"

static char **requests, **expected_responses;
static int request_count, call_count;

static void assert_response(turn_undead *handle, int call_index) {
  int index = call_index % request_count;
  assert(strcmp(turn_undead_handle_rpc(handle, requests[index]), expected_responses[index]) == 0);
}

static void *repeat_requests(void *handle) {
  for (int index = 0; index < call_count; index++) assert_response(handle, index);
  return NULL;
}

static void *open_handle(void *unused) { return turn_undead_open(); }

static void test_arguments(turn_undead *handle) {
  assert(strstr(turn_undead_handle_rpc(handle, NULL), "\"code\":-32700"));
  assert(strstr(turn_undead_handle_rpc(NULL, requests[0]), "\"code\":-32603"));
  turn_undead_close(NULL);
  /* A response is valid JSON but no request, and the call that frees it must read it first. */
  assert(strstr(turn_undead_handle_rpc(handle, turn_undead_handle_rpc(handle, requests[0])), "\"code\":-32600"));

  const char *response = turn_undead_handle_rpc(handle, requests[0]);
  turn_undead *other_handle = turn_undead_open();
  repeat_requests(other_handle);
  turn_undead_close(other_handle);
  assert(strcmp(response, expected_responses[0]) == 0);
}

/* Two threads run at once, each with a handle that another thread opened. Then the main thread uses both. */
static void test_threads(turn_undead *handle) {
  pthread_t threads[2];
  void *handles[2] = {handle};
  assert(pthread_create(&threads[0], NULL, open_handle, NULL) == 0);
  assert(pthread_join(threads[0], &handles[1]) == 0 && handles[1]);
  for (int index = 0; index < 2; index++)
    assert(pthread_create(&threads[index], NULL, repeat_requests, handles[index]) == 0);
  for (int index = 0; index < 2; index++) {
    assert(pthread_join(threads[index], NULL) == 0);
    assert_response(handles[index], 0);
  }
  turn_undead_close(handles[1]);
}

/* Prints the peak of allocated bytes in each tenth of the calls. "@@@@@@" in a request becomes the call's
 * index, so that a cache without a bound would grow. */
static void print_memory_peaks(turn_undead *handle) {
  size_t peak_bytes = 0;
  for (int index = 0; index < call_count; index++) {
    char *request = strdup(requests[index % request_count]), digits[16];
    snprintf(digits, sizeof digits, "%06d", index);
    for (char *marker; (marker = strstr(request, "@@@@@@"));) memcpy(marker, digits, 6);
    int is_error = strstr(turn_undead_handle_rpc(handle, request), "\"error\"") != NULL;
    assert(is_error == (strstr(expected_responses[index % request_count], "\"error\"") != NULL));
    free(request);
    if (index % 50 == 0) {
      struct mallinfo2 usage = mallinfo2();
      if (usage.uordblks + usage.hblkhd > peak_bytes) peak_bytes = usage.uordblks + usage.hblkhd;
    }
    if ((index + 1) % (call_count / 10) == 0) {
      printf("%zu\n", peak_bytes);
      peak_bytes = 0;
    }
  }
}

int main(int argument_count, char **arguments) {
  call_count = atoi(arguments[2]);
  requests = arguments + 3;
  request_count = argument_count - 3;
  char *responses[request_count];
  expected_responses = responses;
  turn_undead *handle = turn_undead_open();
  assert(handle);
  for (int index = 0; index < request_count; index++)
    responses[index] = strdup(turn_undead_handle_rpc(handle, requests[index]));

  if (strcmp(arguments[1], "arguments") == 0) test_arguments(handle);
  else if (strcmp(arguments[1], "threads") == 0) test_threads(handle);
  else if (strcmp(arguments[1], "memory") == 0) print_memory_peaks(handle);
  else abort();

  turn_undead_close(handle);
  for (int index = 0; index < request_count; index++) free(responses[index]);
  return 0;
}
