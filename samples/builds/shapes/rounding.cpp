float rounded(float length) { return static_cast<int>(length * 4 + 0.5f) / 4.0f; }
