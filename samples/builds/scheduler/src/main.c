#include "task.h"

static void idle(void) {}

int main(void) {
  for (int priority = 0; enqueue((struct task){priority % 3, idle}); priority++)
    ;
  while (run_next())
    ;
  return *counter(0) != MOST_TASKS;
}
