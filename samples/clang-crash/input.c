/* Counters that a monitor reads by name. One of them lives in the thread's own segment. */
typedef unsigned long word;

struct probe {
  const char *name;
  struct {
    void *where;
    unsigned width;
  } cell;
  word (*scale)(word);
};

word packets, drops, bytes_in, bytes_out;
word __seg_fs wakeups;

static word plain(word count) { return count; }
static word kilobytes(word count) { return (count + 512) >> 10; }

#define PROBE(counter, scale) {#counter, {(void *)(word)&counter, sizeof counter}, scale}
const struct probe probes[] = {
    PROBE(packets, plain),      PROBE(drops, plain),         PROBE(wakeups, plain),
    PROBE(bytes_in, kilobytes), PROBE(bytes_out, kilobytes), {0},
};

static int same(const char *left, const char *right) {
  while (*left && *left == *right)
    left++, right++;
  return *left == *right;
}

word read_probe(const char *name) {
  for (const struct probe *probe = probes; probe->name; probe++)
    if (same(probe->name, name))
      return probe->scale(*(word *)probe->cell.where);
  return 0;
}

void reset_probes(void) {
  for (const struct probe *probe = probes; probe->name; probe++)
    __builtin_memset(probe->cell.where, 0, probe->cell.width);
}
