define <3 x i8> @step13(<3 x float> %v) {
  %call = call <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float> %v)
  ret <3 x i8> %call
}

declare <3 x i8> @llvm.fptosi.sat.v3i8.v3f32(<3 x float>)
