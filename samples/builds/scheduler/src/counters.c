#include "task.h"

unsigned long switches, runs[MOST_TASKS];
unsigned long __seg_gs ticks_on_this_core;

static unsigned long *const counters[] = {&switches, runs, (unsigned long *)(unsigned long)&ticks_on_this_core};

unsigned long *counter(int which) { return counters[which % 3]; }

unsigned long all_runs(void) {
  unsigned long sum = 0;
  for (int task = 0; task < MOST_TASKS; task++)
    sum += runs[task];
  return sum;
}
