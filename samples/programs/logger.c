// Variable arguments.
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

static void note(const char *format, ...) {
  va_list list;
  va_start(list, format);
  if (time(0) > 0) vprintf(format, list);
  va_end(list);
}

int mean(int count, ...) {
  va_list list;
  int sum = 0;
  va_start(list, count);
  for (int i = 0; i < count; ++i) sum += va_arg(list, int);
  va_end(list);
  return sum / count;
}

int main(void) {
  note("%s: %d\n", "warm", mean(3, 20, 22, 27));
  note("%s: %d\n", "cold", mean(4, -5, -9, 2, -12));
}
