target triple = "amdgcn-amd-amdhsa"

define <16 x i64> @repack(ptr addrspace(1) %p) {
  %load = load <16 x i64>, ptr addrspace(1) %p
  ret <16 x i64> %load
}
