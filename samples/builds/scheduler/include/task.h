#include "limits_of_tasks.h" /* the build writes it */

struct task {
  int priority;
  void (*run)(void);
};

int enqueue(struct task task);
int run_next(void);
unsigned long *counter(int which);
