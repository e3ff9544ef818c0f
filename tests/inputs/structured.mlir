// Most of what an edit can break in MLIR, in one module.
#each = affine_map<(d0) -> (d0)>
#upper = affine_set<(d0) : (d0 - 4 >= 0)>
module {
  memref.global "private" @scale : memref<4xf32> = dense_resource<scales>
  func.func private @observe(i32, f32)
  func.func @"halve it"(%x: i32 {test.hint}) -> (i32, i32) {
    %c-1 = arith.constant -1 : i32 loc(#here)
    %negative = arith.cmpi sle, %x, %c-1 : i32
    cf.cond_br %negative, ^flip, ^join(%x, %c-1 : i32, i32)
  ^flip:
    %flipped = arith.muli %x, %c-1 overflow<nsw> : i32
    cf.switch %flipped : i32, [
      default: ^join(%flipped, %x : i32, i32),
      4: ^flip,
      7: ^seven
    ]
  ^seven:
    "cf.br"(%x, %x)[^join] : (i32, i32) -> ()
  ^join(%a: i32, %b: i32):
    return %a, %b : i32, i32
  }
  func.func @loops(%n: index, %seed: i32, %row: tensor<16xf16>, %out: memref<16xf32>) -> tensor<16xf16> {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %half = arith.constant 0.5 : f32
    %r:2 = scf.for %i = %zero to %n step %one iter_args(%sum = %seed, %level = %half) -> (i32, f32) {
      %pair:2 = func.call @"halve it"(%sum) : (i32) -> (i32, i32)
      %odd = arith.trunci %pair#1 : i32 to i1
      %next = scf.if %odd -> (f32) {
        %t = arith.addf %level, %half fastmath<fast> : f32
        scf.yield %t : f32
      } else {
        %t = arith.addf %half, %level : f32
        scf.yield %t : f32
      }
      scf.yield %pair#0, %next : i32, f32
    }
    %w = scf.while (%k = %r#0) : (i32) -> i32 {
      %go = arith.cmpi slt, %k, %seed : i32
      scf.condition(%go) %k : i32
    } do {
    ^bb0(%k: i32):
      %more = arith.addi %k, %seed : i32
      scf.yield %more : i32
    }
    scf.index_switch %n
    case 2 { func.call @observe(%w, %r#1) : (i32, f32) -> ()
      scf.yield
    }
    default {
    }
    affine.for %j = 0 to 16 {
      affine.if #upper(%j) {
        affine.store %r#1, %out[%j] : memref<16xf32>
      } else {
        affine.store %half, %out[%j] : memref<16xf32>
      }
    }
    %scales = memref.get_global @scale : memref<4xf32>
    %first = memref.load %scales[%zero] : memref<4xf32>
    memref.store %first, %out[%one] : memref<16xf32>
    %squared = linalg.generic {indexing_maps = [#each, #each], iterator_types = ["parallel"]}
        ins(%row : tensor<16xf16>) outs(%row : tensor<16xf16>) {
    ^bb0(%in: f16, %unused: f16):
      %product = arith.mulf %in, %in : f16
      linalg.yield %product : f16
    } -> tensor<16xf16>
    return %squared : tensor<16xf16>
  }
}
#here = loc("halve.py":3:1)
{-#
  dialect_resources: {
    builtin: {
      scales: "0x040000000000803F000000400000404000008040",
      spare: "0x0400000000000000"
    }
  }
#-}
