// Files.
#include <stdio.h>

static unsigned mix(unsigned sum, int byte) { return (sum * 33u ^ (unsigned)byte) >> 1; }

unsigned checksum(FILE *file) {
  char line[32];
  unsigned sum = 0x9e3779b9;
  while (fgets(line, sizeof line, file))
    for (char *each = line; *each; ++each) sum = mix(sum, *each);
  return sum;
}

int main(void) {
  FILE *file = tmpfile();
  for (int i = 0; i < 20; ++i) fprintf(file, "line %d of twenty\n", i);
  rewind(file);
  printf("%08x\n", checksum(file));
  return fclose(file);
}
