// Callbacks from the C library.
#include <stdio.h>
#include <stdlib.h>

struct entry { short key; const char *name; };

static int by_key(const void *a, const void *b) {
  return ((const struct entry *)a)->key - ((const struct entry *)b)->key;
}

int main(int argc, char **argv) {
  struct entry table[] = {{12, "twelve"}, {-3, "minus three"}, {7, "seven"}, {-40, "minus forty"}, {0, "zero"}};
  qsort(table, 5, sizeof *table, by_key);
  struct entry wanted = {(short)atoi(argc > 1 ? argv[1] : "7"), 0};
  const struct entry *found = bsearch(&wanted, table, 5, sizeof *table, by_key);
  printf("%s is first, and %s was found\n", table[0].name, found ? found->name : "nothing");
}
