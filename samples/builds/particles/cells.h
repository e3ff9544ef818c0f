#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

struct dim3 {
  unsigned x, y, z;
};
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);

struct Cell {
  Cell *before, *after;
  float mass;
};
