func.func @layer0(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t0 = scf.for %t2 = %zero to %size step %one iter_args(%t1 = %tile) -> (vector<4x8xf32>) {
    %t3 = scf.for %t5 = %zero to %size step %one iter_args(%t4 = %t1) -> (vector<4x8xf32>) {
      %t6 = scf.for %t8 = %zero to %size step %one iter_args(%t7 = %t1) -> (vector<4x8xf32>) {
        %t9 = arith.subf %t1, %t7 : vector<4x8xf32>
        %t10 = arith.constant dense<51.5> : vector<4x8xf32>
        %t11 = arith.addf %t9, %t9 : vector<4x8xf32>
        %t12 = arith.addf %t4, %t11 : vector<4x8xf32>
        %t13 = arith.mulf %t9, %t7 : vector<4x8xf32>
        %t14 = arith.maximumf %t11, %t12 : vector<4x8xf32>
        scf.yield %t14 : vector<4x8xf32>
      }
      %t15 = scf.for %t17 = %zero to %size step %one iter_args(%t16 = %t4) -> (vector<4x8xf32>) {
        %t18 = arith.mulf %t16, %tile : vector<4x8xf32>
        %t19 = arith.subf %t1, %t1 : vector<4x8xf32>
        %t20 = arith.mulf %t6, %t18 : vector<4x8xf32>
        %t21 = arith.constant dense<46.5> : vector<4x8xf32>
        %t22 = arith.subf %t19, %t19 : vector<4x8xf32>
        %t23 = arith.addf %t22, %t21 : vector<4x8xf32>
        scf.yield %t23 : vector<4x8xf32>
      }
      %t24 = arith.mulf %t15, %t15 : vector<4x8xf32>
      %t25 = arith.subf %t15, %t4 : vector<4x8xf32>
      %t26 = arith.constant dense<38.5> : vector<4x8xf32>
      scf.yield %t26 : vector<4x8xf32>
    }
    %t27 = scf.for %t29 = %zero to %size step %one iter_args(%t28 = %tile) -> (vector<4x8xf32>) {
      %t30 = arith.mulf %t1, %tile : vector<4x8xf32>
      %t31 = scf.for %t33 = %zero to %size step %one iter_args(%t32 = %tile) -> (vector<4x8xf32>) {
        %t34 = arith.addf %t1, %t30 : vector<4x8xf32>
        %t35 = arith.constant dense<37.5> : vector<4x8xf32>
        %t36 = arith.mulf %t32, %t35 : vector<4x8xf32>
        scf.yield %t36 : vector<4x8xf32>
      }
      %t37 = arith.addf %t1, %t1 : vector<4x8xf32>
      scf.yield %t37 : vector<4x8xf32>
    }
    %t38 = arith.constant dense<80.5> : vector<4x8xf32>
    scf.yield %t38 : vector<4x8xf32>
  }
  %t39 = scf.if %flag -> (vector<4x8xf32>) {
    %t40 = scf.for %t42 = %zero to %size step %one iter_args(%t41 = %tile) -> (vector<4x8xf32>) {
      %t43 = arith.subf %t0, %t0 : vector<4x8xf32>
      %t44 = arith.constant dense<57.5> : vector<4x8xf32>
      %t45 = arith.constant dense<57.5> : vector<4x8xf32>
      %t46 = scf.if %flag -> (vector<4x8xf32>) {
        %t47 = arith.mulf %t44, %t45 : vector<4x8xf32>
        %t48 = arith.subf %t41, %t45 : vector<4x8xf32>
        %t49 = arith.maximumf %t43, %t47 : vector<4x8xf32>
        scf.yield %t49 : vector<4x8xf32>
      } else {
        %t50 = arith.mulf %t44, %t41 : vector<4x8xf32>
        %t51 = arith.addf %t45, %t41 : vector<4x8xf32>
        %t52 = arith.mulf %t51, %t43 : vector<4x8xf32>
        %t53 = arith.constant dense<78.5> : vector<4x8xf32>
        %t54 = arith.mulf %t50, %t50 : vector<4x8xf32>
        scf.yield %t54 : vector<4x8xf32>
      }
      %t55 = arith.constant dense<40.5> : vector<4x8xf32>
      %t56 = arith.addf %t46, %t43 : vector<4x8xf32>
      scf.yield %t56 : vector<4x8xf32>
    }
    %t57 = arith.mulf %t40, %t40 : vector<4x8xf32>
    %t58 = arith.constant dense<32.5> : vector<4x8xf32>
    %t59 = arith.subf %t0, %t57 : vector<4x8xf32>
    %t60 = scf.if %flag -> (vector<4x8xf32>) {
      %t61 = arith.mulf %t57, %t59 : vector<4x8xf32>
      %t62 = arith.maximumf %t40, %t59 : vector<4x8xf32>
      %t63 = arith.maximumf %t62, %t59 : vector<4x8xf32>
      %t64 = arith.maximumf %t62, %t58 : vector<4x8xf32>
      scf.yield %t64 : vector<4x8xf32>
    } else {
      %t65 = arith.mulf %t59, %t59 : vector<4x8xf32>
      %t66 = arith.subf %t65, %t57 : vector<4x8xf32>
      %t67 = arith.mulf %t66, %t58 : vector<4x8xf32>
      %t68 = arith.constant dense<61.5> : vector<4x8xf32>
      %t69 = scf.for %t71 = %zero to %size step %one iter_args(%t70 = %t65) -> (vector<4x8xf32>) {
        %t72 = arith.subf %t65, %t67 : vector<4x8xf32>
        %t73 = arith.constant dense<67.5> : vector<4x8xf32>
        %t74 = arith.subf %t70, %t73 : vector<4x8xf32>
        %t75 = arith.constant dense<38.5> : vector<4x8xf32>
        %t76 = arith.addf %t73, %t75 : vector<4x8xf32>
        %t77 = arith.addf %t76, %t76 : vector<4x8xf32>
        scf.yield %t77 : vector<4x8xf32>
      }
      scf.yield %t69 : vector<4x8xf32>
    }
    scf.yield %t60 : vector<4x8xf32>
  } else {
    %t78 = arith.maximumf %tile, %t0 : vector<4x8xf32>
    %t79 = arith.addf %t78, %t78 : vector<4x8xf32>
    %t80 = arith.mulf %tile, %t78 : vector<4x8xf32>
    %t81 = arith.addf %t78, %t0 : vector<4x8xf32>
    scf.yield %t81 : vector<4x8xf32>
  }
  %t82 = arith.subf %t0, %t0 : vector<4x8xf32>
  %t83 = scf.for %t85 = %zero to %size step %one iter_args(%t84 = %t0) -> (vector<4x8xf32>) {
    %t86 = arith.subf %t0, %tile : vector<4x8xf32>
    %t87 = arith.mulf %t0, %t84 : vector<4x8xf32>
    %t88 = scf.for %t90 = %zero to %size step %one iter_args(%t89 = %t87) -> (vector<4x8xf32>) {
      %t91 = scf.for %t93 = %zero to %size step %one iter_args(%t92 = %t87) -> (vector<4x8xf32>) {
        %t94 = arith.addf %t87, %t89 : vector<4x8xf32>
        %t95 = arith.addf %t94, %t92 : vector<4x8xf32>
        %t96 = arith.addf %t87, %t87 : vector<4x8xf32>
        scf.yield %t96 : vector<4x8xf32>
      }
      %t97 = scf.for %t99 = %zero to %size step %one iter_args(%t98 = %t91) -> (vector<4x8xf32>) {
        %t100 = arith.maximumf %t86, %t86 : vector<4x8xf32>
        %t101 = arith.mulf %t98, %t91 : vector<4x8xf32>
        %t102 = arith.maximumf %t91, %t101 : vector<4x8xf32>
        %t103 = arith.maximumf %t91, %t100 : vector<4x8xf32>
        %t104 = arith.addf %t102, %t101 : vector<4x8xf32>
        scf.yield %t104 : vector<4x8xf32>
      }
      %t105 = scf.for %t107 = %zero to %size step %one iter_args(%t106 = %t87) -> (vector<4x8xf32>) {
        %t108 = arith.mulf %t97, %t91 : vector<4x8xf32>
        %t109 = arith.mulf %t106, %t106 : vector<4x8xf32>
        %t110 = arith.maximumf %t106, %t108 : vector<4x8xf32>
        scf.yield %t110 : vector<4x8xf32>
      }
      scf.yield %t105 : vector<4x8xf32>
    }
    scf.yield %t88 : vector<4x8xf32>
  }
  return %t83 : vector<4x8xf32>
}

func.func @layer1(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t111 = arith.subf %tile, %tile : vector<4x8xf32>
  %t112 = arith.mulf %t111, %tile : vector<4x8xf32>
  %t113 = scf.if %flag -> (vector<4x8xf32>) {
    %t114 = scf.for %t116 = %zero to %size step %one iter_args(%t115 = %tile) -> (vector<4x8xf32>) {
      %t117 = arith.subf %t112, %t112 : vector<4x8xf32>
      %t118 = scf.for %t120 = %zero to %size step %one iter_args(%t119 = %t117) -> (vector<4x8xf32>) {
        %t121 = arith.constant dense<13.5> : vector<4x8xf32>
        %t122 = arith.maximumf %t117, %t119 : vector<4x8xf32>
        %t123 = arith.addf %t115, %t115 : vector<4x8xf32>
        %t124 = arith.maximumf %t117, %t117 : vector<4x8xf32>
        scf.yield %t124 : vector<4x8xf32>
      }
      %t125 = arith.constant dense<13.5> : vector<4x8xf32>
      scf.yield %t125 : vector<4x8xf32>
    }
    %t126 = arith.maximumf %tile, %t114 : vector<4x8xf32>
    %t127 = arith.addf %tile, %t114 : vector<4x8xf32>
    %t128 = arith.mulf %t114, %t127 : vector<4x8xf32>
    %t129 = arith.mulf %t128, %t114 : vector<4x8xf32>
    scf.yield %t129 : vector<4x8xf32>
  } else {
    %t130 = scf.for %t132 = %zero to %size step %one iter_args(%t131 = %t111) -> (vector<4x8xf32>) {
      %t133 = scf.if %flag -> (vector<4x8xf32>) {
        %t134 = arith.subf %t131, %t111 : vector<4x8xf32>
        %t135 = arith.subf %t134, %t112 : vector<4x8xf32>
        %t136 = arith.constant dense<88.5> : vector<4x8xf32>
        %t137 = arith.subf %t136, %t135 : vector<4x8xf32>
        %t138 = arith.subf %t136, %t137 : vector<4x8xf32>
        %t139 = arith.maximumf %t134, %t136 : vector<4x8xf32>
        scf.yield %t139 : vector<4x8xf32>
      } else {
        %t140 = arith.subf %t112, %t131 : vector<4x8xf32>
        %t141 = arith.constant dense<67.5> : vector<4x8xf32>
        %t142 = arith.constant dense<39.5> : vector<4x8xf32>
        %t143 = arith.constant dense<76.5> : vector<4x8xf32>
        %t144 = arith.subf %t141, %t140 : vector<4x8xf32>
        %t145 = arith.maximumf %t141, %t141 : vector<4x8xf32>
        scf.yield %t145 : vector<4x8xf32>
      }
      %t146 = arith.maximumf %t111, %t112 : vector<4x8xf32>
      %t147 = arith.mulf %t112, %t133 : vector<4x8xf32>
      %t148 = arith.maximumf %t133, %t146 : vector<4x8xf32>
      %t149 = arith.addf %t146, %t148 : vector<4x8xf32>
      scf.yield %t149 : vector<4x8xf32>
    }
    %t150 = scf.for %t152 = %zero to %size step %one iter_args(%t151 = %t111) -> (vector<4x8xf32>) {
      %t153 = arith.maximumf %t112, %t111 : vector<4x8xf32>
      %t154 = arith.subf %t151, %t151 : vector<4x8xf32>
      %t155 = arith.maximumf %t154, %t154 : vector<4x8xf32>
      scf.yield %t155 : vector<4x8xf32>
    }
    %t156 = arith.mulf %t150, %t130 : vector<4x8xf32>
    %t157 = arith.addf %t111, %t150 : vector<4x8xf32>
    scf.yield %t157 : vector<4x8xf32>
  }
  %called = call @layer0(%t113, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer2(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t158 = scf.for %t160 = %zero to %size step %one iter_args(%t159 = %tile) -> (vector<4x8xf32>) {
    %t161 = arith.subf %t159, %tile : vector<4x8xf32>
    %t162 = arith.addf %tile, %t161 : vector<4x8xf32>
    %t163 = scf.if %flag -> (vector<4x8xf32>) {
      %t164 = scf.for %t166 = %zero to %size step %one iter_args(%t165 = %tile) -> (vector<4x8xf32>) {
        %t167 = arith.maximumf %tile, %t162 : vector<4x8xf32>
        %t168 = arith.addf %t161, %t162 : vector<4x8xf32>
        %t169 = arith.maximumf %t168, %t161 : vector<4x8xf32>
        %t170 = arith.mulf %t162, %t169 : vector<4x8xf32>
        %t171 = arith.mulf %t165, %t170 : vector<4x8xf32>
        %t172 = arith.maximumf %t170, %t168 : vector<4x8xf32>
        scf.yield %t172 : vector<4x8xf32>
      }
      %t173 = arith.constant dense<15.5> : vector<4x8xf32>
      %t174 = arith.subf %t164, %t173 : vector<4x8xf32>
      scf.yield %t174 : vector<4x8xf32>
    } else {
      %t175 = arith.constant dense<88.5> : vector<4x8xf32>
      %t176 = arith.mulf %t162, %t162 : vector<4x8xf32>
      %t177 = scf.for %t179 = %zero to %size step %one iter_args(%t178 = %t159) -> (vector<4x8xf32>) {
        %t180 = arith.mulf %t161, %t175 : vector<4x8xf32>
        %t181 = arith.maximumf %t178, %t178 : vector<4x8xf32>
        %t182 = arith.maximumf %t178, %t180 : vector<4x8xf32>
        scf.yield %t182 : vector<4x8xf32>
      }
      %t183 = arith.subf %t175, %t176 : vector<4x8xf32>
      %t184 = scf.for %t186 = %zero to %size step %one iter_args(%t185 = %t162) -> (vector<4x8xf32>) {
        %t187 = arith.addf %t175, %t176 : vector<4x8xf32>
        %t188 = arith.constant dense<36.5> : vector<4x8xf32>
        %t189 = arith.mulf %t183, %t187 : vector<4x8xf32>
        %t190 = arith.maximumf %t189, %t189 : vector<4x8xf32>
        %t191 = arith.mulf %t188, %t189 : vector<4x8xf32>
        scf.yield %t191 : vector<4x8xf32>
      }
      %t192 = arith.mulf %t177, %t184 : vector<4x8xf32>
      scf.yield %t192 : vector<4x8xf32>
    }
    scf.yield %t163 : vector<4x8xf32>
  }
  %t193 = arith.subf %tile, %tile : vector<4x8xf32>
  %t194 = arith.subf %t158, %t193 : vector<4x8xf32>
  %t195 = scf.for %t197 = %zero to %size step %one iter_args(%t196 = %tile) -> (vector<4x8xf32>) {
    %t198 = arith.mulf %t196, %t194 : vector<4x8xf32>
    %t199 = arith.mulf %t198, %t196 : vector<4x8xf32>
    %t200 = arith.constant dense<49.5> : vector<4x8xf32>
    %t201 = scf.for %t203 = %zero to %size step %one iter_args(%t202 = %t199) -> (vector<4x8xf32>) {
      %t204 = arith.constant dense<83.5> : vector<4x8xf32>
      %t205 = arith.constant dense<87.5> : vector<4x8xf32>
      %t206 = arith.addf %t202, %t204 : vector<4x8xf32>
      %t207 = arith.maximumf %t200, %t205 : vector<4x8xf32>
      %t208 = scf.for %t210 = %zero to %size step %one iter_args(%t209 = %t205) -> (vector<4x8xf32>) {
        %t211 = arith.addf %t204, %t206 : vector<4x8xf32>
        %t212 = arith.maximumf %t211, %t211 : vector<4x8xf32>
        %t213 = arith.subf %t206, %t207 : vector<4x8xf32>
        %t214 = arith.constant dense<8.5> : vector<4x8xf32>
        scf.yield %t214 : vector<4x8xf32>
      }
      %t215 = arith.subf %t204, %t207 : vector<4x8xf32>
      scf.yield %t215 : vector<4x8xf32>
    }
    %t216 = scf.if %flag -> (vector<4x8xf32>) {
      %t217 = arith.mulf %t198, %t198 : vector<4x8xf32>
      %t218 = arith.addf %t198, %t217 : vector<4x8xf32>
      %t219 = scf.if %flag -> (vector<4x8xf32>) {
        %t220 = arith.maximumf %t218, %t218 : vector<4x8xf32>
        %t221 = arith.mulf %t218, %t201 : vector<4x8xf32>
        %t222 = arith.addf %t201, %t201 : vector<4x8xf32>
        %t223 = arith.maximumf %t222, %t221 : vector<4x8xf32>
        scf.yield %t223 : vector<4x8xf32>
      } else {
        %t224 = arith.maximumf %t201, %t199 : vector<4x8xf32>
        %t225 = arith.addf %t201, %t217 : vector<4x8xf32>
        %t226 = arith.maximumf %t218, %t224 : vector<4x8xf32>
        %t227 = arith.addf %t224, %t224 : vector<4x8xf32>
        %t228 = arith.mulf %t226, %t224 : vector<4x8xf32>
        %t229 = arith.maximumf %t226, %t225 : vector<4x8xf32>
        scf.yield %t229 : vector<4x8xf32>
      }
      %t230 = arith.maximumf %t201, %t200 : vector<4x8xf32>
      %t231 = scf.for %t233 = %zero to %size step %one iter_args(%t232 = %t217) -> (vector<4x8xf32>) {
        %t234 = arith.constant dense<53.5> : vector<4x8xf32>
        %t235 = arith.subf %t230, %t232 : vector<4x8xf32>
        %t236 = arith.maximumf %t219, %t219 : vector<4x8xf32>
        %t237 = arith.maximumf %t230, %t236 : vector<4x8xf32>
        scf.yield %t237 : vector<4x8xf32>
      }
      scf.yield %t231 : vector<4x8xf32>
    } else {
      %t238 = arith.addf %t198, %t196 : vector<4x8xf32>
      %t239 = scf.for %t241 = %zero to %size step %one iter_args(%t240 = %t199) -> (vector<4x8xf32>) {
        %t242 = arith.subf %t240, %t240 : vector<4x8xf32>
        %t243 = arith.subf %t200, %t238 : vector<4x8xf32>
        %t244 = arith.addf %t238, %t201 : vector<4x8xf32>
        scf.yield %t244 : vector<4x8xf32>
      }
      %t245 = arith.constant dense<37.5> : vector<4x8xf32>
      %t246 = arith.constant dense<64.5> : vector<4x8xf32>
      %t247 = scf.if %flag -> (vector<4x8xf32>) {
        %t248 = arith.maximumf %t238, %t201 : vector<4x8xf32>
        %t249 = arith.addf %t248, %t245 : vector<4x8xf32>
        %t250 = arith.addf %t239, %t248 : vector<4x8xf32>
        %t251 = arith.addf %t245, %t245 : vector<4x8xf32>
        %t252 = arith.mulf %t246, %t249 : vector<4x8xf32>
        scf.yield %t252 : vector<4x8xf32>
      } else {
        %t253 = arith.mulf %t246, %t245 : vector<4x8xf32>
        %t254 = arith.addf %t253, %t253 : vector<4x8xf32>
        %t255 = arith.maximumf %t245, %t253 : vector<4x8xf32>
        %t256 = arith.maximumf %t245, %t246 : vector<4x8xf32>
        scf.yield %t256 : vector<4x8xf32>
      }
      %t257 = scf.if %flag -> (vector<4x8xf32>) {
        %t258 = arith.maximumf %t238, %t246 : vector<4x8xf32>
        %t259 = arith.subf %t258, %t246 : vector<4x8xf32>
        %t260 = arith.subf %t246, %t247 : vector<4x8xf32>
        %t261 = arith.mulf %t258, %t259 : vector<4x8xf32>
        %t262 = arith.constant dense<92.5> : vector<4x8xf32>
        %t263 = arith.addf %t261, %t262 : vector<4x8xf32>
        scf.yield %t263 : vector<4x8xf32>
      } else {
        %t264 = arith.maximumf %t238, %t246 : vector<4x8xf32>
        %t265 = arith.addf %t239, %t247 : vector<4x8xf32>
        %t266 = arith.addf %t246, %t264 : vector<4x8xf32>
        %t267 = arith.maximumf %t266, %t266 : vector<4x8xf32>
        scf.yield %t267 : vector<4x8xf32>
      }
      scf.yield %t257 : vector<4x8xf32>
    }
    %t268 = scf.if %flag -> (vector<4x8xf32>) {
      %t269 = arith.subf %t198, %t198 : vector<4x8xf32>
      %t270 = scf.for %t272 = %zero to %size step %one iter_args(%t271 = %t200) -> (vector<4x8xf32>) {
        %t273 = arith.addf %t271, %t201 : vector<4x8xf32>
        %t274 = arith.subf %t273, %t273 : vector<4x8xf32>
        %t275 = arith.subf %t271, %t216 : vector<4x8xf32>
        scf.yield %t275 : vector<4x8xf32>
      }
      %t276 = scf.for %t278 = %zero to %size step %one iter_args(%t277 = %t201) -> (vector<4x8xf32>) {
        %t279 = arith.subf %t270, %t269 : vector<4x8xf32>
        %t280 = arith.addf %t270, %t277 : vector<4x8xf32>
        %t281 = arith.addf %t280, %t269 : vector<4x8xf32>
        %t282 = arith.mulf %t281, %t270 : vector<4x8xf32>
        %t283 = arith.subf %t277, %t280 : vector<4x8xf32>
        scf.yield %t283 : vector<4x8xf32>
      }
      %t284 = arith.subf %t276, %t270 : vector<4x8xf32>
      %t285 = scf.if %flag -> (vector<4x8xf32>) {
        %t286 = arith.addf %t276, %t270 : vector<4x8xf32>
        %t287 = arith.maximumf %t270, %t286 : vector<4x8xf32>
        %t288 = arith.constant dense<2.5> : vector<4x8xf32>
        %t289 = arith.addf %t286, %t287 : vector<4x8xf32>
        %t290 = arith.addf %t286, %t284 : vector<4x8xf32>
        %t291 = arith.mulf %t290, %t289 : vector<4x8xf32>
        scf.yield %t291 : vector<4x8xf32>
      } else {
        %t292 = arith.constant dense<29.5> : vector<4x8xf32>
        %t293 = arith.addf %t270, %t292 : vector<4x8xf32>
        %t294 = arith.addf %t276, %t284 : vector<4x8xf32>
        %t295 = arith.subf %t284, %t284 : vector<4x8xf32>
        %t296 = arith.constant dense<61.5> : vector<4x8xf32>
        %t297 = arith.maximumf %t296, %t294 : vector<4x8xf32>
        scf.yield %t297 : vector<4x8xf32>
      }
      scf.yield %t285 : vector<4x8xf32>
    } else {
      %t298 = scf.for %t300 = %zero to %size step %one iter_args(%t299 = %t216) -> (vector<4x8xf32>) {
        %t301 = arith.maximumf %t299, %t299 : vector<4x8xf32>
        %t302 = arith.mulf %t301, %t301 : vector<4x8xf32>
        %t303 = arith.addf %t302, %t201 : vector<4x8xf32>
        %t304 = arith.constant dense<68.5> : vector<4x8xf32>
        %t305 = arith.subf %t299, %t302 : vector<4x8xf32>
        %t306 = arith.maximumf %t304, %t302 : vector<4x8xf32>
        scf.yield %t306 : vector<4x8xf32>
      }
      %t307 = arith.maximumf %t199, %t201 : vector<4x8xf32>
      %t308 = arith.subf %t298, %t201 : vector<4x8xf32>
      %t309 = scf.for %t311 = %zero to %size step %one iter_args(%t310 = %t298) -> (vector<4x8xf32>) {
        %t312 = arith.mulf %t298, %t307 : vector<4x8xf32>
        %t313 = arith.mulf %t312, %t312 : vector<4x8xf32>
        %t314 = arith.maximumf %t313, %t310 : vector<4x8xf32>
        scf.yield %t314 : vector<4x8xf32>
      }
      %t315 = arith.maximumf %t307, %t309 : vector<4x8xf32>
      scf.yield %t315 : vector<4x8xf32>
    }
    scf.yield %t268 : vector<4x8xf32>
  }
  %called = call @layer1(%t195, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer3(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t316 = scf.if %flag -> (vector<4x8xf32>) {
    %t317 = arith.addf %tile, %tile : vector<4x8xf32>
    %t318 = arith.mulf %tile, %t317 : vector<4x8xf32>
    %t319 = arith.addf %t317, %tile : vector<4x8xf32>
    %t320 = scf.for %t322 = %zero to %size step %one iter_args(%t321 = %tile) -> (vector<4x8xf32>) {
      %t323 = arith.addf %t321, %t319 : vector<4x8xf32>
      %t324 = arith.constant dense<57.5> : vector<4x8xf32>
      %t325 = arith.subf %t324, %t324 : vector<4x8xf32>
      %t326 = scf.for %t328 = %zero to %size step %one iter_args(%t327 = %t323) -> (vector<4x8xf32>) {
        %t329 = arith.addf %t325, %t323 : vector<4x8xf32>
        %t330 = arith.subf %t325, %t327 : vector<4x8xf32>
        %t331 = arith.subf %t330, %t330 : vector<4x8xf32>
        %t332 = arith.maximumf %t331, %t330 : vector<4x8xf32>
        %t333 = arith.constant dense<19.5> : vector<4x8xf32>
        %t334 = arith.addf %t330, %t329 : vector<4x8xf32>
        scf.yield %t334 : vector<4x8xf32>
      }
      %t335 = scf.for %t337 = %zero to %size step %one iter_args(%t336 = %t324) -> (vector<4x8xf32>) {
        %t338 = arith.constant dense<67.5> : vector<4x8xf32>
        %t339 = arith.subf %t326, %t326 : vector<4x8xf32>
        %t340 = arith.subf %t326, %t325 : vector<4x8xf32>
        %t341 = arith.maximumf %t340, %t338 : vector<4x8xf32>
        %t342 = arith.mulf %t340, %t339 : vector<4x8xf32>
        %t343 = arith.constant dense<21.5> : vector<4x8xf32>
        scf.yield %t343 : vector<4x8xf32>
      }
      scf.yield %t335 : vector<4x8xf32>
    }
    %t344 = arith.addf %t318, %tile : vector<4x8xf32>
    scf.yield %t344 : vector<4x8xf32>
  } else {
    %t345 = scf.for %t347 = %zero to %size step %one iter_args(%t346 = %tile) -> (vector<4x8xf32>) {
      %t348 = arith.subf %tile, %t346 : vector<4x8xf32>
      %t349 = arith.constant dense<15.5> : vector<4x8xf32>
      %t350 = arith.addf %t346, %tile : vector<4x8xf32>
      %t351 = scf.for %t353 = %zero to %size step %one iter_args(%t352 = %t348) -> (vector<4x8xf32>) {
        %t354 = arith.maximumf %t348, %t348 : vector<4x8xf32>
        %t355 = arith.addf %t354, %t349 : vector<4x8xf32>
        %t356 = arith.mulf %t350, %t355 : vector<4x8xf32>
        %t357 = arith.mulf %t352, %t352 : vector<4x8xf32>
        scf.yield %t357 : vector<4x8xf32>
      }
      %t358 = scf.for %t360 = %zero to %size step %one iter_args(%t359 = %t346) -> (vector<4x8xf32>) {
        %t361 = arith.addf %t350, %t359 : vector<4x8xf32>
        %t362 = arith.addf %t359, %t349 : vector<4x8xf32>
        %t363 = arith.addf %t361, %t362 : vector<4x8xf32>
        scf.yield %t363 : vector<4x8xf32>
      }
      scf.yield %t358 : vector<4x8xf32>
    }
    %t364 = arith.subf %t345, %t345 : vector<4x8xf32>
    %t365 = scf.for %t367 = %zero to %size step %one iter_args(%t366 = %t345) -> (vector<4x8xf32>) {
      %t368 = arith.mulf %t345, %t364 : vector<4x8xf32>
      %t369 = arith.mulf %t345, %t368 : vector<4x8xf32>
      %t370 = scf.for %t372 = %zero to %size step %one iter_args(%t371 = %t345) -> (vector<4x8xf32>) {
        %t373 = arith.addf %t369, %t364 : vector<4x8xf32>
        %t374 = arith.mulf %t366, %t371 : vector<4x8xf32>
        %t375 = arith.subf %t368, %t374 : vector<4x8xf32>
        %t376 = arith.constant dense<29.5> : vector<4x8xf32>
        %t377 = arith.maximumf %t373, %t371 : vector<4x8xf32>
        %t378 = arith.addf %t373, %t373 : vector<4x8xf32>
        scf.yield %t378 : vector<4x8xf32>
      }
      %t379 = arith.mulf %t364, %t364 : vector<4x8xf32>
      %t380 = arith.subf %t368, %t379 : vector<4x8xf32>
      scf.yield %t380 : vector<4x8xf32>
    }
    %t381 = scf.if %flag -> (vector<4x8xf32>) {
      %t382 = scf.if %flag -> (vector<4x8xf32>) {
        %t383 = arith.maximumf %tile, %t365 : vector<4x8xf32>
        %t384 = arith.maximumf %tile, %t345 : vector<4x8xf32>
        %t385 = arith.constant dense<41.5> : vector<4x8xf32>
        %t386 = arith.maximumf %t383, %t383 : vector<4x8xf32>
        %t387 = arith.subf %t383, %t384 : vector<4x8xf32>
        %t388 = arith.subf %t384, %t387 : vector<4x8xf32>
        scf.yield %t388 : vector<4x8xf32>
      } else {
        %t389 = arith.addf %t345, %tile : vector<4x8xf32>
        %t390 = arith.constant dense<24.5> : vector<4x8xf32>
        %t391 = arith.addf %t345, %t345 : vector<4x8xf32>
        %t392 = arith.mulf %t390, %t391 : vector<4x8xf32>
        %t393 = arith.addf %t390, %t391 : vector<4x8xf32>
        scf.yield %t393 : vector<4x8xf32>
      }
      %t394 = scf.if %flag -> (vector<4x8xf32>) {
        %t395 = arith.maximumf %t364, %t345 : vector<4x8xf32>
        %t396 = arith.mulf %t365, %t364 : vector<4x8xf32>
        %t397 = arith.mulf %t382, %t395 : vector<4x8xf32>
        %t398 = arith.mulf %t397, %t397 : vector<4x8xf32>
        scf.yield %t398 : vector<4x8xf32>
      } else {
        %t399 = arith.constant dense<30.5> : vector<4x8xf32>
        %t400 = arith.subf %t382, %t364 : vector<4x8xf32>
        %t401 = arith.maximumf %t365, %t400 : vector<4x8xf32>
        %t402 = arith.subf %t365, %t382 : vector<4x8xf32>
        %t403 = arith.maximumf %t402, %t400 : vector<4x8xf32>
        scf.yield %t403 : vector<4x8xf32>
      }
      %t404 = scf.for %t406 = %zero to %size step %one iter_args(%t405 = %t394) -> (vector<4x8xf32>) {
        %t407 = arith.mulf %t382, %t394 : vector<4x8xf32>
        %t408 = arith.maximumf %t365, %t407 : vector<4x8xf32>
        %t409 = arith.constant dense<29.5> : vector<4x8xf32>
        %t410 = arith.addf %t394, %t407 : vector<4x8xf32>
        %t411 = arith.constant dense<48.5> : vector<4x8xf32>
        %t412 = arith.mulf %t407, %t408 : vector<4x8xf32>
        scf.yield %t412 : vector<4x8xf32>
      }
      %t413 = arith.subf %t365, %t365 : vector<4x8xf32>
      scf.yield %t413 : vector<4x8xf32>
    } else {
      %t414 = scf.if %flag -> (vector<4x8xf32>) {
        %t415 = arith.addf %t364, %tile : vector<4x8xf32>
        %t416 = arith.subf %t345, %t364 : vector<4x8xf32>
        %t417 = arith.mulf %t345, %t365 : vector<4x8xf32>
        scf.yield %t417 : vector<4x8xf32>
      } else {
        %t418 = arith.subf %t364, %t365 : vector<4x8xf32>
        %t419 = arith.addf %t364, %t365 : vector<4x8xf32>
        %t420 = arith.subf %t365, %t419 : vector<4x8xf32>
        %t421 = arith.mulf %t418, %t420 : vector<4x8xf32>
        %t422 = arith.subf %t419, %t365 : vector<4x8xf32>
        %t423 = arith.addf %t420, %t418 : vector<4x8xf32>
        scf.yield %t423 : vector<4x8xf32>
      }
      %t424 = scf.for %t426 = %zero to %size step %one iter_args(%t425 = %t365) -> (vector<4x8xf32>) {
        %t427 = arith.subf %t365, %t345 : vector<4x8xf32>
        %t428 = arith.mulf %t414, %t414 : vector<4x8xf32>
        %t429 = arith.addf %t425, %t365 : vector<4x8xf32>
        %t430 = arith.mulf %t414, %t429 : vector<4x8xf32>
        scf.yield %t430 : vector<4x8xf32>
      }
      %t431 = scf.for %t433 = %zero to %size step %one iter_args(%t432 = %t345) -> (vector<4x8xf32>) {
        %t434 = arith.mulf %t424, %t364 : vector<4x8xf32>
        %t435 = arith.subf %t432, %t434 : vector<4x8xf32>
        %t436 = arith.maximumf %t435, %t424 : vector<4x8xf32>
        %t437 = arith.constant dense<5.5> : vector<4x8xf32>
        %t438 = arith.subf %t437, %t435 : vector<4x8xf32>
        %t439 = arith.subf %t436, %t434 : vector<4x8xf32>
        scf.yield %t439 : vector<4x8xf32>
      }
      %t440 = scf.for %t442 = %zero to %size step %one iter_args(%t441 = %t431) -> (vector<4x8xf32>) {
        %t443 = arith.constant dense<31.5> : vector<4x8xf32>
        %t444 = arith.constant dense<19.5> : vector<4x8xf32>
        %t445 = arith.constant dense<47.5> : vector<4x8xf32>
        %t446 = arith.constant dense<94.5> : vector<4x8xf32>
        %t447 = arith.addf %t445, %t443 : vector<4x8xf32>
        scf.yield %t447 : vector<4x8xf32>
      }
      %t448 = arith.maximumf %t431, %t440 : vector<4x8xf32>
      %t449 = arith.mulf %t431, %t448 : vector<4x8xf32>
      scf.yield %t449 : vector<4x8xf32>
    }
    %t450 = arith.subf %t381, %t381 : vector<4x8xf32>
    %t451 = arith.maximumf %t450, %t365 : vector<4x8xf32>
    scf.yield %t451 : vector<4x8xf32>
  }
  %t452 = scf.if %flag -> (vector<4x8xf32>) {
    %t453 = arith.addf %tile, %t316 : vector<4x8xf32>
    %t454 = arith.maximumf %tile, %t316 : vector<4x8xf32>
    %t455 = arith.constant dense<8.5> : vector<4x8xf32>
    %t456 = arith.subf %t454, %t316 : vector<4x8xf32>
    %t457 = arith.mulf %t453, %t453 : vector<4x8xf32>
    %t458 = arith.maximumf %t455, %t454 : vector<4x8xf32>
    scf.yield %t458 : vector<4x8xf32>
  } else {
    %t459 = arith.maximumf %t316, %tile : vector<4x8xf32>
    %t460 = scf.for %t462 = %zero to %size step %one iter_args(%t461 = %tile) -> (vector<4x8xf32>) {
      %t463 = scf.for %t465 = %zero to %size step %one iter_args(%t464 = %t459) -> (vector<4x8xf32>) {
        %t466 = arith.maximumf %tile, %t461 : vector<4x8xf32>
        %t467 = arith.mulf %t461, %t461 : vector<4x8xf32>
        %t468 = arith.maximumf %t464, %t464 : vector<4x8xf32>
        %t469 = arith.maximumf %t464, %t468 : vector<4x8xf32>
        %t470 = arith.maximumf %t466, %t469 : vector<4x8xf32>
        scf.yield %t470 : vector<4x8xf32>
      }
      %t471 = scf.for %t473 = %zero to %size step %one iter_args(%t472 = %t461) -> (vector<4x8xf32>) {
        %t474 = arith.mulf %t472, %t316 : vector<4x8xf32>
        %t475 = arith.mulf %t459, %t463 : vector<4x8xf32>
        %t476 = arith.maximumf %t472, %t472 : vector<4x8xf32>
        %t477 = arith.mulf %t472, %t463 : vector<4x8xf32>
        %t478 = arith.addf %t477, %t474 : vector<4x8xf32>
        scf.yield %t478 : vector<4x8xf32>
      }
      %t479 = arith.constant dense<76.5> : vector<4x8xf32>
      %t480 = scf.if %flag -> (vector<4x8xf32>) {
        %t481 = arith.mulf %t479, %t471 : vector<4x8xf32>
        %t482 = arith.constant dense<96.5> : vector<4x8xf32>
        %t483 = arith.mulf %t481, %t479 : vector<4x8xf32>
        %t484 = arith.subf %t481, %t479 : vector<4x8xf32>
        %t485 = arith.addf %t482, %t481 : vector<4x8xf32>
        %t486 = arith.maximumf %t482, %t481 : vector<4x8xf32>
        scf.yield %t486 : vector<4x8xf32>
      } else {
        %t487 = arith.maximumf %t463, %t463 : vector<4x8xf32>
        %t488 = arith.addf %t471, %t463 : vector<4x8xf32>
        %t489 = arith.subf %t487, %t487 : vector<4x8xf32>
        %t490 = arith.addf %t487, %t471 : vector<4x8xf32>
        scf.yield %t490 : vector<4x8xf32>
      }
      %t491 = scf.for %t493 = %zero to %size step %one iter_args(%t492 = %t471) -> (vector<4x8xf32>) {
        %t494 = arith.mulf %t471, %t463 : vector<4x8xf32>
        %t495 = arith.mulf %t492, %t479 : vector<4x8xf32>
        %t496 = arith.maximumf %t479, %t495 : vector<4x8xf32>
        %t497 = arith.mulf %t492, %t480 : vector<4x8xf32>
        %t498 = arith.constant dense<67.5> : vector<4x8xf32>
        scf.yield %t498 : vector<4x8xf32>
      }
      %t499 = arith.maximumf %t491, %t480 : vector<4x8xf32>
      scf.yield %t499 : vector<4x8xf32>
    }
    %t500 = scf.if %flag -> (vector<4x8xf32>) {
      %t501 = arith.subf %tile, %t459 : vector<4x8xf32>
      %t502 = arith.subf %t316, %t459 : vector<4x8xf32>
      %t503 = arith.mulf %t459, %t501 : vector<4x8xf32>
      scf.yield %t503 : vector<4x8xf32>
    } else {
      %t504 = arith.mulf %t459, %t316 : vector<4x8xf32>
      %t505 = scf.for %t507 = %zero to %size step %one iter_args(%t506 = %t316) -> (vector<4x8xf32>) {
        %t508 = arith.mulf %t506, %t460 : vector<4x8xf32>
        %t509 = arith.maximumf %t504, %t504 : vector<4x8xf32>
        %t510 = arith.maximumf %t460, %t460 : vector<4x8xf32>
        %t511 = arith.subf %t509, %t506 : vector<4x8xf32>
        %t512 = arith.mulf %t509, %t511 : vector<4x8xf32>
        %t513 = arith.constant dense<97.5> : vector<4x8xf32>
        scf.yield %t513 : vector<4x8xf32>
      }
      %t514 = arith.subf %t505, %t459 : vector<4x8xf32>
      scf.yield %t514 : vector<4x8xf32>
    }
    %t515 = arith.subf %tile, %t500 : vector<4x8xf32>
    scf.yield %t515 : vector<4x8xf32>
  }
  %t516 = arith.mulf %t316, %t452 : vector<4x8xf32>
  %t517 = arith.mulf %tile, %t316 : vector<4x8xf32>
  %t518 = arith.subf %t316, %tile : vector<4x8xf32>
  %called = call @layer2(%t518, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer4(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t519 = scf.for %t521 = %zero to %size step %one iter_args(%t520 = %tile) -> (vector<4x8xf32>) {
    %t522 = scf.for %t524 = %zero to %size step %one iter_args(%t523 = %t520) -> (vector<4x8xf32>) {
      %t525 = arith.subf %tile, %t523 : vector<4x8xf32>
      %t526 = arith.mulf %t520, %t523 : vector<4x8xf32>
      %t527 = scf.if %flag -> (vector<4x8xf32>) {
        %t528 = arith.maximumf %tile, %t526 : vector<4x8xf32>
        %t529 = arith.mulf %t520, %t525 : vector<4x8xf32>
        %t530 = arith.subf %t528, %t526 : vector<4x8xf32>
        %t531 = arith.subf %t530, %t526 : vector<4x8xf32>
        %t532 = arith.maximumf %t526, %t528 : vector<4x8xf32>
        scf.yield %t532 : vector<4x8xf32>
      } else {
        %t533 = arith.constant dense<33.5> : vector<4x8xf32>
        %t534 = arith.addf %t523, %t520 : vector<4x8xf32>
        %t535 = arith.maximumf %t526, %t525 : vector<4x8xf32>
        %t536 = arith.constant dense<50.5> : vector<4x8xf32>
        %t537 = arith.constant dense<77.5> : vector<4x8xf32>
        scf.yield %t537 : vector<4x8xf32>
      }
      %t538 = arith.subf %t525, %t523 : vector<4x8xf32>
      %t539 = arith.subf %t523, %t526 : vector<4x8xf32>
      scf.yield %t539 : vector<4x8xf32>
    }
    %t540 = arith.mulf %tile, %t522 : vector<4x8xf32>
    %t541 = arith.mulf %t520, %tile : vector<4x8xf32>
    %t542 = arith.constant dense<17.5> : vector<4x8xf32>
    %t543 = arith.maximumf %t520, %t520 : vector<4x8xf32>
    %t544 = arith.addf %t542, %t542 : vector<4x8xf32>
    scf.yield %t544 : vector<4x8xf32>
  }
  %t545 = arith.addf %tile, %tile : vector<4x8xf32>
  %t546 = scf.for %t548 = %zero to %size step %one iter_args(%t547 = %tile) -> (vector<4x8xf32>) {
    %t549 = arith.constant dense<62.5> : vector<4x8xf32>
    %t550 = arith.mulf %t545, %t547 : vector<4x8xf32>
    %t551 = scf.for %t553 = %zero to %size step %one iter_args(%t552 = %t545) -> (vector<4x8xf32>) {
      %t554 = arith.maximumf %t545, %t550 : vector<4x8xf32>
      %t555 = arith.mulf %t547, %t552 : vector<4x8xf32>
      %t556 = arith.constant dense<67.5> : vector<4x8xf32>
      scf.yield %t556 : vector<4x8xf32>
    }
    scf.yield %t551 : vector<4x8xf32>
  }
  %t557 = scf.for %t559 = %zero to %size step %one iter_args(%t558 = %t546) -> (vector<4x8xf32>) {
    %t560 = arith.subf %t519, %t545 : vector<4x8xf32>
    %t561 = scf.for %t563 = %zero to %size step %one iter_args(%t562 = %t546) -> (vector<4x8xf32>) {
      %t564 = arith.addf %t558, %t560 : vector<4x8xf32>
      %t565 = arith.constant dense<62.5> : vector<4x8xf32>
      %t566 = arith.subf %t564, %t560 : vector<4x8xf32>
      %t567 = scf.for %t569 = %zero to %size step %one iter_args(%t568 = %t565) -> (vector<4x8xf32>) {
        %t570 = arith.constant dense<9.5> : vector<4x8xf32>
        %t571 = arith.addf %t568, %t570 : vector<4x8xf32>
        %t572 = arith.subf %t570, %t566 : vector<4x8xf32>
        %t573 = arith.constant dense<59.5> : vector<4x8xf32>
        %t574 = arith.constant dense<75.5> : vector<4x8xf32>
        %t575 = arith.addf %t571, %t572 : vector<4x8xf32>
        scf.yield %t575 : vector<4x8xf32>
      }
      %t576 = scf.for %t578 = %zero to %size step %one iter_args(%t577 = %t564) -> (vector<4x8xf32>) {
        %t579 = arith.constant dense<30.5> : vector<4x8xf32>
        %t580 = arith.constant dense<5.5> : vector<4x8xf32>
        %t581 = arith.addf %t579, %t579 : vector<4x8xf32>
        %t582 = arith.maximumf %t580, %t579 : vector<4x8xf32>
        %t583 = arith.maximumf %t579, %t580 : vector<4x8xf32>
        scf.yield %t583 : vector<4x8xf32>
      }
      %t584 = arith.addf %t567, %t566 : vector<4x8xf32>
      scf.yield %t584 : vector<4x8xf32>
    }
    %t585 = arith.addf %t560, %t560 : vector<4x8xf32>
    scf.yield %t585 : vector<4x8xf32>
  }
  %called = call @layer1(%t557, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer5(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t586 = arith.subf %tile, %tile : vector<4x8xf32>
  %t587 = arith.constant dense<72.5> : vector<4x8xf32>
  %t588 = scf.for %t590 = %zero to %size step %one iter_args(%t589 = %t587) -> (vector<4x8xf32>) {
    %t591 = scf.for %t593 = %zero to %size step %one iter_args(%t592 = %tile) -> (vector<4x8xf32>) {
      %t594 = arith.addf %t586, %t587 : vector<4x8xf32>
      %t595 = scf.if %flag -> (vector<4x8xf32>) {
        %t596 = arith.addf %t589, %t587 : vector<4x8xf32>
        %t597 = arith.maximumf %t589, %t587 : vector<4x8xf32>
        %t598 = arith.mulf %t592, %t592 : vector<4x8xf32>
        %t599 = arith.mulf %t594, %t598 : vector<4x8xf32>
        %t600 = arith.constant dense<28.5> : vector<4x8xf32>
        scf.yield %t600 : vector<4x8xf32>
      } else {
        %t601 = arith.subf %t586, %t592 : vector<4x8xf32>
        %t602 = arith.constant dense<11.5> : vector<4x8xf32>
        %t603 = arith.mulf %t601, %t592 : vector<4x8xf32>
        %t604 = arith.subf %t592, %t603 : vector<4x8xf32>
        %t605 = arith.addf %t604, %t602 : vector<4x8xf32>
        %t606 = arith.constant dense<52.5> : vector<4x8xf32>
        scf.yield %t606 : vector<4x8xf32>
      }
      %t607 = arith.maximumf %t589, %t589 : vector<4x8xf32>
      %t608 = scf.if %flag -> (vector<4x8xf32>) {
        %t609 = arith.maximumf %t589, %t607 : vector<4x8xf32>
        %t610 = arith.constant dense<32.5> : vector<4x8xf32>
        %t611 = arith.constant dense<17.5> : vector<4x8xf32>
        scf.yield %t611 : vector<4x8xf32>
      } else {
        %t612 = arith.constant dense<23.5> : vector<4x8xf32>
        %t613 = arith.mulf %t594, %t592 : vector<4x8xf32>
        %t614 = arith.mulf %t612, %t594 : vector<4x8xf32>
        scf.yield %t614 : vector<4x8xf32>
      }
      %t615 = scf.for %t617 = %zero to %size step %one iter_args(%t616 = %t595) -> (vector<4x8xf32>) {
        %t618 = arith.addf %t616, %t594 : vector<4x8xf32>
        %t619 = arith.maximumf %t595, %t595 : vector<4x8xf32>
        %t620 = arith.subf %t608, %t619 : vector<4x8xf32>
        %t621 = arith.mulf %t620, %t616 : vector<4x8xf32>
        %t622 = arith.constant dense<44.5> : vector<4x8xf32>
        %t623 = arith.maximumf %t620, %t620 : vector<4x8xf32>
        scf.yield %t623 : vector<4x8xf32>
      }
      %t624 = arith.constant dense<25.5> : vector<4x8xf32>
      scf.yield %t624 : vector<4x8xf32>
    }
    %t625 = arith.mulf %t586, %t587 : vector<4x8xf32>
    %t626 = arith.constant dense<42.5> : vector<4x8xf32>
    %t627 = arith.maximumf %t587, %t591 : vector<4x8xf32>
    scf.yield %t627 : vector<4x8xf32>
  }
  %called = call @layer2(%t588, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer6(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t628 = scf.for %t630 = %zero to %size step %one iter_args(%t629 = %tile) -> (vector<4x8xf32>) {
    %t631 = scf.for %t633 = %zero to %size step %one iter_args(%t632 = %tile) -> (vector<4x8xf32>) {
      %t634 = scf.for %t636 = %zero to %size step %one iter_args(%t635 = %t632) -> (vector<4x8xf32>) {
        %t637 = arith.addf %t635, %t632 : vector<4x8xf32>
        %t638 = arith.addf %tile, %t635 : vector<4x8xf32>
        %t639 = arith.addf %t632, %t629 : vector<4x8xf32>
        %t640 = arith.subf %t638, %t632 : vector<4x8xf32>
        %t641 = arith.addf %t635, %t638 : vector<4x8xf32>
        %t642 = arith.subf %t639, %t641 : vector<4x8xf32>
        scf.yield %t642 : vector<4x8xf32>
      }
      %t643 = arith.constant dense<43.5> : vector<4x8xf32>
      %t644 = arith.maximumf %t634, %tile : vector<4x8xf32>
      %t645 = arith.addf %t643, %t643 : vector<4x8xf32>
      %t646 = arith.mulf %t634, %t643 : vector<4x8xf32>
      scf.yield %t646 : vector<4x8xf32>
    }
    %t647 = scf.for %t649 = %zero to %size step %one iter_args(%t648 = %t631) -> (vector<4x8xf32>) {
      %t650 = arith.constant dense<82.5> : vector<4x8xf32>
      %t651 = arith.mulf %t629, %t629 : vector<4x8xf32>
      %t652 = scf.for %t654 = %zero to %size step %one iter_args(%t653 = %t648) -> (vector<4x8xf32>) {
        %t655 = arith.mulf %t650, %t651 : vector<4x8xf32>
        %t656 = arith.subf %t650, %t650 : vector<4x8xf32>
        %t657 = arith.maximumf %t651, %t650 : vector<4x8xf32>
        %t658 = arith.maximumf %t656, %t655 : vector<4x8xf32>
        scf.yield %t658 : vector<4x8xf32>
      }
      %t659 = arith.maximumf %t652, %t650 : vector<4x8xf32>
      %t660 = arith.addf %t659, %t652 : vector<4x8xf32>
      %t661 = arith.addf %t659, %t651 : vector<4x8xf32>
      scf.yield %t661 : vector<4x8xf32>
    }
    %t662 = arith.constant dense<81.5> : vector<4x8xf32>
    %t663 = scf.for %t665 = %zero to %size step %one iter_args(%t664 = %t662) -> (vector<4x8xf32>) {
      %t666 = arith.subf %t664, %t664 : vector<4x8xf32>
      %t667 = scf.for %t669 = %zero to %size step %one iter_args(%t668 = %t666) -> (vector<4x8xf32>) {
        %t670 = arith.mulf %t662, %t647 : vector<4x8xf32>
        %t671 = arith.constant dense<35.5> : vector<4x8xf32>
        %t672 = arith.subf %t664, %t664 : vector<4x8xf32>
        %t673 = arith.constant dense<17.5> : vector<4x8xf32>
        %t674 = arith.constant dense<87.5> : vector<4x8xf32>
        %t675 = arith.mulf %t670, %t671 : vector<4x8xf32>
        scf.yield %t675 : vector<4x8xf32>
      }
      %t676 = scf.if %flag -> (vector<4x8xf32>) {
        %t677 = arith.constant dense<65.5> : vector<4x8xf32>
        %t678 = arith.maximumf %t664, %t677 : vector<4x8xf32>
        %t679 = arith.constant dense<6.5> : vector<4x8xf32>
        %t680 = arith.mulf %t667, %t677 : vector<4x8xf32>
        %t681 = arith.maximumf %t680, %t667 : vector<4x8xf32>
        scf.yield %t681 : vector<4x8xf32>
      } else {
        %t682 = arith.mulf %t662, %t647 : vector<4x8xf32>
        %t683 = arith.constant dense<83.5> : vector<4x8xf32>
        %t684 = arith.constant dense<31.5> : vector<4x8xf32>
        %t685 = arith.constant dense<38.5> : vector<4x8xf32>
        scf.yield %t685 : vector<4x8xf32>
      }
      %t686 = scf.if %flag -> (vector<4x8xf32>) {
        %t687 = arith.maximumf %t662, %t666 : vector<4x8xf32>
        %t688 = arith.addf %t664, %t687 : vector<4x8xf32>
        %t689 = arith.constant dense<12.5> : vector<4x8xf32>
        %t690 = arith.mulf %t689, %t676 : vector<4x8xf32>
        %t691 = arith.addf %t687, %t676 : vector<4x8xf32>
        %t692 = arith.maximumf %t689, %t687 : vector<4x8xf32>
        scf.yield %t692 : vector<4x8xf32>
      } else {
        %t693 = arith.addf %t667, %t676 : vector<4x8xf32>
        %t694 = arith.subf %t693, %t693 : vector<4x8xf32>
        %t695 = arith.maximumf %t676, %t693 : vector<4x8xf32>
        %t696 = arith.constant dense<47.5> : vector<4x8xf32>
        scf.yield %t696 : vector<4x8xf32>
      }
      scf.yield %t686 : vector<4x8xf32>
    }
    scf.yield %t663 : vector<4x8xf32>
  }
  %t697 = scf.for %t699 = %zero to %size step %one iter_args(%t698 = %t628) -> (vector<4x8xf32>) {
    %t700 = arith.mulf %t698, %tile : vector<4x8xf32>
    %t701 = arith.addf %tile, %t700 : vector<4x8xf32>
    %t702 = arith.constant dense<26.5> : vector<4x8xf32>
    %t703 = scf.for %t705 = %zero to %size step %one iter_args(%t704 = %t628) -> (vector<4x8xf32>) {
      %t706 = arith.constant dense<50.5> : vector<4x8xf32>
      %t707 = arith.maximumf %t704, %t701 : vector<4x8xf32>
      %t708 = scf.if %flag -> (vector<4x8xf32>) {
        %t709 = arith.maximumf %t702, %t707 : vector<4x8xf32>
        %t710 = arith.subf %t707, %t707 : vector<4x8xf32>
        %t711 = arith.mulf %t709, %t707 : vector<4x8xf32>
        %t712 = arith.constant dense<99.5> : vector<4x8xf32>
        %t713 = arith.subf %t711, %t711 : vector<4x8xf32>
        scf.yield %t713 : vector<4x8xf32>
      } else {
        %t714 = arith.subf %t706, %t702 : vector<4x8xf32>
        %t715 = arith.constant dense<35.5> : vector<4x8xf32>
        %t716 = arith.addf %t707, %t714 : vector<4x8xf32>
        %t717 = arith.constant dense<4.5> : vector<4x8xf32>
        %t718 = arith.addf %t716, %t715 : vector<4x8xf32>
        %t719 = arith.constant dense<76.5> : vector<4x8xf32>
        scf.yield %t719 : vector<4x8xf32>
      }
      %t720 = scf.if %flag -> (vector<4x8xf32>) {
        %t721 = arith.subf %t707, %t702 : vector<4x8xf32>
        %t722 = arith.maximumf %t721, %t707 : vector<4x8xf32>
        %t723 = arith.constant dense<99.5> : vector<4x8xf32>
        %t724 = arith.subf %t722, %t721 : vector<4x8xf32>
        scf.yield %t724 : vector<4x8xf32>
      } else {
        %t725 = arith.maximumf %t702, %t706 : vector<4x8xf32>
        %t726 = arith.maximumf %t725, %t707 : vector<4x8xf32>
        %t727 = arith.mulf %t726, %t725 : vector<4x8xf32>
        %t728 = arith.constant dense<53.5> : vector<4x8xf32>
        %t729 = arith.subf %t728, %t726 : vector<4x8xf32>
        scf.yield %t729 : vector<4x8xf32>
      }
      scf.yield %t720 : vector<4x8xf32>
    }
    %t730 = arith.subf %t698, %t700 : vector<4x8xf32>
    scf.yield %t730 : vector<4x8xf32>
  }
  %t731 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %called = call @layer4(%t731, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer7(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t732 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t733 = scf.if %flag -> (vector<4x8xf32>) {
    %t734 = arith.addf %tile, %tile : vector<4x8xf32>
    %t735 = arith.subf %tile, %t732 : vector<4x8xf32>
    %t736 = arith.subf %tile, %tile : vector<4x8xf32>
    %t737 = scf.for %t739 = %zero to %size step %one iter_args(%t738 = %tile) -> (vector<4x8xf32>) {
      %t740 = arith.maximumf %t738, %t738 : vector<4x8xf32>
      %t741 = arith.maximumf %t735, %t740 : vector<4x8xf32>
      %t742 = arith.subf %t735, %t735 : vector<4x8xf32>
      scf.yield %t742 : vector<4x8xf32>
    }
    %t743 = arith.maximumf %t735, %t734 : vector<4x8xf32>
    %t744 = scf.if %flag -> (vector<4x8xf32>) {
      %t745 = arith.mulf %t743, %t736 : vector<4x8xf32>
      %t746 = scf.for %t748 = %zero to %size step %one iter_args(%t747 = %t735) -> (vector<4x8xf32>) {
        %t749 = arith.subf %t743, %t745 : vector<4x8xf32>
        %t750 = arith.mulf %t747, %t749 : vector<4x8xf32>
        %t751 = arith.subf %t750, %t749 : vector<4x8xf32>
        %t752 = arith.addf %t750, %t745 : vector<4x8xf32>
        %t753 = arith.addf %t751, %t749 : vector<4x8xf32>
        scf.yield %t753 : vector<4x8xf32>
      }
      %t754 = scf.if %flag -> (vector<4x8xf32>) {
        %t755 = arith.addf %t743, %t743 : vector<4x8xf32>
        %t756 = arith.constant dense<60.5> : vector<4x8xf32>
        %t757 = arith.constant dense<82.5> : vector<4x8xf32>
        %t758 = arith.subf %t756, %t757 : vector<4x8xf32>
        scf.yield %t758 : vector<4x8xf32>
      } else {
        %t759 = arith.maximumf %t736, %t743 : vector<4x8xf32>
        %t760 = arith.subf %t737, %t743 : vector<4x8xf32>
        %t761 = arith.subf %t746, %t760 : vector<4x8xf32>
        %t762 = arith.addf %t745, %t761 : vector<4x8xf32>
        %t763 = arith.mulf %t762, %t746 : vector<4x8xf32>
        scf.yield %t763 : vector<4x8xf32>
      }
      scf.yield %t754 : vector<4x8xf32>
    } else {
      %t764 = arith.constant dense<11.5> : vector<4x8xf32>
      %t765 = scf.if %flag -> (vector<4x8xf32>) {
        %t766 = arith.addf %t735, %t736 : vector<4x8xf32>
        %t767 = arith.addf %t736, %t737 : vector<4x8xf32>
        %t768 = arith.constant dense<62.5> : vector<4x8xf32>
        scf.yield %t768 : vector<4x8xf32>
      } else {
        %t769 = arith.maximumf %t764, %t764 : vector<4x8xf32>
        %t770 = arith.constant dense<47.5> : vector<4x8xf32>
        %t771 = arith.mulf %t743, %t769 : vector<4x8xf32>
        scf.yield %t771 : vector<4x8xf32>
      }
      %t772 = scf.for %t774 = %zero to %size step %one iter_args(%t773 = %t764) -> (vector<4x8xf32>) {
        %t775 = arith.constant dense<29.5> : vector<4x8xf32>
        %t776 = arith.addf %t765, %t765 : vector<4x8xf32>
        %t777 = arith.constant dense<95.5> : vector<4x8xf32>
        %t778 = arith.subf %t775, %t776 : vector<4x8xf32>
        scf.yield %t778 : vector<4x8xf32>
      }
      %t779 = scf.for %t781 = %zero to %size step %one iter_args(%t780 = %t737) -> (vector<4x8xf32>) {
        %t782 = arith.mulf %t780, %t772 : vector<4x8xf32>
        %t783 = arith.subf %t780, %t782 : vector<4x8xf32>
        %t784 = arith.constant dense<2.5> : vector<4x8xf32>
        %t785 = arith.maximumf %t780, %t782 : vector<4x8xf32>
        %t786 = arith.constant dense<52.5> : vector<4x8xf32>
        %t787 = arith.mulf %t785, %t784 : vector<4x8xf32>
        scf.yield %t787 : vector<4x8xf32>
      }
      %t788 = arith.constant dense<12.5> : vector<4x8xf32>
      scf.yield %t788 : vector<4x8xf32>
    }
    scf.yield %t744 : vector<4x8xf32>
  } else {
    %t789 = scf.for %t791 = %zero to %size step %one iter_args(%t790 = %t732) -> (vector<4x8xf32>) {
      %t792 = arith.subf %tile, %t732 : vector<4x8xf32>
      %t793 = scf.for %t795 = %zero to %size step %one iter_args(%t794 = %t792) -> (vector<4x8xf32>) {
        %t796 = arith.maximumf %t794, %t790 : vector<4x8xf32>
        %t797 = arith.addf %t790, %t792 : vector<4x8xf32>
        %t798 = arith.mulf %t796, %t794 : vector<4x8xf32>
        %t799 = arith.subf %t797, %t794 : vector<4x8xf32>
        scf.yield %t799 : vector<4x8xf32>
      }
      %t800 = arith.addf %t790, %tile : vector<4x8xf32>
      %t801 = scf.for %t803 = %zero to %size step %one iter_args(%t802 = %t732) -> (vector<4x8xf32>) {
        %t804 = arith.addf %t802, %t793 : vector<4x8xf32>
        %t805 = arith.maximumf %t792, %t792 : vector<4x8xf32>
        %t806 = arith.subf %t802, %t800 : vector<4x8xf32>
        %t807 = arith.constant dense<47.5> : vector<4x8xf32>
        %t808 = arith.mulf %t807, %t807 : vector<4x8xf32>
        %t809 = arith.addf %t807, %t805 : vector<4x8xf32>
        scf.yield %t809 : vector<4x8xf32>
      }
      %t810 = scf.for %t812 = %zero to %size step %one iter_args(%t811 = %t800) -> (vector<4x8xf32>) {
        %t813 = arith.addf %t801, %t793 : vector<4x8xf32>
        %t814 = arith.addf %t813, %t813 : vector<4x8xf32>
        %t815 = arith.constant dense<62.5> : vector<4x8xf32>
        %t816 = arith.addf %t801, %t814 : vector<4x8xf32>
        %t817 = arith.maximumf %t813, %t811 : vector<4x8xf32>
        scf.yield %t817 : vector<4x8xf32>
      }
      %t818 = arith.mulf %t810, %t810 : vector<4x8xf32>
      scf.yield %t818 : vector<4x8xf32>
    }
    %t819 = scf.for %t821 = %zero to %size step %one iter_args(%t820 = %t732) -> (vector<4x8xf32>) {
      %t822 = arith.maximumf %tile, %t820 : vector<4x8xf32>
      %t823 = scf.if %flag -> (vector<4x8xf32>) {
        %t824 = arith.maximumf %t789, %t789 : vector<4x8xf32>
        %t825 = arith.addf %t789, %t732 : vector<4x8xf32>
        %t826 = arith.subf %t822, %t825 : vector<4x8xf32>
        %t827 = arith.mulf %t822, %t826 : vector<4x8xf32>
        %t828 = arith.mulf %t822, %t827 : vector<4x8xf32>
        scf.yield %t828 : vector<4x8xf32>
      } else {
        %t829 = arith.subf %t789, %t822 : vector<4x8xf32>
        %t830 = arith.subf %t820, %t789 : vector<4x8xf32>
        %t831 = arith.subf %t820, %t789 : vector<4x8xf32>
        %t832 = arith.maximumf %t829, %t822 : vector<4x8xf32>
        %t833 = arith.maximumf %t830, %t830 : vector<4x8xf32>
        scf.yield %t833 : vector<4x8xf32>
      }
      %t834 = arith.subf %t732, %t732 : vector<4x8xf32>
      scf.yield %t834 : vector<4x8xf32>
    }
    %t835 = arith.constant dense<42.5> : vector<4x8xf32>
    %t836 = arith.mulf %t835, %t732 : vector<4x8xf32>
    %t837 = arith.subf %t836, %t835 : vector<4x8xf32>
    scf.yield %t837 : vector<4x8xf32>
  }
  %t838 = arith.maximumf %t733, %t733 : vector<4x8xf32>
  %t839 = arith.maximumf %t732, %t838 : vector<4x8xf32>
  %t840 = scf.for %t842 = %zero to %size step %one iter_args(%t841 = %tile) -> (vector<4x8xf32>) {
    %t843 = arith.constant dense<8.5> : vector<4x8xf32>
    %t844 = scf.if %flag -> (vector<4x8xf32>) {
      %t845 = scf.for %t847 = %zero to %size step %one iter_args(%t846 = %t839) -> (vector<4x8xf32>) {
        %t848 = arith.subf %t846, %t843 : vector<4x8xf32>
        %t849 = arith.maximumf %t846, %t841 : vector<4x8xf32>
        %t850 = arith.subf %t843, %t846 : vector<4x8xf32>
        scf.yield %t850 : vector<4x8xf32>
      }
      %t851 = arith.subf %t843, %t845 : vector<4x8xf32>
      %t852 = scf.for %t854 = %zero to %size step %one iter_args(%t853 = %t843) -> (vector<4x8xf32>) {
        %t855 = arith.mulf %t843, %t841 : vector<4x8xf32>
        %t856 = arith.addf %t843, %t853 : vector<4x8xf32>
        %t857 = arith.mulf %t856, %t851 : vector<4x8xf32>
        %t858 = arith.subf %t851, %t855 : vector<4x8xf32>
        scf.yield %t858 : vector<4x8xf32>
      }
      %t859 = scf.if %flag -> (vector<4x8xf32>) {
        %t860 = arith.maximumf %t851, %t852 : vector<4x8xf32>
        %t861 = arith.maximumf %t860, %t843 : vector<4x8xf32>
        %t862 = arith.addf %t851, %t861 : vector<4x8xf32>
        %t863 = arith.addf %t852, %t862 : vector<4x8xf32>
        scf.yield %t863 : vector<4x8xf32>
      } else {
        %t864 = arith.mulf %t845, %t845 : vector<4x8xf32>
        %t865 = arith.mulf %t864, %t845 : vector<4x8xf32>
        %t866 = arith.addf %t851, %t864 : vector<4x8xf32>
        %t867 = arith.constant dense<20.5> : vector<4x8xf32>
        scf.yield %t867 : vector<4x8xf32>
      }
      %t868 = scf.for %t870 = %zero to %size step %one iter_args(%t869 = %t852) -> (vector<4x8xf32>) {
        %t871 = arith.addf %t851, %t859 : vector<4x8xf32>
        %t872 = arith.constant dense<73.5> : vector<4x8xf32>
        %t873 = arith.mulf %t859, %t871 : vector<4x8xf32>
        %t874 = arith.addf %t859, %t873 : vector<4x8xf32>
        scf.yield %t874 : vector<4x8xf32>
      }
      scf.yield %t868 : vector<4x8xf32>
    } else {
      %t875 = arith.maximumf %t841, %t733 : vector<4x8xf32>
      %t876 = arith.addf %t843, %t838 : vector<4x8xf32>
      %t877 = scf.for %t879 = %zero to %size step %one iter_args(%t878 = %t843) -> (vector<4x8xf32>) {
        %t880 = arith.mulf %t841, %t876 : vector<4x8xf32>
        %t881 = arith.constant dense<32.5> : vector<4x8xf32>
        %t882 = arith.constant dense<59.5> : vector<4x8xf32>
        %t883 = arith.addf %t881, %t881 : vector<4x8xf32>
        scf.yield %t883 : vector<4x8xf32>
      }
      %t884 = scf.if %flag -> (vector<4x8xf32>) {
        %t885 = arith.mulf %t877, %t876 : vector<4x8xf32>
        %t886 = arith.constant dense<58.5> : vector<4x8xf32>
        %t887 = arith.addf %t876, %t877 : vector<4x8xf32>
        %t888 = arith.constant dense<14.5> : vector<4x8xf32>
        scf.yield %t888 : vector<4x8xf32>
      } else {
        %t889 = arith.maximumf %t875, %t843 : vector<4x8xf32>
        %t890 = arith.addf %t843, %t875 : vector<4x8xf32>
        %t891 = arith.subf %t876, %t876 : vector<4x8xf32>
        %t892 = arith.subf %t891, %t890 : vector<4x8xf32>
        %t893 = arith.constant dense<49.5> : vector<4x8xf32>
        scf.yield %t893 : vector<4x8xf32>
      }
      scf.yield %t884 : vector<4x8xf32>
    }
    %t894 = scf.for %t896 = %zero to %size step %one iter_args(%t895 = %t838) -> (vector<4x8xf32>) {
      %t897 = scf.for %t899 = %zero to %size step %one iter_args(%t898 = %t841) -> (vector<4x8xf32>) {
        %t900 = arith.constant dense<8.5> : vector<4x8xf32>
        %t901 = arith.addf %t900, %t895 : vector<4x8xf32>
        %t902 = arith.mulf %t844, %t895 : vector<4x8xf32>
        %t903 = arith.mulf %t898, %t895 : vector<4x8xf32>
        %t904 = arith.mulf %t901, %t902 : vector<4x8xf32>
        %t905 = arith.subf %t901, %t901 : vector<4x8xf32>
        scf.yield %t905 : vector<4x8xf32>
      }
      %t906 = scf.for %t908 = %zero to %size step %one iter_args(%t907 = %t841) -> (vector<4x8xf32>) {
        %t909 = arith.maximumf %t844, %t897 : vector<4x8xf32>
        %t910 = arith.addf %t909, %t844 : vector<4x8xf32>
        %t911 = arith.subf %t897, %t895 : vector<4x8xf32>
        scf.yield %t911 : vector<4x8xf32>
      }
      %t912 = arith.maximumf %t906, %t897 : vector<4x8xf32>
      %t913 = scf.for %t915 = %zero to %size step %one iter_args(%t914 = %t897) -> (vector<4x8xf32>) {
        %t916 = arith.mulf %t914, %t912 : vector<4x8xf32>
        %t917 = arith.mulf %t912, %t906 : vector<4x8xf32>
        %t918 = arith.subf %t916, %t914 : vector<4x8xf32>
        %t919 = arith.mulf %t914, %t914 : vector<4x8xf32>
        %t920 = arith.mulf %t919, %t918 : vector<4x8xf32>
        scf.yield %t920 : vector<4x8xf32>
      }
      %t921 = scf.if %flag -> (vector<4x8xf32>) {
        %t922 = arith.addf %t913, %t906 : vector<4x8xf32>
        %t923 = arith.maximumf %t922, %t912 : vector<4x8xf32>
        %t924 = arith.constant dense<58.5> : vector<4x8xf32>
        %t925 = arith.mulf %t913, %t924 : vector<4x8xf32>
        %t926 = arith.addf %t913, %t922 : vector<4x8xf32>
        %t927 = arith.mulf %t922, %t922 : vector<4x8xf32>
        scf.yield %t927 : vector<4x8xf32>
      } else {
        %t928 = arith.mulf %t906, %t906 : vector<4x8xf32>
        %t929 = arith.subf %t897, %t928 : vector<4x8xf32>
        %t930 = arith.mulf %t912, %t928 : vector<4x8xf32>
        %t931 = arith.subf %t930, %t928 : vector<4x8xf32>
        %t932 = arith.mulf %t930, %t928 : vector<4x8xf32>
        scf.yield %t932 : vector<4x8xf32>
      }
      %t933 = scf.for %t935 = %zero to %size step %one iter_args(%t934 = %t913) -> (vector<4x8xf32>) {
        %t936 = arith.subf %t934, %t913 : vector<4x8xf32>
        %t937 = arith.mulf %t912, %t934 : vector<4x8xf32>
        %t938 = arith.subf %t936, %t934 : vector<4x8xf32>
        %t939 = arith.addf %t936, %t936 : vector<4x8xf32>
        scf.yield %t939 : vector<4x8xf32>
      }
      scf.yield %t933 : vector<4x8xf32>
    }
    scf.yield %t894 : vector<4x8xf32>
  }
  %called = call @layer3(%t840, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer8(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t940 = arith.addf %tile, %tile : vector<4x8xf32>
  %t941 = arith.subf %tile, %t940 : vector<4x8xf32>
  %t942 = arith.addf %t941, %t941 : vector<4x8xf32>
  %t943 = scf.for %t945 = %zero to %size step %one iter_args(%t944 = %t941) -> (vector<4x8xf32>) {
    %t946 = scf.for %t948 = %zero to %size step %one iter_args(%t947 = %t944) -> (vector<4x8xf32>) {
      %t949 = arith.subf %t941, %t942 : vector<4x8xf32>
      %t950 = scf.if %flag -> (vector<4x8xf32>) {
        %t951 = arith.constant dense<47.5> : vector<4x8xf32>
        %t952 = arith.addf %t951, %t949 : vector<4x8xf32>
        %t953 = arith.maximumf %t949, %t949 : vector<4x8xf32>
        %t954 = arith.addf %t953, %t952 : vector<4x8xf32>
        %t955 = arith.mulf %t954, %t949 : vector<4x8xf32>
        scf.yield %t955 : vector<4x8xf32>
      } else {
        %t956 = arith.constant dense<97.5> : vector<4x8xf32>
        %t957 = arith.constant dense<33.5> : vector<4x8xf32>
        %t958 = arith.addf %t957, %t949 : vector<4x8xf32>
        %t959 = arith.constant dense<33.5> : vector<4x8xf32>
        %t960 = arith.constant dense<83.5> : vector<4x8xf32>
        scf.yield %t960 : vector<4x8xf32>
      }
      %t961 = arith.maximumf %t944, %t944 : vector<4x8xf32>
      %t962 = arith.subf %t949, %t944 : vector<4x8xf32>
      %t963 = scf.for %t965 = %zero to %size step %one iter_args(%t964 = %t961) -> (vector<4x8xf32>) {
        %t966 = arith.subf %t964, %t949 : vector<4x8xf32>
        %t967 = arith.maximumf %t962, %t962 : vector<4x8xf32>
        %t968 = arith.subf %t966, %t962 : vector<4x8xf32>
        scf.yield %t968 : vector<4x8xf32>
      }
      %t969 = scf.for %t971 = %zero to %size step %one iter_args(%t970 = %t962) -> (vector<4x8xf32>) {
        %t972 = arith.maximumf %t963, %t970 : vector<4x8xf32>
        %t973 = arith.maximumf %t961, %t962 : vector<4x8xf32>
        %t974 = arith.mulf %t963, %t962 : vector<4x8xf32>
        scf.yield %t974 : vector<4x8xf32>
      }
      scf.yield %t969 : vector<4x8xf32>
    }
    %t975 = arith.addf %t944, %t940 : vector<4x8xf32>
    %t976 = scf.for %t978 = %zero to %size step %one iter_args(%t977 = %t942) -> (vector<4x8xf32>) {
      %t979 = scf.if %flag -> (vector<4x8xf32>) {
        %t980 = arith.constant dense<87.5> : vector<4x8xf32>
        %t981 = arith.maximumf %t975, %t980 : vector<4x8xf32>
        %t982 = arith.constant dense<52.5> : vector<4x8xf32>
        %t983 = arith.mulf %t980, %t981 : vector<4x8xf32>
        %t984 = arith.constant dense<14.5> : vector<4x8xf32>
        scf.yield %t984 : vector<4x8xf32>
      } else {
        %t985 = arith.maximumf %t942, %t977 : vector<4x8xf32>
        %t986 = arith.mulf %t985, %t977 : vector<4x8xf32>
        %t987 = arith.addf %t986, %t977 : vector<4x8xf32>
        scf.yield %t987 : vector<4x8xf32>
      }
      %t988 = scf.for %t990 = %zero to %size step %one iter_args(%t989 = %t979) -> (vector<4x8xf32>) {
        %t991 = arith.constant dense<4.5> : vector<4x8xf32>
        %t992 = arith.maximumf %t975, %t975 : vector<4x8xf32>
        %t993 = arith.maximumf %t979, %t991 : vector<4x8xf32>
        %t994 = arith.constant dense<38.5> : vector<4x8xf32>
        %t995 = arith.subf %t993, %t994 : vector<4x8xf32>
        scf.yield %t995 : vector<4x8xf32>
      }
      %t996 = arith.subf %t975, %t977 : vector<4x8xf32>
      %t997 = scf.for %t999 = %zero to %size step %one iter_args(%t998 = %t996) -> (vector<4x8xf32>) {
        %t1000 = arith.maximumf %t979, %t996 : vector<4x8xf32>
        %t1001 = arith.subf %t1000, %t979 : vector<4x8xf32>
        %t1002 = arith.addf %t1000, %t1001 : vector<4x8xf32>
        %t1003 = arith.constant dense<15.5> : vector<4x8xf32>
        %t1004 = arith.mulf %t998, %t1002 : vector<4x8xf32>
        scf.yield %t1004 : vector<4x8xf32>
      }
      scf.yield %t997 : vector<4x8xf32>
    }
    scf.yield %t976 : vector<4x8xf32>
  }
  %t1005 = arith.subf %t940, %t943 : vector<4x8xf32>
  %t1006 = arith.subf %t943, %t942 : vector<4x8xf32>
  %called = call @layer3(%t1006, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer9(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1007 = scf.for %t1009 = %zero to %size step %one iter_args(%t1008 = %tile) -> (vector<4x8xf32>) {
    %t1010 = arith.addf %t1008, %t1008 : vector<4x8xf32>
    %t1011 = scf.for %t1013 = %zero to %size step %one iter_args(%t1012 = %t1008) -> (vector<4x8xf32>) {
      %t1014 = scf.if %flag -> (vector<4x8xf32>) {
        %t1015 = arith.mulf %t1010, %t1008 : vector<4x8xf32>
        %t1016 = arith.mulf %t1015, %t1015 : vector<4x8xf32>
        %t1017 = arith.addf %t1016, %t1015 : vector<4x8xf32>
        %t1018 = arith.addf %t1015, %t1015 : vector<4x8xf32>
        %t1019 = arith.subf %t1018, %t1015 : vector<4x8xf32>
        %t1020 = arith.subf %t1015, %t1019 : vector<4x8xf32>
        scf.yield %t1020 : vector<4x8xf32>
      } else {
        %t1021 = arith.subf %tile, %t1012 : vector<4x8xf32>
        %t1022 = arith.constant dense<77.5> : vector<4x8xf32>
        %t1023 = arith.constant dense<85.5> : vector<4x8xf32>
        %t1024 = arith.mulf %t1022, %t1023 : vector<4x8xf32>
        scf.yield %t1024 : vector<4x8xf32>
      }
      %t1025 = arith.addf %t1012, %t1014 : vector<4x8xf32>
      %t1026 = arith.maximumf %t1012, %t1012 : vector<4x8xf32>
      %t1027 = arith.maximumf %t1012, %t1010 : vector<4x8xf32>
      scf.yield %t1027 : vector<4x8xf32>
    }
    %t1028 = scf.for %t1030 = %zero to %size step %one iter_args(%t1029 = %t1008) -> (vector<4x8xf32>) {
      %t1031 = arith.maximumf %t1011, %t1029 : vector<4x8xf32>
      %t1032 = arith.maximumf %t1029, %t1008 : vector<4x8xf32>
      %t1033 = arith.subf %t1010, %t1010 : vector<4x8xf32>
      %t1034 = scf.for %t1036 = %zero to %size step %one iter_args(%t1035 = %t1029) -> (vector<4x8xf32>) {
        %t1037 = arith.constant dense<90.5> : vector<4x8xf32>
        %t1038 = arith.subf %t1031, %t1037 : vector<4x8xf32>
        %t1039 = arith.mulf %t1033, %t1032 : vector<4x8xf32>
        scf.yield %t1039 : vector<4x8xf32>
      }
      %t1040 = arith.addf %t1034, %t1032 : vector<4x8xf32>
      scf.yield %t1040 : vector<4x8xf32>
    }
    scf.yield %t1028 : vector<4x8xf32>
  }
  %t1041 = scf.if %flag -> (vector<4x8xf32>) {
    %t1042 = arith.constant dense<50.5> : vector<4x8xf32>
    %t1043 = arith.addf %t1007, %t1007 : vector<4x8xf32>
    %t1044 = scf.for %t1046 = %zero to %size step %one iter_args(%t1045 = %t1007) -> (vector<4x8xf32>) {
      %t1047 = arith.mulf %tile, %t1043 : vector<4x8xf32>
      %t1048 = arith.subf %t1042, %t1007 : vector<4x8xf32>
      %t1049 = scf.for %t1051 = %zero to %size step %one iter_args(%t1050 = %t1042) -> (vector<4x8xf32>) {
        %t1052 = arith.mulf %t1048, %t1050 : vector<4x8xf32>
        %t1053 = arith.maximumf %t1047, %t1052 : vector<4x8xf32>
        %t1054 = arith.constant dense<78.5> : vector<4x8xf32>
        scf.yield %t1054 : vector<4x8xf32>
      }
      scf.yield %t1049 : vector<4x8xf32>
    }
    %t1055 = arith.constant dense<87.5> : vector<4x8xf32>
    %t1056 = scf.for %t1058 = %zero to %size step %one iter_args(%t1057 = %t1044) -> (vector<4x8xf32>) {
      %t1059 = arith.maximumf %t1043, %t1044 : vector<4x8xf32>
      %t1060 = arith.subf %t1057, %t1043 : vector<4x8xf32>
      %t1061 = arith.constant dense<91.5> : vector<4x8xf32>
      %t1062 = arith.maximumf %t1055, %t1060 : vector<4x8xf32>
      scf.yield %t1062 : vector<4x8xf32>
    }
    %t1063 = scf.for %t1065 = %zero to %size step %one iter_args(%t1064 = %t1043) -> (vector<4x8xf32>) {
      %t1066 = arith.maximumf %t1043, %t1064 : vector<4x8xf32>
      %t1067 = arith.constant dense<31.5> : vector<4x8xf32>
      %t1068 = scf.if %flag -> (vector<4x8xf32>) {
        %t1069 = arith.subf %t1056, %t1066 : vector<4x8xf32>
        %t1070 = arith.subf %t1067, %t1064 : vector<4x8xf32>
        %t1071 = arith.subf %t1066, %t1069 : vector<4x8xf32>
        %t1072 = arith.addf %t1067, %t1070 : vector<4x8xf32>
        %t1073 = arith.maximumf %t1069, %t1072 : vector<4x8xf32>
        %t1074 = arith.subf %t1073, %t1069 : vector<4x8xf32>
        scf.yield %t1074 : vector<4x8xf32>
      } else {
        %t1075 = arith.subf %t1066, %t1056 : vector<4x8xf32>
        %t1076 = arith.mulf %t1067, %t1067 : vector<4x8xf32>
        %t1077 = arith.addf %t1076, %t1067 : vector<4x8xf32>
        %t1078 = arith.mulf %t1077, %t1066 : vector<4x8xf32>
        scf.yield %t1078 : vector<4x8xf32>
      }
      %t1079 = scf.for %t1081 = %zero to %size step %one iter_args(%t1080 = %t1064) -> (vector<4x8xf32>) {
        %t1082 = arith.subf %t1067, %t1068 : vector<4x8xf32>
        %t1083 = arith.subf %t1080, %t1067 : vector<4x8xf32>
        %t1084 = arith.constant dense<87.5> : vector<4x8xf32>
        %t1085 = arith.maximumf %t1083, %t1080 : vector<4x8xf32>
        %t1086 = arith.mulf %t1083, %t1084 : vector<4x8xf32>
        scf.yield %t1086 : vector<4x8xf32>
      }
      scf.yield %t1079 : vector<4x8xf32>
    }
    scf.yield %t1063 : vector<4x8xf32>
  } else {
    %t1087 = scf.for %t1089 = %zero to %size step %one iter_args(%t1088 = %t1007) -> (vector<4x8xf32>) {
      %t1090 = arith.mulf %t1007, %t1088 : vector<4x8xf32>
      %t1091 = arith.addf %t1088, %t1007 : vector<4x8xf32>
      %t1092 = arith.constant dense<30.5> : vector<4x8xf32>
      %t1093 = arith.constant dense<25.5> : vector<4x8xf32>
      %t1094 = scf.if %flag -> (vector<4x8xf32>) {
        %t1095 = arith.mulf %t1088, %t1088 : vector<4x8xf32>
        %t1096 = arith.mulf %t1093, %t1095 : vector<4x8xf32>
        %t1097 = arith.maximumf %t1095, %t1093 : vector<4x8xf32>
        %t1098 = arith.mulf %t1097, %t1095 : vector<4x8xf32>
        %t1099 = arith.subf %t1097, %t1093 : vector<4x8xf32>
        scf.yield %t1099 : vector<4x8xf32>
      } else {
        %t1100 = arith.subf %t1092, %t1093 : vector<4x8xf32>
        %t1101 = arith.maximumf %t1092, %t1093 : vector<4x8xf32>
        %t1102 = arith.subf %t1101, %t1092 : vector<4x8xf32>
        scf.yield %t1102 : vector<4x8xf32>
      }
      scf.yield %t1094 : vector<4x8xf32>
    }
    %t1103 = scf.if %flag -> (vector<4x8xf32>) {
      %t1104 = arith.constant dense<21.5> : vector<4x8xf32>
      %t1105 = arith.addf %t1104, %t1087 : vector<4x8xf32>
      %t1106 = scf.for %t1108 = %zero to %size step %one iter_args(%t1107 = %t1105) -> (vector<4x8xf32>) {
        %t1109 = arith.addf %t1104, %t1087 : vector<4x8xf32>
        %t1110 = arith.subf %t1109, %t1105 : vector<4x8xf32>
        %t1111 = arith.constant dense<6.5> : vector<4x8xf32>
        scf.yield %t1111 : vector<4x8xf32>
      }
      scf.yield %t1106 : vector<4x8xf32>
    } else {
      %t1112 = scf.if %flag -> (vector<4x8xf32>) {
        %t1113 = arith.constant dense<57.5> : vector<4x8xf32>
        %t1114 = arith.subf %tile, %t1113 : vector<4x8xf32>
        %t1115 = arith.maximumf %t1007, %t1113 : vector<4x8xf32>
        scf.yield %t1115 : vector<4x8xf32>
      } else {
        %t1116 = arith.addf %t1087, %t1087 : vector<4x8xf32>
        %t1117 = arith.subf %t1007, %t1087 : vector<4x8xf32>
        %t1118 = arith.subf %t1007, %t1116 : vector<4x8xf32>
        scf.yield %t1118 : vector<4x8xf32>
      }
      %t1119 = scf.if %flag -> (vector<4x8xf32>) {
        %t1120 = arith.subf %tile, %t1007 : vector<4x8xf32>
        %t1121 = arith.subf %tile, %t1120 : vector<4x8xf32>
        %t1122 = arith.subf %t1087, %t1112 : vector<4x8xf32>
        scf.yield %t1122 : vector<4x8xf32>
      } else {
        %t1123 = arith.addf %t1087, %tile : vector<4x8xf32>
        %t1124 = arith.subf %t1123, %tile : vector<4x8xf32>
        %t1125 = arith.subf %t1112, %t1007 : vector<4x8xf32>
        %t1126 = arith.subf %t1124, %t1124 : vector<4x8xf32>
        scf.yield %t1126 : vector<4x8xf32>
      }
      %t1127 = arith.constant dense<57.5> : vector<4x8xf32>
      %t1128 = arith.addf %t1007, %t1112 : vector<4x8xf32>
      %t1129 = scf.if %flag -> (vector<4x8xf32>) {
        %t1130 = arith.addf %t1127, %t1128 : vector<4x8xf32>
        %t1131 = arith.maximumf %t1128, %t1112 : vector<4x8xf32>
        %t1132 = arith.constant dense<78.5> : vector<4x8xf32>
        scf.yield %t1132 : vector<4x8xf32>
      } else {
        %t1133 = arith.maximumf %t1128, %t1112 : vector<4x8xf32>
        %t1134 = arith.maximumf %t1128, %t1128 : vector<4x8xf32>
        %t1135 = arith.constant dense<8.5> : vector<4x8xf32>
        scf.yield %t1135 : vector<4x8xf32>
      }
      scf.yield %t1129 : vector<4x8xf32>
    }
    %t1136 = arith.maximumf %tile, %t1007 : vector<4x8xf32>
    %t1137 = scf.for %t1139 = %zero to %size step %one iter_args(%t1138 = %t1103) -> (vector<4x8xf32>) {
      %t1140 = scf.for %t1142 = %zero to %size step %one iter_args(%t1141 = %t1103) -> (vector<4x8xf32>) {
        %t1143 = arith.maximumf %t1136, %t1103 : vector<4x8xf32>
        %t1144 = arith.constant dense<65.5> : vector<4x8xf32>
        %t1145 = arith.mulf %t1138, %t1143 : vector<4x8xf32>
        scf.yield %t1145 : vector<4x8xf32>
      }
      %t1146 = arith.mulf %t1138, %t1136 : vector<4x8xf32>
      %t1147 = arith.constant dense<74.5> : vector<4x8xf32>
      %t1148 = scf.for %t1150 = %zero to %size step %one iter_args(%t1149 = %t1138) -> (vector<4x8xf32>) {
        %t1151 = arith.mulf %t1138, %t1138 : vector<4x8xf32>
        %t1152 = arith.subf %t1147, %t1149 : vector<4x8xf32>
        %t1153 = arith.subf %t1146, %t1147 : vector<4x8xf32>
        %t1154 = arith.mulf %t1152, %t1147 : vector<4x8xf32>
        %t1155 = arith.maximumf %t1152, %t1154 : vector<4x8xf32>
        %t1156 = arith.subf %t1154, %t1155 : vector<4x8xf32>
        scf.yield %t1156 : vector<4x8xf32>
      }
      %t1157 = arith.addf %t1147, %t1146 : vector<4x8xf32>
      scf.yield %t1157 : vector<4x8xf32>
    }
    %t1158 = arith.maximumf %t1137, %t1103 : vector<4x8xf32>
    scf.yield %t1158 : vector<4x8xf32>
  }
  %t1159 = scf.if %flag -> (vector<4x8xf32>) {
    %t1160 = arith.subf %t1041, %t1041 : vector<4x8xf32>
    %t1161 = arith.constant dense<19.5> : vector<4x8xf32>
    %t1162 = scf.for %t1164 = %zero to %size step %one iter_args(%t1163 = %t1007) -> (vector<4x8xf32>) {
      %t1165 = arith.subf %t1041, %t1161 : vector<4x8xf32>
      %t1166 = arith.addf %t1163, %t1165 : vector<4x8xf32>
      %t1167 = arith.maximumf %t1160, %t1160 : vector<4x8xf32>
      %t1168 = arith.subf %t1166, %t1165 : vector<4x8xf32>
      %t1169 = scf.if %flag -> (vector<4x8xf32>) {
        %t1170 = arith.subf %t1163, %t1163 : vector<4x8xf32>
        %t1171 = arith.maximumf %t1167, %t1170 : vector<4x8xf32>
        %t1172 = arith.subf %t1171, %t1170 : vector<4x8xf32>
        %t1173 = arith.addf %t1167, %t1170 : vector<4x8xf32>
        %t1174 = arith.subf %t1170, %t1171 : vector<4x8xf32>
        %t1175 = arith.maximumf %t1172, %t1171 : vector<4x8xf32>
        scf.yield %t1175 : vector<4x8xf32>
      } else {
        %t1176 = arith.addf %t1166, %t1168 : vector<4x8xf32>
        %t1177 = arith.maximumf %t1165, %t1165 : vector<4x8xf32>
        %t1178 = arith.mulf %t1166, %t1167 : vector<4x8xf32>
        %t1179 = arith.addf %t1178, %t1178 : vector<4x8xf32>
        %t1180 = arith.mulf %t1177, %t1179 : vector<4x8xf32>
        scf.yield %t1180 : vector<4x8xf32>
      }
      scf.yield %t1169 : vector<4x8xf32>
    }
    %t1181 = arith.constant dense<97.5> : vector<4x8xf32>
    %t1182 = scf.if %flag -> (vector<4x8xf32>) {
      %t1183 = arith.addf %t1161, %t1041 : vector<4x8xf32>
      %t1184 = arith.constant dense<2.5> : vector<4x8xf32>
      %t1185 = scf.for %t1187 = %zero to %size step %one iter_args(%t1186 = %t1183) -> (vector<4x8xf32>) {
        %t1188 = arith.addf %t1181, %t1183 : vector<4x8xf32>
        %t1189 = arith.subf %t1186, %t1184 : vector<4x8xf32>
        %t1190 = arith.addf %t1184, %t1186 : vector<4x8xf32>
        scf.yield %t1190 : vector<4x8xf32>
      }
      scf.yield %t1185 : vector<4x8xf32>
    } else {
      %t1191 = arith.addf %t1160, %t1041 : vector<4x8xf32>
      %t1192 = arith.mulf %t1161, %t1181 : vector<4x8xf32>
      %t1193 = arith.maximumf %t1161, %t1191 : vector<4x8xf32>
      scf.yield %t1193 : vector<4x8xf32>
    }
    scf.yield %t1182 : vector<4x8xf32>
  } else {
    %t1194 = arith.addf %t1041, %t1007 : vector<4x8xf32>
    %t1195 = arith.subf %t1041, %tile : vector<4x8xf32>
    %t1196 = arith.constant dense<92.5> : vector<4x8xf32>
    scf.yield %t1196 : vector<4x8xf32>
  }
  %called = call @layer7(%t1159, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer10(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1197 = arith.constant dense<62.5> : vector<4x8xf32>
  %t1198 = scf.for %t1200 = %zero to %size step %one iter_args(%t1199 = %tile) -> (vector<4x8xf32>) {
    %t1201 = arith.subf %tile, %t1197 : vector<4x8xf32>
    %t1202 = arith.constant dense<62.5> : vector<4x8xf32>
    %t1203 = arith.mulf %t1202, %t1199 : vector<4x8xf32>
    %t1204 = scf.for %t1206 = %zero to %size step %one iter_args(%t1205 = %t1202) -> (vector<4x8xf32>) {
      %t1207 = scf.if %flag -> (vector<4x8xf32>) {
        %t1208 = arith.mulf %t1201, %t1205 : vector<4x8xf32>
        %t1209 = arith.maximumf %t1202, %t1202 : vector<4x8xf32>
        %t1210 = arith.constant dense<67.5> : vector<4x8xf32>
        %t1211 = arith.addf %t1210, %t1205 : vector<4x8xf32>
        %t1212 = arith.addf %t1208, %t1205 : vector<4x8xf32>
        scf.yield %t1212 : vector<4x8xf32>
      } else {
        %t1213 = arith.mulf %t1201, %t1203 : vector<4x8xf32>
        %t1214 = arith.maximumf %t1203, %t1202 : vector<4x8xf32>
        %t1215 = arith.subf %t1203, %t1202 : vector<4x8xf32>
        %t1216 = arith.mulf %t1213, %t1214 : vector<4x8xf32>
        %t1217 = arith.subf %t1216, %t1205 : vector<4x8xf32>
        %t1218 = arith.addf %t1215, %t1216 : vector<4x8xf32>
        scf.yield %t1218 : vector<4x8xf32>
      }
      %t1219 = scf.for %t1221 = %zero to %size step %one iter_args(%t1220 = %t1205) -> (vector<4x8xf32>) {
        %t1222 = arith.maximumf %t1220, %t1203 : vector<4x8xf32>
        %t1223 = arith.subf %t1207, %t1220 : vector<4x8xf32>
        %t1224 = arith.constant dense<64.5> : vector<4x8xf32>
        %t1225 = arith.constant dense<43.5> : vector<4x8xf32>
        %t1226 = arith.subf %t1220, %t1224 : vector<4x8xf32>
        scf.yield %t1226 : vector<4x8xf32>
      }
      %t1227 = arith.maximumf %t1207, %t1219 : vector<4x8xf32>
      %t1228 = arith.constant dense<27.5> : vector<4x8xf32>
      %t1229 = scf.if %flag -> (vector<4x8xf32>) {
        %t1230 = arith.maximumf %t1205, %t1205 : vector<4x8xf32>
        %t1231 = arith.constant dense<98.5> : vector<4x8xf32>
        %t1232 = arith.constant dense<94.5> : vector<4x8xf32>
        scf.yield %t1232 : vector<4x8xf32>
      } else {
        %t1233 = arith.constant dense<42.5> : vector<4x8xf32>
        %t1234 = arith.subf %t1233, %t1207 : vector<4x8xf32>
        %t1235 = arith.addf %t1234, %t1227 : vector<4x8xf32>
        %t1236 = arith.addf %t1235, %t1233 : vector<4x8xf32>
        scf.yield %t1236 : vector<4x8xf32>
      }
      %t1237 = arith.maximumf %t1227, %t1228 : vector<4x8xf32>
      scf.yield %t1237 : vector<4x8xf32>
    }
    scf.yield %t1204 : vector<4x8xf32>
  }
  %t1238 = arith.addf %t1197, %tile : vector<4x8xf32>
  %t1239 = arith.addf %t1238, %t1238 : vector<4x8xf32>
  %t1240 = arith.mulf %tile, %t1198 : vector<4x8xf32>
  %t1241 = scf.for %t1243 = %zero to %size step %one iter_args(%t1242 = %t1240) -> (vector<4x8xf32>) {
    %t1244 = scf.for %t1246 = %zero to %size step %one iter_args(%t1245 = %t1198) -> (vector<4x8xf32>) {
      %t1247 = arith.subf %t1242, %t1240 : vector<4x8xf32>
      %t1248 = arith.subf %t1240, %t1239 : vector<4x8xf32>
      %t1249 = arith.constant dense<40.5> : vector<4x8xf32>
      scf.yield %t1249 : vector<4x8xf32>
    }
    %t1250 = scf.if %flag -> (vector<4x8xf32>) {
      %t1251 = arith.maximumf %t1240, %t1242 : vector<4x8xf32>
      %t1252 = arith.subf %t1251, %t1239 : vector<4x8xf32>
      %t1253 = arith.addf %t1251, %t1242 : vector<4x8xf32>
      %t1254 = arith.addf %t1252, %t1242 : vector<4x8xf32>
      %t1255 = arith.constant dense<91.5> : vector<4x8xf32>
      scf.yield %t1255 : vector<4x8xf32>
    } else {
      %t1256 = scf.if %flag -> (vector<4x8xf32>) {
        %t1257 = arith.maximumf %t1242, %t1239 : vector<4x8xf32>
        %t1258 = arith.mulf %t1257, %t1244 : vector<4x8xf32>
        %t1259 = arith.mulf %t1258, %t1244 : vector<4x8xf32>
        %t1260 = arith.subf %t1259, %t1258 : vector<4x8xf32>
        %t1261 = arith.constant dense<66.5> : vector<4x8xf32>
        %t1262 = arith.addf %t1257, %t1260 : vector<4x8xf32>
        scf.yield %t1262 : vector<4x8xf32>
      } else {
        %t1263 = arith.maximumf %t1239, %t1244 : vector<4x8xf32>
        %t1264 = arith.addf %t1263, %t1263 : vector<4x8xf32>
        %t1265 = arith.addf %t1240, %t1240 : vector<4x8xf32>
        %t1266 = arith.subf %t1263, %t1265 : vector<4x8xf32>
        %t1267 = arith.addf %t1266, %t1264 : vector<4x8xf32>
        scf.yield %t1267 : vector<4x8xf32>
      }
      %t1268 = scf.for %t1270 = %zero to %size step %one iter_args(%t1269 = %t1256) -> (vector<4x8xf32>) {
        %t1271 = arith.addf %t1244, %t1242 : vector<4x8xf32>
        %t1272 = arith.subf %t1269, %t1256 : vector<4x8xf32>
        %t1273 = arith.mulf %t1244, %t1244 : vector<4x8xf32>
        %t1274 = arith.mulf %t1273, %t1256 : vector<4x8xf32>
        %t1275 = arith.mulf %t1274, %t1273 : vector<4x8xf32>
        %t1276 = arith.mulf %t1275, %t1274 : vector<4x8xf32>
        scf.yield %t1276 : vector<4x8xf32>
      }
      %t1277 = arith.subf %t1244, %t1242 : vector<4x8xf32>
      scf.yield %t1277 : vector<4x8xf32>
    }
    %t1278 = scf.if %flag -> (vector<4x8xf32>) {
      %t1279 = arith.maximumf %t1240, %t1250 : vector<4x8xf32>
      %t1280 = scf.for %t1282 = %zero to %size step %one iter_args(%t1281 = %t1250) -> (vector<4x8xf32>) {
        %t1283 = arith.maximumf %t1242, %t1244 : vector<4x8xf32>
        %t1284 = arith.addf %t1244, %t1281 : vector<4x8xf32>
        %t1285 = arith.addf %t1283, %t1284 : vector<4x8xf32>
        %t1286 = arith.addf %t1279, %t1279 : vector<4x8xf32>
        scf.yield %t1286 : vector<4x8xf32>
      }
      %t1287 = arith.maximumf %t1242, %t1242 : vector<4x8xf32>
      scf.yield %t1287 : vector<4x8xf32>
    } else {
      %t1288 = scf.for %t1290 = %zero to %size step %one iter_args(%t1289 = %t1250) -> (vector<4x8xf32>) {
        %t1291 = arith.addf %t1244, %t1289 : vector<4x8xf32>
        %t1292 = arith.mulf %t1291, %t1291 : vector<4x8xf32>
        %t1293 = arith.constant dense<20.5> : vector<4x8xf32>
        %t1294 = arith.addf %t1250, %t1289 : vector<4x8xf32>
        %t1295 = arith.subf %t1289, %t1289 : vector<4x8xf32>
        %t1296 = arith.mulf %t1292, %t1292 : vector<4x8xf32>
        scf.yield %t1296 : vector<4x8xf32>
      }
      %t1297 = arith.subf %t1244, %t1242 : vector<4x8xf32>
      %t1298 = scf.for %t1300 = %zero to %size step %one iter_args(%t1299 = %t1244) -> (vector<4x8xf32>) {
        %t1301 = arith.maximumf %t1297, %t1297 : vector<4x8xf32>
        %t1302 = arith.maximumf %t1297, %t1301 : vector<4x8xf32>
        %t1303 = arith.subf %t1297, %t1288 : vector<4x8xf32>
        %t1304 = arith.addf %t1301, %t1302 : vector<4x8xf32>
        %t1305 = arith.mulf %t1301, %t1301 : vector<4x8xf32>
        %t1306 = arith.constant dense<55.5> : vector<4x8xf32>
        scf.yield %t1306 : vector<4x8xf32>
      }
      scf.yield %t1298 : vector<4x8xf32>
    }
    %t1307 = arith.constant dense<33.5> : vector<4x8xf32>
    %t1308 = arith.constant dense<67.5> : vector<4x8xf32>
    %t1309 = arith.mulf %t1278, %t1307 : vector<4x8xf32>
    scf.yield %t1309 : vector<4x8xf32>
  }
  %called = call @layer4(%t1241, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer11(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1310 = arith.addf %tile, %tile : vector<4x8xf32>
  %t1311 = scf.for %t1313 = %zero to %size step %one iter_args(%t1312 = %tile) -> (vector<4x8xf32>) {
    %t1314 = scf.for %t1316 = %zero to %size step %one iter_args(%t1315 = %t1310) -> (vector<4x8xf32>) {
      %t1317 = scf.for %t1319 = %zero to %size step %one iter_args(%t1318 = %t1312) -> (vector<4x8xf32>) {
        %t1320 = arith.maximumf %t1312, %tile : vector<4x8xf32>
        %t1321 = arith.constant dense<31.5> : vector<4x8xf32>
        %t1322 = arith.subf %t1321, %t1318 : vector<4x8xf32>
        %t1323 = arith.addf %t1315, %t1315 : vector<4x8xf32>
        %t1324 = arith.constant dense<2.5> : vector<4x8xf32>
        scf.yield %t1324 : vector<4x8xf32>
      }
      %t1325 = arith.maximumf %t1312, %t1315 : vector<4x8xf32>
      %t1326 = scf.for %t1328 = %zero to %size step %one iter_args(%t1327 = %t1315) -> (vector<4x8xf32>) {
        %t1329 = arith.subf %t1327, %t1312 : vector<4x8xf32>
        %t1330 = arith.mulf %t1315, %t1327 : vector<4x8xf32>
        %t1331 = arith.subf %t1325, %t1317 : vector<4x8xf32>
        %t1332 = arith.mulf %t1327, %t1327 : vector<4x8xf32>
        %t1333 = arith.subf %t1331, %t1329 : vector<4x8xf32>
        scf.yield %t1333 : vector<4x8xf32>
      }
      %t1334 = arith.subf %t1315, %t1315 : vector<4x8xf32>
      %t1335 = scf.for %t1337 = %zero to %size step %one iter_args(%t1336 = %t1315) -> (vector<4x8xf32>) {
        %t1338 = arith.maximumf %t1336, %t1336 : vector<4x8xf32>
        %t1339 = arith.constant dense<32.5> : vector<4x8xf32>
        %t1340 = arith.constant dense<47.5> : vector<4x8xf32>
        %t1341 = arith.subf %t1336, %t1336 : vector<4x8xf32>
        %t1342 = arith.mulf %t1340, %t1338 : vector<4x8xf32>
        %t1343 = arith.addf %t1338, %t1342 : vector<4x8xf32>
        scf.yield %t1343 : vector<4x8xf32>
      }
      %t1344 = scf.if %flag -> (vector<4x8xf32>) {
        %t1345 = arith.constant dense<11.5> : vector<4x8xf32>
        %t1346 = arith.mulf %t1345, %t1345 : vector<4x8xf32>
        %t1347 = arith.mulf %t1334, %t1335 : vector<4x8xf32>
        %t1348 = arith.constant dense<4.5> : vector<4x8xf32>
        %t1349 = arith.addf %t1345, %t1348 : vector<4x8xf32>
        scf.yield %t1349 : vector<4x8xf32>
      } else {
        %t1350 = arith.constant dense<72.5> : vector<4x8xf32>
        %t1351 = arith.maximumf %t1350, %t1335 : vector<4x8xf32>
        %t1352 = arith.constant dense<99.5> : vector<4x8xf32>
        %t1353 = arith.subf %t1335, %t1350 : vector<4x8xf32>
        %t1354 = arith.constant dense<58.5> : vector<4x8xf32>
        %t1355 = arith.subf %t1351, %t1353 : vector<4x8xf32>
        scf.yield %t1355 : vector<4x8xf32>
      }
      scf.yield %t1344 : vector<4x8xf32>
    }
    %t1356 = scf.for %t1358 = %zero to %size step %one iter_args(%t1357 = %t1314) -> (vector<4x8xf32>) {
      %t1359 = arith.maximumf %t1314, %t1310 : vector<4x8xf32>
      %t1360 = arith.addf %t1359, %t1357 : vector<4x8xf32>
      %t1361 = scf.if %flag -> (vector<4x8xf32>) {
        %t1362 = arith.subf %t1360, %t1312 : vector<4x8xf32>
        %t1363 = arith.mulf %t1359, %t1359 : vector<4x8xf32>
        %t1364 = arith.maximumf %t1357, %t1359 : vector<4x8xf32>
        %t1365 = arith.constant dense<46.5> : vector<4x8xf32>
        scf.yield %t1365 : vector<4x8xf32>
      } else {
        %t1366 = arith.constant dense<12.5> : vector<4x8xf32>
        %t1367 = arith.constant dense<2.5> : vector<4x8xf32>
        %t1368 = arith.addf %t1359, %t1360 : vector<4x8xf32>
        scf.yield %t1368 : vector<4x8xf32>
      }
      %t1369 = arith.constant dense<29.5> : vector<4x8xf32>
      %t1370 = arith.addf %t1357, %t1360 : vector<4x8xf32>
      scf.yield %t1370 : vector<4x8xf32>
    }
    %t1371 = arith.constant dense<41.5> : vector<4x8xf32>
    %t1372 = scf.for %t1374 = %zero to %size step %one iter_args(%t1373 = %t1356) -> (vector<4x8xf32>) {
      %t1375 = arith.constant dense<28.5> : vector<4x8xf32>
      %t1376 = scf.for %t1378 = %zero to %size step %one iter_args(%t1377 = %t1356) -> (vector<4x8xf32>) {
        %t1379 = arith.addf %t1375, %t1373 : vector<4x8xf32>
        %t1380 = arith.maximumf %t1371, %t1377 : vector<4x8xf32>
        %t1381 = arith.mulf %t1373, %t1373 : vector<4x8xf32>
        %t1382 = arith.maximumf %t1375, %t1377 : vector<4x8xf32>
        %t1383 = arith.addf %t1377, %t1379 : vector<4x8xf32>
        %t1384 = arith.subf %t1382, %t1382 : vector<4x8xf32>
        scf.yield %t1384 : vector<4x8xf32>
      }
      %t1385 = arith.constant dense<75.5> : vector<4x8xf32>
      %t1386 = scf.if %flag -> (vector<4x8xf32>) {
        %t1387 = arith.constant dense<56.5> : vector<4x8xf32>
        %t1388 = arith.subf %t1387, %t1375 : vector<4x8xf32>
        %t1389 = arith.addf %t1375, %t1388 : vector<4x8xf32>
        %t1390 = arith.maximumf %t1387, %t1376 : vector<4x8xf32>
        %t1391 = arith.maximumf %t1388, %t1389 : vector<4x8xf32>
        %t1392 = arith.mulf %t1390, %t1388 : vector<4x8xf32>
        scf.yield %t1392 : vector<4x8xf32>
      } else {
        %t1393 = arith.maximumf %t1371, %t1373 : vector<4x8xf32>
        %t1394 = arith.subf %t1375, %t1373 : vector<4x8xf32>
        %t1395 = arith.maximumf %t1393, %t1375 : vector<4x8xf32>
        scf.yield %t1395 : vector<4x8xf32>
      }
      %t1396 = arith.addf %t1373, %t1373 : vector<4x8xf32>
      scf.yield %t1396 : vector<4x8xf32>
    }
    %t1397 = arith.addf %t1314, %t1371 : vector<4x8xf32>
    scf.yield %t1397 : vector<4x8xf32>
  }
  %t1398 = arith.mulf %t1311, %tile : vector<4x8xf32>
  %t1399 = scf.for %t1401 = %zero to %size step %one iter_args(%t1400 = %tile) -> (vector<4x8xf32>) {
    %t1402 = scf.for %t1404 = %zero to %size step %one iter_args(%t1403 = %t1398) -> (vector<4x8xf32>) {
      %t1405 = arith.constant dense<30.5> : vector<4x8xf32>
      %t1406 = scf.if %flag -> (vector<4x8xf32>) {
        %t1407 = arith.addf %t1311, %t1400 : vector<4x8xf32>
        %t1408 = arith.subf %t1400, %t1403 : vector<4x8xf32>
        %t1409 = arith.mulf %t1408, %t1408 : vector<4x8xf32>
        %t1410 = arith.subf %t1407, %t1403 : vector<4x8xf32>
        %t1411 = arith.mulf %t1410, %t1405 : vector<4x8xf32>
        scf.yield %t1411 : vector<4x8xf32>
      } else {
        %t1412 = arith.maximumf %t1398, %t1400 : vector<4x8xf32>
        %t1413 = arith.addf %t1412, %t1412 : vector<4x8xf32>
        %t1414 = arith.subf %t1413, %t1405 : vector<4x8xf32>
        %t1415 = arith.maximumf %t1414, %t1403 : vector<4x8xf32>
        scf.yield %t1415 : vector<4x8xf32>
      }
      %t1416 = scf.for %t1418 = %zero to %size step %one iter_args(%t1417 = %t1398) -> (vector<4x8xf32>) {
        %t1419 = arith.constant dense<85.5> : vector<4x8xf32>
        %t1420 = arith.maximumf %t1406, %t1405 : vector<4x8xf32>
        %t1421 = arith.addf %t1417, %t1405 : vector<4x8xf32>
        %t1422 = arith.subf %t1421, %t1420 : vector<4x8xf32>
        %t1423 = arith.constant dense<48.5> : vector<4x8xf32>
        scf.yield %t1423 : vector<4x8xf32>
      }
      scf.yield %t1416 : vector<4x8xf32>
    }
    %t1424 = scf.for %t1426 = %zero to %size step %one iter_args(%t1425 = %t1402) -> (vector<4x8xf32>) {
      %t1427 = arith.maximumf %t1400, %t1402 : vector<4x8xf32>
      %t1428 = arith.subf %t1425, %t1402 : vector<4x8xf32>
      %t1429 = arith.maximumf %t1400, %t1402 : vector<4x8xf32>
      %t1430 = arith.subf %t1427, %t1425 : vector<4x8xf32>
      scf.yield %t1430 : vector<4x8xf32>
    }
    %t1431 = scf.if %flag -> (vector<4x8xf32>) {
      %t1432 = arith.maximumf %t1402, %t1424 : vector<4x8xf32>
      %t1433 = arith.mulf %t1402, %t1400 : vector<4x8xf32>
      %t1434 = arith.constant dense<34.5> : vector<4x8xf32>
      %t1435 = arith.addf %t1433, %t1424 : vector<4x8xf32>
      scf.yield %t1435 : vector<4x8xf32>
    } else {
      %t1436 = arith.constant dense<2.5> : vector<4x8xf32>
      %t1437 = arith.subf %t1424, %t1400 : vector<4x8xf32>
      %t1438 = scf.for %t1440 = %zero to %size step %one iter_args(%t1439 = %t1400) -> (vector<4x8xf32>) {
        %t1441 = arith.subf %t1439, %t1439 : vector<4x8xf32>
        %t1442 = arith.mulf %t1436, %t1439 : vector<4x8xf32>
        %t1443 = arith.constant dense<34.5> : vector<4x8xf32>
        scf.yield %t1443 : vector<4x8xf32>
      }
      %t1444 = scf.for %t1446 = %zero to %size step %one iter_args(%t1445 = %t1437) -> (vector<4x8xf32>) {
        %t1447 = arith.constant dense<43.5> : vector<4x8xf32>
        %t1448 = arith.subf %t1447, %t1445 : vector<4x8xf32>
        %t1449 = arith.constant dense<8.5> : vector<4x8xf32>
        %t1450 = arith.addf %t1447, %t1438 : vector<4x8xf32>
        %t1451 = arith.mulf %t1447, %t1449 : vector<4x8xf32>
        scf.yield %t1451 : vector<4x8xf32>
      }
      scf.yield %t1444 : vector<4x8xf32>
    }
    %t1452 = arith.maximumf %t1400, %t1424 : vector<4x8xf32>
    %t1453 = arith.addf %t1424, %t1431 : vector<4x8xf32>
    scf.yield %t1453 : vector<4x8xf32>
  }
  %called = call @layer9(%t1399, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer12(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1454 = scf.if %flag -> (vector<4x8xf32>) {
    %t1455 = arith.maximumf %tile, %tile : vector<4x8xf32>
    %t1456 = arith.constant dense<92.5> : vector<4x8xf32>
    %t1457 = scf.for %t1459 = %zero to %size step %one iter_args(%t1458 = %t1456) -> (vector<4x8xf32>) {
      %t1460 = arith.subf %t1455, %t1456 : vector<4x8xf32>
      %t1461 = arith.addf %t1460, %t1455 : vector<4x8xf32>
      %t1462 = scf.for %t1464 = %zero to %size step %one iter_args(%t1463 = %t1455) -> (vector<4x8xf32>) {
        %t1465 = arith.maximumf %t1460, %t1458 : vector<4x8xf32>
        %t1466 = arith.maximumf %t1458, %t1461 : vector<4x8xf32>
        %t1467 = arith.addf %t1460, %t1461 : vector<4x8xf32>
        scf.yield %t1467 : vector<4x8xf32>
      }
      scf.yield %t1462 : vector<4x8xf32>
    }
    %t1468 = arith.mulf %t1457, %t1455 : vector<4x8xf32>
    %t1469 = scf.if %flag -> (vector<4x8xf32>) {
      %t1470 = scf.if %flag -> (vector<4x8xf32>) {
        %t1471 = arith.subf %t1455, %t1455 : vector<4x8xf32>
        %t1472 = arith.maximumf %t1471, %t1456 : vector<4x8xf32>
        %t1473 = arith.addf %t1457, %t1457 : vector<4x8xf32>
        %t1474 = arith.maximumf %t1473, %t1473 : vector<4x8xf32>
        scf.yield %t1474 : vector<4x8xf32>
      } else {
        %t1475 = arith.constant dense<49.5> : vector<4x8xf32>
        %t1476 = arith.maximumf %t1456, %t1475 : vector<4x8xf32>
        %t1477 = arith.maximumf %t1457, %t1457 : vector<4x8xf32>
        %t1478 = arith.addf %t1457, %t1468 : vector<4x8xf32>
        %t1479 = arith.mulf %t1476, %t1477 : vector<4x8xf32>
        %t1480 = arith.constant dense<64.5> : vector<4x8xf32>
        scf.yield %t1480 : vector<4x8xf32>
      }
      %t1481 = scf.for %t1483 = %zero to %size step %one iter_args(%t1482 = %t1468) -> (vector<4x8xf32>) {
        %t1484 = arith.subf %t1482, %t1456 : vector<4x8xf32>
        %t1485 = arith.subf %t1470, %t1457 : vector<4x8xf32>
        %t1486 = arith.maximumf %t1485, %t1468 : vector<4x8xf32>
        %t1487 = arith.constant dense<83.5> : vector<4x8xf32>
        %t1488 = arith.maximumf %t1485, %t1484 : vector<4x8xf32>
        scf.yield %t1488 : vector<4x8xf32>
      }
      %t1489 = arith.addf %t1470, %t1470 : vector<4x8xf32>
      %t1490 = scf.for %t1492 = %zero to %size step %one iter_args(%t1491 = %t1468) -> (vector<4x8xf32>) {
        %t1493 = arith.addf %t1468, %t1481 : vector<4x8xf32>
        %t1494 = arith.constant dense<55.5> : vector<4x8xf32>
        %t1495 = arith.addf %t1494, %t1493 : vector<4x8xf32>
        %t1496 = arith.mulf %t1493, %t1495 : vector<4x8xf32>
        scf.yield %t1496 : vector<4x8xf32>
      }
      %t1497 = scf.for %t1499 = %zero to %size step %one iter_args(%t1498 = %t1490) -> (vector<4x8xf32>) {
        %t1500 = arith.addf %t1470, %t1498 : vector<4x8xf32>
        %t1501 = arith.addf %t1489, %t1490 : vector<4x8xf32>
        %t1502 = arith.maximumf %t1490, %t1500 : vector<4x8xf32>
        %t1503 = arith.subf %t1501, %t1501 : vector<4x8xf32>
        scf.yield %t1503 : vector<4x8xf32>
      }
      %t1504 = arith.maximumf %t1481, %t1470 : vector<4x8xf32>
      scf.yield %t1504 : vector<4x8xf32>
    } else {
      %t1505 = arith.mulf %t1468, %t1456 : vector<4x8xf32>
      %t1506 = scf.if %flag -> (vector<4x8xf32>) {
        %t1507 = arith.subf %t1468, %t1456 : vector<4x8xf32>
        %t1508 = arith.addf %t1507, %t1507 : vector<4x8xf32>
        %t1509 = arith.maximumf %t1508, %t1508 : vector<4x8xf32>
        %t1510 = arith.mulf %t1509, %t1509 : vector<4x8xf32>
        %t1511 = arith.subf %t1505, %t1505 : vector<4x8xf32>
        scf.yield %t1511 : vector<4x8xf32>
      } else {
        %t1512 = arith.mulf %t1505, %t1456 : vector<4x8xf32>
        %t1513 = arith.addf %t1505, %t1512 : vector<4x8xf32>
        %t1514 = arith.constant dense<71.5> : vector<4x8xf32>
        %t1515 = arith.maximumf %t1505, %t1512 : vector<4x8xf32>
        %t1516 = arith.subf %t1512, %t1515 : vector<4x8xf32>
        %t1517 = arith.mulf %t1514, %t1513 : vector<4x8xf32>
        scf.yield %t1517 : vector<4x8xf32>
      }
      %t1518 = arith.mulf %t1468, %t1456 : vector<4x8xf32>
      scf.yield %t1518 : vector<4x8xf32>
    }
    %t1519 = arith.addf %t1468, %t1457 : vector<4x8xf32>
    scf.yield %t1519 : vector<4x8xf32>
  } else {
    %t1520 = arith.addf %tile, %tile : vector<4x8xf32>
    %t1521 = scf.for %t1523 = %zero to %size step %one iter_args(%t1522 = %tile) -> (vector<4x8xf32>) {
      %t1524 = arith.subf %t1520, %t1522 : vector<4x8xf32>
      %t1525 = scf.for %t1527 = %zero to %size step %one iter_args(%t1526 = %t1524) -> (vector<4x8xf32>) {
        %t1528 = arith.maximumf %t1522, %t1520 : vector<4x8xf32>
        %t1529 = arith.mulf %t1522, %t1526 : vector<4x8xf32>
        %t1530 = arith.maximumf %t1526, %t1522 : vector<4x8xf32>
        %t1531 = arith.mulf %t1530, %t1528 : vector<4x8xf32>
        %t1532 = arith.mulf %t1531, %t1530 : vector<4x8xf32>
        scf.yield %t1532 : vector<4x8xf32>
      }
      %t1533 = scf.if %flag -> (vector<4x8xf32>) {
        %t1534 = arith.subf %t1525, %t1525 : vector<4x8xf32>
        %t1535 = arith.constant dense<63.5> : vector<4x8xf32>
        %t1536 = arith.mulf %t1522, %t1525 : vector<4x8xf32>
        scf.yield %t1536 : vector<4x8xf32>
      } else {
        %t1537 = arith.subf %t1520, %t1525 : vector<4x8xf32>
        %t1538 = arith.mulf %t1525, %t1522 : vector<4x8xf32>
        %t1539 = arith.subf %t1522, %t1525 : vector<4x8xf32>
        %t1540 = arith.subf %t1538, %t1537 : vector<4x8xf32>
        scf.yield %t1540 : vector<4x8xf32>
      }
      %t1541 = arith.maximumf %t1520, %t1525 : vector<4x8xf32>
      %t1542 = arith.constant dense<71.5> : vector<4x8xf32>
      scf.yield %t1542 : vector<4x8xf32>
    }
    %t1543 = scf.if %flag -> (vector<4x8xf32>) {
      %t1544 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t1545 = arith.constant dense<83.5> : vector<4x8xf32>
      %t1546 = arith.addf %t1521, %t1545 : vector<4x8xf32>
      %t1547 = scf.for %t1549 = %zero to %size step %one iter_args(%t1548 = %t1520) -> (vector<4x8xf32>) {
        %t1550 = arith.addf %t1521, %t1548 : vector<4x8xf32>
        %t1551 = arith.mulf %t1548, %t1545 : vector<4x8xf32>
        %t1552 = arith.mulf %t1551, %t1546 : vector<4x8xf32>
        %t1553 = arith.constant dense<77.5> : vector<4x8xf32>
        %t1554 = arith.constant dense<47.5> : vector<4x8xf32>
        %t1555 = arith.constant dense<45.5> : vector<4x8xf32>
        scf.yield %t1555 : vector<4x8xf32>
      }
      %t1556 = arith.constant dense<38.5> : vector<4x8xf32>
      scf.yield %t1556 : vector<4x8xf32>
    } else {
      %t1557 = arith.maximumf %t1521, %tile : vector<4x8xf32>
      %t1558 = scf.for %t1560 = %zero to %size step %one iter_args(%t1559 = %t1520) -> (vector<4x8xf32>) {
        %t1561 = arith.constant dense<34.5> : vector<4x8xf32>
        %t1562 = arith.constant dense<58.5> : vector<4x8xf32>
        %t1563 = arith.subf %t1561, %t1559 : vector<4x8xf32>
        %t1564 = arith.mulf %t1562, %t1562 : vector<4x8xf32>
        %t1565 = arith.subf %t1564, %t1563 : vector<4x8xf32>
        %t1566 = arith.addf %t1562, %t1562 : vector<4x8xf32>
        scf.yield %t1566 : vector<4x8xf32>
      }
      %t1567 = arith.maximumf %tile, %t1558 : vector<4x8xf32>
      %t1568 = scf.if %flag -> (vector<4x8xf32>) {
        %t1569 = arith.subf %t1557, %t1520 : vector<4x8xf32>
        %t1570 = arith.maximumf %t1569, %t1567 : vector<4x8xf32>
        %t1571 = arith.maximumf %t1570, %t1569 : vector<4x8xf32>
        %t1572 = arith.mulf %t1567, %t1571 : vector<4x8xf32>
        %t1573 = arith.subf %t1571, %t1567 : vector<4x8xf32>
        scf.yield %t1573 : vector<4x8xf32>
      } else {
        %t1574 = arith.maximumf %t1520, %t1557 : vector<4x8xf32>
        %t1575 = arith.mulf %t1557, %t1557 : vector<4x8xf32>
        %t1576 = arith.constant dense<70.5> : vector<4x8xf32>
        scf.yield %t1576 : vector<4x8xf32>
      }
      scf.yield %t1568 : vector<4x8xf32>
    }
    %t1577 = scf.if %flag -> (vector<4x8xf32>) {
      %t1578 = scf.if %flag -> (vector<4x8xf32>) {
        %t1579 = arith.mulf %t1520, %t1543 : vector<4x8xf32>
        %t1580 = arith.maximumf %tile, %tile : vector<4x8xf32>
        %t1581 = arith.constant dense<84.5> : vector<4x8xf32>
        %t1582 = arith.addf %t1579, %t1581 : vector<4x8xf32>
        %t1583 = arith.mulf %t1543, %t1543 : vector<4x8xf32>
        %t1584 = arith.maximumf %t1580, %t1581 : vector<4x8xf32>
        scf.yield %t1584 : vector<4x8xf32>
      } else {
        %t1585 = arith.addf %t1543, %t1543 : vector<4x8xf32>
        %t1586 = arith.maximumf %t1520, %t1520 : vector<4x8xf32>
        %t1587 = arith.subf %t1585, %t1586 : vector<4x8xf32>
        %t1588 = arith.maximumf %t1585, %t1521 : vector<4x8xf32>
        scf.yield %t1588 : vector<4x8xf32>
      }
      %t1589 = arith.addf %tile, %t1520 : vector<4x8xf32>
      %t1590 = arith.subf %t1578, %t1589 : vector<4x8xf32>
      %t1591 = scf.for %t1593 = %zero to %size step %one iter_args(%t1592 = %t1590) -> (vector<4x8xf32>) {
        %t1594 = arith.mulf %t1592, %t1543 : vector<4x8xf32>
        %t1595 = arith.addf %t1592, %t1589 : vector<4x8xf32>
        %t1596 = arith.addf %t1595, %t1589 : vector<4x8xf32>
        %t1597 = arith.subf %t1594, %t1595 : vector<4x8xf32>
        %t1598 = arith.maximumf %t1594, %t1596 : vector<4x8xf32>
        %t1599 = arith.mulf %t1594, %t1596 : vector<4x8xf32>
        scf.yield %t1599 : vector<4x8xf32>
      }
      scf.yield %t1591 : vector<4x8xf32>
    } else {
      %t1600 = scf.for %t1602 = %zero to %size step %one iter_args(%t1601 = %t1543) -> (vector<4x8xf32>) {
        %t1603 = arith.maximumf %t1520, %t1543 : vector<4x8xf32>
        %t1604 = arith.subf %t1520, %t1603 : vector<4x8xf32>
        %t1605 = arith.subf %t1521, %t1603 : vector<4x8xf32>
        %t1606 = arith.mulf %t1603, %t1601 : vector<4x8xf32>
        %t1607 = arith.addf %t1603, %t1605 : vector<4x8xf32>
        %t1608 = arith.maximumf %t1607, %t1607 : vector<4x8xf32>
        scf.yield %t1608 : vector<4x8xf32>
      }
      %t1609 = arith.subf %tile, %t1600 : vector<4x8xf32>
      %t1610 = scf.for %t1612 = %zero to %size step %one iter_args(%t1611 = %t1543) -> (vector<4x8xf32>) {
        %t1613 = arith.mulf %t1611, %t1611 : vector<4x8xf32>
        %t1614 = arith.addf %t1611, %t1613 : vector<4x8xf32>
        %t1615 = arith.subf %t1614, %t1611 : vector<4x8xf32>
        %t1616 = arith.mulf %t1615, %t1614 : vector<4x8xf32>
        scf.yield %t1616 : vector<4x8xf32>
      }
      %t1617 = arith.mulf %t1610, %t1600 : vector<4x8xf32>
      %t1618 = scf.for %t1620 = %zero to %size step %one iter_args(%t1619 = %t1617) -> (vector<4x8xf32>) {
        %t1621 = arith.addf %t1617, %t1617 : vector<4x8xf32>
        %t1622 = arith.maximumf %t1617, %t1619 : vector<4x8xf32>
        %t1623 = arith.subf %t1610, %t1619 : vector<4x8xf32>
        scf.yield %t1623 : vector<4x8xf32>
      }
      %t1624 = arith.mulf %t1600, %t1609 : vector<4x8xf32>
      scf.yield %t1624 : vector<4x8xf32>
    }
    scf.yield %t1577 : vector<4x8xf32>
  }
  %t1625 = scf.if %flag -> (vector<4x8xf32>) {
    %t1626 = scf.if %flag -> (vector<4x8xf32>) {
      %t1627 = arith.addf %t1454, %tile : vector<4x8xf32>
      %t1628 = scf.if %flag -> (vector<4x8xf32>) {
        %t1629 = arith.subf %tile, %t1454 : vector<4x8xf32>
        %t1630 = arith.constant dense<74.5> : vector<4x8xf32>
        %t1631 = arith.mulf %t1627, %t1627 : vector<4x8xf32>
        %t1632 = arith.maximumf %t1630, %t1454 : vector<4x8xf32>
        %t1633 = arith.maximumf %t1630, %t1627 : vector<4x8xf32>
        scf.yield %t1633 : vector<4x8xf32>
      } else {
        %t1634 = arith.addf %t1454, %t1627 : vector<4x8xf32>
        %t1635 = arith.constant dense<29.5> : vector<4x8xf32>
        %t1636 = arith.mulf %tile, %t1454 : vector<4x8xf32>
        %t1637 = arith.maximumf %t1636, %t1636 : vector<4x8xf32>
        %t1638 = arith.subf %t1634, %t1634 : vector<4x8xf32>
        %t1639 = arith.addf %t1634, %t1634 : vector<4x8xf32>
        scf.yield %t1639 : vector<4x8xf32>
      }
      %t1640 = scf.for %t1642 = %zero to %size step %one iter_args(%t1641 = %t1628) -> (vector<4x8xf32>) {
        %t1643 = arith.subf %t1641, %tile : vector<4x8xf32>
        %t1644 = arith.maximumf %t1643, %t1641 : vector<4x8xf32>
        %t1645 = arith.mulf %t1644, %t1628 : vector<4x8xf32>
        scf.yield %t1645 : vector<4x8xf32>
      }
      %t1646 = scf.if %flag -> (vector<4x8xf32>) {
        %t1647 = arith.mulf %t1454, %tile : vector<4x8xf32>
        %t1648 = arith.mulf %t1454, %t1640 : vector<4x8xf32>
        %t1649 = arith.addf %t1628, %t1640 : vector<4x8xf32>
        scf.yield %t1649 : vector<4x8xf32>
      } else {
        %t1650 = arith.addf %tile, %t1454 : vector<4x8xf32>
        %t1651 = arith.maximumf %t1650, %t1454 : vector<4x8xf32>
        %t1652 = arith.maximumf %t1651, %t1628 : vector<4x8xf32>
        %t1653 = arith.maximumf %t1651, %t1651 : vector<4x8xf32>
        %t1654 = arith.maximumf %t1650, %t1650 : vector<4x8xf32>
        scf.yield %t1654 : vector<4x8xf32>
      }
      %t1655 = arith.mulf %t1627, %t1640 : vector<4x8xf32>
      %t1656 = arith.maximumf %t1640, %t1655 : vector<4x8xf32>
      scf.yield %t1656 : vector<4x8xf32>
    } else {
      %t1657 = arith.subf %tile, %t1454 : vector<4x8xf32>
      %t1658 = scf.if %flag -> (vector<4x8xf32>) {
        %t1659 = arith.maximumf %tile, %tile : vector<4x8xf32>
        %t1660 = arith.constant dense<56.5> : vector<4x8xf32>
        %t1661 = arith.mulf %t1657, %t1454 : vector<4x8xf32>
        %t1662 = arith.mulf %t1659, %t1454 : vector<4x8xf32>
        %t1663 = arith.mulf %t1659, %t1659 : vector<4x8xf32>
        %t1664 = arith.addf %t1662, %t1660 : vector<4x8xf32>
        scf.yield %t1664 : vector<4x8xf32>
      } else {
        %t1665 = arith.mulf %t1657, %tile : vector<4x8xf32>
        %t1666 = arith.subf %t1454, %t1454 : vector<4x8xf32>
        %t1667 = arith.mulf %tile, %t1657 : vector<4x8xf32>
        %t1668 = arith.constant dense<58.5> : vector<4x8xf32>
        %t1669 = arith.mulf %t1667, %t1666 : vector<4x8xf32>
        scf.yield %t1669 : vector<4x8xf32>
      }
      %t1670 = scf.if %flag -> (vector<4x8xf32>) {
        %t1671 = arith.addf %tile, %tile : vector<4x8xf32>
        %t1672 = arith.subf %t1454, %t1658 : vector<4x8xf32>
        %t1673 = arith.addf %t1672, %t1672 : vector<4x8xf32>
        %t1674 = arith.addf %t1657, %t1673 : vector<4x8xf32>
        %t1675 = arith.subf %t1674, %t1674 : vector<4x8xf32>
        scf.yield %t1675 : vector<4x8xf32>
      } else {
        %t1676 = arith.maximumf %tile, %t1658 : vector<4x8xf32>
        %t1677 = arith.addf %tile, %tile : vector<4x8xf32>
        %t1678 = arith.mulf %t1658, %t1658 : vector<4x8xf32>
        %t1679 = arith.subf %t1677, %t1658 : vector<4x8xf32>
        %t1680 = arith.constant dense<3.5> : vector<4x8xf32>
        %t1681 = arith.maximumf %t1680, %t1676 : vector<4x8xf32>
        scf.yield %t1681 : vector<4x8xf32>
      }
      %t1682 = arith.subf %t1658, %tile : vector<4x8xf32>
      scf.yield %t1682 : vector<4x8xf32>
    }
    %t1683 = arith.mulf %tile, %t1626 : vector<4x8xf32>
    %t1684 = arith.mulf %tile, %t1626 : vector<4x8xf32>
    %t1685 = scf.for %t1687 = %zero to %size step %one iter_args(%t1686 = %t1454) -> (vector<4x8xf32>) {
      %t1688 = arith.constant dense<26.5> : vector<4x8xf32>
      %t1689 = arith.constant dense<59.5> : vector<4x8xf32>
      %t1690 = scf.if %flag -> (vector<4x8xf32>) {
        %t1691 = arith.constant dense<40.5> : vector<4x8xf32>
        %t1692 = arith.mulf %t1686, %t1686 : vector<4x8xf32>
        %t1693 = arith.constant dense<56.5> : vector<4x8xf32>
        scf.yield %t1693 : vector<4x8xf32>
      } else {
        %t1694 = arith.addf %t1688, %t1684 : vector<4x8xf32>
        %t1695 = arith.constant dense<32.5> : vector<4x8xf32>
        %t1696 = arith.addf %t1695, %t1689 : vector<4x8xf32>
        scf.yield %t1696 : vector<4x8xf32>
      }
      %t1697 = arith.constant dense<28.5> : vector<4x8xf32>
      scf.yield %t1697 : vector<4x8xf32>
    }
    scf.yield %t1685 : vector<4x8xf32>
  } else {
    %t1698 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t1699 = scf.for %t1701 = %zero to %size step %one iter_args(%t1700 = %t1454) -> (vector<4x8xf32>) {
      %t1702 = scf.for %t1704 = %zero to %size step %one iter_args(%t1703 = %tile) -> (vector<4x8xf32>) {
        %t1705 = arith.mulf %t1454, %t1703 : vector<4x8xf32>
        %t1706 = arith.mulf %t1698, %t1703 : vector<4x8xf32>
        %t1707 = arith.subf %t1698, %t1700 : vector<4x8xf32>
        %t1708 = arith.constant dense<51.5> : vector<4x8xf32>
        %t1709 = arith.addf %t1703, %t1706 : vector<4x8xf32>
        scf.yield %t1709 : vector<4x8xf32>
      }
      %t1710 = arith.mulf %t1700, %t1698 : vector<4x8xf32>
      %t1711 = scf.for %t1713 = %zero to %size step %one iter_args(%t1712 = %t1454) -> (vector<4x8xf32>) {
        %t1714 = arith.maximumf %t1698, %t1700 : vector<4x8xf32>
        %t1715 = arith.mulf %t1712, %t1710 : vector<4x8xf32>
        %t1716 = arith.subf %t1710, %t1710 : vector<4x8xf32>
        %t1717 = arith.mulf %t1714, %t1716 : vector<4x8xf32>
        scf.yield %t1717 : vector<4x8xf32>
      }
      %t1718 = arith.constant dense<9.5> : vector<4x8xf32>
      %t1719 = scf.for %t1721 = %zero to %size step %one iter_args(%t1720 = %t1710) -> (vector<4x8xf32>) {
        %t1722 = arith.mulf %t1720, %t1718 : vector<4x8xf32>
        %t1723 = arith.mulf %t1720, %t1722 : vector<4x8xf32>
        %t1724 = arith.maximumf %t1722, %t1718 : vector<4x8xf32>
        %t1725 = arith.subf %t1718, %t1720 : vector<4x8xf32>
        scf.yield %t1725 : vector<4x8xf32>
      }
      scf.yield %t1719 : vector<4x8xf32>
    }
    %t1726 = scf.if %flag -> (vector<4x8xf32>) {
      %t1727 = scf.for %t1729 = %zero to %size step %one iter_args(%t1728 = %t1699) -> (vector<4x8xf32>) {
        %t1730 = arith.addf %t1728, %t1698 : vector<4x8xf32>
        %t1731 = arith.subf %t1698, %t1699 : vector<4x8xf32>
        %t1732 = arith.addf %t1728, %t1699 : vector<4x8xf32>
        %t1733 = arith.addf %t1728, %t1732 : vector<4x8xf32>
        scf.yield %t1733 : vector<4x8xf32>
      }
      %t1734 = arith.subf %t1699, %t1698 : vector<4x8xf32>
      %t1735 = scf.if %flag -> (vector<4x8xf32>) {
        %t1736 = arith.subf %t1699, %t1454 : vector<4x8xf32>
        %t1737 = arith.addf %t1727, %t1698 : vector<4x8xf32>
        %t1738 = arith.addf %t1736, %t1727 : vector<4x8xf32>
        %t1739 = arith.maximumf %t1738, %t1736 : vector<4x8xf32>
        %t1740 = arith.mulf %t1737, %t1739 : vector<4x8xf32>
        %t1741 = arith.addf %t1740, %t1739 : vector<4x8xf32>
        scf.yield %t1741 : vector<4x8xf32>
      } else {
        %t1742 = arith.maximumf %t1454, %t1698 : vector<4x8xf32>
        %t1743 = arith.addf %t1698, %t1698 : vector<4x8xf32>
        %t1744 = arith.mulf %t1734, %t1734 : vector<4x8xf32>
        %t1745 = arith.subf %t1742, %t1734 : vector<4x8xf32>
        scf.yield %t1745 : vector<4x8xf32>
      }
      scf.yield %t1735 : vector<4x8xf32>
    } else {
      %t1746 = arith.mulf %t1698, %tile : vector<4x8xf32>
      %t1747 = arith.mulf %t1699, %tile : vector<4x8xf32>
      %t1748 = arith.mulf %t1699, %t1747 : vector<4x8xf32>
      scf.yield %t1748 : vector<4x8xf32>
    }
    %t1749 = arith.addf %t1698, %t1699 : vector<4x8xf32>
    scf.yield %t1749 : vector<4x8xf32>
  }
  %t1750 = arith.constant dense<49.5> : vector<4x8xf32>
  %called = call @layer7(%t1750, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer13(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1751 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t1752 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t1753 = scf.if %flag -> (vector<4x8xf32>) {
    %t1754 = scf.for %t1756 = %zero to %size step %one iter_args(%t1755 = %tile) -> (vector<4x8xf32>) {
      %t1757 = scf.for %t1759 = %zero to %size step %one iter_args(%t1758 = %t1755) -> (vector<4x8xf32>) {
        %t1760 = arith.mulf %t1752, %t1758 : vector<4x8xf32>
        %t1761 = arith.maximumf %t1755, %t1760 : vector<4x8xf32>
        %t1762 = arith.maximumf %t1758, %t1761 : vector<4x8xf32>
        %t1763 = arith.mulf %t1755, %t1758 : vector<4x8xf32>
        scf.yield %t1763 : vector<4x8xf32>
      }
      %t1764 = arith.mulf %t1751, %t1751 : vector<4x8xf32>
      %t1765 = scf.if %flag -> (vector<4x8xf32>) {
        %t1766 = arith.subf %t1755, %t1752 : vector<4x8xf32>
        %t1767 = arith.constant dense<9.5> : vector<4x8xf32>
        %t1768 = arith.maximumf %t1755, %t1757 : vector<4x8xf32>
        %t1769 = arith.mulf %t1768, %t1757 : vector<4x8xf32>
        %t1770 = arith.mulf %t1764, %t1769 : vector<4x8xf32>
        %t1771 = arith.constant dense<71.5> : vector<4x8xf32>
        scf.yield %t1771 : vector<4x8xf32>
      } else {
        %t1772 = arith.addf %t1764, %t1751 : vector<4x8xf32>
        %t1773 = arith.mulf %t1757, %t1752 : vector<4x8xf32>
        %t1774 = arith.mulf %t1755, %t1772 : vector<4x8xf32>
        %t1775 = arith.mulf %t1773, %t1757 : vector<4x8xf32>
        %t1776 = arith.constant dense<93.5> : vector<4x8xf32>
        scf.yield %t1776 : vector<4x8xf32>
      }
      %t1777 = arith.addf %t1757, %t1765 : vector<4x8xf32>
      %t1778 = arith.constant dense<85.5> : vector<4x8xf32>
      scf.yield %t1778 : vector<4x8xf32>
    }
    %t1779 = scf.for %t1781 = %zero to %size step %one iter_args(%t1780 = %t1751) -> (vector<4x8xf32>) {
      %t1782 = arith.maximumf %t1752, %tile : vector<4x8xf32>
      %t1783 = arith.mulf %t1754, %t1751 : vector<4x8xf32>
      %t1784 = arith.constant dense<87.5> : vector<4x8xf32>
      %t1785 = arith.mulf %t1782, %t1754 : vector<4x8xf32>
      %t1786 = arith.maximumf %t1784, %t1782 : vector<4x8xf32>
      scf.yield %t1786 : vector<4x8xf32>
    }
    %t1787 = scf.if %flag -> (vector<4x8xf32>) {
      %t1788 = arith.maximumf %t1751, %t1779 : vector<4x8xf32>
      %t1789 = arith.subf %t1751, %t1751 : vector<4x8xf32>
      %t1790 = arith.subf %t1779, %t1752 : vector<4x8xf32>
      %t1791 = arith.mulf %t1788, %t1790 : vector<4x8xf32>
      %t1792 = scf.for %t1794 = %zero to %size step %one iter_args(%t1793 = %t1791) -> (vector<4x8xf32>) {
        %t1795 = arith.maximumf %t1790, %t1793 : vector<4x8xf32>
        %t1796 = arith.addf %t1790, %t1795 : vector<4x8xf32>
        %t1797 = arith.addf %t1795, %t1796 : vector<4x8xf32>
        %t1798 = arith.mulf %t1796, %t1797 : vector<4x8xf32>
        %t1799 = arith.addf %t1797, %t1795 : vector<4x8xf32>
        %t1800 = arith.addf %t1799, %t1798 : vector<4x8xf32>
        scf.yield %t1800 : vector<4x8xf32>
      }
      %t1801 = arith.subf %t1790, %t1791 : vector<4x8xf32>
      scf.yield %t1801 : vector<4x8xf32>
    } else {
      %t1802 = arith.constant dense<44.5> : vector<4x8xf32>
      %t1803 = scf.if %flag -> (vector<4x8xf32>) {
        %t1804 = arith.mulf %t1751, %t1752 : vector<4x8xf32>
        %t1805 = arith.subf %t1802, %t1804 : vector<4x8xf32>
        %t1806 = arith.addf %t1754, %t1754 : vector<4x8xf32>
        %t1807 = arith.mulf %t1804, %t1805 : vector<4x8xf32>
        %t1808 = arith.addf %t1802, %t1802 : vector<4x8xf32>
        scf.yield %t1808 : vector<4x8xf32>
      } else {
        %t1809 = arith.subf %t1779, %t1802 : vector<4x8xf32>
        %t1810 = arith.maximumf %t1752, %t1802 : vector<4x8xf32>
        %t1811 = arith.subf %t1810, %t1810 : vector<4x8xf32>
        %t1812 = arith.maximumf %t1810, %t1811 : vector<4x8xf32>
        scf.yield %t1812 : vector<4x8xf32>
      }
      %t1813 = arith.addf %t1752, %t1754 : vector<4x8xf32>
      %t1814 = scf.if %flag -> (vector<4x8xf32>) {
        %t1815 = arith.addf %t1802, %t1813 : vector<4x8xf32>
        %t1816 = arith.mulf %t1779, %t1803 : vector<4x8xf32>
        %t1817 = arith.constant dense<17.5> : vector<4x8xf32>
        %t1818 = arith.maximumf %t1817, %t1817 : vector<4x8xf32>
        scf.yield %t1818 : vector<4x8xf32>
      } else {
        %t1819 = arith.mulf %t1802, %t1803 : vector<4x8xf32>
        %t1820 = arith.subf %t1813, %t1779 : vector<4x8xf32>
        %t1821 = arith.constant dense<53.5> : vector<4x8xf32>
        %t1822 = arith.subf %t1813, %t1813 : vector<4x8xf32>
        %t1823 = arith.addf %t1820, %t1813 : vector<4x8xf32>
        %t1824 = arith.constant dense<68.5> : vector<4x8xf32>
        scf.yield %t1824 : vector<4x8xf32>
      }
      scf.yield %t1814 : vector<4x8xf32>
    }
    scf.yield %t1787 : vector<4x8xf32>
  } else {
    %t1825 = scf.for %t1827 = %zero to %size step %one iter_args(%t1826 = %t1751) -> (vector<4x8xf32>) {
      %t1828 = arith.subf %tile, %t1752 : vector<4x8xf32>
      %t1829 = scf.for %t1831 = %zero to %size step %one iter_args(%t1830 = %t1752) -> (vector<4x8xf32>) {
        %t1832 = arith.maximumf %t1826, %t1752 : vector<4x8xf32>
        %t1833 = arith.addf %t1828, %t1832 : vector<4x8xf32>
        %t1834 = arith.maximumf %t1828, %t1832 : vector<4x8xf32>
        %t1835 = arith.mulf %t1832, %t1833 : vector<4x8xf32>
        scf.yield %t1835 : vector<4x8xf32>
      }
      %t1836 = scf.if %flag -> (vector<4x8xf32>) {
        %t1837 = arith.maximumf %t1828, %t1829 : vector<4x8xf32>
        %t1838 = arith.subf %t1752, %t1828 : vector<4x8xf32>
        %t1839 = arith.mulf %t1829, %t1829 : vector<4x8xf32>
        %t1840 = arith.addf %t1838, %t1829 : vector<4x8xf32>
        %t1841 = arith.mulf %t1838, %t1838 : vector<4x8xf32>
        scf.yield %t1841 : vector<4x8xf32>
      } else {
        %t1842 = arith.addf %t1751, %t1752 : vector<4x8xf32>
        %t1843 = arith.mulf %t1826, %t1752 : vector<4x8xf32>
        %t1844 = arith.addf %t1843, %t1842 : vector<4x8xf32>
        %t1845 = arith.maximumf %t1829, %t1842 : vector<4x8xf32>
        %t1846 = arith.constant dense<53.5> : vector<4x8xf32>
        %t1847 = arith.subf %t1843, %t1845 : vector<4x8xf32>
        scf.yield %t1847 : vector<4x8xf32>
      }
      %t1848 = arith.mulf %t1828, %t1828 : vector<4x8xf32>
      %t1849 = arith.constant dense<21.5> : vector<4x8xf32>
      %t1850 = arith.subf %t1848, %t1829 : vector<4x8xf32>
      scf.yield %t1850 : vector<4x8xf32>
    }
    %t1851 = scf.for %t1853 = %zero to %size step %one iter_args(%t1852 = %tile) -> (vector<4x8xf32>) {
      %t1854 = scf.for %t1856 = %zero to %size step %one iter_args(%t1855 = %t1751) -> (vector<4x8xf32>) {
        %t1857 = arith.maximumf %t1855, %t1852 : vector<4x8xf32>
        %t1858 = arith.addf %t1857, %t1855 : vector<4x8xf32>
        %t1859 = arith.maximumf %t1857, %t1825 : vector<4x8xf32>
        %t1860 = arith.subf %t1855, %t1858 : vector<4x8xf32>
        %t1861 = arith.constant dense<36.5> : vector<4x8xf32>
        scf.yield %t1861 : vector<4x8xf32>
      }
      %t1862 = scf.for %t1864 = %zero to %size step %one iter_args(%t1863 = %t1852) -> (vector<4x8xf32>) {
        %t1865 = arith.addf %t1852, %t1752 : vector<4x8xf32>
        %t1866 = arith.maximumf %t1825, %t1852 : vector<4x8xf32>
        %t1867 = arith.mulf %t1865, %t1863 : vector<4x8xf32>
        %t1868 = arith.maximumf %t1866, %t1867 : vector<4x8xf32>
        %t1869 = arith.maximumf %t1866, %t1866 : vector<4x8xf32>
        %t1870 = arith.addf %t1868, %t1867 : vector<4x8xf32>
        scf.yield %t1870 : vector<4x8xf32>
      }
      %t1871 = arith.constant dense<8.5> : vector<4x8xf32>
      %t1872 = arith.mulf %t1825, %t1854 : vector<4x8xf32>
      %t1873 = scf.for %t1875 = %zero to %size step %one iter_args(%t1874 = %t1852) -> (vector<4x8xf32>) {
        %t1876 = arith.maximumf %t1871, %t1854 : vector<4x8xf32>
        %t1877 = arith.maximumf %t1871, %t1872 : vector<4x8xf32>
        %t1878 = arith.constant dense<81.5> : vector<4x8xf32>
        %t1879 = arith.subf %t1878, %t1877 : vector<4x8xf32>
        %t1880 = arith.subf %t1876, %t1877 : vector<4x8xf32>
        scf.yield %t1880 : vector<4x8xf32>
      }
      scf.yield %t1873 : vector<4x8xf32>
    }
    %t1881 = arith.mulf %tile, %tile : vector<4x8xf32>
    scf.yield %t1881 : vector<4x8xf32>
  }
  %t1882 = arith.mulf %t1751, %tile : vector<4x8xf32>
  %t1883 = arith.constant dense<8.5> : vector<4x8xf32>
  %t1884 = arith.constant dense<94.5> : vector<4x8xf32>
  %called = call @layer8(%t1884, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer14(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1885 = scf.if %flag -> (vector<4x8xf32>) {
    %t1886 = scf.for %t1888 = %zero to %size step %one iter_args(%t1887 = %tile) -> (vector<4x8xf32>) {
      %t1889 = arith.addf %tile, %t1887 : vector<4x8xf32>
      %t1890 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t1891 = arith.mulf %t1889, %tile : vector<4x8xf32>
      %t1892 = arith.addf %t1891, %t1889 : vector<4x8xf32>
      %t1893 = scf.for %t1895 = %zero to %size step %one iter_args(%t1894 = %t1891) -> (vector<4x8xf32>) {
        %t1896 = arith.maximumf %t1891, %t1891 : vector<4x8xf32>
        %t1897 = arith.mulf %t1896, %t1894 : vector<4x8xf32>
        %t1898 = arith.subf %t1891, %t1894 : vector<4x8xf32>
        scf.yield %t1898 : vector<4x8xf32>
      }
      %t1899 = arith.mulf %t1891, %t1890 : vector<4x8xf32>
      scf.yield %t1899 : vector<4x8xf32>
    }
    %t1900 = scf.for %t1902 = %zero to %size step %one iter_args(%t1901 = %tile) -> (vector<4x8xf32>) {
      %t1903 = arith.maximumf %t1901, %t1886 : vector<4x8xf32>
      %t1904 = scf.for %t1906 = %zero to %size step %one iter_args(%t1905 = %t1903) -> (vector<4x8xf32>) {
        %t1907 = arith.subf %t1905, %t1903 : vector<4x8xf32>
        %t1908 = arith.addf %t1886, %t1905 : vector<4x8xf32>
        %t1909 = arith.subf %t1907, %t1908 : vector<4x8xf32>
        scf.yield %t1909 : vector<4x8xf32>
      }
      %t1910 = arith.maximumf %t1904, %t1904 : vector<4x8xf32>
      scf.yield %t1910 : vector<4x8xf32>
    }
    %t1911 = arith.constant dense<63.5> : vector<4x8xf32>
    scf.yield %t1911 : vector<4x8xf32>
  } else {
    %t1912 = arith.maximumf %tile, %tile : vector<4x8xf32>
    %t1913 = scf.if %flag -> (vector<4x8xf32>) {
      %t1914 = arith.subf %tile, %t1912 : vector<4x8xf32>
      %t1915 = arith.constant dense<38.5> : vector<4x8xf32>
      %t1916 = scf.for %t1918 = %zero to %size step %one iter_args(%t1917 = %t1914) -> (vector<4x8xf32>) {
        %t1919 = arith.mulf %t1917, %t1914 : vector<4x8xf32>
        %t1920 = arith.maximumf %t1919, %t1915 : vector<4x8xf32>
        %t1921 = arith.mulf %t1919, %t1915 : vector<4x8xf32>
        %t1922 = arith.addf %t1921, %t1915 : vector<4x8xf32>
        %t1923 = arith.subf %t1921, %t1921 : vector<4x8xf32>
        scf.yield %t1923 : vector<4x8xf32>
      }
      scf.yield %t1916 : vector<4x8xf32>
    } else {
      %t1924 = arith.constant dense<4.5> : vector<4x8xf32>
      %t1925 = scf.for %t1927 = %zero to %size step %one iter_args(%t1926 = %tile) -> (vector<4x8xf32>) {
        %t1928 = arith.maximumf %t1924, %tile : vector<4x8xf32>
        %t1929 = arith.subf %tile, %t1926 : vector<4x8xf32>
        %t1930 = arith.mulf %t1912, %t1912 : vector<4x8xf32>
        %t1931 = arith.addf %t1926, %t1930 : vector<4x8xf32>
        %t1932 = arith.addf %t1931, %t1930 : vector<4x8xf32>
        %t1933 = arith.mulf %t1930, %t1928 : vector<4x8xf32>
        scf.yield %t1933 : vector<4x8xf32>
      }
      %t1934 = arith.addf %tile, %tile : vector<4x8xf32>
      %t1935 = arith.mulf %tile, %t1934 : vector<4x8xf32>
      scf.yield %t1935 : vector<4x8xf32>
    }
    %t1936 = arith.addf %tile, %tile : vector<4x8xf32>
    %t1937 = arith.mulf %tile, %t1936 : vector<4x8xf32>
    %t1938 = arith.addf %t1936, %t1913 : vector<4x8xf32>
    scf.yield %t1938 : vector<4x8xf32>
  }
  %t1939 = scf.for %t1941 = %zero to %size step %one iter_args(%t1940 = %tile) -> (vector<4x8xf32>) {
    %t1942 = arith.subf %tile, %t1940 : vector<4x8xf32>
    %t1943 = scf.for %t1945 = %zero to %size step %one iter_args(%t1944 = %tile) -> (vector<4x8xf32>) {
      %t1946 = arith.constant dense<60.5> : vector<4x8xf32>
      %t1947 = scf.for %t1949 = %zero to %size step %one iter_args(%t1948 = %t1946) -> (vector<4x8xf32>) {
        %t1950 = arith.maximumf %t1940, %t1944 : vector<4x8xf32>
        %t1951 = arith.addf %t1950, %t1942 : vector<4x8xf32>
        %t1952 = arith.constant dense<40.5> : vector<4x8xf32>
        %t1953 = arith.mulf %t1952, %t1946 : vector<4x8xf32>
        %t1954 = arith.mulf %t1952, %t1951 : vector<4x8xf32>
        %t1955 = arith.subf %t1951, %t1950 : vector<4x8xf32>
        scf.yield %t1955 : vector<4x8xf32>
      }
      %t1956 = scf.if %flag -> (vector<4x8xf32>) {
        %t1957 = arith.addf %t1940, %t1944 : vector<4x8xf32>
        %t1958 = arith.addf %t1957, %t1946 : vector<4x8xf32>
        %t1959 = arith.mulf %t1947, %t1947 : vector<4x8xf32>
        %t1960 = arith.mulf %t1959, %t1958 : vector<4x8xf32>
        scf.yield %t1960 : vector<4x8xf32>
      } else {
        %t1961 = arith.mulf %t1942, %t1942 : vector<4x8xf32>
        %t1962 = arith.constant dense<77.5> : vector<4x8xf32>
        %t1963 = arith.maximumf %t1962, %t1946 : vector<4x8xf32>
        %t1964 = arith.addf %t1963, %t1947 : vector<4x8xf32>
        %t1965 = arith.maximumf %t1963, %t1962 : vector<4x8xf32>
        %t1966 = arith.mulf %t1963, %t1965 : vector<4x8xf32>
        scf.yield %t1966 : vector<4x8xf32>
      }
      scf.yield %t1956 : vector<4x8xf32>
    }
    %t1967 = scf.for %t1969 = %zero to %size step %one iter_args(%t1968 = %tile) -> (vector<4x8xf32>) {
      %t1970 = scf.if %flag -> (vector<4x8xf32>) {
        %t1971 = arith.subf %t1968, %t1943 : vector<4x8xf32>
        %t1972 = arith.constant dense<8.5> : vector<4x8xf32>
        %t1973 = arith.subf %t1942, %t1971 : vector<4x8xf32>
        scf.yield %t1973 : vector<4x8xf32>
      } else {
        %t1974 = arith.maximumf %t1943, %t1968 : vector<4x8xf32>
        %t1975 = arith.maximumf %t1943, %t1968 : vector<4x8xf32>
        %t1976 = arith.addf %t1942, %t1975 : vector<4x8xf32>
        %t1977 = arith.mulf %t1976, %t1974 : vector<4x8xf32>
        scf.yield %t1977 : vector<4x8xf32>
      }
      %t1978 = scf.for %t1980 = %zero to %size step %one iter_args(%t1979 = %t1968) -> (vector<4x8xf32>) {
        %t1981 = arith.constant dense<72.5> : vector<4x8xf32>
        %t1982 = arith.addf %t1970, %t1970 : vector<4x8xf32>
        %t1983 = arith.addf %t1970, %t1982 : vector<4x8xf32>
        %t1984 = arith.constant dense<4.5> : vector<4x8xf32>
        %t1985 = arith.mulf %t1982, %t1981 : vector<4x8xf32>
        scf.yield %t1985 : vector<4x8xf32>
      }
      %t1986 = arith.subf %t1942, %t1968 : vector<4x8xf32>
      %t1987 = scf.if %flag -> (vector<4x8xf32>) {
        %t1988 = arith.maximumf %t1968, %t1986 : vector<4x8xf32>
        %t1989 = arith.subf %t1986, %t1970 : vector<4x8xf32>
        %t1990 = arith.maximumf %t1978, %t1989 : vector<4x8xf32>
        %t1991 = arith.subf %t1989, %t1990 : vector<4x8xf32>
        %t1992 = arith.mulf %t1988, %t1989 : vector<4x8xf32>
        %t1993 = arith.addf %t1989, %t1991 : vector<4x8xf32>
        scf.yield %t1993 : vector<4x8xf32>
      } else {
        %t1994 = arith.addf %t1968, %t1978 : vector<4x8xf32>
        %t1995 = arith.maximumf %t1978, %t1978 : vector<4x8xf32>
        %t1996 = arith.constant dense<23.5> : vector<4x8xf32>
        %t1997 = arith.maximumf %t1996, %t1978 : vector<4x8xf32>
        %t1998 = arith.mulf %t1996, %t1997 : vector<4x8xf32>
        scf.yield %t1998 : vector<4x8xf32>
      }
      scf.yield %t1987 : vector<4x8xf32>
    }
    %t1999 = arith.mulf %t1885, %t1942 : vector<4x8xf32>
    scf.yield %t1999 : vector<4x8xf32>
  }
  %t2000 = arith.maximumf %t1885, %t1885 : vector<4x8xf32>
  %t2001 = arith.maximumf %tile, %t2000 : vector<4x8xf32>
  %called = call @layer13(%t2001, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer15(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2002 = scf.if %flag -> (vector<4x8xf32>) {
    %t2003 = scf.for %t2005 = %zero to %size step %one iter_args(%t2004 = %tile) -> (vector<4x8xf32>) {
      %t2006 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t2007 = arith.constant dense<93.5> : vector<4x8xf32>
      %t2008 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t2009 = arith.maximumf %t2007, %t2004 : vector<4x8xf32>
      %t2010 = arith.addf %t2009, %t2008 : vector<4x8xf32>
      scf.yield %t2010 : vector<4x8xf32>
    }
    %t2011 = arith.addf %t2003, %t2003 : vector<4x8xf32>
    %t2012 = arith.mulf %t2011, %tile : vector<4x8xf32>
    %t2013 = arith.addf %tile, %t2003 : vector<4x8xf32>
    scf.yield %t2013 : vector<4x8xf32>
  } else {
    %t2014 = scf.if %flag -> (vector<4x8xf32>) {
      %t2015 = scf.for %t2017 = %zero to %size step %one iter_args(%t2016 = %tile) -> (vector<4x8xf32>) {
        %t2018 = arith.mulf %tile, %t2016 : vector<4x8xf32>
        %t2019 = arith.mulf %t2016, %t2018 : vector<4x8xf32>
        %t2020 = arith.mulf %t2019, %tile : vector<4x8xf32>
        %t2021 = arith.addf %tile, %t2018 : vector<4x8xf32>
        %t2022 = arith.maximumf %t2018, %t2019 : vector<4x8xf32>
        %t2023 = arith.mulf %t2021, %t2022 : vector<4x8xf32>
        scf.yield %t2023 : vector<4x8xf32>
      }
      %t2024 = scf.if %flag -> (vector<4x8xf32>) {
        %t2025 = arith.subf %t2015, %tile : vector<4x8xf32>
        %t2026 = arith.addf %tile, %tile : vector<4x8xf32>
        %t2027 = arith.constant dense<39.5> : vector<4x8xf32>
        %t2028 = arith.maximumf %tile, %t2025 : vector<4x8xf32>
        %t2029 = arith.mulf %t2015, %t2015 : vector<4x8xf32>
        %t2030 = arith.subf %t2028, %t2029 : vector<4x8xf32>
        scf.yield %t2030 : vector<4x8xf32>
      } else {
        %t2031 = arith.mulf %tile, %t2015 : vector<4x8xf32>
        %t2032 = arith.addf %t2031, %t2031 : vector<4x8xf32>
        %t2033 = arith.maximumf %t2015, %t2015 : vector<4x8xf32>
        %t2034 = arith.subf %t2015, %t2015 : vector<4x8xf32>
        %t2035 = arith.maximumf %t2032, %t2033 : vector<4x8xf32>
        scf.yield %t2035 : vector<4x8xf32>
      }
      %t2036 = scf.for %t2038 = %zero to %size step %one iter_args(%t2037 = %t2024) -> (vector<4x8xf32>) {
        %t2039 = arith.mulf %t2037, %t2037 : vector<4x8xf32>
        %t2040 = arith.constant dense<22.5> : vector<4x8xf32>
        %t2041 = arith.addf %t2039, %t2037 : vector<4x8xf32>
        %t2042 = arith.subf %t2039, %t2039 : vector<4x8xf32>
        %t2043 = arith.addf %t2042, %t2042 : vector<4x8xf32>
        scf.yield %t2043 : vector<4x8xf32>
      }
      %t2044 = scf.if %flag -> (vector<4x8xf32>) {
        %t2045 = arith.constant dense<47.5> : vector<4x8xf32>
        %t2046 = arith.constant dense<6.5> : vector<4x8xf32>
        %t2047 = arith.constant dense<37.5> : vector<4x8xf32>
        %t2048 = arith.subf %t2024, %t2047 : vector<4x8xf32>
        %t2049 = arith.constant dense<16.5> : vector<4x8xf32>
        %t2050 = arith.mulf %t2049, %t2045 : vector<4x8xf32>
        scf.yield %t2050 : vector<4x8xf32>
      } else {
        %t2051 = arith.constant dense<40.5> : vector<4x8xf32>
        %t2052 = arith.constant dense<43.5> : vector<4x8xf32>
        %t2053 = arith.subf %t2051, %t2024 : vector<4x8xf32>
        %t2054 = arith.mulf %t2024, %t2036 : vector<4x8xf32>
        scf.yield %t2054 : vector<4x8xf32>
      }
      %t2055 = scf.for %t2057 = %zero to %size step %one iter_args(%t2056 = %t2024) -> (vector<4x8xf32>) {
        %t2058 = arith.mulf %t2024, %t2056 : vector<4x8xf32>
        %t2059 = arith.subf %t2056, %t2058 : vector<4x8xf32>
        %t2060 = arith.addf %t2056, %t2056 : vector<4x8xf32>
        %t2061 = arith.maximumf %t2058, %t2059 : vector<4x8xf32>
        scf.yield %t2061 : vector<4x8xf32>
      }
      scf.yield %t2055 : vector<4x8xf32>
    } else {
      %t2062 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t2063 = scf.if %flag -> (vector<4x8xf32>) {
        %t2064 = arith.constant dense<70.5> : vector<4x8xf32>
        %t2065 = arith.maximumf %t2062, %tile : vector<4x8xf32>
        %t2066 = arith.addf %t2062, %t2065 : vector<4x8xf32>
        %t2067 = arith.maximumf %t2062, %tile : vector<4x8xf32>
        scf.yield %t2067 : vector<4x8xf32>
      } else {
        %t2068 = arith.maximumf %tile, %tile : vector<4x8xf32>
        %t2069 = arith.constant dense<60.5> : vector<4x8xf32>
        %t2070 = arith.addf %t2068, %t2062 : vector<4x8xf32>
        %t2071 = arith.constant dense<50.5> : vector<4x8xf32>
        scf.yield %t2071 : vector<4x8xf32>
      }
      %t2072 = scf.for %t2074 = %zero to %size step %one iter_args(%t2073 = %tile) -> (vector<4x8xf32>) {
        %t2075 = arith.subf %t2063, %tile : vector<4x8xf32>
        %t2076 = arith.mulf %t2063, %t2075 : vector<4x8xf32>
        %t2077 = arith.maximumf %t2062, %t2073 : vector<4x8xf32>
        scf.yield %t2077 : vector<4x8xf32>
      }
      %t2078 = arith.subf %t2062, %tile : vector<4x8xf32>
      %t2079 = scf.for %t2081 = %zero to %size step %one iter_args(%t2080 = %t2063) -> (vector<4x8xf32>) {
        %t2082 = arith.maximumf %t2072, %t2063 : vector<4x8xf32>
        %t2083 = arith.mulf %t2080, %t2082 : vector<4x8xf32>
        %t2084 = arith.constant dense<92.5> : vector<4x8xf32>
        scf.yield %t2084 : vector<4x8xf32>
      }
      %t2085 = scf.if %flag -> (vector<4x8xf32>) {
        %t2086 = arith.maximumf %t2078, %t2078 : vector<4x8xf32>
        %t2087 = arith.subf %t2078, %t2079 : vector<4x8xf32>
        %t2088 = arith.addf %t2072, %t2072 : vector<4x8xf32>
        %t2089 = arith.maximumf %t2087, %t2078 : vector<4x8xf32>
        scf.yield %t2089 : vector<4x8xf32>
      } else {
        %t2090 = arith.constant dense<7.5> : vector<4x8xf32>
        %t2091 = arith.maximumf %t2078, %t2063 : vector<4x8xf32>
        %t2092 = arith.constant dense<78.5> : vector<4x8xf32>
        %t2093 = arith.maximumf %t2090, %t2091 : vector<4x8xf32>
        %t2094 = arith.maximumf %t2092, %t2092 : vector<4x8xf32>
        scf.yield %t2094 : vector<4x8xf32>
      }
      scf.yield %t2085 : vector<4x8xf32>
    }
    %t2095 = scf.if %flag -> (vector<4x8xf32>) {
      %t2096 = scf.for %t2098 = %zero to %size step %one iter_args(%t2097 = %tile) -> (vector<4x8xf32>) {
        %t2099 = arith.addf %tile, %t2097 : vector<4x8xf32>
        %t2100 = arith.constant dense<47.5> : vector<4x8xf32>
        %t2101 = arith.maximumf %t2099, %t2097 : vector<4x8xf32>
        scf.yield %t2101 : vector<4x8xf32>
      }
      %t2102 = arith.mulf %t2096, %t2014 : vector<4x8xf32>
      %t2103 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t2104 = arith.addf %tile, %t2103 : vector<4x8xf32>
      scf.yield %t2104 : vector<4x8xf32>
    } else {
      %t2105 = scf.if %flag -> (vector<4x8xf32>) {
        %t2106 = arith.addf %tile, %tile : vector<4x8xf32>
        %t2107 = arith.addf %tile, %t2106 : vector<4x8xf32>
        %t2108 = arith.subf %t2107, %t2107 : vector<4x8xf32>
        %t2109 = arith.mulf %t2107, %t2106 : vector<4x8xf32>
        scf.yield %t2109 : vector<4x8xf32>
      } else {
        %t2110 = arith.maximumf %tile, %t2014 : vector<4x8xf32>
        %t2111 = arith.maximumf %t2110, %t2014 : vector<4x8xf32>
        %t2112 = arith.subf %t2111, %t2111 : vector<4x8xf32>
        %t2113 = arith.subf %tile, %t2111 : vector<4x8xf32>
        %t2114 = arith.maximumf %t2111, %t2110 : vector<4x8xf32>
        scf.yield %t2114 : vector<4x8xf32>
      }
      %t2115 = arith.constant dense<3.5> : vector<4x8xf32>
      %t2116 = scf.if %flag -> (vector<4x8xf32>) {
        %t2117 = arith.constant dense<63.5> : vector<4x8xf32>
        %t2118 = arith.mulf %t2117, %t2014 : vector<4x8xf32>
        %t2119 = arith.addf %t2118, %t2118 : vector<4x8xf32>
        %t2120 = arith.maximumf %t2115, %t2117 : vector<4x8xf32>
        %t2121 = arith.addf %t2119, %t2119 : vector<4x8xf32>
        %t2122 = arith.subf %t2119, %t2117 : vector<4x8xf32>
        scf.yield %t2122 : vector<4x8xf32>
      } else {
        %t2123 = arith.maximumf %t2014, %t2105 : vector<4x8xf32>
        %t2124 = arith.addf %t2115, %t2014 : vector<4x8xf32>
        %t2125 = arith.maximumf %t2124, %t2123 : vector<4x8xf32>
        %t2126 = arith.addf %t2124, %t2105 : vector<4x8xf32>
        %t2127 = arith.subf %t2126, %t2125 : vector<4x8xf32>
        scf.yield %t2127 : vector<4x8xf32>
      }
      scf.yield %t2116 : vector<4x8xf32>
    }
    %t2128 = scf.if %flag -> (vector<4x8xf32>) {
      %t2129 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t2130 = arith.constant dense<6.5> : vector<4x8xf32>
      %t2131 = scf.for %t2133 = %zero to %size step %one iter_args(%t2132 = %t2130) -> (vector<4x8xf32>) {
        %t2134 = arith.addf %t2132, %t2095 : vector<4x8xf32>
        %t2135 = arith.addf %t2129, %t2095 : vector<4x8xf32>
        %t2136 = arith.mulf %t2134, %t2130 : vector<4x8xf32>
        scf.yield %t2136 : vector<4x8xf32>
      }
      %t2137 = scf.for %t2139 = %zero to %size step %one iter_args(%t2138 = %t2130) -> (vector<4x8xf32>) {
        %t2140 = arith.mulf %t2095, %t2131 : vector<4x8xf32>
        %t2141 = arith.constant dense<32.5> : vector<4x8xf32>
        %t2142 = arith.addf %t2130, %t2131 : vector<4x8xf32>
        %t2143 = arith.addf %t2138, %t2131 : vector<4x8xf32>
        scf.yield %t2143 : vector<4x8xf32>
      }
      %t2144 = scf.for %t2146 = %zero to %size step %one iter_args(%t2145 = %t2131) -> (vector<4x8xf32>) {
        %t2147 = arith.constant dense<31.5> : vector<4x8xf32>
        %t2148 = arith.addf %t2130, %t2147 : vector<4x8xf32>
        %t2149 = arith.addf %t2145, %t2137 : vector<4x8xf32>
        scf.yield %t2149 : vector<4x8xf32>
      }
      %t2150 = scf.for %t2152 = %zero to %size step %one iter_args(%t2151 = %t2144) -> (vector<4x8xf32>) {
        %t2153 = arith.subf %t2144, %t2137 : vector<4x8xf32>
        %t2154 = arith.addf %t2153, %t2144 : vector<4x8xf32>
        %t2155 = arith.maximumf %t2154, %t2151 : vector<4x8xf32>
        %t2156 = arith.mulf %t2144, %t2151 : vector<4x8xf32>
        scf.yield %t2156 : vector<4x8xf32>
      }
      scf.yield %t2150 : vector<4x8xf32>
    } else {
      %t2157 = arith.maximumf %tile, %t2014 : vector<4x8xf32>
      %t2158 = arith.subf %t2014, %t2014 : vector<4x8xf32>
      %t2159 = scf.if %flag -> (vector<4x8xf32>) {
        %t2160 = arith.constant dense<6.5> : vector<4x8xf32>
        %t2161 = arith.subf %t2095, %t2014 : vector<4x8xf32>
        %t2162 = arith.constant dense<47.5> : vector<4x8xf32>
        %t2163 = arith.maximumf %t2158, %t2162 : vector<4x8xf32>
        %t2164 = arith.subf %t2160, %t2158 : vector<4x8xf32>
        %t2165 = arith.mulf %t2164, %t2162 : vector<4x8xf32>
        scf.yield %t2165 : vector<4x8xf32>
      } else {
        %t2166 = arith.subf %t2095, %t2157 : vector<4x8xf32>
        %t2167 = arith.subf %t2166, %t2158 : vector<4x8xf32>
        %t2168 = arith.addf %t2166, %t2167 : vector<4x8xf32>
        %t2169 = arith.subf %t2158, %t2158 : vector<4x8xf32>
        %t2170 = arith.maximumf %t2167, %t2158 : vector<4x8xf32>
        %t2171 = arith.maximumf %t2169, %t2166 : vector<4x8xf32>
        scf.yield %t2171 : vector<4x8xf32>
      }
      scf.yield %t2159 : vector<4x8xf32>
    }
    %t2172 = arith.maximumf %tile, %t2128 : vector<4x8xf32>
    %t2173 = arith.mulf %t2095, %t2128 : vector<4x8xf32>
    %t2174 = arith.addf %t2095, %t2128 : vector<4x8xf32>
    scf.yield %t2174 : vector<4x8xf32>
  }
  %t2175 = arith.addf %tile, %t2002 : vector<4x8xf32>
  %t2176 = scf.for %t2178 = %zero to %size step %one iter_args(%t2177 = %t2175) -> (vector<4x8xf32>) {
    %t2179 = scf.if %flag -> (vector<4x8xf32>) {
      %t2180 = scf.for %t2182 = %zero to %size step %one iter_args(%t2181 = %t2177) -> (vector<4x8xf32>) {
        %t2183 = arith.addf %t2175, %t2002 : vector<4x8xf32>
        %t2184 = arith.constant dense<20.5> : vector<4x8xf32>
        %t2185 = arith.maximumf %t2175, %t2183 : vector<4x8xf32>
        %t2186 = arith.mulf %t2183, %t2183 : vector<4x8xf32>
        scf.yield %t2186 : vector<4x8xf32>
      }
      %t2187 = arith.addf %t2002, %t2180 : vector<4x8xf32>
      %t2188 = arith.mulf %t2175, %t2180 : vector<4x8xf32>
      scf.yield %t2188 : vector<4x8xf32>
    } else {
      %t2189 = arith.maximumf %t2177, %t2177 : vector<4x8xf32>
      %t2190 = arith.maximumf %tile, %t2002 : vector<4x8xf32>
      %t2191 = scf.for %t2193 = %zero to %size step %one iter_args(%t2192 = %t2002) -> (vector<4x8xf32>) {
        %t2194 = arith.maximumf %t2175, %t2192 : vector<4x8xf32>
        %t2195 = arith.maximumf %t2189, %t2190 : vector<4x8xf32>
        %t2196 = arith.constant dense<23.5> : vector<4x8xf32>
        %t2197 = arith.mulf %t2192, %t2192 : vector<4x8xf32>
        %t2198 = arith.addf %t2195, %t2196 : vector<4x8xf32>
        %t2199 = arith.maximumf %t2196, %t2197 : vector<4x8xf32>
        scf.yield %t2199 : vector<4x8xf32>
      }
      scf.yield %t2191 : vector<4x8xf32>
    }
    %t2200 = scf.for %t2202 = %zero to %size step %one iter_args(%t2201 = %t2177) -> (vector<4x8xf32>) {
      %t2203 = arith.constant dense<86.5> : vector<4x8xf32>
      %t2204 = scf.if %flag -> (vector<4x8xf32>) {
        %t2205 = arith.constant dense<77.5> : vector<4x8xf32>
        %t2206 = arith.constant dense<49.5> : vector<4x8xf32>
        %t2207 = arith.constant dense<18.5> : vector<4x8xf32>
        %t2208 = arith.mulf %t2203, %t2201 : vector<4x8xf32>
        %t2209 = arith.mulf %t2207, %t2203 : vector<4x8xf32>
        scf.yield %t2209 : vector<4x8xf32>
      } else {
        %t2210 = arith.subf %t2203, %t2201 : vector<4x8xf32>
        %t2211 = arith.mulf %t2203, %t2203 : vector<4x8xf32>
        %t2212 = arith.mulf %t2210, %t2203 : vector<4x8xf32>
        %t2213 = arith.addf %t2210, %t2210 : vector<4x8xf32>
        %t2214 = arith.constant dense<10.5> : vector<4x8xf32>
        %t2215 = arith.subf %t2211, %t2211 : vector<4x8xf32>
        scf.yield %t2215 : vector<4x8xf32>
      }
      %t2216 = arith.subf %t2179, %t2177 : vector<4x8xf32>
      scf.yield %t2216 : vector<4x8xf32>
    }
    %t2217 = scf.if %flag -> (vector<4x8xf32>) {
      %t2218 = arith.maximumf %t2002, %t2179 : vector<4x8xf32>
      %t2219 = arith.subf %t2200, %t2200 : vector<4x8xf32>
      %t2220 = scf.for %t2222 = %zero to %size step %one iter_args(%t2221 = %t2177) -> (vector<4x8xf32>) {
        %t2223 = arith.constant dense<33.5> : vector<4x8xf32>
        %t2224 = arith.maximumf %t2223, %t2221 : vector<4x8xf32>
        %t2225 = arith.mulf %t2223, %t2219 : vector<4x8xf32>
        %t2226 = arith.maximumf %t2225, %t2224 : vector<4x8xf32>
        scf.yield %t2226 : vector<4x8xf32>
      }
      %t2227 = arith.addf %t2219, %t2220 : vector<4x8xf32>
      %t2228 = scf.for %t2230 = %zero to %size step %one iter_args(%t2229 = %t2220) -> (vector<4x8xf32>) {
        %t2231 = arith.mulf %t2227, %t2218 : vector<4x8xf32>
        %t2232 = arith.maximumf %t2219, %t2220 : vector<4x8xf32>
        %t2233 = arith.maximumf %t2227, %t2229 : vector<4x8xf32>
        %t2234 = arith.constant dense<28.5> : vector<4x8xf32>
        scf.yield %t2234 : vector<4x8xf32>
      }
      %t2235 = scf.for %t2237 = %zero to %size step %one iter_args(%t2236 = %t2227) -> (vector<4x8xf32>) {
        %t2238 = arith.subf %t2228, %t2236 : vector<4x8xf32>
        %t2239 = arith.mulf %t2236, %t2227 : vector<4x8xf32>
        %t2240 = arith.subf %t2227, %t2236 : vector<4x8xf32>
        scf.yield %t2240 : vector<4x8xf32>
      }
      scf.yield %t2235 : vector<4x8xf32>
    } else {
      %t2241 = arith.constant dense<22.5> : vector<4x8xf32>
      %t2242 = arith.constant dense<26.5> : vector<4x8xf32>
      %t2243 = scf.if %flag -> (vector<4x8xf32>) {
        %t2244 = arith.constant dense<81.5> : vector<4x8xf32>
        %t2245 = arith.constant dense<71.5> : vector<4x8xf32>
        %t2246 = arith.constant dense<93.5> : vector<4x8xf32>
        %t2247 = arith.subf %t2242, %t2244 : vector<4x8xf32>
        scf.yield %t2247 : vector<4x8xf32>
      } else {
        %t2248 = arith.addf %t2200, %t2179 : vector<4x8xf32>
        %t2249 = arith.constant dense<68.5> : vector<4x8xf32>
        %t2250 = arith.constant dense<25.5> : vector<4x8xf32>
        %t2251 = arith.addf %t2242, %t2249 : vector<4x8xf32>
        scf.yield %t2251 : vector<4x8xf32>
      }
      %t2252 = scf.if %flag -> (vector<4x8xf32>) {
        %t2253 = arith.subf %t2243, %t2243 : vector<4x8xf32>
        %t2254 = arith.constant dense<47.5> : vector<4x8xf32>
        %t2255 = arith.constant dense<8.5> : vector<4x8xf32>
        %t2256 = arith.mulf %t2255, %t2242 : vector<4x8xf32>
        %t2257 = arith.constant dense<81.5> : vector<4x8xf32>
        %t2258 = arith.addf %t2256, %t2255 : vector<4x8xf32>
        scf.yield %t2258 : vector<4x8xf32>
      } else {
        %t2259 = arith.addf %t2179, %t2179 : vector<4x8xf32>
        %t2260 = arith.constant dense<51.5> : vector<4x8xf32>
        %t2261 = arith.addf %t2243, %t2260 : vector<4x8xf32>
        %t2262 = arith.constant dense<33.5> : vector<4x8xf32>
        %t2263 = arith.constant dense<81.5> : vector<4x8xf32>
        %t2264 = arith.mulf %t2259, %t2260 : vector<4x8xf32>
        scf.yield %t2264 : vector<4x8xf32>
      }
      scf.yield %t2252 : vector<4x8xf32>
    }
    %t2265 = scf.for %t2267 = %zero to %size step %one iter_args(%t2266 = %t2179) -> (vector<4x8xf32>) {
      %t2268 = scf.if %flag -> (vector<4x8xf32>) {
        %t2269 = arith.addf %t2177, %t2266 : vector<4x8xf32>
        %t2270 = arith.constant dense<15.5> : vector<4x8xf32>
        %t2271 = arith.mulf %t2270, %t2266 : vector<4x8xf32>
        %t2272 = arith.mulf %t2269, %t2266 : vector<4x8xf32>
        %t2273 = arith.addf %t2271, %t2272 : vector<4x8xf32>
        scf.yield %t2273 : vector<4x8xf32>
      } else {
        %t2274 = arith.subf %t2179, %t2266 : vector<4x8xf32>
        %t2275 = arith.subf %t2274, %t2217 : vector<4x8xf32>
        %t2276 = arith.constant dense<51.5> : vector<4x8xf32>
        scf.yield %t2276 : vector<4x8xf32>
      }
      %t2277 = scf.for %t2279 = %zero to %size step %one iter_args(%t2278 = %t2268) -> (vector<4x8xf32>) {
        %t2280 = arith.addf %t2268, %t2268 : vector<4x8xf32>
        %t2281 = arith.subf %t2278, %t2280 : vector<4x8xf32>
        %t2282 = arith.constant dense<27.5> : vector<4x8xf32>
        %t2283 = arith.maximumf %t2282, %t2278 : vector<4x8xf32>
        scf.yield %t2283 : vector<4x8xf32>
      }
      %t2284 = arith.addf %t2217, %t2268 : vector<4x8xf32>
      %t2285 = arith.subf %t2268, %t2266 : vector<4x8xf32>
      scf.yield %t2285 : vector<4x8xf32>
    }
    scf.yield %t2265 : vector<4x8xf32>
  }
  %t2286 = arith.constant dense<90.5> : vector<4x8xf32>
  %called = call @layer10(%t2286, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer16(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2287 = scf.for %t2289 = %zero to %size step %one iter_args(%t2288 = %tile) -> (vector<4x8xf32>) {
    %t2290 = arith.addf %t2288, %tile : vector<4x8xf32>
    %t2291 = arith.constant dense<12.5> : vector<4x8xf32>
    %t2292 = scf.for %t2294 = %zero to %size step %one iter_args(%t2293 = %tile) -> (vector<4x8xf32>) {
      %t2295 = scf.if %flag -> (vector<4x8xf32>) {
        %t2296 = arith.mulf %t2288, %tile : vector<4x8xf32>
        %t2297 = arith.mulf %t2291, %t2291 : vector<4x8xf32>
        %t2298 = arith.maximumf %t2290, %t2293 : vector<4x8xf32>
        %t2299 = arith.constant dense<17.5> : vector<4x8xf32>
        scf.yield %t2299 : vector<4x8xf32>
      } else {
        %t2300 = arith.constant dense<57.5> : vector<4x8xf32>
        %t2301 = arith.maximumf %t2290, %t2290 : vector<4x8xf32>
        %t2302 = arith.maximumf %t2301, %t2290 : vector<4x8xf32>
        scf.yield %t2302 : vector<4x8xf32>
      }
      %t2303 = arith.subf %t2288, %t2295 : vector<4x8xf32>
      %t2304 = arith.maximumf %t2290, %t2290 : vector<4x8xf32>
      %t2305 = arith.subf %t2293, %t2304 : vector<4x8xf32>
      %t2306 = arith.constant dense<46.5> : vector<4x8xf32>
      %t2307 = arith.maximumf %t2303, %t2304 : vector<4x8xf32>
      scf.yield %t2307 : vector<4x8xf32>
    }
    %t2308 = arith.addf %t2291, %t2292 : vector<4x8xf32>
    %t2309 = arith.maximumf %t2308, %t2291 : vector<4x8xf32>
    scf.yield %t2309 : vector<4x8xf32>
  }
  %t2310 = arith.subf %tile, %tile : vector<4x8xf32>
  %t2311 = arith.mulf %t2310, %t2310 : vector<4x8xf32>
  %t2312 = arith.maximumf %t2310, %t2287 : vector<4x8xf32>
  %t2313 = arith.subf %t2310, %tile : vector<4x8xf32>
  %t2314 = arith.maximumf %t2287, %t2312 : vector<4x8xf32>
  %called = call @layer10(%t2314, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer17(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2315 = scf.if %flag -> (vector<4x8xf32>) {
    %t2316 = arith.subf %tile, %tile : vector<4x8xf32>
    %t2317 = arith.mulf %t2316, %t2316 : vector<4x8xf32>
    %t2318 = scf.for %t2320 = %zero to %size step %one iter_args(%t2319 = %t2316) -> (vector<4x8xf32>) {
      %t2321 = scf.for %t2323 = %zero to %size step %one iter_args(%t2322 = %t2319) -> (vector<4x8xf32>) {
        %t2324 = arith.constant dense<96.5> : vector<4x8xf32>
        %t2325 = arith.constant dense<52.5> : vector<4x8xf32>
        %t2326 = arith.subf %t2317, %t2322 : vector<4x8xf32>
        %t2327 = arith.subf %t2324, %t2319 : vector<4x8xf32>
        scf.yield %t2327 : vector<4x8xf32>
      }
      %t2328 = arith.addf %t2321, %tile : vector<4x8xf32>
      %t2329 = scf.for %t2331 = %zero to %size step %one iter_args(%t2330 = %t2319) -> (vector<4x8xf32>) {
        %t2332 = arith.addf %t2328, %t2330 : vector<4x8xf32>
        %t2333 = arith.subf %t2332, %t2328 : vector<4x8xf32>
        %t2334 = arith.subf %t2328, %t2330 : vector<4x8xf32>
        %t2335 = arith.subf %t2332, %t2334 : vector<4x8xf32>
        %t2336 = arith.subf %t2334, %t2333 : vector<4x8xf32>
        %t2337 = arith.addf %t2332, %t2333 : vector<4x8xf32>
        scf.yield %t2337 : vector<4x8xf32>
      }
      %t2338 = scf.if %flag -> (vector<4x8xf32>) {
        %t2339 = arith.maximumf %t2329, %t2329 : vector<4x8xf32>
        %t2340 = arith.maximumf %t2319, %t2329 : vector<4x8xf32>
        %t2341 = arith.mulf %t2329, %t2328 : vector<4x8xf32>
        %t2342 = arith.subf %t2341, %t2340 : vector<4x8xf32>
        %t2343 = arith.addf %t2341, %t2339 : vector<4x8xf32>
        %t2344 = arith.maximumf %t2343, %t2339 : vector<4x8xf32>
        scf.yield %t2344 : vector<4x8xf32>
      } else {
        %t2345 = arith.constant dense<29.5> : vector<4x8xf32>
        %t2346 = arith.addf %t2321, %t2328 : vector<4x8xf32>
        %t2347 = arith.maximumf %t2328, %t2346 : vector<4x8xf32>
        %t2348 = arith.subf %t2347, %t2328 : vector<4x8xf32>
        %t2349 = arith.subf %t2345, %t2329 : vector<4x8xf32>
        %t2350 = arith.subf %t2348, %t2348 : vector<4x8xf32>
        scf.yield %t2350 : vector<4x8xf32>
      }
      %t2351 = arith.subf %t2328, %t2321 : vector<4x8xf32>
      %t2352 = arith.addf %t2321, %t2328 : vector<4x8xf32>
      scf.yield %t2352 : vector<4x8xf32>
    }
    scf.yield %t2318 : vector<4x8xf32>
  } else {
    %t2353 = arith.addf %tile, %tile : vector<4x8xf32>
    %t2354 = scf.if %flag -> (vector<4x8xf32>) {
      %t2355 = arith.maximumf %t2353, %t2353 : vector<4x8xf32>
      %t2356 = arith.mulf %t2353, %tile : vector<4x8xf32>
      %t2357 = scf.if %flag -> (vector<4x8xf32>) {
        %t2358 = arith.maximumf %tile, %t2355 : vector<4x8xf32>
        %t2359 = arith.addf %t2356, %tile : vector<4x8xf32>
        %t2360 = arith.constant dense<75.5> : vector<4x8xf32>
        %t2361 = arith.constant dense<8.5> : vector<4x8xf32>
        scf.yield %t2361 : vector<4x8xf32>
      } else {
        %t2362 = arith.subf %t2353, %t2353 : vector<4x8xf32>
        %t2363 = arith.maximumf %tile, %t2362 : vector<4x8xf32>
        %t2364 = arith.addf %t2356, %t2355 : vector<4x8xf32>
        %t2365 = arith.subf %t2355, %t2364 : vector<4x8xf32>
        %t2366 = arith.subf %t2365, %t2364 : vector<4x8xf32>
        scf.yield %t2366 : vector<4x8xf32>
      }
      %t2367 = scf.for %t2369 = %zero to %size step %one iter_args(%t2368 = %t2353) -> (vector<4x8xf32>) {
        %t2370 = arith.mulf %t2357, %t2357 : vector<4x8xf32>
        %t2371 = arith.constant dense<77.5> : vector<4x8xf32>
        %t2372 = arith.mulf %t2356, %t2368 : vector<4x8xf32>
        scf.yield %t2372 : vector<4x8xf32>
      }
      %t2373 = arith.addf %t2367, %t2367 : vector<4x8xf32>
      scf.yield %t2373 : vector<4x8xf32>
    } else {
      %t2374 = arith.subf %tile, %t2353 : vector<4x8xf32>
      %t2375 = scf.for %t2377 = %zero to %size step %one iter_args(%t2376 = %t2374) -> (vector<4x8xf32>) {
        %t2378 = arith.subf %tile, %t2374 : vector<4x8xf32>
        %t2379 = arith.maximumf %t2353, %t2353 : vector<4x8xf32>
        %t2380 = arith.mulf %t2379, %t2378 : vector<4x8xf32>
        %t2381 = arith.constant dense<28.5> : vector<4x8xf32>
        %t2382 = arith.mulf %t2380, %t2380 : vector<4x8xf32>
        %t2383 = arith.constant dense<82.5> : vector<4x8xf32>
        scf.yield %t2383 : vector<4x8xf32>
      }
      %t2384 = scf.if %flag -> (vector<4x8xf32>) {
        %t2385 = arith.mulf %tile, %t2375 : vector<4x8xf32>
        %t2386 = arith.mulf %t2353, %tile : vector<4x8xf32>
        %t2387 = arith.subf %t2374, %t2375 : vector<4x8xf32>
        %t2388 = arith.mulf %t2386, %t2374 : vector<4x8xf32>
        %t2389 = arith.maximumf %t2388, %t2375 : vector<4x8xf32>
        scf.yield %t2389 : vector<4x8xf32>
      } else {
        %t2390 = arith.maximumf %t2375, %t2375 : vector<4x8xf32>
        %t2391 = arith.maximumf %t2375, %t2375 : vector<4x8xf32>
        %t2392 = arith.constant dense<53.5> : vector<4x8xf32>
        %t2393 = arith.maximumf %t2391, %t2392 : vector<4x8xf32>
        scf.yield %t2393 : vector<4x8xf32>
      }
      %t2394 = scf.for %t2396 = %zero to %size step %one iter_args(%t2395 = %t2353) -> (vector<4x8xf32>) {
        %t2397 = arith.maximumf %t2353, %t2353 : vector<4x8xf32>
        %t2398 = arith.subf %t2384, %t2384 : vector<4x8xf32>
        %t2399 = arith.maximumf %t2398, %t2398 : vector<4x8xf32>
        %t2400 = arith.constant dense<12.5> : vector<4x8xf32>
        %t2401 = arith.subf %t2395, %t2399 : vector<4x8xf32>
        scf.yield %t2401 : vector<4x8xf32>
      }
      scf.yield %t2394 : vector<4x8xf32>
    }
    %t2402 = arith.maximumf %tile, %tile : vector<4x8xf32>
    %t2403 = arith.subf %t2353, %t2402 : vector<4x8xf32>
    %t2404 = arith.addf %t2402, %tile : vector<4x8xf32>
    %t2405 = arith.maximumf %t2354, %t2403 : vector<4x8xf32>
    scf.yield %t2405 : vector<4x8xf32>
  }
  %t2406 = scf.if %flag -> (vector<4x8xf32>) {
    %t2407 = arith.mulf %t2315, %t2315 : vector<4x8xf32>
    %t2408 = arith.addf %t2315, %t2407 : vector<4x8xf32>
    %t2409 = arith.mulf %t2315, %t2408 : vector<4x8xf32>
    %t2410 = arith.subf %t2409, %t2409 : vector<4x8xf32>
    %t2411 = arith.constant dense<59.5> : vector<4x8xf32>
    %t2412 = arith.subf %t2409, %t2409 : vector<4x8xf32>
    scf.yield %t2412 : vector<4x8xf32>
  } else {
    %t2413 = scf.if %flag -> (vector<4x8xf32>) {
      %t2414 = arith.addf %t2315, %t2315 : vector<4x8xf32>
      %t2415 = arith.subf %t2315, %t2315 : vector<4x8xf32>
      %t2416 = arith.maximumf %tile, %t2415 : vector<4x8xf32>
      scf.yield %t2416 : vector<4x8xf32>
    } else {
      %t2417 = arith.mulf %t2315, %tile : vector<4x8xf32>
      %t2418 = arith.mulf %t2417, %t2417 : vector<4x8xf32>
      %t2419 = scf.if %flag -> (vector<4x8xf32>) {
        %t2420 = arith.addf %t2417, %t2418 : vector<4x8xf32>
        %t2421 = arith.addf %t2420, %t2418 : vector<4x8xf32>
        %t2422 = arith.maximumf %t2417, %t2420 : vector<4x8xf32>
        %t2423 = arith.subf %t2417, %t2422 : vector<4x8xf32>
        %t2424 = arith.constant dense<52.5> : vector<4x8xf32>
        scf.yield %t2424 : vector<4x8xf32>
      } else {
        %t2425 = arith.subf %t2417, %t2418 : vector<4x8xf32>
        %t2426 = arith.maximumf %t2425, %tile : vector<4x8xf32>
        %t2427 = arith.maximumf %t2417, %t2417 : vector<4x8xf32>
        %t2428 = arith.addf %t2427, %t2417 : vector<4x8xf32>
        %t2429 = arith.mulf %t2418, %t2418 : vector<4x8xf32>
        %t2430 = arith.addf %t2425, %t2426 : vector<4x8xf32>
        scf.yield %t2430 : vector<4x8xf32>
      }
      %t2431 = arith.subf %t2419, %t2419 : vector<4x8xf32>
      %t2432 = arith.constant dense<37.5> : vector<4x8xf32>
      scf.yield %t2432 : vector<4x8xf32>
    }
    %t2433 = scf.for %t2435 = %zero to %size step %one iter_args(%t2434 = %t2315) -> (vector<4x8xf32>) {
      %t2436 = arith.subf %t2315, %t2413 : vector<4x8xf32>
      %t2437 = scf.if %flag -> (vector<4x8xf32>) {
        %t2438 = arith.addf %t2315, %t2413 : vector<4x8xf32>
        %t2439 = arith.subf %t2315, %t2436 : vector<4x8xf32>
        %t2440 = arith.maximumf %t2438, %t2434 : vector<4x8xf32>
        %t2441 = arith.constant dense<64.5> : vector<4x8xf32>
        %t2442 = arith.maximumf %t2439, %t2438 : vector<4x8xf32>
        scf.yield %t2442 : vector<4x8xf32>
      } else {
        %t2443 = arith.addf %t2434, %t2413 : vector<4x8xf32>
        %t2444 = arith.constant dense<35.5> : vector<4x8xf32>
        %t2445 = arith.subf %t2443, %t2413 : vector<4x8xf32>
        scf.yield %t2445 : vector<4x8xf32>
      }
      %t2446 = arith.addf %t2413, %t2434 : vector<4x8xf32>
      %t2447 = arith.mulf %t2436, %t2413 : vector<4x8xf32>
      scf.yield %t2447 : vector<4x8xf32>
    }
    %t2448 = arith.mulf %t2315, %t2315 : vector<4x8xf32>
    %t2449 = scf.if %flag -> (vector<4x8xf32>) {
      %t2450 = arith.maximumf %t2315, %t2433 : vector<4x8xf32>
      %t2451 = arith.mulf %t2450, %t2448 : vector<4x8xf32>
      %t2452 = scf.for %t2454 = %zero to %size step %one iter_args(%t2453 = %t2433) -> (vector<4x8xf32>) {
        %t2455 = arith.addf %t2451, %t2450 : vector<4x8xf32>
        %t2456 = arith.subf %t2453, %t2450 : vector<4x8xf32>
        %t2457 = arith.mulf %t2456, %t2451 : vector<4x8xf32>
        %t2458 = arith.mulf %t2455, %t2456 : vector<4x8xf32>
        scf.yield %t2458 : vector<4x8xf32>
      }
      %t2459 = scf.for %t2461 = %zero to %size step %one iter_args(%t2460 = %t2451) -> (vector<4x8xf32>) {
        %t2462 = arith.addf %t2451, %t2451 : vector<4x8xf32>
        %t2463 = arith.mulf %t2450, %t2452 : vector<4x8xf32>
        %t2464 = arith.constant dense<16.5> : vector<4x8xf32>
        %t2465 = arith.subf %t2452, %t2462 : vector<4x8xf32>
        %t2466 = arith.mulf %t2465, %t2460 : vector<4x8xf32>
        %t2467 = arith.maximumf %t2462, %t2464 : vector<4x8xf32>
        scf.yield %t2467 : vector<4x8xf32>
      }
      %t2468 = scf.for %t2470 = %zero to %size step %one iter_args(%t2469 = %t2451) -> (vector<4x8xf32>) {
        %t2471 = arith.constant dense<93.5> : vector<4x8xf32>
        %t2472 = arith.constant dense<80.5> : vector<4x8xf32>
        %t2473 = arith.constant dense<93.5> : vector<4x8xf32>
        %t2474 = arith.constant dense<65.5> : vector<4x8xf32>
        %t2475 = arith.constant dense<37.5> : vector<4x8xf32>
        scf.yield %t2475 : vector<4x8xf32>
      }
      %t2476 = arith.subf %t2452, %t2452 : vector<4x8xf32>
      scf.yield %t2476 : vector<4x8xf32>
    } else {
      %t2477 = scf.for %t2479 = %zero to %size step %one iter_args(%t2478 = %t2448) -> (vector<4x8xf32>) {
        %t2480 = arith.mulf %t2413, %t2478 : vector<4x8xf32>
        %t2481 = arith.subf %t2480, %t2448 : vector<4x8xf32>
        %t2482 = arith.subf %t2448, %t2448 : vector<4x8xf32>
        scf.yield %t2482 : vector<4x8xf32>
      }
      %t2483 = arith.mulf %t2477, %t2413 : vector<4x8xf32>
      %t2484 = arith.constant dense<58.5> : vector<4x8xf32>
      %t2485 = arith.maximumf %t2477, %t2448 : vector<4x8xf32>
      scf.yield %t2485 : vector<4x8xf32>
    }
    scf.yield %t2449 : vector<4x8xf32>
  }
  %t2486 = scf.for %t2488 = %zero to %size step %one iter_args(%t2487 = %tile) -> (vector<4x8xf32>) {
    %t2489 = arith.addf %t2315, %t2406 : vector<4x8xf32>
    %t2490 = arith.mulf %tile, %t2489 : vector<4x8xf32>
    %t2491 = scf.if %flag -> (vector<4x8xf32>) {
      %t2492 = arith.subf %t2406, %t2315 : vector<4x8xf32>
      %t2493 = arith.mulf %t2487, %t2492 : vector<4x8xf32>
      %t2494 = arith.mulf %t2490, %t2490 : vector<4x8xf32>
      scf.yield %t2494 : vector<4x8xf32>
    } else {
      %t2495 = arith.mulf %t2406, %t2489 : vector<4x8xf32>
      %t2496 = arith.mulf %t2490, %t2406 : vector<4x8xf32>
      %t2497 = arith.addf %t2487, %t2490 : vector<4x8xf32>
      scf.yield %t2497 : vector<4x8xf32>
    }
    %t2498 = arith.maximumf %t2487, %t2406 : vector<4x8xf32>
    scf.yield %t2498 : vector<4x8xf32>
  }
  %t2499 = arith.constant dense<73.5> : vector<4x8xf32>
  %t2500 = arith.maximumf %t2499, %t2499 : vector<4x8xf32>
  %called = call @layer10(%t2500, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer18(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2501 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t2502 = scf.for %t2504 = %zero to %size step %one iter_args(%t2503 = %t2501) -> (vector<4x8xf32>) {
    %t2505 = scf.for %t2507 = %zero to %size step %one iter_args(%t2506 = %t2501) -> (vector<4x8xf32>) {
      %t2508 = arith.addf %t2506, %tile : vector<4x8xf32>
      %t2509 = scf.if %flag -> (vector<4x8xf32>) {
        %t2510 = arith.addf %t2501, %t2501 : vector<4x8xf32>
        %t2511 = arith.constant dense<69.5> : vector<4x8xf32>
        %t2512 = arith.maximumf %t2511, %t2506 : vector<4x8xf32>
        scf.yield %t2512 : vector<4x8xf32>
      } else {
        %t2513 = arith.mulf %tile, %t2508 : vector<4x8xf32>
        %t2514 = arith.subf %t2503, %t2513 : vector<4x8xf32>
        %t2515 = arith.constant dense<42.5> : vector<4x8xf32>
        %t2516 = arith.constant dense<30.5> : vector<4x8xf32>
        scf.yield %t2516 : vector<4x8xf32>
      }
      %t2517 = arith.maximumf %t2506, %t2501 : vector<4x8xf32>
      scf.yield %t2517 : vector<4x8xf32>
    }
    %t2518 = scf.for %t2520 = %zero to %size step %one iter_args(%t2519 = %tile) -> (vector<4x8xf32>) {
      %t2521 = scf.for %t2523 = %zero to %size step %one iter_args(%t2522 = %t2505) -> (vector<4x8xf32>) {
        %t2524 = arith.mulf %t2505, %t2522 : vector<4x8xf32>
        %t2525 = arith.constant dense<88.5> : vector<4x8xf32>
        %t2526 = arith.constant dense<46.5> : vector<4x8xf32>
        %t2527 = arith.addf %t2524, %t2524 : vector<4x8xf32>
        %t2528 = arith.addf %t2522, %t2525 : vector<4x8xf32>
        scf.yield %t2528 : vector<4x8xf32>
      }
      %t2529 = scf.for %t2531 = %zero to %size step %one iter_args(%t2530 = %t2501) -> (vector<4x8xf32>) {
        %t2532 = arith.subf %t2530, %t2530 : vector<4x8xf32>
        %t2533 = arith.subf %t2519, %t2505 : vector<4x8xf32>
        %t2534 = arith.mulf %t2521, %t2530 : vector<4x8xf32>
        %t2535 = arith.addf %t2521, %t2534 : vector<4x8xf32>
        scf.yield %t2535 : vector<4x8xf32>
      }
      %t2536 = arith.maximumf %t2505, %t2505 : vector<4x8xf32>
      scf.yield %t2536 : vector<4x8xf32>
    }
    %t2537 = arith.addf %t2503, %t2505 : vector<4x8xf32>
    %t2538 = arith.mulf %t2518, %t2518 : vector<4x8xf32>
    %t2539 = scf.for %t2541 = %zero to %size step %one iter_args(%t2540 = %t2538) -> (vector<4x8xf32>) {
      %t2542 = scf.for %t2544 = %zero to %size step %one iter_args(%t2543 = %t2518) -> (vector<4x8xf32>) {
        %t2545 = arith.constant dense<46.5> : vector<4x8xf32>
        %t2546 = arith.maximumf %t2540, %t2540 : vector<4x8xf32>
        %t2547 = arith.addf %t2540, %t2546 : vector<4x8xf32>
        %t2548 = arith.maximumf %t2547, %t2540 : vector<4x8xf32>
        %t2549 = arith.mulf %t2548, %t2548 : vector<4x8xf32>
        %t2550 = arith.constant dense<19.5> : vector<4x8xf32>
        scf.yield %t2550 : vector<4x8xf32>
      }
      %t2551 = scf.for %t2553 = %zero to %size step %one iter_args(%t2552 = %t2542) -> (vector<4x8xf32>) {
        %t2554 = arith.addf %t2538, %t2540 : vector<4x8xf32>
        %t2555 = arith.addf %t2554, %t2554 : vector<4x8xf32>
        %t2556 = arith.mulf %t2555, %t2552 : vector<4x8xf32>
        %t2557 = arith.subf %t2556, %t2542 : vector<4x8xf32>
        scf.yield %t2557 : vector<4x8xf32>
      }
      %t2558 = arith.mulf %t2537, %t2540 : vector<4x8xf32>
      scf.yield %t2558 : vector<4x8xf32>
    }
    %t2559 = arith.mulf %t2537, %t2539 : vector<4x8xf32>
    scf.yield %t2559 : vector<4x8xf32>
  }
  %t2560 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t2561 = scf.for %t2563 = %zero to %size step %one iter_args(%t2562 = %t2560) -> (vector<4x8xf32>) {
    %t2564 = arith.subf %t2501, %tile : vector<4x8xf32>
    %t2565 = arith.maximumf %t2560, %t2562 : vector<4x8xf32>
    %t2566 = arith.maximumf %t2562, %t2560 : vector<4x8xf32>
    %t2567 = arith.mulf %t2566, %t2566 : vector<4x8xf32>
    scf.yield %t2567 : vector<4x8xf32>
  }
  %t2568 = arith.addf %tile, %t2501 : vector<4x8xf32>
  %called = call @layer14(%t2568, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer19(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2569 = scf.if %flag -> (vector<4x8xf32>) {
    %t2570 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t2571 = scf.if %flag -> (vector<4x8xf32>) {
      %t2572 = arith.maximumf %t2570, %tile : vector<4x8xf32>
      %t2573 = arith.mulf %t2570, %t2570 : vector<4x8xf32>
      %t2574 = arith.mulf %t2573, %tile : vector<4x8xf32>
      scf.yield %t2574 : vector<4x8xf32>
    } else {
      %t2575 = scf.for %t2577 = %zero to %size step %one iter_args(%t2576 = %tile) -> (vector<4x8xf32>) {
        %t2578 = arith.constant dense<75.5> : vector<4x8xf32>
        %t2579 = arith.constant dense<4.5> : vector<4x8xf32>
        %t2580 = arith.addf %t2579, %t2576 : vector<4x8xf32>
        %t2581 = arith.mulf %t2579, %t2579 : vector<4x8xf32>
        %t2582 = arith.mulf %t2579, %t2576 : vector<4x8xf32>
        %t2583 = arith.constant dense<35.5> : vector<4x8xf32>
        scf.yield %t2583 : vector<4x8xf32>
      }
      %t2584 = scf.for %t2586 = %zero to %size step %one iter_args(%t2585 = %t2570) -> (vector<4x8xf32>) {
        %t2587 = arith.maximumf %t2570, %t2575 : vector<4x8xf32>
        %t2588 = arith.addf %t2575, %t2587 : vector<4x8xf32>
        %t2589 = arith.addf %t2570, %t2587 : vector<4x8xf32>
        scf.yield %t2589 : vector<4x8xf32>
      }
      %t2590 = arith.constant dense<2.5> : vector<4x8xf32>
      %t2591 = arith.maximumf %t2590, %t2590 : vector<4x8xf32>
      %t2592 = scf.for %t2594 = %zero to %size step %one iter_args(%t2593 = %t2591) -> (vector<4x8xf32>) {
        %t2595 = arith.subf %t2593, %t2575 : vector<4x8xf32>
        %t2596 = arith.mulf %t2595, %t2591 : vector<4x8xf32>
        %t2597 = arith.maximumf %t2590, %t2591 : vector<4x8xf32>
        %t2598 = arith.constant dense<14.5> : vector<4x8xf32>
        scf.yield %t2598 : vector<4x8xf32>
      }
      %t2599 = arith.constant dense<24.5> : vector<4x8xf32>
      scf.yield %t2599 : vector<4x8xf32>
    }
    %t2600 = arith.constant dense<59.5> : vector<4x8xf32>
    %t2601 = arith.subf %t2571, %t2570 : vector<4x8xf32>
    %t2602 = scf.if %flag -> (vector<4x8xf32>) {
      %t2603 = arith.mulf %t2600, %t2601 : vector<4x8xf32>
      %t2604 = arith.subf %t2601, %t2600 : vector<4x8xf32>
      %t2605 = arith.maximumf %t2603, %t2603 : vector<4x8xf32>
      %t2606 = scf.if %flag -> (vector<4x8xf32>) {
        %t2607 = arith.addf %t2604, %t2601 : vector<4x8xf32>
        %t2608 = arith.addf %t2605, %t2603 : vector<4x8xf32>
        %t2609 = arith.subf %t2608, %t2604 : vector<4x8xf32>
        %t2610 = arith.maximumf %t2605, %t2607 : vector<4x8xf32>
        scf.yield %t2610 : vector<4x8xf32>
      } else {
        %t2611 = arith.subf %t2603, %t2604 : vector<4x8xf32>
        %t2612 = arith.maximumf %t2604, %t2604 : vector<4x8xf32>
        %t2613 = arith.mulf %t2603, %t2603 : vector<4x8xf32>
        scf.yield %t2613 : vector<4x8xf32>
      }
      scf.yield %t2606 : vector<4x8xf32>
    } else {
      %t2614 = scf.if %flag -> (vector<4x8xf32>) {
        %t2615 = arith.maximumf %tile, %t2571 : vector<4x8xf32>
        %t2616 = arith.addf %t2601, %t2600 : vector<4x8xf32>
        %t2617 = arith.subf %t2571, %t2616 : vector<4x8xf32>
        %t2618 = arith.addf %t2600, %t2601 : vector<4x8xf32>
        %t2619 = arith.subf %t2618, %t2617 : vector<4x8xf32>
        %t2620 = arith.maximumf %t2616, %t2617 : vector<4x8xf32>
        scf.yield %t2620 : vector<4x8xf32>
      } else {
        %t2621 = arith.mulf %tile, %t2570 : vector<4x8xf32>
        %t2622 = arith.maximumf %t2571, %t2621 : vector<4x8xf32>
        %t2623 = arith.mulf %t2600, %t2621 : vector<4x8xf32>
        %t2624 = arith.mulf %t2601, %t2601 : vector<4x8xf32>
        %t2625 = arith.constant dense<3.5> : vector<4x8xf32>
        scf.yield %t2625 : vector<4x8xf32>
      }
      %t2626 = scf.for %t2628 = %zero to %size step %one iter_args(%t2627 = %t2600) -> (vector<4x8xf32>) {
        %t2629 = arith.subf %t2600, %t2614 : vector<4x8xf32>
        %t2630 = arith.constant dense<55.5> : vector<4x8xf32>
        %t2631 = arith.addf %t2601, %t2630 : vector<4x8xf32>
        %t2632 = arith.constant dense<98.5> : vector<4x8xf32>
        %t2633 = arith.maximumf %t2631, %t2631 : vector<4x8xf32>
        scf.yield %t2633 : vector<4x8xf32>
      }
      %t2634 = scf.if %flag -> (vector<4x8xf32>) {
        %t2635 = arith.addf %t2626, %t2614 : vector<4x8xf32>
        %t2636 = arith.maximumf %t2626, %t2635 : vector<4x8xf32>
        %t2637 = arith.maximumf %t2635, %t2636 : vector<4x8xf32>
        %t2638 = arith.mulf %t2626, %t2626 : vector<4x8xf32>
        %t2639 = arith.addf %t2637, %t2635 : vector<4x8xf32>
        %t2640 = arith.constant dense<80.5> : vector<4x8xf32>
        scf.yield %t2640 : vector<4x8xf32>
      } else {
        %t2641 = arith.addf %t2601, %t2571 : vector<4x8xf32>
        %t2642 = arith.maximumf %t2626, %t2641 : vector<4x8xf32>
        %t2643 = arith.addf %t2601, %t2614 : vector<4x8xf32>
        %t2644 = arith.constant dense<26.5> : vector<4x8xf32>
        %t2645 = arith.addf %t2643, %t2644 : vector<4x8xf32>
        scf.yield %t2645 : vector<4x8xf32>
      }
      %t2646 = arith.mulf %t2614, %t2626 : vector<4x8xf32>
      %t2647 = arith.subf %t2646, %t2601 : vector<4x8xf32>
      %t2648 = arith.maximumf %t2647, %t2647 : vector<4x8xf32>
      scf.yield %t2648 : vector<4x8xf32>
    }
    scf.yield %t2602 : vector<4x8xf32>
  } else {
    %t2649 = scf.for %t2651 = %zero to %size step %one iter_args(%t2650 = %tile) -> (vector<4x8xf32>) {
      %t2652 = arith.subf %tile, %tile : vector<4x8xf32>
      %t2653 = arith.constant dense<25.5> : vector<4x8xf32>
      %t2654 = arith.maximumf %t2653, %t2653 : vector<4x8xf32>
      %t2655 = arith.constant dense<88.5> : vector<4x8xf32>
      %t2656 = arith.addf %t2653, %t2655 : vector<4x8xf32>
      scf.yield %t2656 : vector<4x8xf32>
    }
    %t2657 = arith.maximumf %t2649, %t2649 : vector<4x8xf32>
    %t2658 = arith.maximumf %t2657, %t2649 : vector<4x8xf32>
    %t2659 = scf.if %flag -> (vector<4x8xf32>) {
      %t2660 = arith.mulf %t2657, %t2649 : vector<4x8xf32>
      %t2661 = arith.maximumf %t2658, %t2658 : vector<4x8xf32>
      %t2662 = arith.addf %t2649, %t2660 : vector<4x8xf32>
      %t2663 = arith.mulf %t2661, %t2660 : vector<4x8xf32>
      %t2664 = arith.mulf %t2663, %t2660 : vector<4x8xf32>
      scf.yield %t2664 : vector<4x8xf32>
    } else {
      %t2665 = scf.for %t2667 = %zero to %size step %one iter_args(%t2666 = %tile) -> (vector<4x8xf32>) {
        %t2668 = arith.constant dense<10.5> : vector<4x8xf32>
        %t2669 = arith.mulf %t2657, %t2657 : vector<4x8xf32>
        %t2670 = arith.maximumf %t2669, %t2657 : vector<4x8xf32>
        %t2671 = arith.subf %t2669, %t2669 : vector<4x8xf32>
        scf.yield %t2671 : vector<4x8xf32>
      }
      %t2672 = scf.if %flag -> (vector<4x8xf32>) {
        %t2673 = arith.subf %t2649, %t2658 : vector<4x8xf32>
        %t2674 = arith.subf %t2673, %t2649 : vector<4x8xf32>
        %t2675 = arith.addf %t2673, %t2673 : vector<4x8xf32>
        %t2676 = arith.maximumf %t2658, %t2658 : vector<4x8xf32>
        %t2677 = arith.constant dense<58.5> : vector<4x8xf32>
        %t2678 = arith.maximumf %t2676, %t2673 : vector<4x8xf32>
        scf.yield %t2678 : vector<4x8xf32>
      } else {
        %t2679 = arith.subf %t2657, %t2657 : vector<4x8xf32>
        %t2680 = arith.maximumf %t2665, %t2657 : vector<4x8xf32>
        %t2681 = arith.maximumf %t2680, %t2657 : vector<4x8xf32>
        %t2682 = arith.maximumf %t2680, %t2681 : vector<4x8xf32>
        scf.yield %t2682 : vector<4x8xf32>
      }
      %t2683 = arith.maximumf %t2665, %t2665 : vector<4x8xf32>
      %t2684 = arith.maximumf %t2665, %t2658 : vector<4x8xf32>
      %t2685 = arith.constant dense<74.5> : vector<4x8xf32>
      %t2686 = arith.mulf %t2684, %t2685 : vector<4x8xf32>
      scf.yield %t2686 : vector<4x8xf32>
    }
    %t2687 = arith.maximumf %t2657, %t2649 : vector<4x8xf32>
    %t2688 = arith.subf %t2658, %t2659 : vector<4x8xf32>
    scf.yield %t2688 : vector<4x8xf32>
  }
  %t2689 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t2690 = arith.subf %t2689, %t2569 : vector<4x8xf32>
  %t2691 = arith.mulf %t2569, %t2569 : vector<4x8xf32>
  %t2692 = arith.mulf %t2569, %t2569 : vector<4x8xf32>
  %called = call @layer12(%t2692, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer20(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2693 = scf.if %flag -> (vector<4x8xf32>) {
    %t2694 = scf.if %flag -> (vector<4x8xf32>) {
      %t2695 = arith.subf %tile, %tile : vector<4x8xf32>
      %t2696 = arith.addf %t2695, %t2695 : vector<4x8xf32>
      %t2697 = scf.for %t2699 = %zero to %size step %one iter_args(%t2698 = %tile) -> (vector<4x8xf32>) {
        %t2700 = arith.subf %t2696, %t2695 : vector<4x8xf32>
        %t2701 = arith.subf %tile, %t2698 : vector<4x8xf32>
        %t2702 = arith.mulf %t2696, %t2696 : vector<4x8xf32>
        %t2703 = arith.maximumf %t2702, %t2701 : vector<4x8xf32>
        scf.yield %t2703 : vector<4x8xf32>
      }
      %t2704 = arith.maximumf %t2696, %tile : vector<4x8xf32>
      scf.yield %t2704 : vector<4x8xf32>
    } else {
      %t2705 = arith.constant dense<46.5> : vector<4x8xf32>
      %t2706 = scf.for %t2708 = %zero to %size step %one iter_args(%t2707 = %tile) -> (vector<4x8xf32>) {
        %t2709 = arith.constant dense<20.5> : vector<4x8xf32>
        %t2710 = arith.mulf %t2709, %t2705 : vector<4x8xf32>
        %t2711 = arith.addf %tile, %t2705 : vector<4x8xf32>
        scf.yield %t2711 : vector<4x8xf32>
      }
      %t2712 = arith.mulf %t2706, %tile : vector<4x8xf32>
      %t2713 = arith.mulf %t2712, %t2706 : vector<4x8xf32>
      scf.yield %t2713 : vector<4x8xf32>
    }
    %t2714 = arith.maximumf %t2694, %tile : vector<4x8xf32>
    %t2715 = arith.mulf %t2714, %tile : vector<4x8xf32>
    %t2716 = scf.if %flag -> (vector<4x8xf32>) {
      %t2717 = scf.if %flag -> (vector<4x8xf32>) {
        %t2718 = arith.subf %tile, %t2714 : vector<4x8xf32>
        %t2719 = arith.maximumf %t2714, %t2718 : vector<4x8xf32>
        %t2720 = arith.constant dense<99.5> : vector<4x8xf32>
        %t2721 = arith.mulf %t2719, %t2719 : vector<4x8xf32>
        scf.yield %t2721 : vector<4x8xf32>
      } else {
        %t2722 = arith.maximumf %t2694, %t2715 : vector<4x8xf32>
        %t2723 = arith.mulf %t2715, %t2722 : vector<4x8xf32>
        %t2724 = arith.subf %t2694, %t2694 : vector<4x8xf32>
        %t2725 = arith.maximumf %t2714, %t2722 : vector<4x8xf32>
        %t2726 = arith.mulf %t2722, %t2723 : vector<4x8xf32>
        scf.yield %t2726 : vector<4x8xf32>
      }
      %t2727 = arith.subf %tile, %t2694 : vector<4x8xf32>
      %t2728 = arith.mulf %t2714, %t2694 : vector<4x8xf32>
      %t2729 = scf.for %t2731 = %zero to %size step %one iter_args(%t2730 = %t2715) -> (vector<4x8xf32>) {
        %t2732 = arith.maximumf %t2727, %t2730 : vector<4x8xf32>
        %t2733 = arith.subf %t2717, %t2730 : vector<4x8xf32>
        %t2734 = arith.subf %t2732, %t2728 : vector<4x8xf32>
        %t2735 = arith.addf %t2728, %t2732 : vector<4x8xf32>
        %t2736 = arith.subf %t2733, %t2730 : vector<4x8xf32>
        scf.yield %t2736 : vector<4x8xf32>
      }
      scf.yield %t2729 : vector<4x8xf32>
    } else {
      %t2737 = arith.subf %t2694, %t2715 : vector<4x8xf32>
      %t2738 = arith.addf %t2715, %tile : vector<4x8xf32>
      %t2739 = scf.for %t2741 = %zero to %size step %one iter_args(%t2740 = %t2714) -> (vector<4x8xf32>) {
        %t2742 = arith.constant dense<77.5> : vector<4x8xf32>
        %t2743 = arith.subf %t2737, %t2737 : vector<4x8xf32>
        %t2744 = arith.subf %t2742, %t2740 : vector<4x8xf32>
        scf.yield %t2744 : vector<4x8xf32>
      }
      %t2745 = arith.mulf %t2737, %t2739 : vector<4x8xf32>
      %t2746 = arith.mulf %t2715, %t2737 : vector<4x8xf32>
      scf.yield %t2746 : vector<4x8xf32>
    }
    scf.yield %t2716 : vector<4x8xf32>
  } else {
    %t2747 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t2748 = scf.for %t2750 = %zero to %size step %one iter_args(%t2749 = %t2747) -> (vector<4x8xf32>) {
      %t2751 = arith.subf %t2747, %t2749 : vector<4x8xf32>
      %t2752 = arith.maximumf %t2747, %t2751 : vector<4x8xf32>
      %t2753 = arith.subf %t2752, %t2751 : vector<4x8xf32>
      %t2754 = arith.addf %t2751, %t2749 : vector<4x8xf32>
      scf.yield %t2754 : vector<4x8xf32>
    }
    %t2755 = arith.constant dense<58.5> : vector<4x8xf32>
    %t2756 = arith.maximumf %t2748, %t2748 : vector<4x8xf32>
    %t2757 = arith.addf %t2748, %tile : vector<4x8xf32>
    scf.yield %t2757 : vector<4x8xf32>
  }
  %t2758 = arith.mulf %tile, %tile : vector<4x8xf32>
  %t2759 = scf.if %flag -> (vector<4x8xf32>) {
    %t2760 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t2761 = arith.maximumf %t2758, %tile : vector<4x8xf32>
    %t2762 = arith.subf %tile, %t2760 : vector<4x8xf32>
    %t2763 = arith.mulf %t2760, %t2758 : vector<4x8xf32>
    %t2764 = arith.mulf %t2762, %t2762 : vector<4x8xf32>
    scf.yield %t2764 : vector<4x8xf32>
  } else {
    %t2765 = scf.for %t2767 = %zero to %size step %one iter_args(%t2766 = %tile) -> (vector<4x8xf32>) {
      %t2768 = arith.subf %t2766, %t2758 : vector<4x8xf32>
      %t2769 = arith.maximumf %t2768, %tile : vector<4x8xf32>
      %t2770 = scf.if %flag -> (vector<4x8xf32>) {
        %t2771 = arith.subf %t2758, %t2693 : vector<4x8xf32>
        %t2772 = arith.addf %t2769, %t2766 : vector<4x8xf32>
        %t2773 = arith.addf %t2769, %t2769 : vector<4x8xf32>
        %t2774 = arith.addf %t2771, %t2772 : vector<4x8xf32>
        scf.yield %t2774 : vector<4x8xf32>
      } else {
        %t2775 = arith.constant dense<20.5> : vector<4x8xf32>
        %t2776 = arith.addf %t2758, %t2768 : vector<4x8xf32>
        %t2777 = arith.mulf %t2776, %t2776 : vector<4x8xf32>
        %t2778 = arith.mulf %t2776, %t2776 : vector<4x8xf32>
        %t2779 = arith.maximumf %t2775, %t2777 : vector<4x8xf32>
        %t2780 = arith.maximumf %t2779, %t2775 : vector<4x8xf32>
        scf.yield %t2780 : vector<4x8xf32>
      }
      %t2781 = scf.for %t2783 = %zero to %size step %one iter_args(%t2782 = %t2770) -> (vector<4x8xf32>) {
        %t2784 = arith.addf %t2769, %t2782 : vector<4x8xf32>
        %t2785 = arith.addf %t2784, %t2782 : vector<4x8xf32>
        %t2786 = arith.mulf %t2784, %t2784 : vector<4x8xf32>
        %t2787 = arith.maximumf %t2782, %t2784 : vector<4x8xf32>
        %t2788 = arith.constant dense<95.5> : vector<4x8xf32>
        %t2789 = arith.maximumf %t2786, %t2784 : vector<4x8xf32>
        scf.yield %t2789 : vector<4x8xf32>
      }
      %t2790 = scf.if %flag -> (vector<4x8xf32>) {
        %t2791 = arith.addf %t2781, %t2770 : vector<4x8xf32>
        %t2792 = arith.constant dense<12.5> : vector<4x8xf32>
        %t2793 = arith.maximumf %t2770, %t2792 : vector<4x8xf32>
        %t2794 = arith.mulf %t2781, %t2791 : vector<4x8xf32>
        %t2795 = arith.addf %t2791, %t2792 : vector<4x8xf32>
        scf.yield %t2795 : vector<4x8xf32>
      } else {
        %t2796 = arith.maximumf %t2769, %t2768 : vector<4x8xf32>
        %t2797 = arith.addf %t2769, %t2781 : vector<4x8xf32>
        %t2798 = arith.addf %t2769, %t2796 : vector<4x8xf32>
        %t2799 = arith.constant dense<37.5> : vector<4x8xf32>
        scf.yield %t2799 : vector<4x8xf32>
      }
      %t2800 = scf.for %t2802 = %zero to %size step %one iter_args(%t2801 = %t2768) -> (vector<4x8xf32>) {
        %t2803 = arith.addf %t2801, %t2781 : vector<4x8xf32>
        %t2804 = arith.maximumf %t2770, %t2801 : vector<4x8xf32>
        %t2805 = arith.constant dense<29.5> : vector<4x8xf32>
        %t2806 = arith.constant dense<4.5> : vector<4x8xf32>
        scf.yield %t2806 : vector<4x8xf32>
      }
      scf.yield %t2800 : vector<4x8xf32>
    }
    %t2807 = arith.mulf %t2693, %t2765 : vector<4x8xf32>
    %t2808 = arith.mulf %t2765, %t2765 : vector<4x8xf32>
    %t2809 = arith.mulf %t2765, %t2807 : vector<4x8xf32>
    %t2810 = arith.maximumf %t2809, %t2765 : vector<4x8xf32>
    scf.yield %t2810 : vector<4x8xf32>
  }
  %t2811 = scf.if %flag -> (vector<4x8xf32>) {
    %t2812 = arith.addf %t2758, %tile : vector<4x8xf32>
    %t2813 = arith.subf %t2812, %t2758 : vector<4x8xf32>
    %t2814 = arith.addf %t2758, %t2759 : vector<4x8xf32>
    scf.yield %t2814 : vector<4x8xf32>
  } else {
    %t2815 = scf.if %flag -> (vector<4x8xf32>) {
      %t2816 = arith.addf %tile, %t2759 : vector<4x8xf32>
      %t2817 = scf.for %t2819 = %zero to %size step %one iter_args(%t2818 = %t2759) -> (vector<4x8xf32>) {
        %t2820 = arith.subf %t2758, %t2758 : vector<4x8xf32>
        %t2821 = arith.maximumf %t2759, %t2758 : vector<4x8xf32>
        %t2822 = arith.mulf %t2818, %t2821 : vector<4x8xf32>
        %t2823 = arith.maximumf %t2821, %t2821 : vector<4x8xf32>
        %t2824 = arith.constant dense<43.5> : vector<4x8xf32>
        %t2825 = arith.constant dense<49.5> : vector<4x8xf32>
        scf.yield %t2825 : vector<4x8xf32>
      }
      %t2826 = scf.for %t2828 = %zero to %size step %one iter_args(%t2827 = %t2816) -> (vector<4x8xf32>) {
        %t2829 = arith.mulf %t2758, %t2759 : vector<4x8xf32>
        %t2830 = arith.mulf %t2817, %t2817 : vector<4x8xf32>
        %t2831 = arith.constant dense<96.5> : vector<4x8xf32>
        scf.yield %t2831 : vector<4x8xf32>
      }
      %t2832 = scf.if %flag -> (vector<4x8xf32>) {
        %t2833 = arith.mulf %t2817, %t2758 : vector<4x8xf32>
        %t2834 = arith.mulf %t2826, %t2826 : vector<4x8xf32>
        %t2835 = arith.maximumf %t2833, %t2834 : vector<4x8xf32>
        scf.yield %t2835 : vector<4x8xf32>
      } else {
        %t2836 = arith.constant dense<20.5> : vector<4x8xf32>
        %t2837 = arith.mulf %t2817, %t2836 : vector<4x8xf32>
        %t2838 = arith.subf %t2836, %t2817 : vector<4x8xf32>
        scf.yield %t2838 : vector<4x8xf32>
      }
      %t2839 = arith.subf %t2759, %t2817 : vector<4x8xf32>
      scf.yield %t2839 : vector<4x8xf32>
    } else {
      %t2840 = arith.maximumf %t2758, %t2693 : vector<4x8xf32>
      %t2841 = scf.for %t2843 = %zero to %size step %one iter_args(%t2842 = %t2693) -> (vector<4x8xf32>) {
        %t2844 = arith.addf %t2759, %t2842 : vector<4x8xf32>
        %t2845 = arith.mulf %t2758, %t2840 : vector<4x8xf32>
        %t2846 = arith.constant dense<72.5> : vector<4x8xf32>
        scf.yield %t2846 : vector<4x8xf32>
      }
      %t2847 = scf.for %t2849 = %zero to %size step %one iter_args(%t2848 = %t2841) -> (vector<4x8xf32>) {
        %t2850 = arith.mulf %t2758, %t2848 : vector<4x8xf32>
        %t2851 = arith.addf %t2850, %t2841 : vector<4x8xf32>
        %t2852 = arith.mulf %t2841, %t2841 : vector<4x8xf32>
        %t2853 = arith.mulf %t2841, %t2852 : vector<4x8xf32>
        %t2854 = arith.constant dense<62.5> : vector<4x8xf32>
        %t2855 = arith.mulf %t2854, %t2852 : vector<4x8xf32>
        scf.yield %t2855 : vector<4x8xf32>
      }
      %t2856 = arith.subf %t2847, %t2758 : vector<4x8xf32>
      %t2857 = arith.subf %t2856, %t2841 : vector<4x8xf32>
      %t2858 = scf.for %t2860 = %zero to %size step %one iter_args(%t2859 = %t2856) -> (vector<4x8xf32>) {
        %t2861 = arith.maximumf %t2841, %t2859 : vector<4x8xf32>
        %t2862 = arith.addf %t2847, %t2857 : vector<4x8xf32>
        %t2863 = arith.mulf %t2857, %t2856 : vector<4x8xf32>
        %t2864 = arith.addf %t2863, %t2863 : vector<4x8xf32>
        %t2865 = arith.mulf %t2862, %t2861 : vector<4x8xf32>
        scf.yield %t2865 : vector<4x8xf32>
      }
      scf.yield %t2858 : vector<4x8xf32>
    }
    %t2866 = scf.for %t2868 = %zero to %size step %one iter_args(%t2867 = %t2693) -> (vector<4x8xf32>) {
      %t2869 = arith.maximumf %t2693, %t2759 : vector<4x8xf32>
      %t2870 = scf.if %flag -> (vector<4x8xf32>) {
        %t2871 = arith.mulf %t2867, %t2759 : vector<4x8xf32>
        %t2872 = arith.maximumf %t2871, %t2871 : vector<4x8xf32>
        %t2873 = arith.subf %t2869, %t2815 : vector<4x8xf32>
        %t2874 = arith.constant dense<3.5> : vector<4x8xf32>
        %t2875 = arith.mulf %t2873, %t2874 : vector<4x8xf32>
        scf.yield %t2875 : vector<4x8xf32>
      } else {
        %t2876 = arith.mulf %t2815, %t2815 : vector<4x8xf32>
        %t2877 = arith.subf %t2815, %t2815 : vector<4x8xf32>
        %t2878 = arith.subf %t2876, %t2815 : vector<4x8xf32>
        %t2879 = arith.constant dense<25.5> : vector<4x8xf32>
        %t2880 = arith.mulf %t2876, %t2878 : vector<4x8xf32>
        %t2881 = arith.subf %t2878, %t2876 : vector<4x8xf32>
        scf.yield %t2881 : vector<4x8xf32>
      }
      %t2882 = arith.subf %t2870, %t2870 : vector<4x8xf32>
      %t2883 = arith.maximumf %t2869, %t2870 : vector<4x8xf32>
      %t2884 = arith.maximumf %t2882, %t2867 : vector<4x8xf32>
      scf.yield %t2884 : vector<4x8xf32>
    }
    %t2885 = scf.if %flag -> (vector<4x8xf32>) {
      %t2886 = arith.addf %t2758, %t2759 : vector<4x8xf32>
      %t2887 = arith.mulf %t2815, %t2759 : vector<4x8xf32>
      %t2888 = scf.if %flag -> (vector<4x8xf32>) {
        %t2889 = arith.constant dense<46.5> : vector<4x8xf32>
        %t2890 = arith.mulf %t2886, %t2886 : vector<4x8xf32>
        %t2891 = arith.subf %t2890, %t2889 : vector<4x8xf32>
        %t2892 = arith.addf %t2887, %t2886 : vector<4x8xf32>
        %t2893 = arith.constant dense<58.5> : vector<4x8xf32>
        %t2894 = arith.subf %t2891, %t2893 : vector<4x8xf32>
        scf.yield %t2894 : vector<4x8xf32>
      } else {
        %t2895 = arith.constant dense<91.5> : vector<4x8xf32>
        %t2896 = arith.subf %t2866, %t2866 : vector<4x8xf32>
        %t2897 = arith.mulf %t2896, %t2887 : vector<4x8xf32>
        %t2898 = arith.addf %t2897, %t2887 : vector<4x8xf32>
        %t2899 = arith.mulf %t2896, %t2897 : vector<4x8xf32>
        %t2900 = arith.constant dense<21.5> : vector<4x8xf32>
        scf.yield %t2900 : vector<4x8xf32>
      }
      %t2901 = arith.mulf %t2866, %t2888 : vector<4x8xf32>
      %t2902 = arith.constant dense<24.5> : vector<4x8xf32>
      scf.yield %t2902 : vector<4x8xf32>
    } else {
      %t2903 = arith.maximumf %t2815, %t2866 : vector<4x8xf32>
      %t2904 = arith.constant dense<8.5> : vector<4x8xf32>
      %t2905 = arith.addf %t2904, %t2866 : vector<4x8xf32>
      scf.yield %t2905 : vector<4x8xf32>
    }
    %t2906 = scf.for %t2908 = %zero to %size step %one iter_args(%t2907 = %t2759) -> (vector<4x8xf32>) {
      %t2909 = scf.if %flag -> (vector<4x8xf32>) {
        %t2910 = arith.subf %t2885, %t2759 : vector<4x8xf32>
        %t2911 = arith.subf %t2885, %t2910 : vector<4x8xf32>
        %t2912 = arith.mulf %t2907, %t2911 : vector<4x8xf32>
        %t2913 = arith.constant dense<45.5> : vector<4x8xf32>
        %t2914 = arith.addf %t2912, %t2913 : vector<4x8xf32>
        %t2915 = arith.maximumf %t2913, %t2912 : vector<4x8xf32>
        scf.yield %t2915 : vector<4x8xf32>
      } else {
        %t2916 = arith.addf %t2866, %t2866 : vector<4x8xf32>
        %t2917 = arith.constant dense<84.5> : vector<4x8xf32>
        %t2918 = arith.maximumf %t2885, %t2917 : vector<4x8xf32>
        %t2919 = arith.addf %t2885, %t2907 : vector<4x8xf32>
        %t2920 = arith.mulf %t2918, %t2907 : vector<4x8xf32>
        scf.yield %t2920 : vector<4x8xf32>
      }
      %t2921 = scf.if %flag -> (vector<4x8xf32>) {
        %t2922 = arith.mulf %t2815, %t2885 : vector<4x8xf32>
        %t2923 = arith.mulf %t2885, %t2866 : vector<4x8xf32>
        %t2924 = arith.maximumf %t2907, %t2909 : vector<4x8xf32>
        scf.yield %t2924 : vector<4x8xf32>
      } else {
        %t2925 = arith.addf %t2866, %t2907 : vector<4x8xf32>
        %t2926 = arith.addf %t2907, %t2909 : vector<4x8xf32>
        %t2927 = arith.subf %t2909, %t2909 : vector<4x8xf32>
        %t2928 = arith.addf %t2926, %t2927 : vector<4x8xf32>
        %t2929 = arith.constant dense<85.5> : vector<4x8xf32>
        %t2930 = arith.addf %t2928, %t2929 : vector<4x8xf32>
        scf.yield %t2930 : vector<4x8xf32>
      }
      %t2931 = scf.for %t2933 = %zero to %size step %one iter_args(%t2932 = %t2907) -> (vector<4x8xf32>) {
        %t2934 = arith.addf %t2885, %t2932 : vector<4x8xf32>
        %t2935 = arith.mulf %t2932, %t2932 : vector<4x8xf32>
        %t2936 = arith.mulf %t2909, %t2932 : vector<4x8xf32>
        %t2937 = arith.subf %t2932, %t2921 : vector<4x8xf32>
        %t2938 = arith.mulf %t2936, %t2937 : vector<4x8xf32>
        %t2939 = arith.constant dense<98.5> : vector<4x8xf32>
        scf.yield %t2939 : vector<4x8xf32>
      }
      %t2940 = scf.for %t2942 = %zero to %size step %one iter_args(%t2941 = %t2921) -> (vector<4x8xf32>) {
        %t2943 = arith.subf %t2941, %t2909 : vector<4x8xf32>
        %t2944 = arith.mulf %t2921, %t2943 : vector<4x8xf32>
        %t2945 = arith.maximumf %t2943, %t2941 : vector<4x8xf32>
        scf.yield %t2945 : vector<4x8xf32>
      }
      scf.yield %t2940 : vector<4x8xf32>
    }
    %t2946 = scf.for %t2948 = %zero to %size step %one iter_args(%t2947 = %t2759) -> (vector<4x8xf32>) {
      %t2949 = scf.for %t2951 = %zero to %size step %one iter_args(%t2950 = %t2815) -> (vector<4x8xf32>) {
        %t2952 = arith.mulf %t2885, %t2885 : vector<4x8xf32>
        %t2953 = arith.subf %t2947, %t2952 : vector<4x8xf32>
        %t2954 = arith.mulf %t2953, %t2953 : vector<4x8xf32>
        %t2955 = arith.maximumf %t2947, %t2950 : vector<4x8xf32>
        scf.yield %t2955 : vector<4x8xf32>
      }
      %t2956 = scf.for %t2958 = %zero to %size step %one iter_args(%t2957 = %t2947) -> (vector<4x8xf32>) {
        %t2959 = arith.constant dense<32.5> : vector<4x8xf32>
        %t2960 = arith.addf %t2959, %t2949 : vector<4x8xf32>
        %t2961 = arith.addf %t2959, %t2947 : vector<4x8xf32>
        scf.yield %t2961 : vector<4x8xf32>
      }
      %t2962 = arith.subf %t2949, %t2949 : vector<4x8xf32>
      %t2963 = arith.constant dense<83.5> : vector<4x8xf32>
      scf.yield %t2963 : vector<4x8xf32>
    }
    scf.yield %t2946 : vector<4x8xf32>
  }
  %called = call @layer18(%t2811, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer21(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t2964 = arith.addf %tile, %tile : vector<4x8xf32>
  %t2965 = scf.for %t2967 = %zero to %size step %one iter_args(%t2966 = %t2964) -> (vector<4x8xf32>) {
    %t2968 = scf.for %t2970 = %zero to %size step %one iter_args(%t2969 = %t2966) -> (vector<4x8xf32>) {
      %t2971 = scf.for %t2973 = %zero to %size step %one iter_args(%t2972 = %tile) -> (vector<4x8xf32>) {
        %t2974 = arith.mulf %t2964, %t2966 : vector<4x8xf32>
        %t2975 = arith.addf %t2974, %t2972 : vector<4x8xf32>
        %t2976 = arith.constant dense<57.5> : vector<4x8xf32>
        %t2977 = arith.addf %t2974, %t2976 : vector<4x8xf32>
        scf.yield %t2977 : vector<4x8xf32>
      }
      %t2978 = scf.for %t2980 = %zero to %size step %one iter_args(%t2979 = %t2964) -> (vector<4x8xf32>) {
        %t2981 = arith.constant dense<59.5> : vector<4x8xf32>
        %t2982 = arith.constant dense<10.5> : vector<4x8xf32>
        %t2983 = arith.subf %t2971, %t2979 : vector<4x8xf32>
        %t2984 = arith.subf %t2983, %t2983 : vector<4x8xf32>
        %t2985 = arith.addf %t2983, %t2983 : vector<4x8xf32>
        scf.yield %t2985 : vector<4x8xf32>
      }
      %t2986 = arith.constant dense<61.5> : vector<4x8xf32>
      %t2987 = arith.maximumf %t2969, %t2971 : vector<4x8xf32>
      %t2988 = scf.if %flag -> (vector<4x8xf32>) {
        %t2989 = arith.constant dense<72.5> : vector<4x8xf32>
        %t2990 = arith.addf %t2987, %t2978 : vector<4x8xf32>
        %t2991 = arith.maximumf %t2990, %t2978 : vector<4x8xf32>
        %t2992 = arith.addf %t2990, %t2990 : vector<4x8xf32>
        %t2993 = arith.subf %t2991, %t2990 : vector<4x8xf32>
        %t2994 = arith.maximumf %t2989, %t2993 : vector<4x8xf32>
        scf.yield %t2994 : vector<4x8xf32>
      } else {
        %t2995 = arith.subf %t2971, %t2971 : vector<4x8xf32>
        %t2996 = arith.mulf %t2971, %t2995 : vector<4x8xf32>
        %t2997 = arith.maximumf %t2987, %t2978 : vector<4x8xf32>
        scf.yield %t2997 : vector<4x8xf32>
      }
      scf.yield %t2988 : vector<4x8xf32>
    }
    %t2998 = arith.maximumf %t2968, %t2964 : vector<4x8xf32>
    %t2999 = arith.mulf %t2998, %t2998 : vector<4x8xf32>
    %t3000 = arith.maximumf %t2968, %t2966 : vector<4x8xf32>
    scf.yield %t3000 : vector<4x8xf32>
  }
  %t3001 = scf.if %flag -> (vector<4x8xf32>) {
    %t3002 = arith.maximumf %t2964, %tile : vector<4x8xf32>
    %t3003 = arith.addf %t2965, %t3002 : vector<4x8xf32>
    %t3004 = arith.addf %t2964, %tile : vector<4x8xf32>
    scf.yield %t3004 : vector<4x8xf32>
  } else {
    %t3005 = scf.for %t3007 = %zero to %size step %one iter_args(%t3006 = %t2964) -> (vector<4x8xf32>) {
      %t3008 = scf.if %flag -> (vector<4x8xf32>) {
        %t3009 = arith.subf %t2964, %tile : vector<4x8xf32>
        %t3010 = arith.constant dense<4.5> : vector<4x8xf32>
        %t3011 = arith.addf %t3009, %t3010 : vector<4x8xf32>
        %t3012 = arith.addf %t3011, %t3011 : vector<4x8xf32>
        %t3013 = arith.subf %t3006, %t3009 : vector<4x8xf32>
        scf.yield %t3013 : vector<4x8xf32>
      } else {
        %t3014 = arith.constant dense<48.5> : vector<4x8xf32>
        %t3015 = arith.constant dense<27.5> : vector<4x8xf32>
        %t3016 = arith.mulf %t3014, %t2964 : vector<4x8xf32>
        scf.yield %t3016 : vector<4x8xf32>
      }
      %t3017 = arith.constant dense<55.5> : vector<4x8xf32>
      %t3018 = scf.for %t3020 = %zero to %size step %one iter_args(%t3019 = %t3006) -> (vector<4x8xf32>) {
        %t3021 = arith.constant dense<99.5> : vector<4x8xf32>
        %t3022 = arith.mulf %t3019, %t3006 : vector<4x8xf32>
        %t3023 = arith.subf %t3022, %t3022 : vector<4x8xf32>
        %t3024 = arith.addf %t3019, %t3023 : vector<4x8xf32>
        %t3025 = arith.constant dense<34.5> : vector<4x8xf32>
        scf.yield %t3025 : vector<4x8xf32>
      }
      %t3026 = scf.if %flag -> (vector<4x8xf32>) {
        %t3027 = arith.constant dense<46.5> : vector<4x8xf32>
        %t3028 = arith.mulf %t3008, %t3027 : vector<4x8xf32>
        %t3029 = arith.maximumf %t3018, %t3028 : vector<4x8xf32>
        %t3030 = arith.mulf %t3028, %t3027 : vector<4x8xf32>
        %t3031 = arith.maximumf %t3029, %t3027 : vector<4x8xf32>
        scf.yield %t3031 : vector<4x8xf32>
      } else {
        %t3032 = arith.maximumf %t3017, %t3018 : vector<4x8xf32>
        %t3033 = arith.mulf %t3032, %t3018 : vector<4x8xf32>
        %t3034 = arith.mulf %t3008, %t3017 : vector<4x8xf32>
        %t3035 = arith.constant dense<3.5> : vector<4x8xf32>
        %t3036 = arith.addf %t3032, %t3035 : vector<4x8xf32>
        scf.yield %t3036 : vector<4x8xf32>
      }
      %t3037 = arith.subf %t3006, %t3026 : vector<4x8xf32>
      %t3038 = arith.maximumf %t3008, %t3026 : vector<4x8xf32>
      scf.yield %t3038 : vector<4x8xf32>
    }
    %t3039 = arith.addf %t2964, %t3005 : vector<4x8xf32>
    %t3040 = scf.for %t3042 = %zero to %size step %one iter_args(%t3041 = %tile) -> (vector<4x8xf32>) {
      %t3043 = scf.if %flag -> (vector<4x8xf32>) {
        %t3044 = arith.constant dense<69.5> : vector<4x8xf32>
        %t3045 = arith.mulf %t2965, %t3039 : vector<4x8xf32>
        %t3046 = arith.maximumf %t3005, %t3005 : vector<4x8xf32>
        %t3047 = arith.maximumf %t3044, %t3041 : vector<4x8xf32>
        %t3048 = arith.maximumf %t3041, %t3041 : vector<4x8xf32>
        %t3049 = arith.subf %t3044, %t3045 : vector<4x8xf32>
        scf.yield %t3049 : vector<4x8xf32>
      } else {
        %t3050 = arith.mulf %t3041, %t3039 : vector<4x8xf32>
        %t3051 = arith.mulf %t3005, %t3050 : vector<4x8xf32>
        %t3052 = arith.addf %t3005, %t3051 : vector<4x8xf32>
        %t3053 = arith.mulf %t3052, %t3039 : vector<4x8xf32>
        %t3054 = arith.constant dense<97.5> : vector<4x8xf32>
        %t3055 = arith.maximumf %t3054, %t3051 : vector<4x8xf32>
        scf.yield %t3055 : vector<4x8xf32>
      }
      %t3056 = arith.mulf %t3005, %t3005 : vector<4x8xf32>
      %t3057 = scf.if %flag -> (vector<4x8xf32>) {
        %t3058 = arith.mulf %t3005, %t3005 : vector<4x8xf32>
        %t3059 = arith.subf %t3039, %t3058 : vector<4x8xf32>
        %t3060 = arith.subf %t3059, %t3056 : vector<4x8xf32>
        %t3061 = arith.maximumf %t3060, %t3043 : vector<4x8xf32>
        scf.yield %t3061 : vector<4x8xf32>
      } else {
        %t3062 = arith.mulf %t3043, %t3041 : vector<4x8xf32>
        %t3063 = arith.constant dense<21.5> : vector<4x8xf32>
        %t3064 = arith.mulf %t3063, %t3062 : vector<4x8xf32>
        %t3065 = arith.maximumf %t3062, %t3064 : vector<4x8xf32>
        scf.yield %t3065 : vector<4x8xf32>
      }
      scf.yield %t3057 : vector<4x8xf32>
    }
    %t3066 = arith.mulf %t2965, %t3039 : vector<4x8xf32>
    %t3067 = arith.subf %t3005, %t3040 : vector<4x8xf32>
    scf.yield %t3067 : vector<4x8xf32>
  }
  %called = call @layer10(%t3001, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer22(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3068 = scf.for %t3070 = %zero to %size step %one iter_args(%t3069 = %tile) -> (vector<4x8xf32>) {
    %t3071 = arith.maximumf %t3069, %tile : vector<4x8xf32>
    %t3072 = arith.maximumf %t3069, %t3071 : vector<4x8xf32>
    %t3073 = arith.subf %t3071, %t3069 : vector<4x8xf32>
    %t3074 = scf.for %t3076 = %zero to %size step %one iter_args(%t3075 = %t3071) -> (vector<4x8xf32>) {
      %t3077 = arith.maximumf %t3075, %t3072 : vector<4x8xf32>
      %t3078 = scf.for %t3080 = %zero to %size step %one iter_args(%t3079 = %t3072) -> (vector<4x8xf32>) {
        %t3081 = arith.constant dense<31.5> : vector<4x8xf32>
        %t3082 = arith.subf %t3077, %t3073 : vector<4x8xf32>
        %t3083 = arith.constant dense<72.5> : vector<4x8xf32>
        %t3084 = arith.addf %t3079, %t3077 : vector<4x8xf32>
        scf.yield %t3084 : vector<4x8xf32>
      }
      %t3085 = scf.if %flag -> (vector<4x8xf32>) {
        %t3086 = arith.mulf %t3072, %t3073 : vector<4x8xf32>
        %t3087 = arith.maximumf %t3073, %t3077 : vector<4x8xf32>
        %t3088 = arith.mulf %t3075, %t3077 : vector<4x8xf32>
        %t3089 = arith.constant dense<20.5> : vector<4x8xf32>
        scf.yield %t3089 : vector<4x8xf32>
      } else {
        %t3090 = arith.maximumf %t3078, %t3073 : vector<4x8xf32>
        %t3091 = arith.mulf %t3090, %t3077 : vector<4x8xf32>
        %t3092 = arith.addf %t3077, %t3091 : vector<4x8xf32>
        scf.yield %t3092 : vector<4x8xf32>
      }
      %t3093 = arith.subf %t3073, %t3078 : vector<4x8xf32>
      %t3094 = arith.maximumf %t3093, %t3078 : vector<4x8xf32>
      %t3095 = scf.for %t3097 = %zero to %size step %one iter_args(%t3096 = %t3093) -> (vector<4x8xf32>) {
        %t3098 = arith.constant dense<21.5> : vector<4x8xf32>
        %t3099 = arith.constant dense<21.5> : vector<4x8xf32>
        %t3100 = arith.constant dense<85.5> : vector<4x8xf32>
        %t3101 = arith.constant dense<30.5> : vector<4x8xf32>
        %t3102 = arith.maximumf %t3101, %t3098 : vector<4x8xf32>
        %t3103 = arith.subf %t3099, %t3102 : vector<4x8xf32>
        scf.yield %t3103 : vector<4x8xf32>
      }
      scf.yield %t3095 : vector<4x8xf32>
    }
    %t3104 = arith.constant dense<33.5> : vector<4x8xf32>
    scf.yield %t3104 : vector<4x8xf32>
  }
  %t3105 = scf.for %t3107 = %zero to %size step %one iter_args(%t3106 = %t3068) -> (vector<4x8xf32>) {
    %t3108 = scf.for %t3110 = %zero to %size step %one iter_args(%t3109 = %t3068) -> (vector<4x8xf32>) {
      %t3111 = scf.for %t3113 = %zero to %size step %one iter_args(%t3112 = %t3106) -> (vector<4x8xf32>) {
        %t3114 = arith.maximumf %t3109, %tile : vector<4x8xf32>
        %t3115 = arith.maximumf %t3109, %t3068 : vector<4x8xf32>
        %t3116 = arith.constant dense<67.5> : vector<4x8xf32>
        %t3117 = arith.subf %t3114, %t3116 : vector<4x8xf32>
        %t3118 = arith.constant dense<10.5> : vector<4x8xf32>
        scf.yield %t3118 : vector<4x8xf32>
      }
      %t3119 = arith.constant dense<51.5> : vector<4x8xf32>
      %t3120 = arith.maximumf %t3111, %t3119 : vector<4x8xf32>
      %t3121 = scf.for %t3123 = %zero to %size step %one iter_args(%t3122 = %t3120) -> (vector<4x8xf32>) {
        %t3124 = arith.constant dense<6.5> : vector<4x8xf32>
        %t3125 = arith.maximumf %t3122, %t3119 : vector<4x8xf32>
        %t3126 = arith.constant dense<42.5> : vector<4x8xf32>
        %t3127 = arith.addf %t3120, %t3120 : vector<4x8xf32>
        %t3128 = arith.mulf %t3122, %t3125 : vector<4x8xf32>
        scf.yield %t3128 : vector<4x8xf32>
      }
      %t3129 = arith.constant dense<7.5> : vector<4x8xf32>
      scf.yield %t3129 : vector<4x8xf32>
    }
    %t3130 = arith.addf %t3108, %t3108 : vector<4x8xf32>
    %t3131 = arith.mulf %t3106, %t3108 : vector<4x8xf32>
    scf.yield %t3131 : vector<4x8xf32>
  }
  %t3132 = arith.subf %t3068, %t3105 : vector<4x8xf32>
  %t3133 = scf.for %t3135 = %zero to %size step %one iter_args(%t3134 = %t3132) -> (vector<4x8xf32>) {
    %t3136 = arith.subf %t3134, %t3105 : vector<4x8xf32>
    %t3137 = arith.constant dense<77.5> : vector<4x8xf32>
    %t3138 = arith.mulf %t3136, %t3136 : vector<4x8xf32>
    %t3139 = arith.maximumf %t3136, %t3136 : vector<4x8xf32>
    scf.yield %t3139 : vector<4x8xf32>
  }
  %called = call @layer21(%t3133, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer23(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3140 = arith.constant dense<15.5> : vector<4x8xf32>
  %t3141 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t3142 = arith.maximumf %t3141, %tile : vector<4x8xf32>
  %called = call @layer18(%t3142, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer24(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3143 = scf.if %flag -> (vector<4x8xf32>) {
    %t3144 = arith.constant dense<91.5> : vector<4x8xf32>
    %t3145 = arith.subf %t3144, %tile : vector<4x8xf32>
    %t3146 = scf.for %t3148 = %zero to %size step %one iter_args(%t3147 = %t3145) -> (vector<4x8xf32>) {
      %t3149 = scf.for %t3151 = %zero to %size step %one iter_args(%t3150 = %t3144) -> (vector<4x8xf32>) {
        %t3152 = arith.constant dense<98.5> : vector<4x8xf32>
        %t3153 = arith.subf %t3145, %t3145 : vector<4x8xf32>
        %t3154 = arith.maximumf %t3152, %t3150 : vector<4x8xf32>
        %t3155 = arith.mulf %t3147, %t3152 : vector<4x8xf32>
        %t3156 = arith.maximumf %t3152, %t3150 : vector<4x8xf32>
        scf.yield %t3156 : vector<4x8xf32>
      }
      %t3157 = arith.maximumf %t3147, %tile : vector<4x8xf32>
      %t3158 = arith.mulf %t3144, %t3144 : vector<4x8xf32>
      %t3159 = scf.for %t3161 = %zero to %size step %one iter_args(%t3160 = %t3147) -> (vector<4x8xf32>) {
        %t3162 = arith.constant dense<65.5> : vector<4x8xf32>
        %t3163 = arith.maximumf %t3149, %t3157 : vector<4x8xf32>
        %t3164 = arith.addf %t3163, %t3162 : vector<4x8xf32>
        %t3165 = arith.maximumf %t3163, %t3164 : vector<4x8xf32>
        scf.yield %t3165 : vector<4x8xf32>
      }
      %t3166 = scf.for %t3168 = %zero to %size step %one iter_args(%t3167 = %t3157) -> (vector<4x8xf32>) {
        %t3169 = arith.mulf %t3167, %t3158 : vector<4x8xf32>
        %t3170 = arith.maximumf %t3157, %t3169 : vector<4x8xf32>
        %t3171 = arith.mulf %t3167, %t3170 : vector<4x8xf32>
        %t3172 = arith.maximumf %t3167, %t3169 : vector<4x8xf32>
        %t3173 = arith.subf %t3167, %t3169 : vector<4x8xf32>
        %t3174 = arith.maximumf %t3170, %t3169 : vector<4x8xf32>
        scf.yield %t3174 : vector<4x8xf32>
      }
      %t3175 = arith.constant dense<45.5> : vector<4x8xf32>
      scf.yield %t3175 : vector<4x8xf32>
    }
    %t3176 = arith.addf %tile, %t3146 : vector<4x8xf32>
    scf.yield %t3176 : vector<4x8xf32>
  } else {
    %t3177 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t3178 = arith.mulf %t3177, %t3177 : vector<4x8xf32>
    %t3179 = scf.for %t3181 = %zero to %size step %one iter_args(%t3180 = %t3177) -> (vector<4x8xf32>) {
      %t3182 = arith.constant dense<89.5> : vector<4x8xf32>
      %t3183 = arith.maximumf %t3182, %t3182 : vector<4x8xf32>
      %t3184 = scf.for %t3186 = %zero to %size step %one iter_args(%t3185 = %t3178) -> (vector<4x8xf32>) {
        %t3187 = arith.constant dense<64.5> : vector<4x8xf32>
        %t3188 = arith.mulf %t3180, %t3183 : vector<4x8xf32>
        %t3189 = arith.subf %t3183, %t3183 : vector<4x8xf32>
        %t3190 = arith.constant dense<57.5> : vector<4x8xf32>
        scf.yield %t3190 : vector<4x8xf32>
      }
      %t3191 = arith.subf %t3183, %t3180 : vector<4x8xf32>
      %t3192 = arith.subf %t3184, %t3184 : vector<4x8xf32>
      scf.yield %t3192 : vector<4x8xf32>
    }
    scf.yield %t3179 : vector<4x8xf32>
  }
  %t3193 = scf.for %t3195 = %zero to %size step %one iter_args(%t3194 = %tile) -> (vector<4x8xf32>) {
    %t3196 = arith.subf %t3194, %t3194 : vector<4x8xf32>
    %t3197 = arith.maximumf %t3196, %t3143 : vector<4x8xf32>
    %t3198 = scf.for %t3200 = %zero to %size step %one iter_args(%t3199 = %t3197) -> (vector<4x8xf32>) {
      %t3201 = arith.addf %t3197, %t3194 : vector<4x8xf32>
      %t3202 = arith.constant dense<80.5> : vector<4x8xf32>
      %t3203 = arith.addf %t3201, %t3199 : vector<4x8xf32>
      %t3204 = arith.mulf %t3197, %t3199 : vector<4x8xf32>
      %t3205 = arith.maximumf %t3199, %t3199 : vector<4x8xf32>
      %t3206 = scf.for %t3208 = %zero to %size step %one iter_args(%t3207 = %t3201) -> (vector<4x8xf32>) {
        %t3209 = arith.addf %t3202, %t3203 : vector<4x8xf32>
        %t3210 = arith.constant dense<74.5> : vector<4x8xf32>
        %t3211 = arith.maximumf %t3210, %t3207 : vector<4x8xf32>
        %t3212 = arith.constant dense<65.5> : vector<4x8xf32>
        scf.yield %t3212 : vector<4x8xf32>
      }
      scf.yield %t3206 : vector<4x8xf32>
    }
    scf.yield %t3198 : vector<4x8xf32>
  }
  %t3213 = scf.for %t3215 = %zero to %size step %one iter_args(%t3214 = %t3193) -> (vector<4x8xf32>) {
    %t3216 = arith.addf %t3143, %t3214 : vector<4x8xf32>
    %t3217 = scf.for %t3219 = %zero to %size step %one iter_args(%t3218 = %t3214) -> (vector<4x8xf32>) {
      %t3220 = arith.addf %t3193, %t3218 : vector<4x8xf32>
      %t3221 = scf.for %t3223 = %zero to %size step %one iter_args(%t3222 = %t3216) -> (vector<4x8xf32>) {
        %t3224 = arith.mulf %t3218, %t3222 : vector<4x8xf32>
        %t3225 = arith.subf %t3222, %t3216 : vector<4x8xf32>
        %t3226 = arith.subf %t3218, %t3218 : vector<4x8xf32>
        scf.yield %t3226 : vector<4x8xf32>
      }
      %t3227 = arith.maximumf %t3221, %t3221 : vector<4x8xf32>
      %t3228 = arith.subf %t3227, %t3220 : vector<4x8xf32>
      %t3229 = scf.for %t3231 = %zero to %size step %one iter_args(%t3230 = %t3218) -> (vector<4x8xf32>) {
        %t3232 = arith.addf %t3221, %t3228 : vector<4x8xf32>
        %t3233 = arith.mulf %t3228, %t3227 : vector<4x8xf32>
        %t3234 = arith.maximumf %t3230, %t3232 : vector<4x8xf32>
        scf.yield %t3234 : vector<4x8xf32>
      }
      scf.yield %t3229 : vector<4x8xf32>
    }
    %t3235 = scf.if %flag -> (vector<4x8xf32>) {
      %t3236 = arith.maximumf %t3193, %t3216 : vector<4x8xf32>
      %t3237 = arith.maximumf %t3236, %t3193 : vector<4x8xf32>
      %t3238 = scf.if %flag -> (vector<4x8xf32>) {
        %t3239 = arith.mulf %t3237, %t3236 : vector<4x8xf32>
        %t3240 = arith.subf %t3216, %t3217 : vector<4x8xf32>
        %t3241 = arith.constant dense<94.5> : vector<4x8xf32>
        %t3242 = arith.maximumf %t3240, %t3240 : vector<4x8xf32>
        %t3243 = arith.constant dense<52.5> : vector<4x8xf32>
        scf.yield %t3243 : vector<4x8xf32>
      } else {
        %t3244 = arith.subf %t3237, %t3214 : vector<4x8xf32>
        %t3245 = arith.addf %t3244, %t3244 : vector<4x8xf32>
        %t3246 = arith.mulf %t3245, %t3244 : vector<4x8xf32>
        %t3247 = arith.subf %t3245, %t3245 : vector<4x8xf32>
        scf.yield %t3247 : vector<4x8xf32>
      }
      scf.yield %t3238 : vector<4x8xf32>
    } else {
      %t3248 = scf.if %flag -> (vector<4x8xf32>) {
        %t3249 = arith.addf %t3193, %t3193 : vector<4x8xf32>
        %t3250 = arith.addf %t3249, %t3216 : vector<4x8xf32>
        %t3251 = arith.mulf %t3250, %t3250 : vector<4x8xf32>
        %t3252 = arith.constant dense<17.5> : vector<4x8xf32>
        %t3253 = arith.constant dense<3.5> : vector<4x8xf32>
        %t3254 = arith.maximumf %t3251, %t3251 : vector<4x8xf32>
        scf.yield %t3254 : vector<4x8xf32>
      } else {
        %t3255 = arith.subf %t3217, %t3193 : vector<4x8xf32>
        %t3256 = arith.mulf %t3216, %t3255 : vector<4x8xf32>
        %t3257 = arith.maximumf %t3216, %t3256 : vector<4x8xf32>
        scf.yield %t3257 : vector<4x8xf32>
      }
      %t3258 = arith.maximumf %t3217, %t3217 : vector<4x8xf32>
      %t3259 = scf.if %flag -> (vector<4x8xf32>) {
        %t3260 = arith.mulf %t3248, %t3248 : vector<4x8xf32>
        %t3261 = arith.constant dense<8.5> : vector<4x8xf32>
        %t3262 = arith.addf %t3217, %t3260 : vector<4x8xf32>
        %t3263 = arith.subf %t3262, %t3248 : vector<4x8xf32>
        %t3264 = arith.maximumf %t3258, %t3263 : vector<4x8xf32>
        %t3265 = arith.mulf %t3260, %t3263 : vector<4x8xf32>
        scf.yield %t3265 : vector<4x8xf32>
      } else {
        %t3266 = arith.subf %t3214, %t3258 : vector<4x8xf32>
        %t3267 = arith.subf %t3258, %t3258 : vector<4x8xf32>
        %t3268 = arith.subf %t3266, %t3266 : vector<4x8xf32>
        %t3269 = arith.addf %t3267, %t3266 : vector<4x8xf32>
        scf.yield %t3269 : vector<4x8xf32>
      }
      scf.yield %t3259 : vector<4x8xf32>
    }
    %t3270 = arith.maximumf %t3214, %t3216 : vector<4x8xf32>
    %t3271 = arith.subf %t3216, %t3270 : vector<4x8xf32>
    %t3272 = arith.constant dense<90.5> : vector<4x8xf32>
    scf.yield %t3272 : vector<4x8xf32>
  }
  %t3273 = scf.if %flag -> (vector<4x8xf32>) {
    %t3274 = arith.maximumf %t3193, %t3193 : vector<4x8xf32>
    %t3275 = arith.addf %t3143, %t3274 : vector<4x8xf32>
    %t3276 = scf.if %flag -> (vector<4x8xf32>) {
      %t3277 = arith.maximumf %t3193, %t3143 : vector<4x8xf32>
      %t3278 = arith.mulf %t3274, %t3274 : vector<4x8xf32>
      %t3279 = arith.addf %t3274, %t3274 : vector<4x8xf32>
      scf.yield %t3279 : vector<4x8xf32>
    } else {
      %t3280 = scf.for %t3282 = %zero to %size step %one iter_args(%t3281 = %t3274) -> (vector<4x8xf32>) {
        %t3283 = arith.maximumf %t3274, %t3274 : vector<4x8xf32>
        %t3284 = arith.subf %t3274, %t3275 : vector<4x8xf32>
        %t3285 = arith.constant dense<46.5> : vector<4x8xf32>
        %t3286 = arith.subf %t3284, %t3275 : vector<4x8xf32>
        %t3287 = arith.subf %t3286, %t3283 : vector<4x8xf32>
        %t3288 = arith.maximumf %t3283, %t3283 : vector<4x8xf32>
        scf.yield %t3288 : vector<4x8xf32>
      }
      %t3289 = arith.addf %t3193, %t3280 : vector<4x8xf32>
      %t3290 = scf.if %flag -> (vector<4x8xf32>) {
        %t3291 = arith.maximumf %t3274, %t3274 : vector<4x8xf32>
        %t3292 = arith.subf %t3275, %t3280 : vector<4x8xf32>
        %t3293 = arith.mulf %t3289, %t3289 : vector<4x8xf32>
        %t3294 = arith.subf %t3280, %t3280 : vector<4x8xf32>
        scf.yield %t3294 : vector<4x8xf32>
      } else {
        %t3295 = arith.mulf %t3274, %t3280 : vector<4x8xf32>
        %t3296 = arith.subf %t3280, %t3280 : vector<4x8xf32>
        %t3297 = arith.maximumf %t3280, %t3280 : vector<4x8xf32>
        %t3298 = arith.addf %t3297, %t3280 : vector<4x8xf32>
        %t3299 = arith.subf %t3298, %t3295 : vector<4x8xf32>
        %t3300 = arith.maximumf %t3299, %t3299 : vector<4x8xf32>
        scf.yield %t3300 : vector<4x8xf32>
      }
      %t3301 = arith.maximumf %t3274, %t3290 : vector<4x8xf32>
      %t3302 = arith.mulf %t3290, %t3280 : vector<4x8xf32>
      scf.yield %t3302 : vector<4x8xf32>
    }
    %t3303 = scf.if %flag -> (vector<4x8xf32>) {
      %t3304 = arith.constant dense<43.5> : vector<4x8xf32>
      %t3305 = arith.mulf %t3274, %t3213 : vector<4x8xf32>
      %t3306 = scf.for %t3308 = %zero to %size step %one iter_args(%t3307 = %t3276) -> (vector<4x8xf32>) {
        %t3309 = arith.constant dense<42.5> : vector<4x8xf32>
        %t3310 = arith.subf %t3307, %t3276 : vector<4x8xf32>
        %t3311 = arith.subf %t3307, %t3305 : vector<4x8xf32>
        %t3312 = arith.constant dense<39.5> : vector<4x8xf32>
        scf.yield %t3312 : vector<4x8xf32>
      }
      %t3313 = arith.addf %t3305, %t3305 : vector<4x8xf32>
      %t3314 = arith.constant dense<30.5> : vector<4x8xf32>
      scf.yield %t3314 : vector<4x8xf32>
    } else {
      %t3315 = arith.addf %t3193, %t3276 : vector<4x8xf32>
      %t3316 = arith.mulf %t3213, %t3213 : vector<4x8xf32>
      %t3317 = arith.constant dense<35.5> : vector<4x8xf32>
      %t3318 = scf.if %flag -> (vector<4x8xf32>) {
        %t3319 = arith.mulf %t3275, %t3275 : vector<4x8xf32>
        %t3320 = arith.mulf %t3319, %t3317 : vector<4x8xf32>
        %t3321 = arith.maximumf %t3317, %t3320 : vector<4x8xf32>
        %t3322 = arith.mulf %t3321, %t3319 : vector<4x8xf32>
        %t3323 = arith.constant dense<16.5> : vector<4x8xf32>
        scf.yield %t3323 : vector<4x8xf32>
      } else {
        %t3324 = arith.mulf %t3276, %t3315 : vector<4x8xf32>
        %t3325 = arith.maximumf %t3316, %t3317 : vector<4x8xf32>
        %t3326 = arith.addf %t3315, %t3316 : vector<4x8xf32>
        %t3327 = arith.mulf %t3326, %t3325 : vector<4x8xf32>
        scf.yield %t3327 : vector<4x8xf32>
      }
      %t3328 = arith.mulf %t3315, %t3318 : vector<4x8xf32>
      %t3329 = arith.subf %t3315, %t3318 : vector<4x8xf32>
      scf.yield %t3329 : vector<4x8xf32>
    }
    scf.yield %t3303 : vector<4x8xf32>
  } else {
    %t3330 = arith.mulf %t3143, %t3193 : vector<4x8xf32>
    %t3331 = arith.subf %tile, %t3213 : vector<4x8xf32>
    %t3332 = arith.mulf %t3331, %t3143 : vector<4x8xf32>
    %t3333 = arith.subf %t3213, %t3331 : vector<4x8xf32>
    %t3334 = arith.addf %t3332, %t3331 : vector<4x8xf32>
    %t3335 = arith.constant dense<71.5> : vector<4x8xf32>
    scf.yield %t3335 : vector<4x8xf32>
  }
  %called = call @layer19(%t3273, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer25(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3336 = arith.addf %tile, %tile : vector<4x8xf32>
  %t3337 = arith.maximumf %tile, %t3336 : vector<4x8xf32>
  %t3338 = arith.addf %t3336, %t3337 : vector<4x8xf32>
  %called = call @layer18(%t3338, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer26(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3339 = arith.subf %tile, %tile : vector<4x8xf32>
  %t3340 = arith.subf %tile, %tile : vector<4x8xf32>
  %t3341 = arith.subf %tile, %tile : vector<4x8xf32>
  %t3342 = scf.if %flag -> (vector<4x8xf32>) {
    %t3343 = arith.mulf %t3340, %tile : vector<4x8xf32>
    %t3344 = arith.addf %t3340, %t3340 : vector<4x8xf32>
    %t3345 = scf.if %flag -> (vector<4x8xf32>) {
      %t3346 = arith.constant dense<87.5> : vector<4x8xf32>
      %t3347 = scf.for %t3349 = %zero to %size step %one iter_args(%t3348 = %t3346) -> (vector<4x8xf32>) {
        %t3350 = arith.addf %t3346, %t3344 : vector<4x8xf32>
        %t3351 = arith.mulf %t3350, %t3346 : vector<4x8xf32>
        %t3352 = arith.addf %t3346, %t3348 : vector<4x8xf32>
        %t3353 = arith.addf %t3351, %t3348 : vector<4x8xf32>
        %t3354 = arith.subf %t3348, %t3352 : vector<4x8xf32>
        scf.yield %t3354 : vector<4x8xf32>
      }
      %t3355 = scf.for %t3357 = %zero to %size step %one iter_args(%t3356 = %t3346) -> (vector<4x8xf32>) {
        %t3358 = arith.addf %t3344, %t3347 : vector<4x8xf32>
        %t3359 = arith.maximumf %t3344, %t3358 : vector<4x8xf32>
        %t3360 = arith.addf %t3359, %t3346 : vector<4x8xf32>
        %t3361 = arith.mulf %t3359, %t3359 : vector<4x8xf32>
        scf.yield %t3361 : vector<4x8xf32>
      }
      %t3362 = arith.constant dense<20.5> : vector<4x8xf32>
      %t3363 = arith.mulf %t3355, %t3362 : vector<4x8xf32>
      %t3364 = arith.maximumf %t3355, %t3362 : vector<4x8xf32>
      scf.yield %t3364 : vector<4x8xf32>
    } else {
      %t3365 = scf.if %flag -> (vector<4x8xf32>) {
        %t3366 = arith.maximumf %t3343, %t3339 : vector<4x8xf32>
        %t3367 = arith.constant dense<17.5> : vector<4x8xf32>
        %t3368 = arith.addf %t3344, %t3366 : vector<4x8xf32>
        scf.yield %t3368 : vector<4x8xf32>
      } else {
        %t3369 = arith.addf %t3340, %t3343 : vector<4x8xf32>
        %t3370 = arith.constant dense<92.5> : vector<4x8xf32>
        %t3371 = arith.addf %t3369, %t3341 : vector<4x8xf32>
        %t3372 = arith.subf %t3370, %t3369 : vector<4x8xf32>
        scf.yield %t3372 : vector<4x8xf32>
      }
      %t3373 = arith.maximumf %t3340, %t3341 : vector<4x8xf32>
      %t3374 = arith.constant dense<49.5> : vector<4x8xf32>
      %t3375 = arith.constant dense<20.5> : vector<4x8xf32>
      %t3376 = arith.subf %t3344, %t3373 : vector<4x8xf32>
      scf.yield %t3376 : vector<4x8xf32>
    }
    %t3377 = scf.for %t3379 = %zero to %size step %one iter_args(%t3378 = %t3344) -> (vector<4x8xf32>) {
      %t3380 = scf.for %t3382 = %zero to %size step %one iter_args(%t3381 = %t3343) -> (vector<4x8xf32>) {
        %t3383 = arith.addf %t3344, %t3378 : vector<4x8xf32>
        %t3384 = arith.constant dense<93.5> : vector<4x8xf32>
        %t3385 = arith.subf %t3345, %t3345 : vector<4x8xf32>
        scf.yield %t3385 : vector<4x8xf32>
      }
      %t3386 = arith.constant dense<32.5> : vector<4x8xf32>
      %t3387 = arith.subf %t3386, %t3386 : vector<4x8xf32>
      %t3388 = scf.if %flag -> (vector<4x8xf32>) {
        %t3389 = arith.maximumf %t3387, %t3386 : vector<4x8xf32>
        %t3390 = arith.constant dense<75.5> : vector<4x8xf32>
        %t3391 = arith.addf %t3389, %t3387 : vector<4x8xf32>
        %t3392 = arith.maximumf %t3389, %t3386 : vector<4x8xf32>
        %t3393 = arith.addf %t3389, %t3390 : vector<4x8xf32>
        %t3394 = arith.mulf %t3390, %t3392 : vector<4x8xf32>
        scf.yield %t3394 : vector<4x8xf32>
      } else {
        %t3395 = arith.addf %t3345, %t3387 : vector<4x8xf32>
        %t3396 = arith.constant dense<89.5> : vector<4x8xf32>
        %t3397 = arith.maximumf %t3395, %t3380 : vector<4x8xf32>
        %t3398 = arith.mulf %t3397, %t3386 : vector<4x8xf32>
        scf.yield %t3398 : vector<4x8xf32>
      }
      %t3399 = scf.for %t3401 = %zero to %size step %one iter_args(%t3400 = %t3387) -> (vector<4x8xf32>) {
        %t3402 = arith.mulf %t3386, %t3386 : vector<4x8xf32>
        %t3403 = arith.subf %t3387, %t3400 : vector<4x8xf32>
        %t3404 = arith.addf %t3402, %t3400 : vector<4x8xf32>
        %t3405 = arith.addf %t3404, %t3388 : vector<4x8xf32>
        scf.yield %t3405 : vector<4x8xf32>
      }
      %t3406 = scf.for %t3408 = %zero to %size step %one iter_args(%t3407 = %t3388) -> (vector<4x8xf32>) {
        %t3409 = arith.subf %t3387, %t3387 : vector<4x8xf32>
        %t3410 = arith.addf %t3399, %t3407 : vector<4x8xf32>
        %t3411 = arith.subf %t3388, %t3388 : vector<4x8xf32>
        %t3412 = arith.subf %t3409, %t3410 : vector<4x8xf32>
        %t3413 = arith.maximumf %t3412, %t3411 : vector<4x8xf32>
        %t3414 = arith.subf %t3411, %t3410 : vector<4x8xf32>
        scf.yield %t3414 : vector<4x8xf32>
      }
      scf.yield %t3406 : vector<4x8xf32>
    }
    %t3415 = arith.addf %t3344, %t3344 : vector<4x8xf32>
    scf.yield %t3415 : vector<4x8xf32>
  } else {
    %t3416 = scf.for %t3418 = %zero to %size step %one iter_args(%t3417 = %t3340) -> (vector<4x8xf32>) {
      %t3419 = arith.addf %t3340, %t3339 : vector<4x8xf32>
      %t3420 = scf.for %t3422 = %zero to %size step %one iter_args(%t3421 = %t3339) -> (vector<4x8xf32>) {
        %t3423 = arith.maximumf %t3417, %t3417 : vector<4x8xf32>
        %t3424 = arith.subf %t3423, %t3341 : vector<4x8xf32>
        %t3425 = arith.mulf %t3424, %t3424 : vector<4x8xf32>
        scf.yield %t3425 : vector<4x8xf32>
      }
      %t3426 = arith.mulf %t3419, %t3417 : vector<4x8xf32>
      %t3427 = arith.maximumf %t3426, %t3417 : vector<4x8xf32>
      %t3428 = arith.maximumf %t3419, %t3417 : vector<4x8xf32>
      %t3429 = scf.for %t3431 = %zero to %size step %one iter_args(%t3430 = %t3427) -> (vector<4x8xf32>) {
        %t3432 = arith.subf %t3420, %t3430 : vector<4x8xf32>
        %t3433 = arith.maximumf %t3426, %t3430 : vector<4x8xf32>
        %t3434 = arith.subf %t3433, %t3427 : vector<4x8xf32>
        %t3435 = arith.maximumf %t3432, %t3433 : vector<4x8xf32>
        scf.yield %t3435 : vector<4x8xf32>
      }
      scf.yield %t3429 : vector<4x8xf32>
    }
    %t3436 = arith.addf %tile, %t3416 : vector<4x8xf32>
    %t3437 = arith.addf %t3339, %t3416 : vector<4x8xf32>
    %t3438 = arith.constant dense<25.5> : vector<4x8xf32>
    %t3439 = arith.mulf %t3437, %t3416 : vector<4x8xf32>
    scf.yield %t3439 : vector<4x8xf32>
  }
  %t3440 = scf.if %flag -> (vector<4x8xf32>) {
    %t3441 = arith.addf %t3342, %t3339 : vector<4x8xf32>
    %t3442 = arith.mulf %t3339, %t3441 : vector<4x8xf32>
    %t3443 = arith.subf %t3441, %t3342 : vector<4x8xf32>
    %t3444 = scf.for %t3446 = %zero to %size step %one iter_args(%t3445 = %t3442) -> (vector<4x8xf32>) {
      %t3447 = scf.if %flag -> (vector<4x8xf32>) {
        %t3448 = arith.maximumf %t3443, %t3441 : vector<4x8xf32>
        %t3449 = arith.maximumf %t3445, %t3441 : vector<4x8xf32>
        %t3450 = arith.subf %t3442, %t3443 : vector<4x8xf32>
        scf.yield %t3450 : vector<4x8xf32>
      } else {
        %t3451 = arith.subf %t3442, %t3342 : vector<4x8xf32>
        %t3452 = arith.maximumf %t3441, %t3451 : vector<4x8xf32>
        %t3453 = arith.mulf %t3442, %t3443 : vector<4x8xf32>
        %t3454 = arith.subf %t3452, %t3451 : vector<4x8xf32>
        scf.yield %t3454 : vector<4x8xf32>
      }
      %t3455 = scf.for %t3457 = %zero to %size step %one iter_args(%t3456 = %t3443) -> (vector<4x8xf32>) {
        %t3458 = arith.addf %t3442, %t3456 : vector<4x8xf32>
        %t3459 = arith.subf %t3443, %t3447 : vector<4x8xf32>
        %t3460 = arith.subf %t3447, %t3445 : vector<4x8xf32>
        %t3461 = arith.addf %t3459, %t3456 : vector<4x8xf32>
        scf.yield %t3461 : vector<4x8xf32>
      }
      %t3462 = scf.for %t3464 = %zero to %size step %one iter_args(%t3463 = %t3443) -> (vector<4x8xf32>) {
        %t3465 = arith.mulf %t3445, %t3463 : vector<4x8xf32>
        %t3466 = arith.subf %t3455, %t3455 : vector<4x8xf32>
        %t3467 = arith.subf %t3466, %t3465 : vector<4x8xf32>
        %t3468 = arith.maximumf %t3465, %t3463 : vector<4x8xf32>
        scf.yield %t3468 : vector<4x8xf32>
      }
      %t3469 = scf.for %t3471 = %zero to %size step %one iter_args(%t3470 = %t3443) -> (vector<4x8xf32>) {
        %t3472 = arith.maximumf %t3447, %t3470 : vector<4x8xf32>
        %t3473 = arith.mulf %t3470, %t3462 : vector<4x8xf32>
        %t3474 = arith.constant dense<51.5> : vector<4x8xf32>
        %t3475 = arith.subf %t3462, %t3474 : vector<4x8xf32>
        %t3476 = arith.mulf %t3472, %t3475 : vector<4x8xf32>
        %t3477 = arith.mulf %t3476, %t3474 : vector<4x8xf32>
        scf.yield %t3477 : vector<4x8xf32>
      }
      scf.yield %t3469 : vector<4x8xf32>
    }
    scf.yield %t3444 : vector<4x8xf32>
  } else {
    %t3478 = arith.mulf %t3340, %tile : vector<4x8xf32>
    %t3479 = arith.constant dense<44.5> : vector<4x8xf32>
    %t3480 = scf.for %t3482 = %zero to %size step %one iter_args(%t3481 = %t3479) -> (vector<4x8xf32>) {
      %t3483 = arith.addf %t3481, %t3481 : vector<4x8xf32>
      %t3484 = scf.for %t3486 = %zero to %size step %one iter_args(%t3485 = %t3342) -> (vector<4x8xf32>) {
        %t3487 = arith.subf %t3481, %t3479 : vector<4x8xf32>
        %t3488 = arith.mulf %t3479, %t3483 : vector<4x8xf32>
        %t3489 = arith.subf %t3483, %t3483 : vector<4x8xf32>
        %t3490 = arith.subf %t3483, %t3489 : vector<4x8xf32>
        %t3491 = arith.constant dense<55.5> : vector<4x8xf32>
        scf.yield %t3491 : vector<4x8xf32>
      }
      %t3492 = scf.for %t3494 = %zero to %size step %one iter_args(%t3493 = %t3478) -> (vector<4x8xf32>) {
        %t3495 = arith.subf %t3493, %t3479 : vector<4x8xf32>
        %t3496 = arith.addf %t3483, %t3493 : vector<4x8xf32>
        %t3497 = arith.maximumf %t3484, %t3496 : vector<4x8xf32>
        %t3498 = arith.constant dense<10.5> : vector<4x8xf32>
        %t3499 = arith.addf %t3496, %t3496 : vector<4x8xf32>
        scf.yield %t3499 : vector<4x8xf32>
      }
      %t3500 = arith.maximumf %t3481, %t3479 : vector<4x8xf32>
      %t3501 = arith.subf %t3483, %t3484 : vector<4x8xf32>
      scf.yield %t3501 : vector<4x8xf32>
    }
    %t3502 = arith.addf %t3341, %t3342 : vector<4x8xf32>
    %t3503 = scf.for %t3505 = %zero to %size step %one iter_args(%t3504 = %t3502) -> (vector<4x8xf32>) {
      %t3506 = scf.if %flag -> (vector<4x8xf32>) {
        %t3507 = arith.mulf %t3479, %t3479 : vector<4x8xf32>
        %t3508 = arith.subf %t3479, %t3479 : vector<4x8xf32>
        %t3509 = arith.addf %t3508, %t3508 : vector<4x8xf32>
        %t3510 = arith.mulf %t3507, %t3508 : vector<4x8xf32>
        %t3511 = arith.constant dense<81.5> : vector<4x8xf32>
        %t3512 = arith.subf %t3509, %t3509 : vector<4x8xf32>
        scf.yield %t3512 : vector<4x8xf32>
      } else {
        %t3513 = arith.constant dense<38.5> : vector<4x8xf32>
        %t3514 = arith.subf %t3480, %t3479 : vector<4x8xf32>
        %t3515 = arith.subf %t3513, %t3480 : vector<4x8xf32>
        %t3516 = arith.addf %t3515, %t3514 : vector<4x8xf32>
        scf.yield %t3516 : vector<4x8xf32>
      }
      %t3517 = arith.constant dense<81.5> : vector<4x8xf32>
      %t3518 = arith.maximumf %t3506, %t3504 : vector<4x8xf32>
      %t3519 = arith.mulf %t3504, %t3518 : vector<4x8xf32>
      %t3520 = scf.for %t3522 = %zero to %size step %one iter_args(%t3521 = %t3517) -> (vector<4x8xf32>) {
        %t3523 = arith.addf %t3521, %t3517 : vector<4x8xf32>
        %t3524 = arith.maximumf %t3518, %t3523 : vector<4x8xf32>
        %t3525 = arith.maximumf %t3524, %t3519 : vector<4x8xf32>
        %t3526 = arith.mulf %t3524, %t3519 : vector<4x8xf32>
        %t3527 = arith.addf %t3524, %t3521 : vector<4x8xf32>
        scf.yield %t3527 : vector<4x8xf32>
      }
      scf.yield %t3520 : vector<4x8xf32>
    }
    scf.yield %t3503 : vector<4x8xf32>
  }
  %called = call @layer23(%t3440, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  %reached = affine.for %row = 0 to 12 iter_args(%previous = %zero) -> (index) {
    affine.yield %row : index
  }
  %after = arith.addi %reached, %one : index
  memref.store %after, %out[%zero] : memref<?xindex>
  return %called : vector<4x8xf32>
}

func.func @layer27(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3528 = arith.constant dense<53.5> : vector<4x8xf32>
  %t3529 = scf.for %t3531 = %zero to %size step %one iter_args(%t3530 = %t3528) -> (vector<4x8xf32>) {
    %t3532 = arith.constant dense<88.5> : vector<4x8xf32>
    %t3533 = scf.for %t3535 = %zero to %size step %one iter_args(%t3534 = %tile) -> (vector<4x8xf32>) {
      %t3536 = arith.maximumf %t3530, %t3532 : vector<4x8xf32>
      %t3537 = arith.addf %t3534, %t3536 : vector<4x8xf32>
      %t3538 = scf.for %t3540 = %zero to %size step %one iter_args(%t3539 = %t3536) -> (vector<4x8xf32>) {
        %t3541 = arith.maximumf %t3537, %t3537 : vector<4x8xf32>
        %t3542 = arith.addf %t3534, %t3536 : vector<4x8xf32>
        %t3543 = arith.subf %t3536, %t3542 : vector<4x8xf32>
        %t3544 = arith.mulf %t3539, %t3537 : vector<4x8xf32>
        %t3545 = arith.subf %t3544, %t3542 : vector<4x8xf32>
        %t3546 = arith.subf %t3543, %t3543 : vector<4x8xf32>
        scf.yield %t3546 : vector<4x8xf32>
      }
      %t3547 = arith.mulf %t3534, %t3536 : vector<4x8xf32>
      %t3548 = scf.for %t3550 = %zero to %size step %one iter_args(%t3549 = %t3536) -> (vector<4x8xf32>) {
        %t3551 = arith.maximumf %t3549, %t3537 : vector<4x8xf32>
        %t3552 = arith.mulf %t3551, %t3537 : vector<4x8xf32>
        %t3553 = arith.constant dense<64.5> : vector<4x8xf32>
        %t3554 = arith.addf %t3549, %t3547 : vector<4x8xf32>
        scf.yield %t3554 : vector<4x8xf32>
      }
      %t3555 = arith.addf %t3536, %t3548 : vector<4x8xf32>
      scf.yield %t3555 : vector<4x8xf32>
    }
    %t3556 = arith.addf %t3532, %t3533 : vector<4x8xf32>
    %t3557 = arith.addf %t3533, %t3556 : vector<4x8xf32>
    %t3558 = arith.constant dense<26.5> : vector<4x8xf32>
    scf.yield %t3558 : vector<4x8xf32>
  }
  %t3559 = scf.if %flag -> (vector<4x8xf32>) {
    %t3560 = scf.if %flag -> (vector<4x8xf32>) {
      %t3561 = scf.for %t3563 = %zero to %size step %one iter_args(%t3562 = %tile) -> (vector<4x8xf32>) {
        %t3564 = arith.subf %t3562, %t3528 : vector<4x8xf32>
        %t3565 = arith.constant dense<61.5> : vector<4x8xf32>
        %t3566 = arith.mulf %t3562, %t3529 : vector<4x8xf32>
        %t3567 = arith.addf %t3562, %t3565 : vector<4x8xf32>
        scf.yield %t3567 : vector<4x8xf32>
      }
      %t3568 = arith.subf %t3529, %tile : vector<4x8xf32>
      %t3569 = scf.for %t3571 = %zero to %size step %one iter_args(%t3570 = %t3568) -> (vector<4x8xf32>) {
        %t3572 = arith.subf %t3568, %t3528 : vector<4x8xf32>
        %t3573 = arith.addf %t3572, %t3570 : vector<4x8xf32>
        %t3574 = arith.constant dense<12.5> : vector<4x8xf32>
        %t3575 = arith.constant dense<19.5> : vector<4x8xf32>
        %t3576 = arith.constant dense<84.5> : vector<4x8xf32>
        scf.yield %t3576 : vector<4x8xf32>
      }
      %t3577 = arith.mulf %t3561, %t3569 : vector<4x8xf32>
      scf.yield %t3577 : vector<4x8xf32>
    } else {
      %t3578 = scf.if %flag -> (vector<4x8xf32>) {
        %t3579 = arith.mulf %t3528, %t3529 : vector<4x8xf32>
        %t3580 = arith.subf %tile, %t3579 : vector<4x8xf32>
        %t3581 = arith.constant dense<43.5> : vector<4x8xf32>
        %t3582 = arith.maximumf %t3529, %t3580 : vector<4x8xf32>
        %t3583 = arith.constant dense<43.5> : vector<4x8xf32>
        scf.yield %t3583 : vector<4x8xf32>
      } else {
        %t3584 = arith.constant dense<26.5> : vector<4x8xf32>
        %t3585 = arith.constant dense<45.5> : vector<4x8xf32>
        %t3586 = arith.addf %tile, %t3584 : vector<4x8xf32>
        %t3587 = arith.subf %t3584, %t3585 : vector<4x8xf32>
        scf.yield %t3587 : vector<4x8xf32>
      }
      %t3588 = arith.addf %t3578, %tile : vector<4x8xf32>
      %t3589 = scf.for %t3591 = %zero to %size step %one iter_args(%t3590 = %t3528) -> (vector<4x8xf32>) {
        %t3592 = arith.maximumf %t3588, %t3588 : vector<4x8xf32>
        %t3593 = arith.mulf %t3578, %t3529 : vector<4x8xf32>
        %t3594 = arith.subf %t3578, %t3588 : vector<4x8xf32>
        %t3595 = arith.mulf %t3593, %t3592 : vector<4x8xf32>
        scf.yield %t3595 : vector<4x8xf32>
      }
      %t3596 = arith.addf %t3529, %t3589 : vector<4x8xf32>
      %t3597 = arith.maximumf %t3588, %t3578 : vector<4x8xf32>
      %t3598 = arith.constant dense<61.5> : vector<4x8xf32>
      scf.yield %t3598 : vector<4x8xf32>
    }
    %t3599 = scf.for %t3601 = %zero to %size step %one iter_args(%t3600 = %t3560) -> (vector<4x8xf32>) {
      %t3602 = arith.constant dense<42.5> : vector<4x8xf32>
      %t3603 = scf.for %t3605 = %zero to %size step %one iter_args(%t3604 = %t3602) -> (vector<4x8xf32>) {
        %t3606 = arith.subf %t3602, %t3602 : vector<4x8xf32>
        %t3607 = arith.constant dense<46.5> : vector<4x8xf32>
        %t3608 = arith.subf %t3604, %t3602 : vector<4x8xf32>
        %t3609 = arith.addf %t3607, %t3602 : vector<4x8xf32>
        %t3610 = arith.maximumf %t3606, %t3608 : vector<4x8xf32>
        scf.yield %t3610 : vector<4x8xf32>
      }
      %t3611 = arith.mulf %t3600, %t3600 : vector<4x8xf32>
      %t3612 = arith.addf %t3560, %t3603 : vector<4x8xf32>
      %t3613 = arith.subf %t3602, %t3600 : vector<4x8xf32>
      scf.yield %t3613 : vector<4x8xf32>
    }
    %t3614 = scf.for %t3616 = %zero to %size step %one iter_args(%t3615 = %t3560) -> (vector<4x8xf32>) {
      %t3617 = arith.mulf %t3599, %t3615 : vector<4x8xf32>
      %t3618 = scf.for %t3620 = %zero to %size step %one iter_args(%t3619 = %t3560) -> (vector<4x8xf32>) {
        %t3621 = arith.constant dense<15.5> : vector<4x8xf32>
        %t3622 = arith.mulf %t3599, %t3619 : vector<4x8xf32>
        %t3623 = arith.mulf %t3619, %t3622 : vector<4x8xf32>
        %t3624 = arith.mulf %t3617, %t3619 : vector<4x8xf32>
        %t3625 = arith.maximumf %t3623, %t3624 : vector<4x8xf32>
        %t3626 = arith.maximumf %t3622, %t3624 : vector<4x8xf32>
        scf.yield %t3626 : vector<4x8xf32>
      }
      %t3627 = arith.mulf %t3615, %t3599 : vector<4x8xf32>
      scf.yield %t3627 : vector<4x8xf32>
    }
    %t3628 = scf.for %t3630 = %zero to %size step %one iter_args(%t3629 = %t3599) -> (vector<4x8xf32>) {
      %t3631 = arith.mulf %t3599, %t3614 : vector<4x8xf32>
      %t3632 = arith.subf %t3614, %t3599 : vector<4x8xf32>
      %t3633 = arith.maximumf %t3629, %t3632 : vector<4x8xf32>
      %t3634 = arith.subf %t3629, %t3629 : vector<4x8xf32>
      %t3635 = arith.mulf %t3632, %t3629 : vector<4x8xf32>
      scf.yield %t3635 : vector<4x8xf32>
    }
    scf.yield %t3628 : vector<4x8xf32>
  } else {
    %t3636 = scf.for %t3638 = %zero to %size step %one iter_args(%t3637 = %t3529) -> (vector<4x8xf32>) {
      %t3639 = arith.constant dense<64.5> : vector<4x8xf32>
      %t3640 = scf.for %t3642 = %zero to %size step %one iter_args(%t3641 = %t3528) -> (vector<4x8xf32>) {
        %t3643 = arith.constant dense<36.5> : vector<4x8xf32>
        %t3644 = arith.mulf %t3643, %t3641 : vector<4x8xf32>
        %t3645 = arith.maximumf %t3641, %t3637 : vector<4x8xf32>
        %t3646 = arith.mulf %t3645, %t3644 : vector<4x8xf32>
        scf.yield %t3646 : vector<4x8xf32>
      }
      %t3647 = arith.addf %t3639, %t3637 : vector<4x8xf32>
      %t3648 = scf.for %t3650 = %zero to %size step %one iter_args(%t3649 = %t3640) -> (vector<4x8xf32>) {
        %t3651 = arith.mulf %t3640, %t3637 : vector<4x8xf32>
        %t3652 = arith.addf %t3640, %t3639 : vector<4x8xf32>
        %t3653 = arith.subf %t3647, %t3649 : vector<4x8xf32>
        %t3654 = arith.mulf %t3647, %t3651 : vector<4x8xf32>
        %t3655 = arith.addf %t3653, %t3649 : vector<4x8xf32>
        %t3656 = arith.maximumf %t3653, %t3652 : vector<4x8xf32>
        scf.yield %t3656 : vector<4x8xf32>
      }
      scf.yield %t3648 : vector<4x8xf32>
    }
    %t3657 = scf.if %flag -> (vector<4x8xf32>) {
      %t3658 = scf.for %t3660 = %zero to %size step %one iter_args(%t3659 = %t3528) -> (vector<4x8xf32>) {
        %t3661 = arith.addf %t3659, %t3528 : vector<4x8xf32>
        %t3662 = arith.maximumf %t3528, %t3659 : vector<4x8xf32>
        %t3663 = arith.subf %t3659, %t3659 : vector<4x8xf32>
        %t3664 = arith.addf %t3663, %t3636 : vector<4x8xf32>
        %t3665 = arith.constant dense<63.5> : vector<4x8xf32>
        scf.yield %t3665 : vector<4x8xf32>
      }
      %t3666 = scf.for %t3668 = %zero to %size step %one iter_args(%t3667 = %tile) -> (vector<4x8xf32>) {
        %t3669 = arith.subf %t3636, %t3528 : vector<4x8xf32>
        %t3670 = arith.subf %t3667, %t3636 : vector<4x8xf32>
        %t3671 = arith.constant dense<87.5> : vector<4x8xf32>
        %t3672 = arith.mulf %t3667, %t3667 : vector<4x8xf32>
        %t3673 = arith.addf %t3667, %t3671 : vector<4x8xf32>
        scf.yield %t3673 : vector<4x8xf32>
      }
      %t3674 = arith.subf %t3529, %t3666 : vector<4x8xf32>
      %t3675 = arith.subf %t3674, %t3666 : vector<4x8xf32>
      %t3676 = scf.if %flag -> (vector<4x8xf32>) {
        %t3677 = arith.maximumf %t3658, %t3658 : vector<4x8xf32>
        %t3678 = arith.mulf %t3658, %t3658 : vector<4x8xf32>
        %t3679 = arith.addf %t3675, %t3677 : vector<4x8xf32>
        scf.yield %t3679 : vector<4x8xf32>
      } else {
        %t3680 = arith.constant dense<21.5> : vector<4x8xf32>
        %t3681 = arith.addf %t3680, %t3658 : vector<4x8xf32>
        %t3682 = arith.addf %t3680, %t3675 : vector<4x8xf32>
        %t3683 = arith.mulf %t3682, %t3681 : vector<4x8xf32>
        scf.yield %t3683 : vector<4x8xf32>
      }
      scf.yield %t3676 : vector<4x8xf32>
    } else {
      %t3684 = arith.subf %tile, %tile : vector<4x8xf32>
      %t3685 = arith.maximumf %t3529, %t3529 : vector<4x8xf32>
      %t3686 = scf.if %flag -> (vector<4x8xf32>) {
        %t3687 = arith.addf %t3684, %t3529 : vector<4x8xf32>
        %t3688 = arith.addf %t3636, %t3636 : vector<4x8xf32>
        %t3689 = arith.constant dense<25.5> : vector<4x8xf32>
        %t3690 = arith.mulf %t3684, %t3685 : vector<4x8xf32>
        %t3691 = arith.mulf %t3689, %t3685 : vector<4x8xf32>
        %t3692 = arith.constant dense<17.5> : vector<4x8xf32>
        scf.yield %t3692 : vector<4x8xf32>
      } else {
        %t3693 = arith.addf %t3528, %t3529 : vector<4x8xf32>
        %t3694 = arith.constant dense<7.5> : vector<4x8xf32>
        %t3695 = arith.constant dense<66.5> : vector<4x8xf32>
        scf.yield %t3695 : vector<4x8xf32>
      }
      %t3696 = arith.mulf %t3636, %t3686 : vector<4x8xf32>
      %t3697 = scf.for %t3699 = %zero to %size step %one iter_args(%t3698 = %t3684) -> (vector<4x8xf32>) {
        %t3700 = arith.constant dense<8.5> : vector<4x8xf32>
        %t3701 = arith.constant dense<13.5> : vector<4x8xf32>
        %t3702 = arith.constant dense<66.5> : vector<4x8xf32>
        scf.yield %t3702 : vector<4x8xf32>
      }
      %t3703 = arith.constant dense<82.5> : vector<4x8xf32>
      scf.yield %t3703 : vector<4x8xf32>
    }
    %t3704 = arith.subf %t3528, %t3528 : vector<4x8xf32>
    scf.yield %t3704 : vector<4x8xf32>
  }
  %t3705 = scf.for %t3707 = %zero to %size step %one iter_args(%t3706 = %tile) -> (vector<4x8xf32>) {
    %t3708 = scf.for %t3710 = %zero to %size step %one iter_args(%t3709 = %t3529) -> (vector<4x8xf32>) {
      %t3711 = scf.if %flag -> (vector<4x8xf32>) {
        %t3712 = arith.constant dense<9.5> : vector<4x8xf32>
        %t3713 = arith.maximumf %t3712, %t3559 : vector<4x8xf32>
        %t3714 = arith.mulf %t3712, %t3713 : vector<4x8xf32>
        %t3715 = arith.mulf %t3706, %t3706 : vector<4x8xf32>
        %t3716 = arith.addf %t3715, %t3715 : vector<4x8xf32>
        %t3717 = arith.subf %t3713, %t3715 : vector<4x8xf32>
        scf.yield %t3717 : vector<4x8xf32>
      } else {
        %t3718 = arith.maximumf %t3706, %t3709 : vector<4x8xf32>
        %t3719 = arith.constant dense<84.5> : vector<4x8xf32>
        %t3720 = arith.subf %t3718, %t3706 : vector<4x8xf32>
        %t3721 = arith.addf %t3709, %t3709 : vector<4x8xf32>
        %t3722 = arith.maximumf %t3718, %t3721 : vector<4x8xf32>
        %t3723 = arith.constant dense<19.5> : vector<4x8xf32>
        scf.yield %t3723 : vector<4x8xf32>
      }
      %t3724 = arith.addf %t3559, %t3706 : vector<4x8xf32>
      %t3725 = scf.for %t3727 = %zero to %size step %one iter_args(%t3726 = %t3709) -> (vector<4x8xf32>) {
        %t3728 = arith.subf %t3709, %t3724 : vector<4x8xf32>
        %t3729 = arith.maximumf %t3724, %t3726 : vector<4x8xf32>
        %t3730 = arith.mulf %t3711, %t3711 : vector<4x8xf32>
        scf.yield %t3730 : vector<4x8xf32>
      }
      %t3731 = scf.if %flag -> (vector<4x8xf32>) {
        %t3732 = arith.mulf %t3709, %t3711 : vector<4x8xf32>
        %t3733 = arith.subf %t3709, %t3709 : vector<4x8xf32>
        %t3734 = arith.mulf %t3733, %t3733 : vector<4x8xf32>
        %t3735 = arith.constant dense<23.5> : vector<4x8xf32>
        %t3736 = arith.constant dense<43.5> : vector<4x8xf32>
        %t3737 = arith.subf %t3733, %t3736 : vector<4x8xf32>
        scf.yield %t3737 : vector<4x8xf32>
      } else {
        %t3738 = arith.mulf %t3711, %t3706 : vector<4x8xf32>
        %t3739 = arith.constant dense<37.5> : vector<4x8xf32>
        %t3740 = arith.maximumf %t3724, %t3724 : vector<4x8xf32>
        %t3741 = arith.subf %t3724, %t3740 : vector<4x8xf32>
        %t3742 = arith.maximumf %t3741, %t3738 : vector<4x8xf32>
        %t3743 = arith.addf %t3739, %t3738 : vector<4x8xf32>
        scf.yield %t3743 : vector<4x8xf32>
      }
      scf.yield %t3731 : vector<4x8xf32>
    }
    %t3744 = arith.subf %t3529, %t3529 : vector<4x8xf32>
    %t3745 = scf.for %t3747 = %zero to %size step %one iter_args(%t3746 = %t3708) -> (vector<4x8xf32>) {
      %t3748 = arith.addf %t3708, %t3746 : vector<4x8xf32>
      %t3749 = arith.mulf %t3748, %t3708 : vector<4x8xf32>
      %t3750 = arith.subf %t3748, %t3708 : vector<4x8xf32>
      scf.yield %t3750 : vector<4x8xf32>
    }
    %t3751 = scf.for %t3753 = %zero to %size step %one iter_args(%t3752 = %t3744) -> (vector<4x8xf32>) {
      %t3754 = arith.constant dense<84.5> : vector<4x8xf32>
      %t3755 = arith.constant dense<88.5> : vector<4x8xf32>
      %t3756 = scf.for %t3758 = %zero to %size step %one iter_args(%t3757 = %t3752) -> (vector<4x8xf32>) {
        %t3759 = arith.mulf %t3752, %t3745 : vector<4x8xf32>
        %t3760 = arith.maximumf %t3752, %t3754 : vector<4x8xf32>
        %t3761 = arith.subf %t3754, %t3754 : vector<4x8xf32>
        %t3762 = arith.addf %t3761, %t3761 : vector<4x8xf32>
        scf.yield %t3762 : vector<4x8xf32>
      }
      %t3763 = scf.for %t3765 = %zero to %size step %one iter_args(%t3764 = %t3756) -> (vector<4x8xf32>) {
        %t3766 = arith.mulf %t3752, %t3752 : vector<4x8xf32>
        %t3767 = arith.constant dense<71.5> : vector<4x8xf32>
        %t3768 = arith.constant dense<24.5> : vector<4x8xf32>
        %t3769 = arith.subf %t3766, %t3767 : vector<4x8xf32>
        %t3770 = arith.maximumf %t3766, %t3767 : vector<4x8xf32>
        %t3771 = arith.constant dense<80.5> : vector<4x8xf32>
        scf.yield %t3771 : vector<4x8xf32>
      }
      %t3772 = arith.mulf %t3755, %t3754 : vector<4x8xf32>
      scf.yield %t3772 : vector<4x8xf32>
    }
    %t3773 = scf.for %t3775 = %zero to %size step %one iter_args(%t3774 = %t3744) -> (vector<4x8xf32>) {
      %t3776 = scf.if %flag -> (vector<4x8xf32>) {
        %t3777 = arith.addf %t3708, %t3708 : vector<4x8xf32>
        %t3778 = arith.addf %t3751, %t3744 : vector<4x8xf32>
        %t3779 = arith.addf %t3751, %t3778 : vector<4x8xf32>
        scf.yield %t3779 : vector<4x8xf32>
      } else {
        %t3780 = arith.constant dense<15.5> : vector<4x8xf32>
        %t3781 = arith.maximumf %t3780, %t3774 : vector<4x8xf32>
        %t3782 = arith.subf %t3781, %t3745 : vector<4x8xf32>
        %t3783 = arith.mulf %t3780, %t3774 : vector<4x8xf32>
        scf.yield %t3783 : vector<4x8xf32>
      }
      %t3784 = arith.mulf %t3776, %t3751 : vector<4x8xf32>
      %t3785 = arith.maximumf %t3784, %t3784 : vector<4x8xf32>
      scf.yield %t3785 : vector<4x8xf32>
    }
    %t3786 = scf.for %t3788 = %zero to %size step %one iter_args(%t3787 = %t3773) -> (vector<4x8xf32>) {
      %t3789 = arith.mulf %t3773, %t3751 : vector<4x8xf32>
      %t3790 = arith.addf %t3789, %t3773 : vector<4x8xf32>
      %t3791 = arith.mulf %t3751, %t3751 : vector<4x8xf32>
      scf.yield %t3791 : vector<4x8xf32>
    }
    scf.yield %t3786 : vector<4x8xf32>
  }
  %called = call @layer5(%t3705, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer28(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3792 = scf.for %t3794 = %zero to %size step %one iter_args(%t3793 = %tile) -> (vector<4x8xf32>) {
    %t3795 = arith.maximumf %tile, %t3793 : vector<4x8xf32>
    %t3796 = arith.mulf %tile, %t3793 : vector<4x8xf32>
    %t3797 = scf.for %t3799 = %zero to %size step %one iter_args(%t3798 = %t3795) -> (vector<4x8xf32>) {
      %t3800 = arith.addf %t3796, %t3798 : vector<4x8xf32>
      %t3801 = arith.constant dense<34.5> : vector<4x8xf32>
      %t3802 = arith.constant dense<38.5> : vector<4x8xf32>
      scf.yield %t3802 : vector<4x8xf32>
    }
    %t3803 = scf.for %t3805 = %zero to %size step %one iter_args(%t3804 = %t3793) -> (vector<4x8xf32>) {
      %t3806 = scf.for %t3808 = %zero to %size step %one iter_args(%t3807 = %t3795) -> (vector<4x8xf32>) {
        %t3809 = arith.addf %t3795, %t3797 : vector<4x8xf32>
        %t3810 = arith.addf %t3797, %t3796 : vector<4x8xf32>
        %t3811 = arith.mulf %t3809, %t3804 : vector<4x8xf32>
        scf.yield %t3811 : vector<4x8xf32>
      }
      %t3812 = arith.maximumf %t3797, %t3795 : vector<4x8xf32>
      %t3813 = arith.constant dense<44.5> : vector<4x8xf32>
      %t3814 = scf.if %flag -> (vector<4x8xf32>) {
        %t3815 = arith.addf %t3806, %t3806 : vector<4x8xf32>
        %t3816 = arith.mulf %t3815, %t3813 : vector<4x8xf32>
        %t3817 = arith.addf %t3816, %t3812 : vector<4x8xf32>
        %t3818 = arith.maximumf %t3815, %t3812 : vector<4x8xf32>
        scf.yield %t3818 : vector<4x8xf32>
      } else {
        %t3819 = arith.maximumf %t3797, %t3797 : vector<4x8xf32>
        %t3820 = arith.subf %t3819, %t3804 : vector<4x8xf32>
        %t3821 = arith.mulf %t3820, %t3820 : vector<4x8xf32>
        %t3822 = arith.maximumf %t3820, %t3819 : vector<4x8xf32>
        scf.yield %t3822 : vector<4x8xf32>
      }
      scf.yield %t3814 : vector<4x8xf32>
    }
    %t3823 = arith.maximumf %t3793, %t3795 : vector<4x8xf32>
    scf.yield %t3823 : vector<4x8xf32>
  }
  %t3824 = arith.constant dense<28.5> : vector<4x8xf32>
  %t3825 = arith.mulf %t3792, %t3792 : vector<4x8xf32>
  %t3826 = arith.addf %tile, %tile : vector<4x8xf32>
  %called = call @layer2(%t3826, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer29(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t3827 = scf.for %t3829 = %zero to %size step %one iter_args(%t3828 = %tile) -> (vector<4x8xf32>) {
    %t3830 = arith.subf %t3828, %t3828 : vector<4x8xf32>
    %t3831 = arith.constant dense<88.5> : vector<4x8xf32>
    %t3832 = arith.subf %t3828, %t3828 : vector<4x8xf32>
    %t3833 = arith.addf %t3831, %t3831 : vector<4x8xf32>
    scf.yield %t3833 : vector<4x8xf32>
  }
  %t3834 = scf.for %t3836 = %zero to %size step %one iter_args(%t3835 = %tile) -> (vector<4x8xf32>) {
    %t3837 = scf.for %t3839 = %zero to %size step %one iter_args(%t3838 = %t3827) -> (vector<4x8xf32>) {
      %t3840 = scf.for %t3842 = %zero to %size step %one iter_args(%t3841 = %t3838) -> (vector<4x8xf32>) {
        %t3843 = arith.constant dense<79.5> : vector<4x8xf32>
        %t3844 = arith.maximumf %t3838, %t3827 : vector<4x8xf32>
        %t3845 = arith.maximumf %t3843, %t3838 : vector<4x8xf32>
        %t3846 = arith.mulf %t3843, %t3838 : vector<4x8xf32>
        %t3847 = arith.maximumf %t3846, %t3841 : vector<4x8xf32>
        scf.yield %t3847 : vector<4x8xf32>
      }
      %t3848 = arith.constant dense<36.5> : vector<4x8xf32>
      %t3849 = arith.maximumf %t3848, %t3827 : vector<4x8xf32>
      %t3850 = scf.for %t3852 = %zero to %size step %one iter_args(%t3851 = %t3848) -> (vector<4x8xf32>) {
        %t3853 = arith.addf %t3848, %t3851 : vector<4x8xf32>
        %t3854 = arith.mulf %t3848, %t3849 : vector<4x8xf32>
        %t3855 = arith.constant dense<89.5> : vector<4x8xf32>
        scf.yield %t3855 : vector<4x8xf32>
      }
      scf.yield %t3850 : vector<4x8xf32>
    }
    %t3856 = scf.if %flag -> (vector<4x8xf32>) {
      %t3857 = arith.constant dense<47.5> : vector<4x8xf32>
      %t3858 = arith.mulf %t3837, %t3827 : vector<4x8xf32>
      %t3859 = scf.for %t3861 = %zero to %size step %one iter_args(%t3860 = %t3827) -> (vector<4x8xf32>) {
        %t3862 = arith.maximumf %t3860, %t3860 : vector<4x8xf32>
        %t3863 = arith.subf %t3858, %t3860 : vector<4x8xf32>
        %t3864 = arith.maximumf %t3863, %t3857 : vector<4x8xf32>
        scf.yield %t3864 : vector<4x8xf32>
      }
      %t3865 = scf.if %flag -> (vector<4x8xf32>) {
        %t3866 = arith.constant dense<54.5> : vector<4x8xf32>
        %t3867 = arith.mulf %t3858, %t3858 : vector<4x8xf32>
        %t3868 = arith.subf %t3867, %t3867 : vector<4x8xf32>
        %t3869 = arith.subf %t3868, %t3859 : vector<4x8xf32>
        %t3870 = arith.constant dense<18.5> : vector<4x8xf32>
        scf.yield %t3870 : vector<4x8xf32>
      } else {
        %t3871 = arith.maximumf %t3837, %t3835 : vector<4x8xf32>
        %t3872 = arith.subf %t3859, %t3857 : vector<4x8xf32>
        %t3873 = arith.addf %t3857, %t3859 : vector<4x8xf32>
        %t3874 = arith.constant dense<37.5> : vector<4x8xf32>
        scf.yield %t3874 : vector<4x8xf32>
      }
      %t3875 = arith.constant dense<87.5> : vector<4x8xf32>
      scf.yield %t3875 : vector<4x8xf32>
    } else {
      %t3876 = scf.if %flag -> (vector<4x8xf32>) {
        %t3877 = arith.maximumf %t3835, %t3827 : vector<4x8xf32>
        %t3878 = arith.subf %t3877, %t3835 : vector<4x8xf32>
        %t3879 = arith.subf %t3878, %t3878 : vector<4x8xf32>
        %t3880 = arith.maximumf %t3879, %t3835 : vector<4x8xf32>
        scf.yield %t3880 : vector<4x8xf32>
      } else {
        %t3881 = arith.mulf %t3835, %tile : vector<4x8xf32>
        %t3882 = arith.constant dense<13.5> : vector<4x8xf32>
        %t3883 = arith.constant dense<43.5> : vector<4x8xf32>
        %t3884 = arith.constant dense<67.5> : vector<4x8xf32>
        %t3885 = arith.addf %t3881, %t3884 : vector<4x8xf32>
        scf.yield %t3885 : vector<4x8xf32>
      }
      %t3886 = scf.for %t3888 = %zero to %size step %one iter_args(%t3887 = %t3827) -> (vector<4x8xf32>) {
        %t3889 = arith.subf %t3837, %t3827 : vector<4x8xf32>
        %t3890 = arith.maximumf %t3876, %t3837 : vector<4x8xf32>
        %t3891 = arith.maximumf %t3890, %t3876 : vector<4x8xf32>
        scf.yield %t3891 : vector<4x8xf32>
      }
      %t3892 = arith.mulf %t3886, %t3835 : vector<4x8xf32>
      %t3893 = arith.subf %t3835, %t3892 : vector<4x8xf32>
      %t3894 = arith.addf %t3837, %t3876 : vector<4x8xf32>
      scf.yield %t3894 : vector<4x8xf32>
    }
    %t3895 = scf.for %t3897 = %zero to %size step %one iter_args(%t3896 = %t3856) -> (vector<4x8xf32>) {
      %t3898 = arith.maximumf %t3827, %t3827 : vector<4x8xf32>
      %t3899 = arith.subf %t3856, %t3856 : vector<4x8xf32>
      %t3900 = arith.constant dense<32.5> : vector<4x8xf32>
      %t3901 = arith.maximumf %t3900, %t3898 : vector<4x8xf32>
      scf.yield %t3901 : vector<4x8xf32>
    }
    scf.yield %t3895 : vector<4x8xf32>
  }
  %t3902 = scf.if %flag -> (vector<4x8xf32>) {
    %t3903 = scf.if %flag -> (vector<4x8xf32>) {
      %t3904 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t3905 = arith.maximumf %tile, %t3834 : vector<4x8xf32>
      %t3906 = arith.mulf %t3905, %t3834 : vector<4x8xf32>
      scf.yield %t3906 : vector<4x8xf32>
    } else {
      %t3907 = scf.if %flag -> (vector<4x8xf32>) {
        %t3908 = arith.constant dense<4.5> : vector<4x8xf32>
        %t3909 = arith.constant dense<74.5> : vector<4x8xf32>
        %t3910 = arith.addf %t3827, %t3908 : vector<4x8xf32>
        %t3911 = arith.subf %t3908, %t3834 : vector<4x8xf32>
        %t3912 = arith.maximumf %t3908, %t3908 : vector<4x8xf32>
        %t3913 = arith.subf %t3908, %t3912 : vector<4x8xf32>
        scf.yield %t3913 : vector<4x8xf32>
      } else {
        %t3914 = arith.maximumf %t3834, %tile : vector<4x8xf32>
        %t3915 = arith.addf %tile, %t3834 : vector<4x8xf32>
        %t3916 = arith.addf %t3914, %t3827 : vector<4x8xf32>
        %t3917 = arith.constant dense<91.5> : vector<4x8xf32>
        %t3918 = arith.subf %t3917, %t3834 : vector<4x8xf32>
        scf.yield %t3918 : vector<4x8xf32>
      }
      %t3919 = arith.maximumf %t3907, %t3907 : vector<4x8xf32>
      %t3920 = arith.addf %t3827, %t3834 : vector<4x8xf32>
      %t3921 = arith.addf %t3834, %t3907 : vector<4x8xf32>
      %t3922 = scf.if %flag -> (vector<4x8xf32>) {
        %t3923 = arith.constant dense<38.5> : vector<4x8xf32>
        %t3924 = arith.mulf %t3907, %t3920 : vector<4x8xf32>
        %t3925 = arith.mulf %t3919, %t3924 : vector<4x8xf32>
        %t3926 = arith.constant dense<23.5> : vector<4x8xf32>
        %t3927 = arith.constant dense<56.5> : vector<4x8xf32>
        scf.yield %t3927 : vector<4x8xf32>
      } else {
        %t3928 = arith.maximumf %t3921, %t3921 : vector<4x8xf32>
        %t3929 = arith.constant dense<37.5> : vector<4x8xf32>
        %t3930 = arith.mulf %t3921, %t3929 : vector<4x8xf32>
        %t3931 = arith.subf %t3920, %t3920 : vector<4x8xf32>
        %t3932 = arith.maximumf %t3928, %t3928 : vector<4x8xf32>
        %t3933 = arith.constant dense<60.5> : vector<4x8xf32>
        scf.yield %t3933 : vector<4x8xf32>
      }
      scf.yield %t3922 : vector<4x8xf32>
    }
    %t3934 = scf.if %flag -> (vector<4x8xf32>) {
      %t3935 = arith.mulf %t3827, %tile : vector<4x8xf32>
      %t3936 = arith.subf %t3935, %tile : vector<4x8xf32>
      %t3937 = arith.addf %t3903, %t3935 : vector<4x8xf32>
      %t3938 = arith.mulf %t3834, %t3834 : vector<4x8xf32>
      %t3939 = arith.addf %t3935, %t3935 : vector<4x8xf32>
      scf.yield %t3939 : vector<4x8xf32>
    } else {
      %t3940 = arith.maximumf %t3834, %t3827 : vector<4x8xf32>
      %t3941 = scf.for %t3943 = %zero to %size step %one iter_args(%t3942 = %t3827) -> (vector<4x8xf32>) {
        %t3944 = arith.maximumf %t3940, %t3827 : vector<4x8xf32>
        %t3945 = arith.mulf %t3940, %t3944 : vector<4x8xf32>
        %t3946 = arith.constant dense<73.5> : vector<4x8xf32>
        %t3947 = arith.mulf %t3946, %t3946 : vector<4x8xf32>
        %t3948 = arith.subf %t3947, %t3946 : vector<4x8xf32>
        %t3949 = arith.subf %t3947, %t3948 : vector<4x8xf32>
        scf.yield %t3949 : vector<4x8xf32>
      }
      %t3950 = arith.constant dense<78.5> : vector<4x8xf32>
      scf.yield %t3950 : vector<4x8xf32>
    }
    %t3951 = arith.subf %t3834, %tile : vector<4x8xf32>
    scf.yield %t3951 : vector<4x8xf32>
  } else {
    %t3952 = arith.maximumf %t3827, %tile : vector<4x8xf32>
    %t3953 = arith.constant dense<33.5> : vector<4x8xf32>
    %t3954 = arith.mulf %t3834, %tile : vector<4x8xf32>
    scf.yield %t3954 : vector<4x8xf32>
  }
  %t3955 = arith.addf %t3902, %t3902 : vector<4x8xf32>
  %t3956 = scf.for %t3958 = %zero to %size step %one iter_args(%t3957 = %tile) -> (vector<4x8xf32>) {
    %t3959 = arith.mulf %t3902, %t3834 : vector<4x8xf32>
    %t3960 = arith.addf %t3959, %t3957 : vector<4x8xf32>
    %t3961 = arith.maximumf %t3955, %t3957 : vector<4x8xf32>
    %t3962 = scf.for %t3964 = %zero to %size step %one iter_args(%t3963 = %t3960) -> (vector<4x8xf32>) {
      %t3965 = arith.mulf %t3963, %t3960 : vector<4x8xf32>
      %t3966 = scf.for %t3968 = %zero to %size step %one iter_args(%t3967 = %t3959) -> (vector<4x8xf32>) {
        %t3969 = arith.subf %t3963, %t3961 : vector<4x8xf32>
        %t3970 = arith.constant dense<92.5> : vector<4x8xf32>
        %t3971 = arith.constant dense<58.5> : vector<4x8xf32>
        %t3972 = arith.constant dense<98.5> : vector<4x8xf32>
        %t3973 = arith.mulf %t3970, %t3970 : vector<4x8xf32>
        %t3974 = arith.constant dense<32.5> : vector<4x8xf32>
        scf.yield %t3974 : vector<4x8xf32>
      }
      %t3975 = arith.mulf %t3963, %t3965 : vector<4x8xf32>
      %t3976 = arith.subf %t3975, %t3963 : vector<4x8xf32>
      %t3977 = arith.maximumf %t3965, %t3976 : vector<4x8xf32>
      %t3978 = scf.for %t3980 = %zero to %size step %one iter_args(%t3979 = %t3966) -> (vector<4x8xf32>) {
        %t3981 = arith.mulf %t3977, %t3966 : vector<4x8xf32>
        %t3982 = arith.mulf %t3975, %t3981 : vector<4x8xf32>
        %t3983 = arith.maximumf %t3976, %t3982 : vector<4x8xf32>
        scf.yield %t3983 : vector<4x8xf32>
      }
      scf.yield %t3978 : vector<4x8xf32>
    }
    scf.yield %t3962 : vector<4x8xf32>
  }
  %t3984 = scf.for %t3986 = %zero to %size step %one iter_args(%t3985 = %t3956) -> (vector<4x8xf32>) {
    %t3987 = arith.constant dense<82.5> : vector<4x8xf32>
    %t3988 = arith.subf %t3987, %t3985 : vector<4x8xf32>
    %t3989 = arith.subf %t3987, %t3956 : vector<4x8xf32>
    %t3990 = scf.for %t3992 = %zero to %size step %one iter_args(%t3991 = %t3956) -> (vector<4x8xf32>) {
      %t3993 = arith.mulf %t3988, %t3988 : vector<4x8xf32>
      %t3994 = scf.for %t3996 = %zero to %size step %one iter_args(%t3995 = %t3991) -> (vector<4x8xf32>) {
        %t3997 = arith.mulf %t3991, %t3989 : vector<4x8xf32>
        %t3998 = arith.maximumf %t3997, %t3989 : vector<4x8xf32>
        %t3999 = arith.mulf %t3997, %t3997 : vector<4x8xf32>
        %t4000 = arith.addf %t3993, %t3998 : vector<4x8xf32>
        %t4001 = arith.mulf %t3995, %t3995 : vector<4x8xf32>
        %t4002 = arith.addf %t3999, %t3998 : vector<4x8xf32>
        scf.yield %t4002 : vector<4x8xf32>
      }
      %t4003 = arith.subf %t3991, %t3991 : vector<4x8xf32>
      %t4004 = arith.constant dense<87.5> : vector<4x8xf32>
      %t4005 = arith.mulf %t3994, %t4003 : vector<4x8xf32>
      scf.yield %t4005 : vector<4x8xf32>
    }
    %t4006 = scf.for %t4008 = %zero to %size step %one iter_args(%t4007 = %t3988) -> (vector<4x8xf32>) {
      %t4009 = arith.addf %t3988, %t3987 : vector<4x8xf32>
      %t4010 = arith.maximumf %t3988, %t3989 : vector<4x8xf32>
      %t4011 = arith.maximumf %t4007, %t3989 : vector<4x8xf32>
      scf.yield %t4011 : vector<4x8xf32>
    }
    %t4012 = arith.subf %t4006, %t3990 : vector<4x8xf32>
    scf.yield %t4012 : vector<4x8xf32>
  }
  %called = call @layer15(%t3984, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer30(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4013 = scf.for %t4015 = %zero to %size step %one iter_args(%t4014 = %tile) -> (vector<4x8xf32>) {
    %t4016 = scf.for %t4018 = %zero to %size step %one iter_args(%t4017 = %t4014) -> (vector<4x8xf32>) {
      %t4019 = arith.mulf %t4014, %t4014 : vector<4x8xf32>
      %t4020 = arith.constant dense<88.5> : vector<4x8xf32>
      %t4021 = scf.if %flag -> (vector<4x8xf32>) {
        %t4022 = arith.constant dense<71.5> : vector<4x8xf32>
        %t4023 = arith.mulf %t4022, %t4020 : vector<4x8xf32>
        %t4024 = arith.maximumf %t4023, %t4017 : vector<4x8xf32>
        %t4025 = arith.constant dense<86.5> : vector<4x8xf32>
        scf.yield %t4025 : vector<4x8xf32>
      } else {
        %t4026 = arith.constant dense<89.5> : vector<4x8xf32>
        %t4027 = arith.mulf %t4019, %t4017 : vector<4x8xf32>
        %t4028 = arith.mulf %t4027, %t4026 : vector<4x8xf32>
        %t4029 = arith.maximumf %t4027, %t4026 : vector<4x8xf32>
        %t4030 = arith.constant dense<76.5> : vector<4x8xf32>
        %t4031 = arith.mulf %t4027, %t4029 : vector<4x8xf32>
        scf.yield %t4031 : vector<4x8xf32>
      }
      %t4032 = scf.for %t4034 = %zero to %size step %one iter_args(%t4033 = %t4020) -> (vector<4x8xf32>) {
        %t4035 = arith.addf %t4033, %t4033 : vector<4x8xf32>
        %t4036 = arith.mulf %t4035, %t4019 : vector<4x8xf32>
        %t4037 = arith.mulf %t4021, %t4020 : vector<4x8xf32>
        %t4038 = arith.constant dense<17.5> : vector<4x8xf32>
        scf.yield %t4038 : vector<4x8xf32>
      }
      %t4039 = scf.if %flag -> (vector<4x8xf32>) {
        %t4040 = arith.subf %t4017, %t4021 : vector<4x8xf32>
        %t4041 = arith.mulf %t4020, %t4020 : vector<4x8xf32>
        %t4042 = arith.maximumf %t4020, %t4041 : vector<4x8xf32>
        scf.yield %t4042 : vector<4x8xf32>
      } else {
        %t4043 = arith.addf %t4021, %t4020 : vector<4x8xf32>
        %t4044 = arith.mulf %t4032, %t4020 : vector<4x8xf32>
        %t4045 = arith.mulf %t4043, %t4032 : vector<4x8xf32>
        %t4046 = arith.mulf %t4021, %t4021 : vector<4x8xf32>
        %t4047 = arith.addf %t4046, %t4046 : vector<4x8xf32>
        scf.yield %t4047 : vector<4x8xf32>
      }
      %t4048 = arith.mulf %t4020, %t4032 : vector<4x8xf32>
      scf.yield %t4048 : vector<4x8xf32>
    }
    %t4049 = arith.mulf %t4016, %t4016 : vector<4x8xf32>
    %t4050 = arith.constant dense<70.5> : vector<4x8xf32>
    scf.yield %t4050 : vector<4x8xf32>
  }
  %t4051 = scf.for %t4053 = %zero to %size step %one iter_args(%t4052 = %t4013) -> (vector<4x8xf32>) {
    %t4054 = arith.subf %t4052, %t4052 : vector<4x8xf32>
    %t4055 = arith.constant dense<67.5> : vector<4x8xf32>
    %t4056 = arith.maximumf %t4054, %t4052 : vector<4x8xf32>
    %t4057 = arith.constant dense<66.5> : vector<4x8xf32>
    %t4058 = arith.maximumf %t4054, %t4052 : vector<4x8xf32>
    scf.yield %t4058 : vector<4x8xf32>
  }
  %t4059 = arith.mulf %tile, %tile : vector<4x8xf32>
  %t4060 = scf.for %t4062 = %zero to %size step %one iter_args(%t4061 = %t4013) -> (vector<4x8xf32>) {
    %t4063 = arith.constant dense<80.5> : vector<4x8xf32>
    %t4064 = arith.mulf %t4051, %t4059 : vector<4x8xf32>
    %t4065 = arith.addf %t4061, %t4063 : vector<4x8xf32>
    %t4066 = arith.subf %t4059, %t4064 : vector<4x8xf32>
    %t4067 = arith.addf %t4066, %t4065 : vector<4x8xf32>
    scf.yield %t4067 : vector<4x8xf32>
  }
  %t4068 = arith.mulf %t4051, %tile : vector<4x8xf32>
  %t4069 = arith.addf %t4013, %t4068 : vector<4x8xf32>
  %called = call @layer24(%t4069, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer31(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4070 = arith.addf %tile, %tile : vector<4x8xf32>
  %t4071 = arith.mulf %tile, %t4070 : vector<4x8xf32>
  %t4072 = arith.constant dense<53.5> : vector<4x8xf32>
  %t4073 = arith.mulf %tile, %t4072 : vector<4x8xf32>
  %t4074 = arith.subf %tile, %t4072 : vector<4x8xf32>
  %called = call @layer10(%t4074, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer32(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4075 = scf.for %t4077 = %zero to %size step %one iter_args(%t4076 = %tile) -> (vector<4x8xf32>) {
    %t4078 = arith.maximumf %tile, %t4076 : vector<4x8xf32>
    %t4079 = arith.maximumf %t4076, %t4076 : vector<4x8xf32>
    %t4080 = arith.subf %t4076, %t4079 : vector<4x8xf32>
    %t4081 = arith.subf %tile, %t4080 : vector<4x8xf32>
    %t4082 = arith.mulf %t4080, %t4076 : vector<4x8xf32>
    scf.yield %t4082 : vector<4x8xf32>
  }
  %t4083 = scf.if %flag -> (vector<4x8xf32>) {
    %t4084 = arith.addf %tile, %t4075 : vector<4x8xf32>
    %t4085 = arith.maximumf %t4075, %tile : vector<4x8xf32>
    %t4086 = arith.constant dense<75.5> : vector<4x8xf32>
    %t4087 = arith.mulf %t4085, %t4085 : vector<4x8xf32>
    %t4088 = arith.maximumf %t4075, %t4085 : vector<4x8xf32>
    %t4089 = scf.for %t4091 = %zero to %size step %one iter_args(%t4090 = %t4085) -> (vector<4x8xf32>) {
      %t4092 = scf.if %flag -> (vector<4x8xf32>) {
        %t4093 = arith.subf %t4090, %t4087 : vector<4x8xf32>
        %t4094 = arith.maximumf %t4086, %t4087 : vector<4x8xf32>
        %t4095 = arith.mulf %t4088, %t4093 : vector<4x8xf32>
        scf.yield %t4095 : vector<4x8xf32>
      } else {
        %t4096 = arith.constant dense<53.5> : vector<4x8xf32>
        %t4097 = arith.maximumf %t4087, %t4087 : vector<4x8xf32>
        %t4098 = arith.mulf %t4097, %t4090 : vector<4x8xf32>
        %t4099 = arith.addf %t4088, %t4096 : vector<4x8xf32>
        scf.yield %t4099 : vector<4x8xf32>
      }
      %t4100 = arith.subf %t4087, %t4090 : vector<4x8xf32>
      %t4101 = arith.mulf %t4092, %t4092 : vector<4x8xf32>
      scf.yield %t4101 : vector<4x8xf32>
    }
    scf.yield %t4089 : vector<4x8xf32>
  } else {
    %t4102 = arith.maximumf %t4075, %t4075 : vector<4x8xf32>
    %t4103 = scf.if %flag -> (vector<4x8xf32>) {
      %t4104 = arith.mulf %tile, %t4102 : vector<4x8xf32>
      %t4105 = arith.mulf %t4102, %tile : vector<4x8xf32>
      %t4106 = arith.subf %t4102, %t4104 : vector<4x8xf32>
      %t4107 = scf.for %t4109 = %zero to %size step %one iter_args(%t4108 = %t4104) -> (vector<4x8xf32>) {
        %t4110 = arith.mulf %t4102, %t4105 : vector<4x8xf32>
        %t4111 = arith.constant dense<77.5> : vector<4x8xf32>
        %t4112 = arith.mulf %t4108, %t4105 : vector<4x8xf32>
        %t4113 = arith.mulf %t4106, %t4108 : vector<4x8xf32>
        %t4114 = arith.maximumf %t4110, %t4108 : vector<4x8xf32>
        scf.yield %t4114 : vector<4x8xf32>
      }
      %t4115 = scf.if %flag -> (vector<4x8xf32>) {
        %t4116 = arith.addf %t4104, %t4102 : vector<4x8xf32>
        %t4117 = arith.mulf %t4107, %t4104 : vector<4x8xf32>
        %t4118 = arith.mulf %t4117, %t4107 : vector<4x8xf32>
        %t4119 = arith.subf %t4107, %t4117 : vector<4x8xf32>
        %t4120 = arith.constant dense<97.5> : vector<4x8xf32>
        scf.yield %t4120 : vector<4x8xf32>
      } else {
        %t4121 = arith.addf %t4105, %t4106 : vector<4x8xf32>
        %t4122 = arith.addf %t4104, %t4121 : vector<4x8xf32>
        %t4123 = arith.subf %t4121, %t4121 : vector<4x8xf32>
        %t4124 = arith.subf %t4107, %t4121 : vector<4x8xf32>
        %t4125 = arith.maximumf %t4121, %t4107 : vector<4x8xf32>
        %t4126 = arith.constant dense<59.5> : vector<4x8xf32>
        scf.yield %t4126 : vector<4x8xf32>
      }
      %t4127 = scf.for %t4129 = %zero to %size step %one iter_args(%t4128 = %t4105) -> (vector<4x8xf32>) {
        %t4130 = arith.constant dense<68.5> : vector<4x8xf32>
        %t4131 = arith.maximumf %t4106, %t4130 : vector<4x8xf32>
        %t4132 = arith.constant dense<80.5> : vector<4x8xf32>
        scf.yield %t4132 : vector<4x8xf32>
      }
      scf.yield %t4127 : vector<4x8xf32>
    } else {
      %t4133 = arith.subf %tile, %tile : vector<4x8xf32>
      %t4134 = arith.constant dense<18.5> : vector<4x8xf32>
      %t4135 = arith.addf %t4134, %t4075 : vector<4x8xf32>
      %t4136 = arith.mulf %t4075, %t4133 : vector<4x8xf32>
      %t4137 = arith.mulf %t4135, %t4133 : vector<4x8xf32>
      %t4138 = scf.for %t4140 = %zero to %size step %one iter_args(%t4139 = %t4136) -> (vector<4x8xf32>) {
        %t4141 = arith.constant dense<68.5> : vector<4x8xf32>
        %t4142 = arith.subf %t4135, %t4135 : vector<4x8xf32>
        %t4143 = arith.addf %t4137, %t4139 : vector<4x8xf32>
        %t4144 = arith.subf %t4143, %t4141 : vector<4x8xf32>
        %t4145 = arith.mulf %t4144, %t4141 : vector<4x8xf32>
        scf.yield %t4145 : vector<4x8xf32>
      }
      scf.yield %t4138 : vector<4x8xf32>
    }
    %t4146 = arith.constant dense<66.5> : vector<4x8xf32>
    scf.yield %t4146 : vector<4x8xf32>
  }
  %t4147 = scf.if %flag -> (vector<4x8xf32>) {
    %t4148 = arith.mulf %tile, %t4075 : vector<4x8xf32>
    %t4149 = arith.constant dense<9.5> : vector<4x8xf32>
    %t4150 = arith.addf %t4149, %t4083 : vector<4x8xf32>
    %t4151 = scf.if %flag -> (vector<4x8xf32>) {
      %t4152 = arith.constant dense<70.5> : vector<4x8xf32>
      %t4153 = scf.if %flag -> (vector<4x8xf32>) {
        %t4154 = arith.subf %t4152, %t4152 : vector<4x8xf32>
        %t4155 = arith.maximumf %t4152, %t4154 : vector<4x8xf32>
        %t4156 = arith.constant dense<80.5> : vector<4x8xf32>
        %t4157 = arith.constant dense<89.5> : vector<4x8xf32>
        %t4158 = arith.addf %t4156, %t4157 : vector<4x8xf32>
        scf.yield %t4158 : vector<4x8xf32>
      } else {
        %t4159 = arith.mulf %t4152, %t4148 : vector<4x8xf32>
        %t4160 = arith.maximumf %t4150, %t4152 : vector<4x8xf32>
        %t4161 = arith.subf %t4150, %t4149 : vector<4x8xf32>
        %t4162 = arith.maximumf %t4161, %t4160 : vector<4x8xf32>
        %t4163 = arith.constant dense<26.5> : vector<4x8xf32>
        %t4164 = arith.mulf %t4161, %t4162 : vector<4x8xf32>
        scf.yield %t4164 : vector<4x8xf32>
      }
      %t4165 = scf.if %flag -> (vector<4x8xf32>) {
        %t4166 = arith.mulf %t4150, %t4149 : vector<4x8xf32>
        %t4167 = arith.maximumf %t4149, %t4166 : vector<4x8xf32>
        %t4168 = arith.subf %t4153, %t4166 : vector<4x8xf32>
        %t4169 = arith.constant dense<69.5> : vector<4x8xf32>
        %t4170 = arith.constant dense<94.5> : vector<4x8xf32>
        %t4171 = arith.addf %t4168, %t4166 : vector<4x8xf32>
        scf.yield %t4171 : vector<4x8xf32>
      } else {
        %t4172 = arith.addf %t4152, %t4149 : vector<4x8xf32>
        %t4173 = arith.constant dense<11.5> : vector<4x8xf32>
        %t4174 = arith.addf %t4153, %t4152 : vector<4x8xf32>
        %t4175 = arith.maximumf %t4172, %t4152 : vector<4x8xf32>
        %t4176 = arith.subf %t4153, %t4172 : vector<4x8xf32>
        scf.yield %t4176 : vector<4x8xf32>
      }
      %t4177 = arith.subf %t4149, %t4152 : vector<4x8xf32>
      %t4178 = arith.maximumf %t4152, %t4165 : vector<4x8xf32>
      scf.yield %t4178 : vector<4x8xf32>
    } else {
      %t4179 = scf.for %t4181 = %zero to %size step %one iter_args(%t4180 = %t4149) -> (vector<4x8xf32>) {
        %t4182 = arith.constant dense<21.5> : vector<4x8xf32>
        %t4183 = arith.mulf %t4180, %t4148 : vector<4x8xf32>
        %t4184 = arith.subf %t4182, %t4149 : vector<4x8xf32>
        %t4185 = arith.maximumf %t4150, %t4180 : vector<4x8xf32>
        %t4186 = arith.constant dense<60.5> : vector<4x8xf32>
        scf.yield %t4186 : vector<4x8xf32>
      }
      %t4187 = arith.subf %t4149, %t4083 : vector<4x8xf32>
      %t4188 = scf.for %t4190 = %zero to %size step %one iter_args(%t4189 = %t4148) -> (vector<4x8xf32>) {
        %t4191 = arith.addf %t4150, %t4149 : vector<4x8xf32>
        %t4192 = arith.mulf %t4179, %t4150 : vector<4x8xf32>
        %t4193 = arith.mulf %t4191, %t4192 : vector<4x8xf32>
        scf.yield %t4193 : vector<4x8xf32>
      }
      scf.yield %t4188 : vector<4x8xf32>
    }
    %t4194 = arith.subf %t4083, %t4150 : vector<4x8xf32>
    %t4195 = scf.if %flag -> (vector<4x8xf32>) {
      %t4196 = scf.if %flag -> (vector<4x8xf32>) {
        %t4197 = arith.constant dense<82.5> : vector<4x8xf32>
        %t4198 = arith.subf %t4151, %t4151 : vector<4x8xf32>
        %t4199 = arith.constant dense<97.5> : vector<4x8xf32>
        %t4200 = arith.subf %t4194, %t4151 : vector<4x8xf32>
        %t4201 = arith.constant dense<10.5> : vector<4x8xf32>
        %t4202 = arith.subf %t4200, %t4198 : vector<4x8xf32>
        scf.yield %t4202 : vector<4x8xf32>
      } else {
        %t4203 = arith.subf %t4194, %t4150 : vector<4x8xf32>
        %t4204 = arith.addf %t4194, %t4149 : vector<4x8xf32>
        %t4205 = arith.mulf %t4194, %t4203 : vector<4x8xf32>
        scf.yield %t4205 : vector<4x8xf32>
      }
      %t4206 = arith.constant dense<89.5> : vector<4x8xf32>
      %t4207 = arith.mulf %t4151, %t4206 : vector<4x8xf32>
      %t4208 = scf.if %flag -> (vector<4x8xf32>) {
        %t4209 = arith.mulf %t4151, %t4206 : vector<4x8xf32>
        %t4210 = arith.addf %t4194, %t4206 : vector<4x8xf32>
        %t4211 = arith.constant dense<23.5> : vector<4x8xf32>
        %t4212 = arith.mulf %t4210, %t4209 : vector<4x8xf32>
        scf.yield %t4212 : vector<4x8xf32>
      } else {
        %t4213 = arith.subf %t4207, %t4194 : vector<4x8xf32>
        %t4214 = arith.constant dense<52.5> : vector<4x8xf32>
        %t4215 = arith.maximumf %t4206, %t4214 : vector<4x8xf32>
        %t4216 = arith.constant dense<9.5> : vector<4x8xf32>
        scf.yield %t4216 : vector<4x8xf32>
      }
      %t4217 = arith.mulf %t4194, %t4194 : vector<4x8xf32>
      %t4218 = arith.maximumf %t4196, %t4207 : vector<4x8xf32>
      scf.yield %t4218 : vector<4x8xf32>
    } else {
      %t4219 = arith.subf %t4150, %t4149 : vector<4x8xf32>
      %t4220 = arith.constant dense<3.5> : vector<4x8xf32>
      %t4221 = arith.addf %t4151, %t4220 : vector<4x8xf32>
      %t4222 = arith.constant dense<56.5> : vector<4x8xf32>
      scf.yield %t4222 : vector<4x8xf32>
    }
    scf.yield %t4195 : vector<4x8xf32>
  } else {
    %t4223 = arith.maximumf %t4075, %t4075 : vector<4x8xf32>
    %t4224 = scf.for %t4226 = %zero to %size step %one iter_args(%t4225 = %t4075) -> (vector<4x8xf32>) {
      %t4227 = scf.for %t4229 = %zero to %size step %one iter_args(%t4228 = %t4223) -> (vector<4x8xf32>) {
        %t4230 = arith.subf %t4075, %t4075 : vector<4x8xf32>
        %t4231 = arith.subf %t4083, %t4225 : vector<4x8xf32>
        %t4232 = arith.subf %t4225, %t4231 : vector<4x8xf32>
        %t4233 = arith.subf %t4232, %t4230 : vector<4x8xf32>
        %t4234 = arith.constant dense<16.5> : vector<4x8xf32>
        scf.yield %t4234 : vector<4x8xf32>
      }
      %t4235 = scf.for %t4237 = %zero to %size step %one iter_args(%t4236 = %t4075) -> (vector<4x8xf32>) {
        %t4238 = arith.constant dense<46.5> : vector<4x8xf32>
        %t4239 = arith.subf %t4236, %t4223 : vector<4x8xf32>
        %t4240 = arith.addf %t4239, %t4227 : vector<4x8xf32>
        %t4241 = arith.addf %t4236, %t4236 : vector<4x8xf32>
        scf.yield %t4241 : vector<4x8xf32>
      }
      %t4242 = scf.for %t4244 = %zero to %size step %one iter_args(%t4243 = %t4223) -> (vector<4x8xf32>) {
        %t4245 = arith.constant dense<98.5> : vector<4x8xf32>
        %t4246 = arith.maximumf %t4227, %t4235 : vector<4x8xf32>
        %t4247 = arith.maximumf %t4227, %t4235 : vector<4x8xf32>
        %t4248 = arith.addf %t4247, %t4245 : vector<4x8xf32>
        %t4249 = arith.addf %t4246, %t4246 : vector<4x8xf32>
        %t4250 = arith.constant dense<26.5> : vector<4x8xf32>
        scf.yield %t4250 : vector<4x8xf32>
      }
      %t4251 = scf.if %flag -> (vector<4x8xf32>) {
        %t4252 = arith.addf %t4235, %t4227 : vector<4x8xf32>
        %t4253 = arith.mulf %t4225, %t4225 : vector<4x8xf32>
        %t4254 = arith.subf %t4252, %t4227 : vector<4x8xf32>
        scf.yield %t4254 : vector<4x8xf32>
      } else {
        %t4255 = arith.mulf %t4235, %t4225 : vector<4x8xf32>
        %t4256 = arith.maximumf %t4242, %t4235 : vector<4x8xf32>
        %t4257 = arith.subf %t4255, %t4255 : vector<4x8xf32>
        %t4258 = arith.maximumf %t4256, %t4242 : vector<4x8xf32>
        scf.yield %t4258 : vector<4x8xf32>
      }
      %t4259 = arith.maximumf %t4251, %t4227 : vector<4x8xf32>
      %t4260 = scf.for %t4262 = %zero to %size step %one iter_args(%t4261 = %t4259) -> (vector<4x8xf32>) {
        %t4263 = arith.constant dense<44.5> : vector<4x8xf32>
        %t4264 = arith.mulf %t4251, %t4261 : vector<4x8xf32>
        %t4265 = arith.mulf %t4261, %t4263 : vector<4x8xf32>
        %t4266 = arith.constant dense<35.5> : vector<4x8xf32>
        scf.yield %t4266 : vector<4x8xf32>
      }
      scf.yield %t4260 : vector<4x8xf32>
    }
    %t4267 = scf.for %t4269 = %zero to %size step %one iter_args(%t4268 = %t4224) -> (vector<4x8xf32>) {
      %t4270 = arith.addf %t4223, %t4224 : vector<4x8xf32>
      %t4271 = scf.if %flag -> (vector<4x8xf32>) {
        %t4272 = arith.subf %t4223, %t4223 : vector<4x8xf32>
        %t4273 = arith.subf %t4272, %t4272 : vector<4x8xf32>
        %t4274 = arith.constant dense<46.5> : vector<4x8xf32>
        %t4275 = arith.maximumf %t4272, %t4270 : vector<4x8xf32>
        scf.yield %t4275 : vector<4x8xf32>
      } else {
        %t4276 = arith.mulf %t4224, %t4223 : vector<4x8xf32>
        %t4277 = arith.subf %t4224, %t4270 : vector<4x8xf32>
        %t4278 = arith.subf %t4277, %t4276 : vector<4x8xf32>
        scf.yield %t4278 : vector<4x8xf32>
      }
      %t4279 = arith.addf %t4271, %t4271 : vector<4x8xf32>
      %t4280 = arith.mulf %t4279, %t4268 : vector<4x8xf32>
      %t4281 = arith.maximumf %t4271, %t4280 : vector<4x8xf32>
      %t4282 = scf.for %t4284 = %zero to %size step %one iter_args(%t4283 = %t4270) -> (vector<4x8xf32>) {
        %t4285 = arith.addf %t4283, %t4280 : vector<4x8xf32>
        %t4286 = arith.subf %t4283, %t4281 : vector<4x8xf32>
        %t4287 = arith.constant dense<66.5> : vector<4x8xf32>
        %t4288 = arith.mulf %t4287, %t4286 : vector<4x8xf32>
        %t4289 = arith.maximumf %t4288, %t4285 : vector<4x8xf32>
        scf.yield %t4289 : vector<4x8xf32>
      }
      scf.yield %t4282 : vector<4x8xf32>
    }
    %t4290 = scf.for %t4292 = %zero to %size step %one iter_args(%t4291 = %t4224) -> (vector<4x8xf32>) {
      %t4293 = arith.maximumf %t4291, %t4291 : vector<4x8xf32>
      %t4294 = arith.subf %t4267, %t4293 : vector<4x8xf32>
      %t4295 = arith.maximumf %t4294, %t4293 : vector<4x8xf32>
      %t4296 = arith.subf %t4293, %t4293 : vector<4x8xf32>
      %t4297 = arith.maximumf %t4294, %t4294 : vector<4x8xf32>
      scf.yield %t4297 : vector<4x8xf32>
    }
    scf.yield %t4290 : vector<4x8xf32>
  }
  %t4298 = arith.constant dense<19.5> : vector<4x8xf32>
  %called = call @layer26(%t4298, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer33(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4299 = arith.maximumf %tile, %tile : vector<4x8xf32>
  %t4300 = arith.addf %tile, %tile : vector<4x8xf32>
  %t4301 = arith.subf %t4300, %tile : vector<4x8xf32>
  %t4302 = arith.addf %t4301, %t4301 : vector<4x8xf32>
  %called = call @layer21(%t4302, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer34(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4303 = arith.addf %tile, %tile : vector<4x8xf32>
  %t4304 = arith.constant dense<33.5> : vector<4x8xf32>
  %t4305 = arith.constant dense<84.5> : vector<4x8xf32>
  %t4306 = arith.mulf %tile, %t4303 : vector<4x8xf32>
  %called = call @layer10(%t4306, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer35(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4307 = arith.subf %tile, %tile : vector<4x8xf32>
  %t4308 = scf.if %flag -> (vector<4x8xf32>) {
    %t4309 = scf.if %flag -> (vector<4x8xf32>) {
      %t4310 = arith.addf %tile, %t4307 : vector<4x8xf32>
      %t4311 = scf.for %t4313 = %zero to %size step %one iter_args(%t4312 = %t4307) -> (vector<4x8xf32>) {
        %t4314 = arith.mulf %tile, %t4312 : vector<4x8xf32>
        %t4315 = arith.subf %t4310, %t4314 : vector<4x8xf32>
        %t4316 = arith.addf %t4315, %t4315 : vector<4x8xf32>
        scf.yield %t4316 : vector<4x8xf32>
      }
      %t4317 = arith.constant dense<83.5> : vector<4x8xf32>
      %t4318 = scf.if %flag -> (vector<4x8xf32>) {
        %t4319 = arith.maximumf %t4310, %t4310 : vector<4x8xf32>
        %t4320 = arith.subf %t4307, %t4311 : vector<4x8xf32>
        %t4321 = arith.maximumf %t4311, %t4311 : vector<4x8xf32>
        scf.yield %t4321 : vector<4x8xf32>
      } else {
        %t4322 = arith.addf %t4317, %t4317 : vector<4x8xf32>
        %t4323 = arith.addf %t4307, %t4311 : vector<4x8xf32>
        %t4324 = arith.maximumf %t4322, %t4322 : vector<4x8xf32>
        %t4325 = arith.subf %t4317, %t4311 : vector<4x8xf32>
        %t4326 = arith.constant dense<52.5> : vector<4x8xf32>
        scf.yield %t4326 : vector<4x8xf32>
      }
      %t4327 = arith.maximumf %t4317, %t4310 : vector<4x8xf32>
      %t4328 = arith.constant dense<40.5> : vector<4x8xf32>
      scf.yield %t4328 : vector<4x8xf32>
    } else {
      %t4329 = arith.subf %t4307, %tile : vector<4x8xf32>
      %t4330 = arith.mulf %t4307, %tile : vector<4x8xf32>
      %t4331 = scf.if %flag -> (vector<4x8xf32>) {
        %t4332 = arith.subf %t4307, %t4330 : vector<4x8xf32>
        %t4333 = arith.maximumf %t4332, %t4307 : vector<4x8xf32>
        %t4334 = arith.addf %t4307, %t4307 : vector<4x8xf32>
        %t4335 = arith.subf %t4334, %t4332 : vector<4x8xf32>
        %t4336 = arith.subf %t4334, %t4330 : vector<4x8xf32>
        scf.yield %t4336 : vector<4x8xf32>
      } else {
        %t4337 = arith.addf %tile, %tile : vector<4x8xf32>
        %t4338 = arith.constant dense<21.5> : vector<4x8xf32>
        %t4339 = arith.mulf %t4338, %t4307 : vector<4x8xf32>
        %t4340 = arith.subf %t4338, %t4329 : vector<4x8xf32>
        %t4341 = arith.subf %t4337, %t4337 : vector<4x8xf32>
        %t4342 = arith.addf %t4340, %t4337 : vector<4x8xf32>
        scf.yield %t4342 : vector<4x8xf32>
      }
      %t4343 = scf.for %t4345 = %zero to %size step %one iter_args(%t4344 = %t4330) -> (vector<4x8xf32>) {
        %t4346 = arith.constant dense<64.5> : vector<4x8xf32>
        %t4347 = arith.addf %t4344, %t4346 : vector<4x8xf32>
        %t4348 = arith.constant dense<95.5> : vector<4x8xf32>
        %t4349 = arith.maximumf %t4347, %t4347 : vector<4x8xf32>
        %t4350 = arith.mulf %t4348, %t4347 : vector<4x8xf32>
        scf.yield %t4350 : vector<4x8xf32>
      }
      scf.yield %t4343 : vector<4x8xf32>
    }
    %t4351 = arith.subf %t4307, %t4309 : vector<4x8xf32>
    %t4352 = scf.for %t4354 = %zero to %size step %one iter_args(%t4353 = %t4307) -> (vector<4x8xf32>) {
      %t4355 = scf.for %t4357 = %zero to %size step %one iter_args(%t4356 = %tile) -> (vector<4x8xf32>) {
        %t4358 = arith.mulf %t4307, %t4353 : vector<4x8xf32>
        %t4359 = arith.maximumf %t4351, %t4351 : vector<4x8xf32>
        %t4360 = arith.subf %t4351, %t4353 : vector<4x8xf32>
        %t4361 = arith.constant dense<76.5> : vector<4x8xf32>
        %t4362 = arith.mulf %t4360, %t4358 : vector<4x8xf32>
        %t4363 = arith.subf %t4361, %t4361 : vector<4x8xf32>
        scf.yield %t4363 : vector<4x8xf32>
      }
      %t4364 = scf.if %flag -> (vector<4x8xf32>) {
        %t4365 = arith.constant dense<3.5> : vector<4x8xf32>
        %t4366 = arith.mulf %t4353, %t4351 : vector<4x8xf32>
        %t4367 = arith.addf %t4351, %t4366 : vector<4x8xf32>
        %t4368 = arith.maximumf %t4353, %t4353 : vector<4x8xf32>
        %t4369 = arith.mulf %t4368, %t4366 : vector<4x8xf32>
        %t4370 = arith.maximumf %t4367, %t4365 : vector<4x8xf32>
        scf.yield %t4370 : vector<4x8xf32>
      } else {
        %t4371 = arith.mulf %t4355, %t4355 : vector<4x8xf32>
        %t4372 = arith.subf %t4353, %t4351 : vector<4x8xf32>
        %t4373 = arith.mulf %t4353, %t4355 : vector<4x8xf32>
        %t4374 = arith.mulf %t4373, %t4373 : vector<4x8xf32>
        %t4375 = arith.subf %t4355, %t4371 : vector<4x8xf32>
        %t4376 = arith.maximumf %t4373, %t4372 : vector<4x8xf32>
        scf.yield %t4376 : vector<4x8xf32>
      }
      %t4377 = scf.for %t4379 = %zero to %size step %one iter_args(%t4378 = %t4353) -> (vector<4x8xf32>) {
        %t4380 = arith.constant dense<74.5> : vector<4x8xf32>
        %t4381 = arith.addf %t4355, %t4380 : vector<4x8xf32>
        %t4382 = arith.mulf %t4381, %t4355 : vector<4x8xf32>
        %t4383 = arith.mulf %t4378, %t4382 : vector<4x8xf32>
        %t4384 = arith.constant dense<38.5> : vector<4x8xf32>
        scf.yield %t4384 : vector<4x8xf32>
      }
      %t4385 = arith.maximumf %t4377, %t4351 : vector<4x8xf32>
      scf.yield %t4385 : vector<4x8xf32>
    }
    %t4386 = scf.if %flag -> (vector<4x8xf32>) {
      %t4387 = arith.constant dense<54.5> : vector<4x8xf32>
      %t4388 = arith.subf %t4387, %t4351 : vector<4x8xf32>
      %t4389 = arith.addf %t4388, %t4352 : vector<4x8xf32>
      %t4390 = arith.maximumf %t4388, %t4352 : vector<4x8xf32>
      %t4391 = arith.subf %t4388, %t4352 : vector<4x8xf32>
      scf.yield %t4391 : vector<4x8xf32>
    } else {
      %t4392 = scf.for %t4394 = %zero to %size step %one iter_args(%t4393 = %t4352) -> (vector<4x8xf32>) {
        %t4395 = arith.maximumf %t4309, %t4307 : vector<4x8xf32>
        %t4396 = arith.subf %t4393, %t4351 : vector<4x8xf32>
        %t4397 = arith.maximumf %t4393, %t4352 : vector<4x8xf32>
        %t4398 = arith.constant dense<90.5> : vector<4x8xf32>
        scf.yield %t4398 : vector<4x8xf32>
      }
      %t4399 = scf.for %t4401 = %zero to %size step %one iter_args(%t4400 = %t4392) -> (vector<4x8xf32>) {
        %t4402 = arith.maximumf %t4351, %t4309 : vector<4x8xf32>
        %t4403 = arith.subf %t4351, %t4402 : vector<4x8xf32>
        %t4404 = arith.constant dense<78.5> : vector<4x8xf32>
        %t4405 = arith.addf %t4400, %t4404 : vector<4x8xf32>
        %t4406 = arith.constant dense<39.5> : vector<4x8xf32>
        %t4407 = arith.subf %t4406, %t4406 : vector<4x8xf32>
        scf.yield %t4407 : vector<4x8xf32>
      }
      %t4408 = arith.addf %t4392, %t4351 : vector<4x8xf32>
      scf.yield %t4408 : vector<4x8xf32>
    }
    %t4409 = arith.addf %t4352, %t4386 : vector<4x8xf32>
    %t4410 = arith.constant dense<94.5> : vector<4x8xf32>
    scf.yield %t4410 : vector<4x8xf32>
  } else {
    %t4411 = scf.for %t4413 = %zero to %size step %one iter_args(%t4412 = %tile) -> (vector<4x8xf32>) {
      %t4414 = scf.if %flag -> (vector<4x8xf32>) {
        %t4415 = arith.subf %t4412, %t4307 : vector<4x8xf32>
        %t4416 = arith.constant dense<30.5> : vector<4x8xf32>
        %t4417 = arith.addf %t4412, %t4416 : vector<4x8xf32>
        %t4418 = arith.addf %t4415, %t4417 : vector<4x8xf32>
        scf.yield %t4418 : vector<4x8xf32>
      } else {
        %t4419 = arith.subf %t4412, %tile : vector<4x8xf32>
        %t4420 = arith.constant dense<35.5> : vector<4x8xf32>
        %t4421 = arith.mulf %t4307, %tile : vector<4x8xf32>
        %t4422 = arith.constant dense<32.5> : vector<4x8xf32>
        scf.yield %t4422 : vector<4x8xf32>
      }
      %t4423 = arith.constant dense<53.5> : vector<4x8xf32>
      %t4424 = arith.mulf %t4412, %t4307 : vector<4x8xf32>
      %t4425 = arith.addf %t4412, %t4423 : vector<4x8xf32>
      %t4426 = scf.for %t4428 = %zero to %size step %one iter_args(%t4427 = %t4412) -> (vector<4x8xf32>) {
        %t4429 = arith.mulf %t4414, %t4425 : vector<4x8xf32>
        %t4430 = arith.subf %t4425, %t4424 : vector<4x8xf32>
        %t4431 = arith.maximumf %t4427, %t4424 : vector<4x8xf32>
        scf.yield %t4431 : vector<4x8xf32>
      }
      %t4432 = arith.mulf %t4425, %t4424 : vector<4x8xf32>
      scf.yield %t4432 : vector<4x8xf32>
    }
    %t4433 = arith.maximumf %t4307, %tile : vector<4x8xf32>
    %t4434 = arith.constant dense<19.5> : vector<4x8xf32>
    %t4435 = scf.for %t4437 = %zero to %size step %one iter_args(%t4436 = %tile) -> (vector<4x8xf32>) {
      %t4438 = arith.constant dense<60.5> : vector<4x8xf32>
      %t4439 = arith.mulf %t4411, %t4436 : vector<4x8xf32>
      %t4440 = arith.addf %t4433, %t4434 : vector<4x8xf32>
      %t4441 = arith.mulf %t4436, %t4436 : vector<4x8xf32>
      scf.yield %t4441 : vector<4x8xf32>
    }
    %t4442 = arith.constant dense<55.5> : vector<4x8xf32>
    %t4443 = scf.for %t4445 = %zero to %size step %one iter_args(%t4444 = %t4442) -> (vector<4x8xf32>) {
      %t4446 = arith.addf %t4444, %t4442 : vector<4x8xf32>
      %t4447 = scf.for %t4449 = %zero to %size step %one iter_args(%t4448 = %t4444) -> (vector<4x8xf32>) {
        %t4450 = arith.constant dense<71.5> : vector<4x8xf32>
        %t4451 = arith.mulf %t4448, %t4446 : vector<4x8xf32>
        %t4452 = arith.constant dense<65.5> : vector<4x8xf32>
        %t4453 = arith.maximumf %t4451, %t4451 : vector<4x8xf32>
        scf.yield %t4453 : vector<4x8xf32>
      }
      %t4454 = arith.subf %t4446, %t4447 : vector<4x8xf32>
      %t4455 = arith.mulf %t4444, %t4442 : vector<4x8xf32>
      %t4456 = arith.addf %t4454, %t4447 : vector<4x8xf32>
      scf.yield %t4456 : vector<4x8xf32>
    }
    scf.yield %t4443 : vector<4x8xf32>
  }
  %t4457 = scf.if %flag -> (vector<4x8xf32>) {
    %t4458 = arith.constant dense<83.5> : vector<4x8xf32>
    %t4459 = arith.mulf %t4308, %t4458 : vector<4x8xf32>
    %t4460 = scf.if %flag -> (vector<4x8xf32>) {
      %t4461 = arith.constant dense<45.5> : vector<4x8xf32>
      %t4462 = arith.subf %t4458, %t4458 : vector<4x8xf32>
      %t4463 = scf.for %t4465 = %zero to %size step %one iter_args(%t4464 = %t4459) -> (vector<4x8xf32>) {
        %t4466 = arith.constant dense<65.5> : vector<4x8xf32>
        %t4467 = arith.addf %t4461, %t4461 : vector<4x8xf32>
        %t4468 = arith.addf %t4461, %t4464 : vector<4x8xf32>
        scf.yield %t4468 : vector<4x8xf32>
      }
      scf.yield %t4463 : vector<4x8xf32>
    } else {
      %t4469 = scf.if %flag -> (vector<4x8xf32>) {
        %t4470 = arith.constant dense<99.5> : vector<4x8xf32>
        %t4471 = arith.constant dense<93.5> : vector<4x8xf32>
        %t4472 = arith.constant dense<24.5> : vector<4x8xf32>
        %t4473 = arith.mulf %t4470, %t4459 : vector<4x8xf32>
        scf.yield %t4473 : vector<4x8xf32>
      } else {
        %t4474 = arith.constant dense<21.5> : vector<4x8xf32>
        %t4475 = arith.constant dense<8.5> : vector<4x8xf32>
        %t4476 = arith.maximumf %t4459, %t4474 : vector<4x8xf32>
        %t4477 = arith.maximumf %t4459, %t4476 : vector<4x8xf32>
        %t4478 = arith.addf %t4474, %t4475 : vector<4x8xf32>
        scf.yield %t4478 : vector<4x8xf32>
      }
      %t4479 = arith.mulf %t4308, %t4458 : vector<4x8xf32>
      %t4480 = scf.for %t4482 = %zero to %size step %one iter_args(%t4481 = %t4469) -> (vector<4x8xf32>) {
        %t4483 = arith.maximumf %t4459, %t4481 : vector<4x8xf32>
        %t4484 = arith.addf %t4481, %t4459 : vector<4x8xf32>
        %t4485 = arith.subf %t4484, %t4481 : vector<4x8xf32>
        %t4486 = arith.addf %t4479, %t4484 : vector<4x8xf32>
        %t4487 = arith.constant dense<32.5> : vector<4x8xf32>
        %t4488 = arith.mulf %t4484, %t4486 : vector<4x8xf32>
        scf.yield %t4488 : vector<4x8xf32>
      }
      %t4489 = arith.maximumf %t4458, %t4479 : vector<4x8xf32>
      %t4490 = arith.constant dense<71.5> : vector<4x8xf32>
      scf.yield %t4490 : vector<4x8xf32>
    }
    %t4491 = scf.for %t4493 = %zero to %size step %one iter_args(%t4492 = %t4307) -> (vector<4x8xf32>) {
      %t4494 = scf.if %flag -> (vector<4x8xf32>) {
        %t4495 = arith.mulf %t4492, %t4458 : vector<4x8xf32>
        %t4496 = arith.constant dense<19.5> : vector<4x8xf32>
        %t4497 = arith.constant dense<80.5> : vector<4x8xf32>
        scf.yield %t4497 : vector<4x8xf32>
      } else {
        %t4498 = arith.mulf %t4459, %t4460 : vector<4x8xf32>
        %t4499 = arith.maximumf %t4460, %t4498 : vector<4x8xf32>
        %t4500 = arith.maximumf %t4459, %t4499 : vector<4x8xf32>
        %t4501 = arith.constant dense<2.5> : vector<4x8xf32>
        scf.yield %t4501 : vector<4x8xf32>
      }
      %t4502 = scf.for %t4504 = %zero to %size step %one iter_args(%t4503 = %t4460) -> (vector<4x8xf32>) {
        %t4505 = arith.constant dense<40.5> : vector<4x8xf32>
        %t4506 = arith.addf %t4505, %t4492 : vector<4x8xf32>
        %t4507 = arith.constant dense<39.5> : vector<4x8xf32>
        %t4508 = arith.maximumf %t4507, %t4507 : vector<4x8xf32>
        scf.yield %t4508 : vector<4x8xf32>
      }
      %t4509 = arith.maximumf %t4492, %t4492 : vector<4x8xf32>
      %t4510 = arith.subf %t4460, %t4492 : vector<4x8xf32>
      %t4511 = scf.for %t4513 = %zero to %size step %one iter_args(%t4512 = %t4510) -> (vector<4x8xf32>) {
        %t4514 = arith.maximumf %t4510, %t4510 : vector<4x8xf32>
        %t4515 = arith.constant dense<77.5> : vector<4x8xf32>
        %t4516 = arith.subf %t4510, %t4512 : vector<4x8xf32>
        %t4517 = arith.addf %t4514, %t4515 : vector<4x8xf32>
        %t4518 = arith.subf %t4512, %t4514 : vector<4x8xf32>
        %t4519 = arith.mulf %t4518, %t4514 : vector<4x8xf32>
        scf.yield %t4519 : vector<4x8xf32>
      }
      scf.yield %t4511 : vector<4x8xf32>
    }
    %t4520 = arith.addf %t4459, %t4491 : vector<4x8xf32>
    scf.yield %t4520 : vector<4x8xf32>
  } else {
    %t4521 = scf.for %t4523 = %zero to %size step %one iter_args(%t4522 = %t4307) -> (vector<4x8xf32>) {
      %t4524 = arith.maximumf %t4522, %t4522 : vector<4x8xf32>
      %t4525 = arith.constant dense<90.5> : vector<4x8xf32>
      %t4526 = arith.mulf %t4308, %t4307 : vector<4x8xf32>
      %t4527 = arith.mulf %t4522, %t4525 : vector<4x8xf32>
      %t4528 = scf.if %flag -> (vector<4x8xf32>) {
        %t4529 = arith.mulf %t4527, %t4526 : vector<4x8xf32>
        %t4530 = arith.maximumf %t4526, %t4529 : vector<4x8xf32>
        %t4531 = arith.maximumf %t4527, %t4525 : vector<4x8xf32>
        %t4532 = arith.mulf %t4526, %t4527 : vector<4x8xf32>
        %t4533 = arith.constant dense<91.5> : vector<4x8xf32>
        %t4534 = arith.addf %t4529, %t4532 : vector<4x8xf32>
        scf.yield %t4534 : vector<4x8xf32>
      } else {
        %t4535 = arith.addf %t4526, %t4526 : vector<4x8xf32>
        %t4536 = arith.mulf %t4526, %t4527 : vector<4x8xf32>
        %t4537 = arith.subf %t4526, %t4536 : vector<4x8xf32>
        %t4538 = arith.maximumf %t4526, %t4527 : vector<4x8xf32>
        %t4539 = arith.constant dense<45.5> : vector<4x8xf32>
        %t4540 = arith.mulf %t4539, %t4536 : vector<4x8xf32>
        scf.yield %t4540 : vector<4x8xf32>
      }
      scf.yield %t4528 : vector<4x8xf32>
    }
    %t4541 = scf.for %t4543 = %zero to %size step %one iter_args(%t4542 = %t4308) -> (vector<4x8xf32>) {
      %t4544 = scf.for %t4546 = %zero to %size step %one iter_args(%t4545 = %t4308) -> (vector<4x8xf32>) {
        %t4547 = arith.addf %t4545, %t4308 : vector<4x8xf32>
        %t4548 = arith.mulf %t4547, %t4545 : vector<4x8xf32>
        %t4549 = arith.maximumf %t4542, %t4548 : vector<4x8xf32>
        scf.yield %t4549 : vector<4x8xf32>
      }
      %t4550 = arith.constant dense<83.5> : vector<4x8xf32>
      %t4551 = arith.constant dense<70.5> : vector<4x8xf32>
      scf.yield %t4551 : vector<4x8xf32>
    }
    %t4552 = arith.mulf %t4308, %t4541 : vector<4x8xf32>
    %t4553 = scf.if %flag -> (vector<4x8xf32>) {
      %t4554 = scf.if %flag -> (vector<4x8xf32>) {
        %t4555 = arith.mulf %t4307, %t4541 : vector<4x8xf32>
        %t4556 = arith.addf %t4541, %t4555 : vector<4x8xf32>
        %t4557 = arith.maximumf %t4555, %t4555 : vector<4x8xf32>
        %t4558 = arith.mulf %t4556, %t4552 : vector<4x8xf32>
        scf.yield %t4558 : vector<4x8xf32>
      } else {
        %t4559 = arith.subf %t4552, %t4307 : vector<4x8xf32>
        %t4560 = arith.mulf %t4308, %t4559 : vector<4x8xf32>
        %t4561 = arith.maximumf %t4541, %t4541 : vector<4x8xf32>
        scf.yield %t4561 : vector<4x8xf32>
      }
      %t4562 = scf.if %flag -> (vector<4x8xf32>) {
        %t4563 = arith.subf %t4308, %t4552 : vector<4x8xf32>
        %t4564 = arith.addf %t4552, %t4552 : vector<4x8xf32>
        %t4565 = arith.subf %t4541, %t4552 : vector<4x8xf32>
        scf.yield %t4565 : vector<4x8xf32>
      } else {
        %t4566 = arith.addf %t4554, %t4521 : vector<4x8xf32>
        %t4567 = arith.mulf %t4552, %t4541 : vector<4x8xf32>
        %t4568 = arith.maximumf %t4554, %t4552 : vector<4x8xf32>
        scf.yield %t4568 : vector<4x8xf32>
      }
      %t4569 = arith.addf %t4552, %t4521 : vector<4x8xf32>
      %t4570 = arith.mulf %t4569, %t4569 : vector<4x8xf32>
      %t4571 = scf.for %t4573 = %zero to %size step %one iter_args(%t4572 = %t4569) -> (vector<4x8xf32>) {
        %t4574 = arith.subf %t4570, %t4562 : vector<4x8xf32>
        %t4575 = arith.maximumf %t4562, %t4569 : vector<4x8xf32>
        %t4576 = arith.constant dense<29.5> : vector<4x8xf32>
        scf.yield %t4576 : vector<4x8xf32>
      }
      %t4577 = scf.for %t4579 = %zero to %size step %one iter_args(%t4578 = %t4571) -> (vector<4x8xf32>) {
        %t4580 = arith.mulf %t4562, %t4578 : vector<4x8xf32>
        %t4581 = arith.constant dense<18.5> : vector<4x8xf32>
        %t4582 = arith.subf %t4581, %t4578 : vector<4x8xf32>
        %t4583 = arith.maximumf %t4580, %t4578 : vector<4x8xf32>
        %t4584 = arith.addf %t4583, %t4578 : vector<4x8xf32>
        %t4585 = arith.subf %t4582, %t4584 : vector<4x8xf32>
        scf.yield %t4585 : vector<4x8xf32>
      }
      scf.yield %t4577 : vector<4x8xf32>
    } else {
      %t4586 = scf.for %t4588 = %zero to %size step %one iter_args(%t4587 = %t4307) -> (vector<4x8xf32>) {
        %t4589 = arith.constant dense<25.5> : vector<4x8xf32>
        %t4590 = arith.subf %t4521, %t4552 : vector<4x8xf32>
        %t4591 = arith.addf %t4587, %t4541 : vector<4x8xf32>
        scf.yield %t4591 : vector<4x8xf32>
      }
      %t4592 = scf.for %t4594 = %zero to %size step %one iter_args(%t4593 = %t4586) -> (vector<4x8xf32>) {
        %t4595 = arith.maximumf %t4593, %t4521 : vector<4x8xf32>
        %t4596 = arith.constant dense<92.5> : vector<4x8xf32>
        %t4597 = arith.constant dense<21.5> : vector<4x8xf32>
        %t4598 = arith.mulf %t4595, %t4595 : vector<4x8xf32>
        scf.yield %t4598 : vector<4x8xf32>
      }
      %t4599 = arith.maximumf %t4552, %t4552 : vector<4x8xf32>
      %t4600 = scf.if %flag -> (vector<4x8xf32>) {
        %t4601 = arith.mulf %t4552, %t4592 : vector<4x8xf32>
        %t4602 = arith.maximumf %t4601, %t4592 : vector<4x8xf32>
        %t4603 = arith.mulf %t4592, %t4599 : vector<4x8xf32>
        %t4604 = arith.constant dense<62.5> : vector<4x8xf32>
        %t4605 = arith.constant dense<63.5> : vector<4x8xf32>
        scf.yield %t4605 : vector<4x8xf32>
      } else {
        %t4606 = arith.maximumf %t4552, %t4552 : vector<4x8xf32>
        %t4607 = arith.subf %t4592, %t4586 : vector<4x8xf32>
        %t4608 = arith.constant dense<66.5> : vector<4x8xf32>
        scf.yield %t4608 : vector<4x8xf32>
      }
      scf.yield %t4600 : vector<4x8xf32>
    }
    %t4609 = scf.if %flag -> (vector<4x8xf32>) {
      %t4610 = arith.maximumf %t4552, %t4541 : vector<4x8xf32>
      %t4611 = arith.subf %t4610, %t4521 : vector<4x8xf32>
      %t4612 = scf.for %t4614 = %zero to %size step %one iter_args(%t4613 = %t4610) -> (vector<4x8xf32>) {
        %t4615 = arith.subf %t4553, %t4613 : vector<4x8xf32>
        %t4616 = arith.mulf %t4553, %t4615 : vector<4x8xf32>
        %t4617 = arith.maximumf %t4616, %t4616 : vector<4x8xf32>
        %t4618 = arith.addf %t4613, %t4617 : vector<4x8xf32>
        %t4619 = arith.subf %t4617, %t4613 : vector<4x8xf32>
        scf.yield %t4619 : vector<4x8xf32>
      }
      %t4620 = scf.if %flag -> (vector<4x8xf32>) {
        %t4621 = arith.mulf %t4552, %t4552 : vector<4x8xf32>
        %t4622 = arith.addf %t4621, %t4610 : vector<4x8xf32>
        %t4623 = arith.constant dense<92.5> : vector<4x8xf32>
        scf.yield %t4623 : vector<4x8xf32>
      } else {
        %t4624 = arith.mulf %t4610, %t4612 : vector<4x8xf32>
        %t4625 = arith.mulf %t4612, %t4553 : vector<4x8xf32>
        %t4626 = arith.addf %t4611, %t4612 : vector<4x8xf32>
        %t4627 = arith.maximumf %t4624, %t4626 : vector<4x8xf32>
        %t4628 = arith.constant dense<74.5> : vector<4x8xf32>
        %t4629 = arith.addf %t4624, %t4627 : vector<4x8xf32>
        scf.yield %t4629 : vector<4x8xf32>
      }
      scf.yield %t4620 : vector<4x8xf32>
    } else {
      %t4630 = scf.for %t4632 = %zero to %size step %one iter_args(%t4631 = %t4521) -> (vector<4x8xf32>) {
        %t4633 = arith.maximumf %t4521, %t4541 : vector<4x8xf32>
        %t4634 = arith.constant dense<41.5> : vector<4x8xf32>
        %t4635 = arith.mulf %t4634, %t4631 : vector<4x8xf32>
        %t4636 = arith.constant dense<64.5> : vector<4x8xf32>
        %t4637 = arith.maximumf %t4634, %t4636 : vector<4x8xf32>
        %t4638 = arith.addf %t4634, %t4637 : vector<4x8xf32>
        scf.yield %t4638 : vector<4x8xf32>
      }
      %t4639 = arith.subf %t4630, %t4630 : vector<4x8xf32>
      %t4640 = arith.addf %t4552, %t4639 : vector<4x8xf32>
      %t4641 = scf.if %flag -> (vector<4x8xf32>) {
        %t4642 = arith.maximumf %t4630, %t4639 : vector<4x8xf32>
        %t4643 = arith.constant dense<56.5> : vector<4x8xf32>
        %t4644 = arith.subf %t4642, %t4630 : vector<4x8xf32>
        scf.yield %t4644 : vector<4x8xf32>
      } else {
        %t4645 = arith.constant dense<12.5> : vector<4x8xf32>
        %t4646 = arith.maximumf %t4645, %t4639 : vector<4x8xf32>
        %t4647 = arith.mulf %t4640, %t4639 : vector<4x8xf32>
        scf.yield %t4647 : vector<4x8xf32>
      }
      %t4648 = arith.addf %t4630, %t4639 : vector<4x8xf32>
      scf.yield %t4648 : vector<4x8xf32>
    }
    scf.yield %t4609 : vector<4x8xf32>
  }
  %t4649 = arith.constant dense<49.5> : vector<4x8xf32>
  %called = call @layer31(%t4649, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer36(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4650 = arith.subf %tile, %tile : vector<4x8xf32>
  %t4651 = scf.for %t4653 = %zero to %size step %one iter_args(%t4652 = %t4650) -> (vector<4x8xf32>) {
    %t4654 = arith.mulf %t4652, %t4652 : vector<4x8xf32>
    %t4655 = arith.subf %t4650, %tile : vector<4x8xf32>
    %t4656 = scf.for %t4658 = %zero to %size step %one iter_args(%t4657 = %t4655) -> (vector<4x8xf32>) {
      %t4659 = scf.for %t4661 = %zero to %size step %one iter_args(%t4660 = %t4655) -> (vector<4x8xf32>) {
        %t4662 = arith.addf %t4652, %t4654 : vector<4x8xf32>
        %t4663 = arith.constant dense<65.5> : vector<4x8xf32>
        %t4664 = arith.constant dense<39.5> : vector<4x8xf32>
        %t4665 = arith.maximumf %t4660, %t4663 : vector<4x8xf32>
        %t4666 = arith.addf %t4665, %t4664 : vector<4x8xf32>
        scf.yield %t4666 : vector<4x8xf32>
      }
      %t4667 = scf.for %t4669 = %zero to %size step %one iter_args(%t4668 = %t4655) -> (vector<4x8xf32>) {
        %t4670 = arith.addf %t4668, %t4654 : vector<4x8xf32>
        %t4671 = arith.maximumf %t4670, %t4668 : vector<4x8xf32>
        %t4672 = arith.maximumf %t4670, %t4668 : vector<4x8xf32>
        scf.yield %t4672 : vector<4x8xf32>
      }
      %t4673 = arith.mulf %t4659, %t4659 : vector<4x8xf32>
      scf.yield %t4673 : vector<4x8xf32>
    }
    %t4674 = arith.addf %t4650, %t4650 : vector<4x8xf32>
    %t4675 = arith.addf %t4656, %t4654 : vector<4x8xf32>
    %t4676 = arith.mulf %t4654, %t4675 : vector<4x8xf32>
    scf.yield %t4676 : vector<4x8xf32>
  }
  %t4677 = scf.for %t4679 = %zero to %size step %one iter_args(%t4678 = %t4650) -> (vector<4x8xf32>) {
    %t4680 = arith.maximumf %tile, %t4650 : vector<4x8xf32>
    %t4681 = arith.constant dense<97.5> : vector<4x8xf32>
    %t4682 = arith.addf %t4650, %t4651 : vector<4x8xf32>
    %t4683 = scf.for %t4685 = %zero to %size step %one iter_args(%t4684 = %t4681) -> (vector<4x8xf32>) {
      %t4686 = arith.addf %t4684, %t4684 : vector<4x8xf32>
      %t4687 = arith.addf %t4684, %t4681 : vector<4x8xf32>
      %t4688 = arith.mulf %t4687, %t4686 : vector<4x8xf32>
      %t4689 = arith.mulf %t4688, %t4687 : vector<4x8xf32>
      %t4690 = arith.maximumf %t4687, %t4684 : vector<4x8xf32>
      %t4691 = scf.for %t4693 = %zero to %size step %one iter_args(%t4692 = %t4689) -> (vector<4x8xf32>) {
        %t4694 = arith.mulf %t4692, %t4692 : vector<4x8xf32>
        %t4695 = arith.maximumf %t4689, %t4692 : vector<4x8xf32>
        %t4696 = arith.constant dense<53.5> : vector<4x8xf32>
        %t4697 = arith.subf %t4694, %t4696 : vector<4x8xf32>
        %t4698 = arith.mulf %t4692, %t4696 : vector<4x8xf32>
        %t4699 = arith.maximumf %t4694, %t4695 : vector<4x8xf32>
        scf.yield %t4699 : vector<4x8xf32>
      }
      scf.yield %t4691 : vector<4x8xf32>
    }
    %t4700 = scf.for %t4702 = %zero to %size step %one iter_args(%t4701 = %t4680) -> (vector<4x8xf32>) {
      %t4703 = arith.subf %t4683, %t4680 : vector<4x8xf32>
      %t4704 = scf.for %t4706 = %zero to %size step %one iter_args(%t4705 = %t4703) -> (vector<4x8xf32>) {
        %t4707 = arith.subf %t4703, %t4705 : vector<4x8xf32>
        %t4708 = arith.constant dense<87.5> : vector<4x8xf32>
        %t4709 = arith.subf %t4708, %t4705 : vector<4x8xf32>
        scf.yield %t4709 : vector<4x8xf32>
      }
      %t4710 = scf.if %flag -> (vector<4x8xf32>) {
        %t4711 = arith.mulf %t4683, %t4704 : vector<4x8xf32>
        %t4712 = arith.addf %t4701, %t4683 : vector<4x8xf32>
        %t4713 = arith.mulf %t4701, %t4712 : vector<4x8xf32>
        %t4714 = arith.subf %t4704, %t4713 : vector<4x8xf32>
        %t4715 = arith.addf %t4713, %t4713 : vector<4x8xf32>
        scf.yield %t4715 : vector<4x8xf32>
      } else {
        %t4716 = arith.constant dense<9.5> : vector<4x8xf32>
        %t4717 = arith.constant dense<56.5> : vector<4x8xf32>
        %t4718 = arith.mulf %t4716, %t4704 : vector<4x8xf32>
        %t4719 = arith.maximumf %t4704, %t4716 : vector<4x8xf32>
        %t4720 = arith.maximumf %t4716, %t4717 : vector<4x8xf32>
        scf.yield %t4720 : vector<4x8xf32>
      }
      %t4721 = arith.addf %t4710, %t4703 : vector<4x8xf32>
      %t4722 = scf.for %t4724 = %zero to %size step %one iter_args(%t4723 = %t4703) -> (vector<4x8xf32>) {
        %t4725 = arith.subf %t4703, %t4710 : vector<4x8xf32>
        %t4726 = arith.addf %t4725, %t4710 : vector<4x8xf32>
        %t4727 = arith.mulf %t4710, %t4721 : vector<4x8xf32>
        %t4728 = arith.constant dense<82.5> : vector<4x8xf32>
        %t4729 = arith.subf %t4728, %t4728 : vector<4x8xf32>
        %t4730 = arith.constant dense<67.5> : vector<4x8xf32>
        scf.yield %t4730 : vector<4x8xf32>
      }
      scf.yield %t4722 : vector<4x8xf32>
    }
    %t4731 = arith.addf %t4683, %t4682 : vector<4x8xf32>
    scf.yield %t4731 : vector<4x8xf32>
  }
  %called = call @layer26(%t4677, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer37(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4732 = arith.addf %tile, %tile : vector<4x8xf32>
  %t4733 = scf.if %flag -> (vector<4x8xf32>) {
    %t4734 = scf.for %t4736 = %zero to %size step %one iter_args(%t4735 = %t4732) -> (vector<4x8xf32>) {
      %t4737 = scf.if %flag -> (vector<4x8xf32>) {
        %t4738 = arith.constant dense<14.5> : vector<4x8xf32>
        %t4739 = arith.subf %t4732, %t4735 : vector<4x8xf32>
        %t4740 = arith.subf %t4735, %t4738 : vector<4x8xf32>
        %t4741 = arith.addf %t4738, %t4738 : vector<4x8xf32>
        %t4742 = arith.subf %t4739, %t4741 : vector<4x8xf32>
        %t4743 = arith.constant dense<60.5> : vector<4x8xf32>
        scf.yield %t4743 : vector<4x8xf32>
      } else {
        %t4744 = arith.mulf %t4732, %t4735 : vector<4x8xf32>
        %t4745 = arith.mulf %tile, %t4744 : vector<4x8xf32>
        %t4746 = arith.subf %t4745, %t4732 : vector<4x8xf32>
        %t4747 = arith.addf %t4746, %t4746 : vector<4x8xf32>
        %t4748 = arith.subf %t4744, %t4745 : vector<4x8xf32>
        %t4749 = arith.mulf %t4745, %t4744 : vector<4x8xf32>
        scf.yield %t4749 : vector<4x8xf32>
      }
      %t4750 = arith.constant dense<75.5> : vector<4x8xf32>
      %t4751 = scf.if %flag -> (vector<4x8xf32>) {
        %t4752 = arith.mulf %tile, %t4732 : vector<4x8xf32>
        %t4753 = arith.maximumf %t4732, %t4735 : vector<4x8xf32>
        %t4754 = arith.subf %t4750, %t4752 : vector<4x8xf32>
        scf.yield %t4754 : vector<4x8xf32>
      } else {
        %t4755 = arith.addf %t4732, %t4732 : vector<4x8xf32>
        %t4756 = arith.mulf %t4750, %t4755 : vector<4x8xf32>
        %t4757 = arith.addf %t4756, %t4750 : vector<4x8xf32>
        %t4758 = arith.mulf %t4757, %t4755 : vector<4x8xf32>
        %t4759 = arith.subf %t4756, %t4757 : vector<4x8xf32>
        %t4760 = arith.constant dense<68.5> : vector<4x8xf32>
        scf.yield %t4760 : vector<4x8xf32>
      }
      %t4761 = arith.constant dense<73.5> : vector<4x8xf32>
      %t4762 = arith.addf %t4761, %t4761 : vector<4x8xf32>
      %t4763 = arith.subf %t4761, %t4761 : vector<4x8xf32>
      scf.yield %t4763 : vector<4x8xf32>
    }
    %t4764 = scf.if %flag -> (vector<4x8xf32>) {
      %t4765 = scf.for %t4767 = %zero to %size step %one iter_args(%t4766 = %tile) -> (vector<4x8xf32>) {
        %t4768 = arith.constant dense<75.5> : vector<4x8xf32>
        %t4769 = arith.maximumf %tile, %tile : vector<4x8xf32>
        %t4770 = arith.constant dense<83.5> : vector<4x8xf32>
        %t4771 = arith.maximumf %t4766, %t4766 : vector<4x8xf32>
        %t4772 = arith.maximumf %t4770, %t4771 : vector<4x8xf32>
        %t4773 = arith.mulf %t4769, %t4768 : vector<4x8xf32>
        scf.yield %t4773 : vector<4x8xf32>
      }
      %t4774 = arith.constant dense<92.5> : vector<4x8xf32>
      %t4775 = arith.maximumf %tile, %t4774 : vector<4x8xf32>
      %t4776 = scf.for %t4778 = %zero to %size step %one iter_args(%t4777 = %t4734) -> (vector<4x8xf32>) {
        %t4779 = arith.subf %t4777, %t4774 : vector<4x8xf32>
        %t4780 = arith.maximumf %t4777, %t4779 : vector<4x8xf32>
        %t4781 = arith.constant dense<6.5> : vector<4x8xf32>
        %t4782 = arith.maximumf %t4780, %t4780 : vector<4x8xf32>
        %t4783 = arith.addf %t4779, %t4780 : vector<4x8xf32>
        %t4784 = arith.subf %t4779, %t4779 : vector<4x8xf32>
        scf.yield %t4784 : vector<4x8xf32>
      }
      %t4785 = arith.constant dense<75.5> : vector<4x8xf32>
      %t4786 = arith.maximumf %t4775, %t4775 : vector<4x8xf32>
      scf.yield %t4786 : vector<4x8xf32>
    } else {
      %t4787 = arith.mulf %t4732, %t4734 : vector<4x8xf32>
      %t4788 = arith.mulf %tile, %t4734 : vector<4x8xf32>
      %t4789 = scf.for %t4791 = %zero to %size step %one iter_args(%t4790 = %t4732) -> (vector<4x8xf32>) {
        %t4792 = arith.subf %t4787, %t4734 : vector<4x8xf32>
        %t4793 = arith.subf %t4734, %t4788 : vector<4x8xf32>
        %t4794 = arith.addf %t4788, %t4788 : vector<4x8xf32>
        scf.yield %t4794 : vector<4x8xf32>
      }
      %t4795 = arith.mulf %t4788, %t4734 : vector<4x8xf32>
      %t4796 = scf.if %flag -> (vector<4x8xf32>) {
        %t4797 = arith.maximumf %t4787, %t4789 : vector<4x8xf32>
        %t4798 = arith.subf %t4787, %t4788 : vector<4x8xf32>
        %t4799 = arith.addf %t4797, %t4795 : vector<4x8xf32>
        %t4800 = arith.constant dense<20.5> : vector<4x8xf32>
        %t4801 = arith.subf %t4795, %t4800 : vector<4x8xf32>
        scf.yield %t4801 : vector<4x8xf32>
      } else {
        %t4802 = arith.constant dense<43.5> : vector<4x8xf32>
        %t4803 = arith.constant dense<12.5> : vector<4x8xf32>
        %t4804 = arith.maximumf %t4802, %t4789 : vector<4x8xf32>
        %t4805 = arith.subf %t4804, %t4803 : vector<4x8xf32>
        scf.yield %t4805 : vector<4x8xf32>
      }
      scf.yield %t4796 : vector<4x8xf32>
    }
    %t4806 = arith.constant dense<68.5> : vector<4x8xf32>
    scf.yield %t4806 : vector<4x8xf32>
  } else {
    %t4807 = arith.constant dense<18.5> : vector<4x8xf32>
    %t4808 = scf.for %t4810 = %zero to %size step %one iter_args(%t4809 = %t4807) -> (vector<4x8xf32>) {
      %t4811 = scf.for %t4813 = %zero to %size step %one iter_args(%t4812 = %t4809) -> (vector<4x8xf32>) {
        %t4814 = arith.addf %t4812, %t4732 : vector<4x8xf32>
        %t4815 = arith.subf %t4732, %t4732 : vector<4x8xf32>
        %t4816 = arith.addf %t4807, %t4814 : vector<4x8xf32>
        %t4817 = arith.maximumf %t4812, %t4814 : vector<4x8xf32>
        %t4818 = arith.constant dense<78.5> : vector<4x8xf32>
        %t4819 = arith.subf %t4817, %t4814 : vector<4x8xf32>
        scf.yield %t4819 : vector<4x8xf32>
      }
      %t4820 = arith.addf %t4811, %t4732 : vector<4x8xf32>
      %t4821 = scf.if %flag -> (vector<4x8xf32>) {
        %t4822 = arith.constant dense<27.5> : vector<4x8xf32>
        %t4823 = arith.maximumf %t4811, %t4822 : vector<4x8xf32>
        %t4824 = arith.maximumf %t4809, %t4822 : vector<4x8xf32>
        scf.yield %t4824 : vector<4x8xf32>
      } else {
        %t4825 = arith.subf %t4809, %t4820 : vector<4x8xf32>
        %t4826 = arith.addf %t4807, %t4820 : vector<4x8xf32>
        %t4827 = arith.subf %t4811, %t4826 : vector<4x8xf32>
        scf.yield %t4827 : vector<4x8xf32>
      }
      %t4828 = arith.subf %t4811, %t4807 : vector<4x8xf32>
      %t4829 = scf.if %flag -> (vector<4x8xf32>) {
        %t4830 = arith.subf %t4821, %t4811 : vector<4x8xf32>
        %t4831 = arith.mulf %t4828, %t4820 : vector<4x8xf32>
        %t4832 = arith.constant dense<25.5> : vector<4x8xf32>
        %t4833 = arith.subf %t4830, %t4828 : vector<4x8xf32>
        %t4834 = arith.constant dense<64.5> : vector<4x8xf32>
        scf.yield %t4834 : vector<4x8xf32>
      } else {
        %t4835 = arith.mulf %t4820, %t4811 : vector<4x8xf32>
        %t4836 = arith.addf %t4821, %t4835 : vector<4x8xf32>
        %t4837 = arith.addf %t4836, %t4828 : vector<4x8xf32>
        scf.yield %t4837 : vector<4x8xf32>
      }
      scf.yield %t4829 : vector<4x8xf32>
    }
    %t4838 = scf.for %t4840 = %zero to %size step %one iter_args(%t4839 = %t4732) -> (vector<4x8xf32>) {
      %t4841 = arith.mulf %tile, %t4839 : vector<4x8xf32>
      %t4842 = arith.addf %t4839, %t4808 : vector<4x8xf32>
      %t4843 = scf.for %t4845 = %zero to %size step %one iter_args(%t4844 = %t4807) -> (vector<4x8xf32>) {
        %t4846 = arith.constant dense<45.5> : vector<4x8xf32>
        %t4847 = arith.mulf %t4842, %t4846 : vector<4x8xf32>
        %t4848 = arith.subf %t4842, %t4844 : vector<4x8xf32>
        %t4849 = arith.mulf %t4846, %t4844 : vector<4x8xf32>
        %t4850 = arith.subf %t4847, %t4844 : vector<4x8xf32>
        scf.yield %t4850 : vector<4x8xf32>
      }
      scf.yield %t4843 : vector<4x8xf32>
    }
    %t4851 = arith.addf %tile, %t4838 : vector<4x8xf32>
    scf.yield %t4851 : vector<4x8xf32>
  }
  %t4852 = arith.mulf %t4733, %tile : vector<4x8xf32>
  %called = call @layer23(%t4852, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer38(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4853 = arith.subf %tile, %tile : vector<4x8xf32>
  %t4854 = arith.subf %t4853, %t4853 : vector<4x8xf32>
  %t4855 = scf.for %t4857 = %zero to %size step %one iter_args(%t4856 = %t4853) -> (vector<4x8xf32>) {
    %t4858 = arith.mulf %t4854, %t4853 : vector<4x8xf32>
    %t4859 = arith.addf %t4854, %tile : vector<4x8xf32>
    %t4860 = arith.constant dense<94.5> : vector<4x8xf32>
    %t4861 = scf.if %flag -> (vector<4x8xf32>) {
      %t4862 = arith.addf %t4854, %t4859 : vector<4x8xf32>
      %t4863 = scf.for %t4865 = %zero to %size step %one iter_args(%t4864 = %t4862) -> (vector<4x8xf32>) {
        %t4866 = arith.addf %t4862, %t4858 : vector<4x8xf32>
        %t4867 = arith.mulf %t4866, %t4866 : vector<4x8xf32>
        %t4868 = arith.constant dense<63.5> : vector<4x8xf32>
        %t4869 = arith.constant dense<76.5> : vector<4x8xf32>
        %t4870 = arith.subf %t4867, %t4864 : vector<4x8xf32>
        scf.yield %t4870 : vector<4x8xf32>
      }
      %t4871 = arith.maximumf %t4863, %t4863 : vector<4x8xf32>
      %t4872 = arith.subf %t4860, %t4859 : vector<4x8xf32>
      %t4873 = arith.constant dense<47.5> : vector<4x8xf32>
      scf.yield %t4873 : vector<4x8xf32>
    } else {
      %t4874 = arith.constant dense<92.5> : vector<4x8xf32>
      %t4875 = arith.addf %t4874, %t4860 : vector<4x8xf32>
      %t4876 = scf.for %t4878 = %zero to %size step %one iter_args(%t4877 = %t4858) -> (vector<4x8xf32>) {
        %t4879 = arith.subf %t4860, %t4859 : vector<4x8xf32>
        %t4880 = arith.addf %t4875, %t4877 : vector<4x8xf32>
        %t4881 = arith.mulf %t4874, %t4880 : vector<4x8xf32>
        scf.yield %t4881 : vector<4x8xf32>
      }
      %t4882 = arith.maximumf %t4859, %t4859 : vector<4x8xf32>
      %t4883 = scf.if %flag -> (vector<4x8xf32>) {
        %t4884 = arith.subf %t4875, %t4876 : vector<4x8xf32>
        %t4885 = arith.maximumf %t4882, %t4884 : vector<4x8xf32>
        %t4886 = arith.constant dense<69.5> : vector<4x8xf32>
        %t4887 = arith.subf %t4876, %t4886 : vector<4x8xf32>
        scf.yield %t4887 : vector<4x8xf32>
      } else {
        %t4888 = arith.maximumf %t4874, %t4882 : vector<4x8xf32>
        %t4889 = arith.addf %t4875, %t4882 : vector<4x8xf32>
        %t4890 = arith.addf %t4875, %t4888 : vector<4x8xf32>
        %t4891 = arith.mulf %t4888, %t4882 : vector<4x8xf32>
        %t4892 = arith.mulf %t4890, %t4889 : vector<4x8xf32>
        scf.yield %t4892 : vector<4x8xf32>
      }
      %t4893 = arith.mulf %t4882, %t4875 : vector<4x8xf32>
      scf.yield %t4893 : vector<4x8xf32>
    }
    %t4894 = arith.maximumf %t4861, %t4858 : vector<4x8xf32>
    %t4895 = arith.addf %t4859, %t4859 : vector<4x8xf32>
    scf.yield %t4895 : vector<4x8xf32>
  }
  %t4896 = arith.maximumf %t4855, %t4854 : vector<4x8xf32>
  %called = call @layer24(%t4896, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer39(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t4897 = arith.constant dense<7.5> : vector<4x8xf32>
  %t4898 = arith.addf %t4897, %t4897 : vector<4x8xf32>
  %t4899 = scf.for %t4901 = %zero to %size step %one iter_args(%t4900 = %tile) -> (vector<4x8xf32>) {
    %t4902 = arith.maximumf %t4897, %tile : vector<4x8xf32>
    %t4903 = arith.constant dense<49.5> : vector<4x8xf32>
    %t4904 = arith.addf %t4902, %t4898 : vector<4x8xf32>
    %t4905 = arith.addf %t4904, %t4898 : vector<4x8xf32>
    %t4906 = scf.for %t4908 = %zero to %size step %one iter_args(%t4907 = %t4904) -> (vector<4x8xf32>) {
      %t4909 = scf.if %flag -> (vector<4x8xf32>) {
        %t4910 = arith.subf %t4907, %t4903 : vector<4x8xf32>
        %t4911 = arith.addf %t4907, %t4910 : vector<4x8xf32>
        %t4912 = arith.subf %t4904, %t4910 : vector<4x8xf32>
        scf.yield %t4912 : vector<4x8xf32>
      } else {
        %t4913 = arith.subf %t4904, %t4907 : vector<4x8xf32>
        %t4914 = arith.subf %t4907, %t4907 : vector<4x8xf32>
        %t4915 = arith.subf %t4907, %t4914 : vector<4x8xf32>
        %t4916 = arith.subf %t4913, %t4915 : vector<4x8xf32>
        %t4917 = arith.addf %t4916, %t4913 : vector<4x8xf32>
        %t4918 = arith.maximumf %t4914, %t4916 : vector<4x8xf32>
        scf.yield %t4918 : vector<4x8xf32>
      }
      %t4919 = arith.mulf %t4909, %t4905 : vector<4x8xf32>
      %t4920 = arith.maximumf %t4919, %t4907 : vector<4x8xf32>
      %t4921 = arith.mulf %t4907, %t4920 : vector<4x8xf32>
      scf.yield %t4921 : vector<4x8xf32>
    }
    scf.yield %t4906 : vector<4x8xf32>
  }
  %t4922 = scf.if %flag -> (vector<4x8xf32>) {
    %t4923 = arith.addf %t4898, %t4899 : vector<4x8xf32>
    %t4924 = arith.subf %t4898, %t4897 : vector<4x8xf32>
    %t4925 = arith.maximumf %t4897, %t4924 : vector<4x8xf32>
    %t4926 = scf.for %t4928 = %zero to %size step %one iter_args(%t4927 = %t4923) -> (vector<4x8xf32>) {
      %t4929 = arith.subf %t4923, %t4925 : vector<4x8xf32>
      %t4930 = arith.subf %t4923, %t4925 : vector<4x8xf32>
      %t4931 = arith.maximumf %t4924, %t4924 : vector<4x8xf32>
      scf.yield %t4931 : vector<4x8xf32>
    }
    %t4932 = arith.mulf %t4926, %t4926 : vector<4x8xf32>
    %t4933 = arith.subf %t4932, %t4923 : vector<4x8xf32>
    scf.yield %t4933 : vector<4x8xf32>
  } else {
    %t4934 = arith.constant dense<56.5> : vector<4x8xf32>
    %t4935 = arith.addf %t4898, %t4897 : vector<4x8xf32>
    %t4936 = arith.mulf %t4898, %t4897 : vector<4x8xf32>
    %t4937 = arith.constant dense<71.5> : vector<4x8xf32>
    %t4938 = arith.maximumf %t4899, %t4899 : vector<4x8xf32>
    scf.yield %t4938 : vector<4x8xf32>
  }
  %called = call @layer21(%t4922, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}
