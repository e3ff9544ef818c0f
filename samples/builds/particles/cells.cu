#include "cells.h"

// An empty list is a ring of its head alone.
__device__ Cell occupied = {&occupied, &occupied, 0};

__device__ void insert(Cell *cell) {
  cell->before = &occupied;
  cell->after = occupied.after;
  occupied.after = occupied.after->before = cell;
}

__global__ void weigh(float *total) {
  for (Cell *cell = occupied.after; cell != &occupied; cell = cell->after)
    *total += cell->mass;
}
