/* Mixes two voices, each of which plays notes from one table of levels. */
struct note {
  long pitch;
};

float loudest_beat(const float *level, struct note **melody, struct note **bass, long beats) {
  float voices[2 * beats], loudest = 0;
  for (long beat = 0; beat < beats; beat++) {
    voices[beat] = level[melody[beat]->pitch];
    voices[beats + beat] = level[bass[beat]->pitch];
  }
  for (long beat = 0; beat < beats; beat++)
    if (voices[beat] + voices[beats + beat] > loudest)
      loudest = voices[beat] + voices[beats + beat];
  return loudest;
}
