#include "task.h"

static struct task waiting[MOST_TASKS];
static int count;

int enqueue(struct task task) {
  if (count == MOST_TASKS)
    return 0;
  int place = count++;
  for (; place && waiting[place - 1].priority > task.priority; place--)
    waiting[place] = waiting[place - 1];
  waiting[place] = task;
  return 1;
}

int run_next(void) {
  if (!count)
    return 0;
  waiting[--count].run();
  ++*counter(0);
  return 1;
}
