// This Extent is not the one of margin.cpp, which breaks the rule of one definition.
struct Extent {
  short columns, rows;
};

int characters(Extent extent) { return extent.columns * extent.rows; }

int fits(const Extent *labels, int count, int room) {
  int fitting = 0;
  for (int i = 0; i < count; i++)
    fitting += characters(labels[i]) <= room;
  return fitting;
}
