CXX = clang++-22
CXXFLAGS = -O2 -g -flto

shapes.bc: label.o rounding.o margin.o
	llvm-link-22 $^ -o $@
