#define __device__ __attribute__((device))
#define __global__ __attribute__((global))

struct dim3 {
  unsigned x, y, z;
};
// clang calls one or the other, by the release of CUDA that it finds.
extern "C" int cudaLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" int cudaSetupArgument(const void *, unsigned long, unsigned long);
extern "C" int cudaConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);

struct Cell {
  Cell *before, *after;
  float mass;
};
