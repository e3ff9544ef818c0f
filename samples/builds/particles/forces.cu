#include "cells.h"

__global__ void pull(float *speed, const Cell *cells, int count) {
  for (int i = 0; i < count; i++)
    speed[i] += cells[i].after->mass - cells[i].before->mass;
}
