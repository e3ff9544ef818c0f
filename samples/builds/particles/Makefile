# It needs no CUDA toolkit: the device's code goes as far as PTX.
CXX = clang++-22
CXXFLAGS = -O2 -nocudainc -nocudalib --cuda-gpu-arch=sm_80

all: forces.ptx cells.ptx

%.ptx: %.cu cells.h
	$(CXX) $(CXXFLAGS) --cuda-device-only -S $< -o $@
