struct Extent {
  float width, height;
};

float rounded(float length);

float area_within(float width, float height, float margin) {
  Extent inner{width - 2 * margin, height - 2 * margin};
  return rounded(inner.width) * rounded(inner.height);
}
