func.func @layer0(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t0 = scf.for %t2 = %zero to %size step %one iter_args(%t1 = %tile) -> (vector<4x8xf32>) {
    %t3 = arith.constant dense<99.5> : vector<4x8xf32>
    %t4 = scf.if %flag -> (vector<4x8xf32>) {
      %t5 = arith.constant dense<29.5> : vector<4x8xf32>
      %t6 = arith.constant dense<36.5> : vector<4x8xf32>
      %t7 = scf.if %flag -> (vector<4x8xf32>) {
        %t8 = arith.maximumf %t6, %t1 : vector<4x8xf32>
        %t9 = arith.maximumf %t5, %t1 : vector<4x8xf32>
        %t10 = arith.constant dense<40.5> : vector<4x8xf32>
        scf.yield %t10 : vector<4x8xf32>
      } else {
        %t11 = arith.mulf %t6, %t3 : vector<4x8xf32>
        %t12 = arith.maximumf %t11, %t5 : vector<4x8xf32>
        %t13 = arith.maximumf %t6, %t5 : vector<4x8xf32>
        scf.yield %t13 : vector<4x8xf32>
      }
      %t14 = arith.addf %t1, %t3 : vector<4x8xf32>
      %t15 = arith.constant dense<68.5> : vector<4x8xf32>
      scf.yield %t15 : vector<4x8xf32>
    } else {
      %t16 = arith.maximumf %t3, %tile : vector<4x8xf32>
      %t17 = scf.for %t19 = %zero to %size step %one iter_args(%t18 = %tile) -> (vector<4x8xf32>) {
        %t20 = arith.constant dense<43.5> : vector<4x8xf32>
        %t21 = arith.mulf %t18, %t1 : vector<4x8xf32>
        %t22 = arith.subf %t3, %t3 : vector<4x8xf32>
        %t23 = arith.subf %t18, %t20 : vector<4x8xf32>
        %t24 = arith.mulf %t18, %t23 : vector<4x8xf32>
        scf.yield %t24 : vector<4x8xf32>
      }
      %t25 = arith.subf %t3, %tile : vector<4x8xf32>
      %t26 = scf.if %flag -> (vector<4x8xf32>) {
        %t27 = arith.subf %t3, %t3 : vector<4x8xf32>
        %t28 = arith.constant dense<89.5> : vector<4x8xf32>
        %t29 = arith.subf %t28, %t17 : vector<4x8xf32>
        scf.yield %t29 : vector<4x8xf32>
      } else {
        %t30 = arith.constant dense<22.5> : vector<4x8xf32>
        %t31 = arith.addf %t16, %t3 : vector<4x8xf32>
        %t32 = arith.mulf %t25, %t17 : vector<4x8xf32>
        %t33 = arith.maximumf %t32, %t30 : vector<4x8xf32>
        %t34 = arith.subf %t33, %t31 : vector<4x8xf32>
        %t35 = arith.subf %t30, %t30 : vector<4x8xf32>
        scf.yield %t35 : vector<4x8xf32>
      }
      %t36 = arith.addf %t17, %t26 : vector<4x8xf32>
      %t37 = scf.if %flag -> (vector<4x8xf32>) {
        %t38 = arith.maximumf %t16, %t25 : vector<4x8xf32>
        %t39 = arith.subf %t36, %t25 : vector<4x8xf32>
        %t40 = arith.addf %t26, %t36 : vector<4x8xf32>
        scf.yield %t40 : vector<4x8xf32>
      } else {
        %t41 = arith.maximumf %t25, %t17 : vector<4x8xf32>
        %t42 = arith.addf %t41, %t26 : vector<4x8xf32>
        %t43 = arith.constant dense<28.5> : vector<4x8xf32>
        %t44 = arith.mulf %t42, %t41 : vector<4x8xf32>
        scf.yield %t44 : vector<4x8xf32>
      }
      scf.yield %t37 : vector<4x8xf32>
    }
    %t45 = scf.if %flag -> (vector<4x8xf32>) {
      %t46 = arith.addf %t4, %t1 : vector<4x8xf32>
      %t47 = arith.maximumf %t3, %tile : vector<4x8xf32>
      %t48 = arith.mulf %t47, %t4 : vector<4x8xf32>
      scf.yield %t48 : vector<4x8xf32>
    } else {
      %t49 = scf.if %flag -> (vector<4x8xf32>) {
        %t50 = arith.mulf %t3, %t3 : vector<4x8xf32>
        %t51 = arith.maximumf %t1, %t1 : vector<4x8xf32>
        %t52 = arith.subf %t1, %t51 : vector<4x8xf32>
        %t53 = arith.subf %t3, %t52 : vector<4x8xf32>
        %t54 = arith.addf %t52, %t50 : vector<4x8xf32>
        %t55 = arith.maximumf %t54, %t53 : vector<4x8xf32>
        scf.yield %t55 : vector<4x8xf32>
      } else {
        %t56 = arith.subf %t3, %t4 : vector<4x8xf32>
        %t57 = arith.subf %t4, %t1 : vector<4x8xf32>
        %t58 = arith.addf %t1, %t57 : vector<4x8xf32>
        %t59 = arith.maximumf %t4, %t57 : vector<4x8xf32>
        %t60 = arith.subf %t59, %t57 : vector<4x8xf32>
        %t61 = arith.constant dense<62.5> : vector<4x8xf32>
        scf.yield %t61 : vector<4x8xf32>
      }
      %t62 = arith.subf %t49, %t3 : vector<4x8xf32>
      %t63 = scf.for %t65 = %zero to %size step %one iter_args(%t64 = %t1) -> (vector<4x8xf32>) {
        %t66 = arith.mulf %t62, %t3 : vector<4x8xf32>
        %t67 = arith.addf %t4, %t66 : vector<4x8xf32>
        %t68 = arith.addf %t62, %t62 : vector<4x8xf32>
        %t69 = arith.maximumf %t62, %t66 : vector<4x8xf32>
        %t70 = arith.maximumf %t66, %t69 : vector<4x8xf32>
        scf.yield %t70 : vector<4x8xf32>
      }
      %t71 = scf.for %t73 = %zero to %size step %one iter_args(%t72 = %t4) -> (vector<4x8xf32>) {
        %t74 = arith.mulf %t4, %t72 : vector<4x8xf32>
        %t75 = arith.maximumf %t63, %t63 : vector<4x8xf32>
        %t76 = arith.subf %t62, %t75 : vector<4x8xf32>
        scf.yield %t76 : vector<4x8xf32>
      }
      %t77 = scf.for %t79 = %zero to %size step %one iter_args(%t78 = %t63) -> (vector<4x8xf32>) {
        %t80 = arith.mulf %t49, %t63 : vector<4x8xf32>
        %t81 = arith.subf %t80, %t62 : vector<4x8xf32>
        %t82 = arith.mulf %t71, %t81 : vector<4x8xf32>
        %t83 = arith.subf %t80, %t82 : vector<4x8xf32>
        %t84 = arith.constant dense<16.5> : vector<4x8xf32>
        %t85 = arith.maximumf %t82, %t83 : vector<4x8xf32>
        scf.yield %t85 : vector<4x8xf32>
      }
      scf.yield %t77 : vector<4x8xf32>
    }
    %t86 = scf.for %t88 = %zero to %size step %one iter_args(%t87 = %t3) -> (vector<4x8xf32>) {
      %t89 = arith.addf %t3, %t45 : vector<4x8xf32>
      %t90 = scf.if %flag -> (vector<4x8xf32>) {
        %t91 = arith.constant dense<58.5> : vector<4x8xf32>
        %t92 = arith.subf %t89, %t87 : vector<4x8xf32>
        %t93 = arith.mulf %t87, %t89 : vector<4x8xf32>
        %t94 = arith.subf %t87, %t87 : vector<4x8xf32>
        %t95 = arith.mulf %t93, %t93 : vector<4x8xf32>
        %t96 = arith.constant dense<46.5> : vector<4x8xf32>
        scf.yield %t96 : vector<4x8xf32>
      } else {
        %t97 = arith.subf %t3, %t87 : vector<4x8xf32>
        %t98 = arith.subf %t45, %t45 : vector<4x8xf32>
        %t99 = arith.addf %t87, %t45 : vector<4x8xf32>
        scf.yield %t99 : vector<4x8xf32>
      }
      %t100 = arith.subf %t87, %t89 : vector<4x8xf32>
      %t101 = arith.subf %t100, %t100 : vector<4x8xf32>
      %t102 = scf.for %t104 = %zero to %size step %one iter_args(%t103 = %t87) -> (vector<4x8xf32>) {
        %t105 = arith.addf %t101, %t103 : vector<4x8xf32>
        %t106 = arith.subf %t90, %t101 : vector<4x8xf32>
        %t107 = arith.mulf %t105, %t106 : vector<4x8xf32>
        scf.yield %t107 : vector<4x8xf32>
      }
      scf.yield %t102 : vector<4x8xf32>
    }
    scf.yield %t86 : vector<4x8xf32>
  }
  %t108 = arith.maximumf %t0, %t0 : vector<4x8xf32>
  %t109 = arith.constant dense<49.5> : vector<4x8xf32>
  %t110 = scf.for %t112 = %zero to %size step %one iter_args(%t111 = %tile) -> (vector<4x8xf32>) {
    %t113 = scf.if %flag -> (vector<4x8xf32>) {
      %t114 = arith.constant dense<25.5> : vector<4x8xf32>
      %t115 = scf.if %flag -> (vector<4x8xf32>) {
        %t116 = arith.subf %t114, %t111 : vector<4x8xf32>
        %t117 = arith.mulf %t111, %t111 : vector<4x8xf32>
        %t118 = arith.addf %t116, %t111 : vector<4x8xf32>
        %t119 = arith.maximumf %t117, %t116 : vector<4x8xf32>
        %t120 = arith.subf %t119, %t118 : vector<4x8xf32>
        %t121 = arith.subf %t120, %t116 : vector<4x8xf32>
        scf.yield %t121 : vector<4x8xf32>
      } else {
        %t122 = arith.constant dense<72.5> : vector<4x8xf32>
        %t123 = arith.addf %t114, %t111 : vector<4x8xf32>
        %t124 = arith.addf %t114, %t109 : vector<4x8xf32>
        scf.yield %t124 : vector<4x8xf32>
      }
      %t125 = arith.subf %t109, %t115 : vector<4x8xf32>
      %t126 = arith.constant dense<80.5> : vector<4x8xf32>
      %t127 = arith.mulf %t126, %t125 : vector<4x8xf32>
      scf.yield %t127 : vector<4x8xf32>
    } else {
      %t128 = arith.subf %t111, %t111 : vector<4x8xf32>
      %t129 = arith.mulf %t109, %t111 : vector<4x8xf32>
      %t130 = arith.constant dense<63.5> : vector<4x8xf32>
      %t131 = arith.mulf %t128, %t111 : vector<4x8xf32>
      %t132 = scf.for %t134 = %zero to %size step %one iter_args(%t133 = %t131) -> (vector<4x8xf32>) {
        %t135 = arith.maximumf %t133, %t129 : vector<4x8xf32>
        %t136 = arith.mulf %t129, %t135 : vector<4x8xf32>
        %t137 = arith.subf %t136, %t130 : vector<4x8xf32>
        %t138 = arith.constant dense<3.5> : vector<4x8xf32>
        %t139 = arith.maximumf %t135, %t136 : vector<4x8xf32>
        scf.yield %t139 : vector<4x8xf32>
      }
      %t140 = scf.for %t142 = %zero to %size step %one iter_args(%t141 = %t132) -> (vector<4x8xf32>) {
        %t143 = arith.constant dense<77.5> : vector<4x8xf32>
        %t144 = arith.mulf %t130, %t132 : vector<4x8xf32>
        %t145 = arith.maximumf %t132, %t143 : vector<4x8xf32>
        %t146 = arith.subf %t144, %t132 : vector<4x8xf32>
        %t147 = arith.constant dense<41.5> : vector<4x8xf32>
        %t148 = arith.mulf %t146, %t145 : vector<4x8xf32>
        scf.yield %t148 : vector<4x8xf32>
      }
      scf.yield %t140 : vector<4x8xf32>
    }
    %t149 = arith.maximumf %t113, %t0 : vector<4x8xf32>
    %t150 = arith.addf %t149, %t149 : vector<4x8xf32>
    %t151 = scf.if %flag -> (vector<4x8xf32>) {
      %t152 = arith.maximumf %t109, %t109 : vector<4x8xf32>
      %t153 = scf.if %flag -> (vector<4x8xf32>) {
        %t154 = arith.constant dense<2.5> : vector<4x8xf32>
        %t155 = arith.mulf %t113, %t149 : vector<4x8xf32>
        %t156 = arith.addf %t154, %t149 : vector<4x8xf32>
        %t157 = arith.subf %t150, %t155 : vector<4x8xf32>
        scf.yield %t157 : vector<4x8xf32>
      } else {
        %t158 = arith.mulf %t113, %t150 : vector<4x8xf32>
        %t159 = arith.maximumf %t158, %t149 : vector<4x8xf32>
        %t160 = arith.subf %t158, %t152 : vector<4x8xf32>
        %t161 = arith.constant dense<67.5> : vector<4x8xf32>
        %t162 = arith.subf %t158, %t160 : vector<4x8xf32>
        scf.yield %t162 : vector<4x8xf32>
      }
      %t163 = arith.mulf %t152, %t150 : vector<4x8xf32>
      scf.yield %t163 : vector<4x8xf32>
    } else {
      %t164 = arith.constant dense<44.5> : vector<4x8xf32>
      %t165 = scf.for %t167 = %zero to %size step %one iter_args(%t166 = %t150) -> (vector<4x8xf32>) {
        %t168 = arith.mulf %t164, %t149 : vector<4x8xf32>
        %t169 = arith.mulf %t164, %t149 : vector<4x8xf32>
        %t170 = arith.subf %t168, %t168 : vector<4x8xf32>
        %t171 = arith.subf %t169, %t166 : vector<4x8xf32>
        %t172 = arith.mulf %t170, %t170 : vector<4x8xf32>
        scf.yield %t172 : vector<4x8xf32>
      }
      %t173 = scf.for %t175 = %zero to %size step %one iter_args(%t174 = %t164) -> (vector<4x8xf32>) {
        %t176 = arith.constant dense<28.5> : vector<4x8xf32>
        %t177 = arith.addf %t150, %t164 : vector<4x8xf32>
        %t178 = arith.mulf %t164, %t177 : vector<4x8xf32>
        scf.yield %t178 : vector<4x8xf32>
      }
      %t179 = arith.mulf %t173, %t164 : vector<4x8xf32>
      scf.yield %t179 : vector<4x8xf32>
    }
    %t180 = arith.mulf %t151, %t111 : vector<4x8xf32>
    %t181 = arith.mulf %t180, %t151 : vector<4x8xf32>
    scf.yield %t181 : vector<4x8xf32>
  }
  return %t110 : vector<4x8xf32>
}

func.func @layer1(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t182 = scf.if %flag -> (vector<4x8xf32>) {
    %t183 = arith.maximumf %tile, %tile : vector<4x8xf32>
    %t184 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t185 = arith.addf %t184, %t184 : vector<4x8xf32>
    %t186 = scf.for %t188 = %zero to %size step %one iter_args(%t187 = %t184) -> (vector<4x8xf32>) {
      %t189 = scf.for %t191 = %zero to %size step %one iter_args(%t190 = %t187) -> (vector<4x8xf32>) {
        %t192 = arith.mulf %t187, %t185 : vector<4x8xf32>
        %t193 = arith.addf %t185, %t190 : vector<4x8xf32>
        %t194 = arith.subf %t192, %t185 : vector<4x8xf32>
        %t195 = arith.mulf %t190, %t190 : vector<4x8xf32>
        %t196 = arith.constant dense<88.5> : vector<4x8xf32>
        %t197 = arith.addf %t193, %t193 : vector<4x8xf32>
        scf.yield %t197 : vector<4x8xf32>
      }
      %t198 = scf.if %flag -> (vector<4x8xf32>) {
        %t199 = arith.addf %t189, %t184 : vector<4x8xf32>
        %t200 = arith.mulf %t184, %t185 : vector<4x8xf32>
        %t201 = arith.addf %t200, %t189 : vector<4x8xf32>
        %t202 = arith.maximumf %t201, %t201 : vector<4x8xf32>
        scf.yield %t202 : vector<4x8xf32>
      } else {
        %t203 = arith.maximumf %t183, %t184 : vector<4x8xf32>
        %t204 = arith.subf %t185, %t184 : vector<4x8xf32>
        %t205 = arith.maximumf %t189, %t203 : vector<4x8xf32>
        %t206 = arith.constant dense<73.5> : vector<4x8xf32>
        scf.yield %t206 : vector<4x8xf32>
      }
      %t207 = arith.mulf %t184, %t184 : vector<4x8xf32>
      scf.yield %t207 : vector<4x8xf32>
    }
    %t208 = arith.mulf %t186, %t184 : vector<4x8xf32>
    scf.yield %t208 : vector<4x8xf32>
  } else {
    %t209 = arith.addf %tile, %tile : vector<4x8xf32>
    %t210 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t211 = arith.constant dense<31.5> : vector<4x8xf32>
    %t212 = scf.if %flag -> (vector<4x8xf32>) {
      %t213 = scf.if %flag -> (vector<4x8xf32>) {
        %t214 = arith.addf %t210, %t211 : vector<4x8xf32>
        %t215 = arith.subf %t210, %t209 : vector<4x8xf32>
        %t216 = arith.addf %t211, %t215 : vector<4x8xf32>
        %t217 = arith.subf %t216, %t214 : vector<4x8xf32>
        %t218 = arith.constant dense<8.5> : vector<4x8xf32>
        scf.yield %t218 : vector<4x8xf32>
      } else {
        %t219 = arith.addf %t211, %tile : vector<4x8xf32>
        %t220 = arith.constant dense<24.5> : vector<4x8xf32>
        %t221 = arith.maximumf %t210, %t209 : vector<4x8xf32>
        %t222 = arith.maximumf %t221, %t211 : vector<4x8xf32>
        %t223 = arith.addf %t221, %t220 : vector<4x8xf32>
        scf.yield %t223 : vector<4x8xf32>
      }
      %t224 = scf.for %t226 = %zero to %size step %one iter_args(%t225 = %t213) -> (vector<4x8xf32>) {
        %t227 = arith.mulf %t209, %t211 : vector<4x8xf32>
        %t228 = arith.addf %t210, %t213 : vector<4x8xf32>
        %t229 = arith.addf %t228, %t227 : vector<4x8xf32>
        scf.yield %t229 : vector<4x8xf32>
      }
      %t230 = arith.maximumf %t210, %t224 : vector<4x8xf32>
      %t231 = arith.subf %t230, %t211 : vector<4x8xf32>
      scf.yield %t231 : vector<4x8xf32>
    } else {
      %t232 = arith.constant dense<68.5> : vector<4x8xf32>
      %t233 = arith.subf %t210, %t210 : vector<4x8xf32>
      %t234 = arith.mulf %t211, %t210 : vector<4x8xf32>
      scf.yield %t234 : vector<4x8xf32>
    }
    scf.yield %t212 : vector<4x8xf32>
  }
  %t235 = arith.addf %t182, %t182 : vector<4x8xf32>
  %t236 = scf.for %t238 = %zero to %size step %one iter_args(%t237 = %t235) -> (vector<4x8xf32>) {
    %t239 = scf.if %flag -> (vector<4x8xf32>) {
      %t240 = arith.subf %t235, %tile : vector<4x8xf32>
      %t241 = arith.addf %t235, %t237 : vector<4x8xf32>
      %t242 = scf.for %t244 = %zero to %size step %one iter_args(%t243 = %t182) -> (vector<4x8xf32>) {
        %t245 = arith.subf %t240, %t243 : vector<4x8xf32>
        %t246 = arith.subf %t241, %t241 : vector<4x8xf32>
        %t247 = arith.maximumf %t246, %t243 : vector<4x8xf32>
        %t248 = arith.addf %t247, %t245 : vector<4x8xf32>
        %t249 = arith.subf %t246, %t246 : vector<4x8xf32>
        scf.yield %t249 : vector<4x8xf32>
      }
      %t250 = scf.for %t252 = %zero to %size step %one iter_args(%t251 = %t237) -> (vector<4x8xf32>) {
        %t253 = arith.mulf %t237, %t237 : vector<4x8xf32>
        %t254 = arith.constant dense<63.5> : vector<4x8xf32>
        %t255 = arith.subf %t253, %t242 : vector<4x8xf32>
        %t256 = arith.mulf %t251, %t255 : vector<4x8xf32>
        %t257 = arith.maximumf %t255, %t251 : vector<4x8xf32>
        scf.yield %t257 : vector<4x8xf32>
      }
      %t258 = arith.addf %t237, %t250 : vector<4x8xf32>
      scf.yield %t258 : vector<4x8xf32>
    } else {
      %t259 = arith.mulf %tile, %t237 : vector<4x8xf32>
      %t260 = scf.for %t262 = %zero to %size step %one iter_args(%t261 = %t182) -> (vector<4x8xf32>) {
        %t263 = arith.maximumf %t235, %t237 : vector<4x8xf32>
        %t264 = arith.addf %t237, %t235 : vector<4x8xf32>
        %t265 = arith.addf %t237, %t237 : vector<4x8xf32>
        %t266 = arith.addf %t261, %t259 : vector<4x8xf32>
        %t267 = arith.mulf %t264, %t266 : vector<4x8xf32>
        %t268 = arith.subf %t265, %t267 : vector<4x8xf32>
        scf.yield %t268 : vector<4x8xf32>
      }
      %t269 = scf.for %t271 = %zero to %size step %one iter_args(%t270 = %t182) -> (vector<4x8xf32>) {
        %t272 = arith.maximumf %t259, %t270 : vector<4x8xf32>
        %t273 = arith.subf %t260, %t237 : vector<4x8xf32>
        %t274 = arith.subf %t259, %t260 : vector<4x8xf32>
        %t275 = arith.addf %t273, %t260 : vector<4x8xf32>
        scf.yield %t275 : vector<4x8xf32>
      }
      scf.yield %t269 : vector<4x8xf32>
    }
    %t276 = scf.if %flag -> (vector<4x8xf32>) {
      %t277 = scf.for %t279 = %zero to %size step %one iter_args(%t278 = %t182) -> (vector<4x8xf32>) {
        %t280 = arith.maximumf %t239, %t235 : vector<4x8xf32>
        %t281 = arith.maximumf %t280, %t280 : vector<4x8xf32>
        %t282 = arith.subf %t278, %t280 : vector<4x8xf32>
        scf.yield %t282 : vector<4x8xf32>
      }
      %t283 = scf.for %t285 = %zero to %size step %one iter_args(%t284 = %t237) -> (vector<4x8xf32>) {
        %t286 = arith.constant dense<82.5> : vector<4x8xf32>
        %t287 = arith.constant dense<25.5> : vector<4x8xf32>
        %t288 = arith.constant dense<47.5> : vector<4x8xf32>
        %t289 = arith.constant dense<87.5> : vector<4x8xf32>
        %t290 = arith.addf %t284, %t289 : vector<4x8xf32>
        scf.yield %t290 : vector<4x8xf32>
      }
      %t291 = scf.if %flag -> (vector<4x8xf32>) {
        %t292 = arith.subf %t283, %t277 : vector<4x8xf32>
        %t293 = arith.mulf %t237, %t239 : vector<4x8xf32>
        %t294 = arith.maximumf %t283, %t293 : vector<4x8xf32>
        %t295 = arith.maximumf %t293, %t293 : vector<4x8xf32>
        %t296 = arith.mulf %t295, %t294 : vector<4x8xf32>
        %t297 = arith.addf %t295, %t296 : vector<4x8xf32>
        scf.yield %t297 : vector<4x8xf32>
      } else {
        %t298 = arith.subf %t237, %t277 : vector<4x8xf32>
        %t299 = arith.addf %t298, %t277 : vector<4x8xf32>
        %t300 = arith.constant dense<41.5> : vector<4x8xf32>
        %t301 = arith.subf %t277, %t277 : vector<4x8xf32>
        %t302 = arith.mulf %t300, %t283 : vector<4x8xf32>
        %t303 = arith.mulf %t302, %t300 : vector<4x8xf32>
        scf.yield %t303 : vector<4x8xf32>
      }
      %t304 = arith.addf %t283, %t283 : vector<4x8xf32>
      %t305 = arith.maximumf %t283, %t291 : vector<4x8xf32>
      %t306 = arith.subf %t283, %t304 : vector<4x8xf32>
      scf.yield %t306 : vector<4x8xf32>
    } else {
      %t307 = arith.maximumf %tile, %tile : vector<4x8xf32>
      %t308 = arith.addf %t237, %t182 : vector<4x8xf32>
      %t309 = arith.constant dense<75.5> : vector<4x8xf32>
      %t310 = scf.if %flag -> (vector<4x8xf32>) {
        %t311 = arith.addf %t308, %t239 : vector<4x8xf32>
        %t312 = arith.addf %t311, %t307 : vector<4x8xf32>
        %t313 = arith.subf %t312, %t308 : vector<4x8xf32>
        scf.yield %t313 : vector<4x8xf32>
      } else {
        %t314 = arith.mulf %t237, %t308 : vector<4x8xf32>
        %t315 = arith.addf %t239, %t314 : vector<4x8xf32>
        %t316 = arith.maximumf %t315, %t314 : vector<4x8xf32>
        %t317 = arith.maximumf %t315, %t314 : vector<4x8xf32>
        scf.yield %t317 : vector<4x8xf32>
      }
      scf.yield %t310 : vector<4x8xf32>
    }
    %t318 = arith.mulf %t276, %t182 : vector<4x8xf32>
    %t319 = scf.for %t321 = %zero to %size step %one iter_args(%t320 = %t235) -> (vector<4x8xf32>) {
      %t322 = arith.maximumf %t239, %t276 : vector<4x8xf32>
      %t323 = arith.addf %t322, %t276 : vector<4x8xf32>
      %t324 = scf.if %flag -> (vector<4x8xf32>) {
        %t325 = arith.addf %t322, %t322 : vector<4x8xf32>
        %t326 = arith.subf %t318, %t323 : vector<4x8xf32>
        %t327 = arith.constant dense<18.5> : vector<4x8xf32>
        %t328 = arith.subf %t326, %t326 : vector<4x8xf32>
        %t329 = arith.addf %t326, %t323 : vector<4x8xf32>
        scf.yield %t329 : vector<4x8xf32>
      } else {
        %t330 = arith.addf %t276, %t320 : vector<4x8xf32>
        %t331 = arith.mulf %t323, %t318 : vector<4x8xf32>
        %t332 = arith.subf %t331, %t330 : vector<4x8xf32>
        %t333 = arith.maximumf %t322, %t323 : vector<4x8xf32>
        %t334 = arith.addf %t330, %t333 : vector<4x8xf32>
        scf.yield %t334 : vector<4x8xf32>
      }
      %t335 = arith.mulf %t318, %t320 : vector<4x8xf32>
      %t336 = scf.if %flag -> (vector<4x8xf32>) {
        %t337 = arith.subf %t335, %t323 : vector<4x8xf32>
        %t338 = arith.mulf %t322, %t335 : vector<4x8xf32>
        %t339 = arith.subf %t337, %t338 : vector<4x8xf32>
        %t340 = arith.constant dense<43.5> : vector<4x8xf32>
        scf.yield %t340 : vector<4x8xf32>
      } else {
        %t341 = arith.constant dense<67.5> : vector<4x8xf32>
        %t342 = arith.mulf %t324, %t335 : vector<4x8xf32>
        %t343 = arith.addf %t324, %t342 : vector<4x8xf32>
        %t344 = arith.mulf %t343, %t341 : vector<4x8xf32>
        scf.yield %t344 : vector<4x8xf32>
      }
      %t345 = arith.constant dense<97.5> : vector<4x8xf32>
      scf.yield %t345 : vector<4x8xf32>
    }
    scf.yield %t319 : vector<4x8xf32>
  }
  %t346 = scf.for %t348 = %zero to %size step %one iter_args(%t347 = %t182) -> (vector<4x8xf32>) {
    %t349 = arith.subf %tile, %t182 : vector<4x8xf32>
    %t350 = arith.mulf %t347, %t347 : vector<4x8xf32>
    %t351 = scf.for %t353 = %zero to %size step %one iter_args(%t352 = %t236) -> (vector<4x8xf32>) {
      %t354 = arith.maximumf %t236, %t347 : vector<4x8xf32>
      %t355 = scf.for %t357 = %zero to %size step %one iter_args(%t356 = %t349) -> (vector<4x8xf32>) {
        %t358 = arith.maximumf %t350, %t350 : vector<4x8xf32>
        %t359 = arith.constant dense<9.5> : vector<4x8xf32>
        %t360 = arith.addf %t358, %t356 : vector<4x8xf32>
        %t361 = arith.addf %t358, %t356 : vector<4x8xf32>
        %t362 = arith.maximumf %t356, %t356 : vector<4x8xf32>
        %t363 = arith.mulf %t360, %t359 : vector<4x8xf32>
        scf.yield %t363 : vector<4x8xf32>
      }
      %t364 = arith.addf %t352, %t350 : vector<4x8xf32>
      %t365 = scf.for %t367 = %zero to %size step %one iter_args(%t366 = %t352) -> (vector<4x8xf32>) {
        %t368 = arith.maximumf %t366, %t364 : vector<4x8xf32>
        %t369 = arith.constant dense<15.5> : vector<4x8xf32>
        %t370 = arith.mulf %t368, %t355 : vector<4x8xf32>
        %t371 = arith.subf %t369, %t368 : vector<4x8xf32>
        %t372 = arith.constant dense<6.5> : vector<4x8xf32>
        %t373 = arith.constant dense<97.5> : vector<4x8xf32>
        scf.yield %t373 : vector<4x8xf32>
      }
      %t374 = scf.for %t376 = %zero to %size step %one iter_args(%t375 = %t354) -> (vector<4x8xf32>) {
        %t377 = arith.addf %t355, %t354 : vector<4x8xf32>
        %t378 = arith.mulf %t355, %t377 : vector<4x8xf32>
        %t379 = arith.addf %t375, %t378 : vector<4x8xf32>
        %t380 = arith.maximumf %t378, %t375 : vector<4x8xf32>
        %t381 = arith.mulf %t375, %t375 : vector<4x8xf32>
        %t382 = arith.mulf %t378, %t378 : vector<4x8xf32>
        scf.yield %t382 : vector<4x8xf32>
      }
      %t383 = scf.for %t385 = %zero to %size step %one iter_args(%t384 = %t354) -> (vector<4x8xf32>) {
        %t386 = arith.addf %t365, %t364 : vector<4x8xf32>
        %t387 = arith.mulf %t364, %t386 : vector<4x8xf32>
        %t388 = arith.maximumf %t384, %t386 : vector<4x8xf32>
        %t389 = arith.maximumf %t386, %t386 : vector<4x8xf32>
        %t390 = arith.maximumf %t387, %t389 : vector<4x8xf32>
        scf.yield %t390 : vector<4x8xf32>
      }
      scf.yield %t383 : vector<4x8xf32>
    }
    %t391 = scf.if %flag -> (vector<4x8xf32>) {
      %t392 = arith.maximumf %t350, %t236 : vector<4x8xf32>
      %t393 = scf.for %t395 = %zero to %size step %one iter_args(%t394 = %t349) -> (vector<4x8xf32>) {
        %t396 = arith.mulf %t351, %t392 : vector<4x8xf32>
        %t397 = arith.maximumf %t350, %t394 : vector<4x8xf32>
        %t398 = arith.mulf %t392, %t397 : vector<4x8xf32>
        %t399 = arith.mulf %t392, %t394 : vector<4x8xf32>
        %t400 = arith.maximumf %t397, %t399 : vector<4x8xf32>
        scf.yield %t400 : vector<4x8xf32>
      }
      %t401 = scf.for %t403 = %zero to %size step %one iter_args(%t402 = %t393) -> (vector<4x8xf32>) {
        %t404 = arith.maximumf %t392, %t392 : vector<4x8xf32>
        %t405 = arith.subf %t404, %t402 : vector<4x8xf32>
        %t406 = arith.subf %t405, %t393 : vector<4x8xf32>
        %t407 = arith.maximumf %t402, %t393 : vector<4x8xf32>
        scf.yield %t407 : vector<4x8xf32>
      }
      %t408 = arith.addf %t392, %t350 : vector<4x8xf32>
      %t409 = scf.if %flag -> (vector<4x8xf32>) {
        %t410 = arith.maximumf %t351, %t393 : vector<4x8xf32>
        %t411 = arith.mulf %t393, %t408 : vector<4x8xf32>
        %t412 = arith.addf %t393, %t408 : vector<4x8xf32>
        %t413 = arith.maximumf %t410, %t410 : vector<4x8xf32>
        scf.yield %t413 : vector<4x8xf32>
      } else {
        %t414 = arith.mulf %t351, %t401 : vector<4x8xf32>
        %t415 = arith.subf %t401, %t414 : vector<4x8xf32>
        %t416 = arith.maximumf %t415, %t415 : vector<4x8xf32>
        %t417 = arith.constant dense<23.5> : vector<4x8xf32>
        %t418 = arith.maximumf %t417, %t414 : vector<4x8xf32>
        %t419 = arith.constant dense<5.5> : vector<4x8xf32>
        scf.yield %t419 : vector<4x8xf32>
      }
      scf.yield %t409 : vector<4x8xf32>
    } else {
      %t420 = arith.maximumf %t236, %t349 : vector<4x8xf32>
      %t421 = arith.maximumf %t350, %t349 : vector<4x8xf32>
      %t422 = arith.subf %t421, %t420 : vector<4x8xf32>
      %t423 = arith.constant dense<23.5> : vector<4x8xf32>
      %t424 = arith.maximumf %t421, %t422 : vector<4x8xf32>
      scf.yield %t424 : vector<4x8xf32>
    }
    %t425 = scf.if %flag -> (vector<4x8xf32>) {
      %t426 = arith.subf %t347, %t391 : vector<4x8xf32>
      %t427 = arith.mulf %t349, %t350 : vector<4x8xf32>
      %t428 = scf.if %flag -> (vector<4x8xf32>) {
        %t429 = arith.addf %t391, %t350 : vector<4x8xf32>
        %t430 = arith.constant dense<34.5> : vector<4x8xf32>
        %t431 = arith.addf %t430, %t429 : vector<4x8xf32>
        %t432 = arith.maximumf %t429, %t429 : vector<4x8xf32>
        %t433 = arith.constant dense<48.5> : vector<4x8xf32>
        scf.yield %t433 : vector<4x8xf32>
      } else {
        %t434 = arith.addf %t426, %t426 : vector<4x8xf32>
        %t435 = arith.constant dense<58.5> : vector<4x8xf32>
        %t436 = arith.maximumf %t434, %t391 : vector<4x8xf32>
        scf.yield %t436 : vector<4x8xf32>
      }
      scf.yield %t428 : vector<4x8xf32>
    } else {
      %t437 = scf.for %t439 = %zero to %size step %one iter_args(%t438 = %t350) -> (vector<4x8xf32>) {
        %t440 = arith.constant dense<23.5> : vector<4x8xf32>
        %t441 = arith.constant dense<47.5> : vector<4x8xf32>
        %t442 = arith.subf %t438, %t351 : vector<4x8xf32>
        %t443 = arith.maximumf %t442, %t438 : vector<4x8xf32>
        %t444 = arith.subf %t443, %t438 : vector<4x8xf32>
        scf.yield %t444 : vector<4x8xf32>
      }
      %t445 = arith.maximumf %t391, %t350 : vector<4x8xf32>
      %t446 = arith.subf %t391, %t391 : vector<4x8xf32>
      %t447 = arith.subf %t351, %t351 : vector<4x8xf32>
      %t448 = scf.for %t450 = %zero to %size step %one iter_args(%t449 = %t446) -> (vector<4x8xf32>) {
        %t451 = arith.constant dense<23.5> : vector<4x8xf32>
        %t452 = arith.addf %t449, %t445 : vector<4x8xf32>
        %t453 = arith.mulf %t447, %t451 : vector<4x8xf32>
        scf.yield %t453 : vector<4x8xf32>
      }
      %t454 = arith.subf %t445, %t437 : vector<4x8xf32>
      scf.yield %t454 : vector<4x8xf32>
    }
    %t455 = arith.constant dense<68.5> : vector<4x8xf32>
    scf.yield %t455 : vector<4x8xf32>
  }
  %called = call @layer0(%t346, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer2(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t456 = scf.for %t458 = %zero to %size step %one iter_args(%t457 = %tile) -> (vector<4x8xf32>) {
    %t459 = arith.maximumf %tile, %tile : vector<4x8xf32>
    %t460 = arith.maximumf %tile, %t459 : vector<4x8xf32>
    %t461 = scf.for %t463 = %zero to %size step %one iter_args(%t462 = %t459) -> (vector<4x8xf32>) {
      %t464 = scf.for %t466 = %zero to %size step %one iter_args(%t465 = %t459) -> (vector<4x8xf32>) {
        %t467 = arith.maximumf %t465, %t459 : vector<4x8xf32>
        %t468 = arith.subf %t459, %t459 : vector<4x8xf32>
        %t469 = arith.constant dense<82.5> : vector<4x8xf32>
        %t470 = arith.maximumf %t465, %t468 : vector<4x8xf32>
        scf.yield %t470 : vector<4x8xf32>
      }
      %t471 = arith.constant dense<31.5> : vector<4x8xf32>
      %t472 = arith.subf %t464, %t471 : vector<4x8xf32>
      %t473 = arith.mulf %t460, %t460 : vector<4x8xf32>
      %t474 = arith.constant dense<18.5> : vector<4x8xf32>
      scf.yield %t474 : vector<4x8xf32>
    }
    %t475 = arith.mulf %tile, %t461 : vector<4x8xf32>
    %t476 = arith.maximumf %t475, %t461 : vector<4x8xf32>
    scf.yield %t476 : vector<4x8xf32>
  }
  %t477 = scf.for %t479 = %zero to %size step %one iter_args(%t478 = %tile) -> (vector<4x8xf32>) {
    %t480 = scf.for %t482 = %zero to %size step %one iter_args(%t481 = %t478) -> (vector<4x8xf32>) {
      %t483 = arith.mulf %t481, %t456 : vector<4x8xf32>
      %t484 = arith.constant dense<17.5> : vector<4x8xf32>
      %t485 = arith.subf %t484, %t456 : vector<4x8xf32>
      %t486 = arith.constant dense<26.5> : vector<4x8xf32>
      scf.yield %t486 : vector<4x8xf32>
    }
    %t487 = arith.constant dense<74.5> : vector<4x8xf32>
    %t488 = arith.addf %t480, %t480 : vector<4x8xf32>
    %t489 = scf.for %t491 = %zero to %size step %one iter_args(%t490 = %t488) -> (vector<4x8xf32>) {
      %t492 = scf.for %t494 = %zero to %size step %one iter_args(%t493 = %t487) -> (vector<4x8xf32>) {
        %t495 = arith.mulf %t493, %t488 : vector<4x8xf32>
        %t496 = arith.constant dense<82.5> : vector<4x8xf32>
        %t497 = arith.addf %t495, %t496 : vector<4x8xf32>
        %t498 = arith.maximumf %t496, %t490 : vector<4x8xf32>
        %t499 = arith.subf %t496, %t495 : vector<4x8xf32>
        scf.yield %t499 : vector<4x8xf32>
      }
      %t500 = arith.constant dense<48.5> : vector<4x8xf32>
      %t501 = arith.maximumf %t490, %t500 : vector<4x8xf32>
      %t502 = arith.maximumf %t490, %t488 : vector<4x8xf32>
      %t503 = arith.constant dense<14.5> : vector<4x8xf32>
      scf.yield %t503 : vector<4x8xf32>
    }
    %t504 = scf.for %t506 = %zero to %size step %one iter_args(%t505 = %t478) -> (vector<4x8xf32>) {
      %t507 = arith.subf %t480, %t489 : vector<4x8xf32>
      %t508 = scf.for %t510 = %zero to %size step %one iter_args(%t509 = %t487) -> (vector<4x8xf32>) {
        %t511 = arith.mulf %t507, %t488 : vector<4x8xf32>
        %t512 = arith.subf %t507, %t509 : vector<4x8xf32>
        %t513 = arith.constant dense<60.5> : vector<4x8xf32>
        scf.yield %t513 : vector<4x8xf32>
      }
      %t514 = arith.constant dense<54.5> : vector<4x8xf32>
      %t515 = scf.for %t517 = %zero to %size step %one iter_args(%t516 = %t505) -> (vector<4x8xf32>) {
        %t518 = arith.mulf %t508, %t514 : vector<4x8xf32>
        %t519 = arith.maximumf %t508, %t516 : vector<4x8xf32>
        %t520 = arith.addf %t516, %t508 : vector<4x8xf32>
        %t521 = arith.constant dense<75.5> : vector<4x8xf32>
        %t522 = arith.maximumf %t520, %t519 : vector<4x8xf32>
        %t523 = arith.subf %t522, %t520 : vector<4x8xf32>
        scf.yield %t523 : vector<4x8xf32>
      }
      scf.yield %t515 : vector<4x8xf32>
    }
    scf.yield %t504 : vector<4x8xf32>
  }
  %t524 = scf.for %t526 = %zero to %size step %one iter_args(%t525 = %t456) -> (vector<4x8xf32>) {
    %t527 = scf.for %t529 = %zero to %size step %one iter_args(%t528 = %tile) -> (vector<4x8xf32>) {
      %t530 = scf.for %t532 = %zero to %size step %one iter_args(%t531 = %t525) -> (vector<4x8xf32>) {
        %t533 = arith.mulf %t477, %t528 : vector<4x8xf32>
        %t534 = arith.maximumf %t531, %t477 : vector<4x8xf32>
        %t535 = arith.addf %t534, %t534 : vector<4x8xf32>
        %t536 = arith.maximumf %t534, %t534 : vector<4x8xf32>
        scf.yield %t536 : vector<4x8xf32>
      }
      %t537 = scf.for %t539 = %zero to %size step %one iter_args(%t538 = %t530) -> (vector<4x8xf32>) {
        %t540 = arith.maximumf %t538, %t530 : vector<4x8xf32>
        %t541 = arith.constant dense<66.5> : vector<4x8xf32>
        %t542 = arith.constant dense<88.5> : vector<4x8xf32>
        %t543 = arith.maximumf %t541, %t540 : vector<4x8xf32>
        scf.yield %t543 : vector<4x8xf32>
      }
      %t544 = scf.for %t546 = %zero to %size step %one iter_args(%t545 = %t530) -> (vector<4x8xf32>) {
        %t547 = arith.maximumf %t537, %t525 : vector<4x8xf32>
        %t548 = arith.mulf %t528, %t537 : vector<4x8xf32>
        %t549 = arith.addf %t530, %t545 : vector<4x8xf32>
        %t550 = arith.mulf %t547, %t548 : vector<4x8xf32>
        scf.yield %t550 : vector<4x8xf32>
      }
      %t551 = arith.maximumf %t530, %t537 : vector<4x8xf32>
      scf.yield %t551 : vector<4x8xf32>
    }
    %t552 = scf.for %t554 = %zero to %size step %one iter_args(%t553 = %t525) -> (vector<4x8xf32>) {
      %t555 = arith.addf %t527, %t553 : vector<4x8xf32>
      %t556 = arith.mulf %t555, %t527 : vector<4x8xf32>
      %t557 = scf.if %flag -> (vector<4x8xf32>) {
        %t558 = arith.addf %t525, %t553 : vector<4x8xf32>
        %t559 = arith.mulf %t555, %t555 : vector<4x8xf32>
        %t560 = arith.maximumf %t556, %t559 : vector<4x8xf32>
        %t561 = arith.addf %t560, %t555 : vector<4x8xf32>
        %t562 = arith.constant dense<29.5> : vector<4x8xf32>
        scf.yield %t562 : vector<4x8xf32>
      } else {
        %t563 = arith.addf %t553, %t556 : vector<4x8xf32>
        %t564 = arith.subf %t553, %t553 : vector<4x8xf32>
        %t565 = arith.constant dense<29.5> : vector<4x8xf32>
        %t566 = arith.addf %t563, %t556 : vector<4x8xf32>
        scf.yield %t566 : vector<4x8xf32>
      }
      %t567 = arith.maximumf %t556, %t553 : vector<4x8xf32>
      %t568 = arith.mulf %t556, %t553 : vector<4x8xf32>
      scf.yield %t568 : vector<4x8xf32>
    }
    %t569 = arith.mulf %t527, %t477 : vector<4x8xf32>
    %t570 = arith.addf %t525, %t552 : vector<4x8xf32>
    %t571 = arith.mulf %t552, %t552 : vector<4x8xf32>
    scf.yield %t571 : vector<4x8xf32>
  }
  %t572 = arith.addf %t456, %t456 : vector<4x8xf32>
  %called = call @layer0(%t572, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer3(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t573 = scf.if %flag -> (vector<4x8xf32>) {
    %t574 = arith.maximumf %tile, %tile : vector<4x8xf32>
    %t575 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t576 = scf.if %flag -> (vector<4x8xf32>) {
      %t577 = arith.mulf %t574, %t574 : vector<4x8xf32>
      %t578 = arith.maximumf %t574, %t574 : vector<4x8xf32>
      %t579 = scf.if %flag -> (vector<4x8xf32>) {
        %t580 = arith.subf %t574, %t577 : vector<4x8xf32>
        %t581 = arith.maximumf %t578, %t578 : vector<4x8xf32>
        %t582 = arith.addf %t581, %t581 : vector<4x8xf32>
        %t583 = arith.subf %t580, %t578 : vector<4x8xf32>
        %t584 = arith.constant dense<7.5> : vector<4x8xf32>
        scf.yield %t584 : vector<4x8xf32>
      } else {
        %t585 = arith.mulf %t578, %t577 : vector<4x8xf32>
        %t586 = arith.maximumf %t585, %t575 : vector<4x8xf32>
        %t587 = arith.constant dense<9.5> : vector<4x8xf32>
        %t588 = arith.subf %t587, %t577 : vector<4x8xf32>
        %t589 = arith.maximumf %t578, %t587 : vector<4x8xf32>
        %t590 = arith.constant dense<61.5> : vector<4x8xf32>
        scf.yield %t590 : vector<4x8xf32>
      }
      %t591 = arith.maximumf %t578, %t574 : vector<4x8xf32>
      scf.yield %t591 : vector<4x8xf32>
    } else {
      %t592 = arith.subf %tile, %t574 : vector<4x8xf32>
      %t593 = arith.mulf %t592, %tile : vector<4x8xf32>
      %t594 = scf.if %flag -> (vector<4x8xf32>) {
        %t595 = arith.mulf %t575, %t592 : vector<4x8xf32>
        %t596 = arith.mulf %t593, %t575 : vector<4x8xf32>
        %t597 = arith.constant dense<88.5> : vector<4x8xf32>
        %t598 = arith.constant dense<31.5> : vector<4x8xf32>
        %t599 = arith.subf %t596, %t597 : vector<4x8xf32>
        scf.yield %t599 : vector<4x8xf32>
      } else {
        %t600 = arith.subf %t593, %tile : vector<4x8xf32>
        %t601 = arith.constant dense<21.5> : vector<4x8xf32>
        %t602 = arith.maximumf %t601, %t601 : vector<4x8xf32>
        %t603 = arith.subf %t592, %t600 : vector<4x8xf32>
        %t604 = arith.subf %t602, %t603 : vector<4x8xf32>
        scf.yield %t604 : vector<4x8xf32>
      }
      %t605 = arith.constant dense<69.5> : vector<4x8xf32>
      scf.yield %t605 : vector<4x8xf32>
    }
    scf.yield %t576 : vector<4x8xf32>
  } else {
    %t606 = arith.constant dense<8.5> : vector<4x8xf32>
    %t607 = scf.if %flag -> (vector<4x8xf32>) {
      %t608 = arith.addf %t606, %t606 : vector<4x8xf32>
      %t609 = arith.constant dense<92.5> : vector<4x8xf32>
      %t610 = arith.constant dense<56.5> : vector<4x8xf32>
      scf.yield %t610 : vector<4x8xf32>
    } else {
      %t611 = scf.if %flag -> (vector<4x8xf32>) {
        %t612 = arith.constant dense<30.5> : vector<4x8xf32>
        %t613 = arith.addf %t606, %t606 : vector<4x8xf32>
        %t614 = arith.constant dense<63.5> : vector<4x8xf32>
        %t615 = arith.constant dense<21.5> : vector<4x8xf32>
        %t616 = arith.addf %t606, %t606 : vector<4x8xf32>
        %t617 = arith.subf %t615, %t612 : vector<4x8xf32>
        scf.yield %t617 : vector<4x8xf32>
      } else {
        %t618 = arith.maximumf %t606, %tile : vector<4x8xf32>
        %t619 = arith.mulf %tile, %t606 : vector<4x8xf32>
        %t620 = arith.constant dense<75.5> : vector<4x8xf32>
        %t621 = arith.subf %t619, %t618 : vector<4x8xf32>
        scf.yield %t621 : vector<4x8xf32>
      }
      %t622 = scf.if %flag -> (vector<4x8xf32>) {
        %t623 = arith.subf %t611, %t611 : vector<4x8xf32>
        %t624 = arith.subf %t611, %t623 : vector<4x8xf32>
        %t625 = arith.addf %t623, %tile : vector<4x8xf32>
        %t626 = arith.mulf %t624, %t624 : vector<4x8xf32>
        scf.yield %t626 : vector<4x8xf32>
      } else {
        %t627 = arith.mulf %t606, %t611 : vector<4x8xf32>
        %t628 = arith.maximumf %t606, %t606 : vector<4x8xf32>
        %t629 = arith.subf %t628, %t611 : vector<4x8xf32>
        scf.yield %t629 : vector<4x8xf32>
      }
      %t630 = scf.if %flag -> (vector<4x8xf32>) {
        %t631 = arith.mulf %tile, %t611 : vector<4x8xf32>
        %t632 = arith.maximumf %t611, %t606 : vector<4x8xf32>
        %t633 = arith.subf %t606, %t606 : vector<4x8xf32>
        %t634 = arith.addf %t632, %t632 : vector<4x8xf32>
        %t635 = arith.addf %t631, %t632 : vector<4x8xf32>
        %t636 = arith.subf %t632, %t631 : vector<4x8xf32>
        scf.yield %t636 : vector<4x8xf32>
      } else {
        %t637 = arith.addf %tile, %t622 : vector<4x8xf32>
        %t638 = arith.subf %tile, %t637 : vector<4x8xf32>
        %t639 = arith.mulf %t638, %t622 : vector<4x8xf32>
        %t640 = arith.maximumf %t638, %t637 : vector<4x8xf32>
        %t641 = arith.mulf %t638, %t638 : vector<4x8xf32>
        scf.yield %t641 : vector<4x8xf32>
      }
      %t642 = arith.constant dense<96.5> : vector<4x8xf32>
      scf.yield %t642 : vector<4x8xf32>
    }
    %t643 = arith.constant dense<39.5> : vector<4x8xf32>
    %t644 = scf.for %t646 = %zero to %size step %one iter_args(%t645 = %t606) -> (vector<4x8xf32>) {
      %t647 = scf.for %t649 = %zero to %size step %one iter_args(%t648 = %t607) -> (vector<4x8xf32>) {
        %t650 = arith.subf %t607, %t643 : vector<4x8xf32>
        %t651 = arith.subf %t648, %t648 : vector<4x8xf32>
        %t652 = arith.subf %t648, %t645 : vector<4x8xf32>
        scf.yield %t652 : vector<4x8xf32>
      }
      %t653 = arith.maximumf %t606, %t645 : vector<4x8xf32>
      %t654 = arith.subf %t643, %t647 : vector<4x8xf32>
      %t655 = scf.for %t657 = %zero to %size step %one iter_args(%t656 = %t645) -> (vector<4x8xf32>) {
        %t658 = arith.constant dense<54.5> : vector<4x8xf32>
        %t659 = arith.mulf %t658, %t654 : vector<4x8xf32>
        %t660 = arith.addf %t656, %t654 : vector<4x8xf32>
        %t661 = arith.addf %t658, %t656 : vector<4x8xf32>
        %t662 = arith.constant dense<66.5> : vector<4x8xf32>
        %t663 = arith.mulf %t661, %t660 : vector<4x8xf32>
        scf.yield %t663 : vector<4x8xf32>
      }
      %t664 = arith.maximumf %t653, %t645 : vector<4x8xf32>
      scf.yield %t664 : vector<4x8xf32>
    }
    %t665 = arith.constant dense<9.5> : vector<4x8xf32>
    scf.yield %t665 : vector<4x8xf32>
  }
  %t666 = arith.addf %tile, %tile : vector<4x8xf32>
  %t667 = arith.subf %t666, %t573 : vector<4x8xf32>
  %t668 = arith.maximumf %tile, %t667 : vector<4x8xf32>
  %called = call @layer0(%t668, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer4(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t669 = arith.mulf %tile, %tile : vector<4x8xf32>
  %t670 = arith.mulf %t669, %tile : vector<4x8xf32>
  %t671 = arith.constant dense<82.5> : vector<4x8xf32>
  %t672 = scf.if %flag -> (vector<4x8xf32>) {
    %t673 = scf.for %t675 = %zero to %size step %one iter_args(%t674 = %t670) -> (vector<4x8xf32>) {
      %t676 = arith.constant dense<13.5> : vector<4x8xf32>
      %t677 = arith.addf %t671, %t670 : vector<4x8xf32>
      %t678 = scf.for %t680 = %zero to %size step %one iter_args(%t679 = %t670) -> (vector<4x8xf32>) {
        %t681 = arith.addf %t676, %t676 : vector<4x8xf32>
        %t682 = arith.subf %t674, %t677 : vector<4x8xf32>
        %t683 = arith.subf %t677, %t681 : vector<4x8xf32>
        %t684 = arith.constant dense<35.5> : vector<4x8xf32>
        %t685 = arith.addf %t681, %t681 : vector<4x8xf32>
        %t686 = arith.addf %t681, %t684 : vector<4x8xf32>
        scf.yield %t686 : vector<4x8xf32>
      }
      scf.yield %t678 : vector<4x8xf32>
    }
    %t687 = arith.mulf %t673, %t669 : vector<4x8xf32>
    %t688 = arith.mulf %t687, %t687 : vector<4x8xf32>
    %t689 = arith.addf %t688, %t670 : vector<4x8xf32>
    %t690 = arith.subf %t688, %t687 : vector<4x8xf32>
    %t691 = arith.addf %t688, %t687 : vector<4x8xf32>
    scf.yield %t691 : vector<4x8xf32>
  } else {
    %t692 = arith.subf %t670, %t671 : vector<4x8xf32>
    %t693 = scf.for %t695 = %zero to %size step %one iter_args(%t694 = %tile) -> (vector<4x8xf32>) {
      %t696 = arith.subf %t694, %t671 : vector<4x8xf32>
      %t697 = scf.for %t699 = %zero to %size step %one iter_args(%t698 = %t670) -> (vector<4x8xf32>) {
        %t700 = arith.addf %t671, %t698 : vector<4x8xf32>
        %t701 = arith.constant dense<7.5> : vector<4x8xf32>
        %t702 = arith.constant dense<45.5> : vector<4x8xf32>
        %t703 = arith.maximumf %t698, %t696 : vector<4x8xf32>
        %t704 = arith.constant dense<36.5> : vector<4x8xf32>
        scf.yield %t704 : vector<4x8xf32>
      }
      %t705 = arith.mulf %t696, %t692 : vector<4x8xf32>
      %t706 = arith.addf %t697, %t692 : vector<4x8xf32>
      %t707 = arith.addf %t705, %t694 : vector<4x8xf32>
      scf.yield %t707 : vector<4x8xf32>
    }
    %t708 = scf.if %flag -> (vector<4x8xf32>) {
      %t709 = scf.for %t711 = %zero to %size step %one iter_args(%t710 = %t692) -> (vector<4x8xf32>) {
        %t712 = arith.mulf %t692, %t693 : vector<4x8xf32>
        %t713 = arith.maximumf %t712, %t671 : vector<4x8xf32>
        %t714 = arith.constant dense<98.5> : vector<4x8xf32>
        scf.yield %t714 : vector<4x8xf32>
      }
      %t715 = scf.if %flag -> (vector<4x8xf32>) {
        %t716 = arith.mulf %t693, %t670 : vector<4x8xf32>
        %t717 = arith.constant dense<12.5> : vector<4x8xf32>
        %t718 = arith.addf %t693, %t692 : vector<4x8xf32>
        %t719 = arith.maximumf %t717, %t718 : vector<4x8xf32>
        %t720 = arith.maximumf %t718, %t709 : vector<4x8xf32>
        scf.yield %t720 : vector<4x8xf32>
      } else {
        %t721 = arith.maximumf %t670, %t671 : vector<4x8xf32>
        %t722 = arith.maximumf %t693, %t692 : vector<4x8xf32>
        %t723 = arith.mulf %t722, %t692 : vector<4x8xf32>
        scf.yield %t723 : vector<4x8xf32>
      }
      %t724 = scf.for %t726 = %zero to %size step %one iter_args(%t725 = %t715) -> (vector<4x8xf32>) {
        %t727 = arith.subf %t715, %t725 : vector<4x8xf32>
        %t728 = arith.constant dense<67.5> : vector<4x8xf32>
        %t729 = arith.addf %t715, %t709 : vector<4x8xf32>
        %t730 = arith.addf %t727, %t715 : vector<4x8xf32>
        scf.yield %t730 : vector<4x8xf32>
      }
      %t731 = arith.maximumf %t692, %t715 : vector<4x8xf32>
      scf.yield %t731 : vector<4x8xf32>
    } else {
      %t732 = arith.maximumf %t693, %t693 : vector<4x8xf32>
      %t733 = scf.if %flag -> (vector<4x8xf32>) {
        %t734 = arith.addf %t671, %t692 : vector<4x8xf32>
        %t735 = arith.constant dense<57.5> : vector<4x8xf32>
        %t736 = arith.constant dense<73.5> : vector<4x8xf32>
        %t737 = arith.mulf %t735, %t734 : vector<4x8xf32>
        %t738 = arith.mulf %t734, %t737 : vector<4x8xf32>
        %t739 = arith.addf %t738, %t735 : vector<4x8xf32>
        scf.yield %t739 : vector<4x8xf32>
      } else {
        %t740 = arith.addf %t693, %t670 : vector<4x8xf32>
        %t741 = arith.addf %t671, %t732 : vector<4x8xf32>
        %t742 = arith.subf %t740, %t692 : vector<4x8xf32>
        %t743 = arith.mulf %t740, %t740 : vector<4x8xf32>
        %t744 = arith.constant dense<85.5> : vector<4x8xf32>
        scf.yield %t744 : vector<4x8xf32>
      }
      %t745 = arith.mulf %t671, %t732 : vector<4x8xf32>
      %t746 = arith.maximumf %t745, %t692 : vector<4x8xf32>
      %t747 = scf.for %t749 = %zero to %size step %one iter_args(%t748 = %t745) -> (vector<4x8xf32>) {
        %t750 = arith.addf %t732, %t732 : vector<4x8xf32>
        %t751 = arith.mulf %t733, %t750 : vector<4x8xf32>
        %t752 = arith.addf %t745, %t746 : vector<4x8xf32>
        %t753 = arith.subf %t746, %t752 : vector<4x8xf32>
        scf.yield %t753 : vector<4x8xf32>
      }
      %t754 = scf.for %t756 = %zero to %size step %one iter_args(%t755 = %t732) -> (vector<4x8xf32>) {
        %t757 = arith.mulf %t745, %t733 : vector<4x8xf32>
        %t758 = arith.subf %t755, %t746 : vector<4x8xf32>
        %t759 = arith.addf %t758, %t758 : vector<4x8xf32>
        scf.yield %t759 : vector<4x8xf32>
      }
      scf.yield %t754 : vector<4x8xf32>
    }
    scf.yield %t708 : vector<4x8xf32>
  }
  %called = call @layer2(%t672, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer5(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t760 = scf.if %flag -> (vector<4x8xf32>) {
    %t761 = arith.mulf %tile, %tile : vector<4x8xf32>
    %t762 = scf.if %flag -> (vector<4x8xf32>) {
      %t763 = arith.subf %tile, %t761 : vector<4x8xf32>
      %t764 = scf.if %flag -> (vector<4x8xf32>) {
        %t765 = arith.addf %t763, %tile : vector<4x8xf32>
        %t766 = arith.mulf %tile, %tile : vector<4x8xf32>
        %t767 = arith.maximumf %t766, %t765 : vector<4x8xf32>
        %t768 = arith.mulf %t763, %t767 : vector<4x8xf32>
        scf.yield %t768 : vector<4x8xf32>
      } else {
        %t769 = arith.maximumf %t763, %t763 : vector<4x8xf32>
        %t770 = arith.subf %t769, %t763 : vector<4x8xf32>
        %t771 = arith.constant dense<91.5> : vector<4x8xf32>
        %t772 = arith.constant dense<68.5> : vector<4x8xf32>
        scf.yield %t772 : vector<4x8xf32>
      }
      %t773 = scf.if %flag -> (vector<4x8xf32>) {
        %t774 = arith.maximumf %tile, %tile : vector<4x8xf32>
        %t775 = arith.subf %t774, %tile : vector<4x8xf32>
        %t776 = arith.addf %t764, %t764 : vector<4x8xf32>
        %t777 = arith.mulf %t775, %t776 : vector<4x8xf32>
        %t778 = arith.addf %t777, %t777 : vector<4x8xf32>
        scf.yield %t778 : vector<4x8xf32>
      } else {
        %t779 = arith.subf %t763, %t763 : vector<4x8xf32>
        %t780 = arith.mulf %t763, %tile : vector<4x8xf32>
        %t781 = arith.addf %t764, %t779 : vector<4x8xf32>
        %t782 = arith.subf %t781, %t779 : vector<4x8xf32>
        %t783 = arith.addf %t780, %t781 : vector<4x8xf32>
        %t784 = arith.subf %t783, %t783 : vector<4x8xf32>
        scf.yield %t784 : vector<4x8xf32>
      }
      scf.yield %t773 : vector<4x8xf32>
    } else {
      %t785 = arith.mulf %tile, %t761 : vector<4x8xf32>
      %t786 = arith.maximumf %t761, %t761 : vector<4x8xf32>
      %t787 = scf.for %t789 = %zero to %size step %one iter_args(%t788 = %t761) -> (vector<4x8xf32>) {
        %t790 = arith.addf %t788, %t785 : vector<4x8xf32>
        %t791 = arith.maximumf %t790, %t786 : vector<4x8xf32>
        %t792 = arith.maximumf %t785, %t788 : vector<4x8xf32>
        scf.yield %t792 : vector<4x8xf32>
      }
      scf.yield %t787 : vector<4x8xf32>
    }
    %t793 = arith.mulf %t761, %t762 : vector<4x8xf32>
    scf.yield %t793 : vector<4x8xf32>
  } else {
    %t794 = arith.constant dense<7.5> : vector<4x8xf32>
    %t795 = arith.subf %tile, %tile : vector<4x8xf32>
    %t796 = scf.if %flag -> (vector<4x8xf32>) {
      %t797 = arith.maximumf %t795, %tile : vector<4x8xf32>
      %t798 = arith.maximumf %t797, %t795 : vector<4x8xf32>
      %t799 = arith.subf %t797, %t794 : vector<4x8xf32>
      %t800 = arith.addf %t797, %t797 : vector<4x8xf32>
      scf.yield %t800 : vector<4x8xf32>
    } else {
      %t801 = arith.addf %t795, %tile : vector<4x8xf32>
      %t802 = scf.for %t804 = %zero to %size step %one iter_args(%t803 = %t801) -> (vector<4x8xf32>) {
        %t805 = arith.addf %t795, %t794 : vector<4x8xf32>
        %t806 = arith.addf %t801, %t801 : vector<4x8xf32>
        %t807 = arith.maximumf %t805, %t803 : vector<4x8xf32>
        %t808 = arith.maximumf %t806, %t807 : vector<4x8xf32>
        %t809 = arith.maximumf %t807, %t805 : vector<4x8xf32>
        %t810 = arith.subf %t807, %t806 : vector<4x8xf32>
        scf.yield %t810 : vector<4x8xf32>
      }
      %t811 = arith.mulf %tile, %tile : vector<4x8xf32>
      scf.yield %t811 : vector<4x8xf32>
    }
    %t812 = scf.for %t814 = %zero to %size step %one iter_args(%t813 = %t796) -> (vector<4x8xf32>) {
      %t815 = arith.maximumf %t795, %t813 : vector<4x8xf32>
      %t816 = arith.addf %t813, %t794 : vector<4x8xf32>
      %t817 = arith.addf %t796, %t795 : vector<4x8xf32>
      %t818 = scf.for %t820 = %zero to %size step %one iter_args(%t819 = %t813) -> (vector<4x8xf32>) {
        %t821 = arith.subf %t813, %t819 : vector<4x8xf32>
        %t822 = arith.mulf %t816, %t819 : vector<4x8xf32>
        %t823 = arith.maximumf %t822, %t816 : vector<4x8xf32>
        scf.yield %t823 : vector<4x8xf32>
      }
      %t824 = arith.maximumf %t816, %t815 : vector<4x8xf32>
      scf.yield %t824 : vector<4x8xf32>
    }
    scf.yield %t812 : vector<4x8xf32>
  }
  %t825 = arith.mulf %tile, %tile : vector<4x8xf32>
  %t826 = arith.constant dense<80.5> : vector<4x8xf32>
  %t827 = scf.if %flag -> (vector<4x8xf32>) {
    %t828 = scf.for %t830 = %zero to %size step %one iter_args(%t829 = %t760) -> (vector<4x8xf32>) {
      %t831 = arith.addf %t825, %t829 : vector<4x8xf32>
      %t832 = arith.maximumf %t829, %t829 : vector<4x8xf32>
      %t833 = arith.constant dense<41.5> : vector<4x8xf32>
      scf.yield %t833 : vector<4x8xf32>
    }
    %t834 = scf.for %t836 = %zero to %size step %one iter_args(%t835 = %t760) -> (vector<4x8xf32>) {
      %t837 = arith.maximumf %t828, %t828 : vector<4x8xf32>
      %t838 = arith.mulf %t828, %t835 : vector<4x8xf32>
      %t839 = arith.constant dense<84.5> : vector<4x8xf32>
      %t840 = arith.addf %t837, %t837 : vector<4x8xf32>
      %t841 = arith.constant dense<68.5> : vector<4x8xf32>
      scf.yield %t841 : vector<4x8xf32>
    }
    %t842 = arith.mulf %t825, %t760 : vector<4x8xf32>
    %t843 = arith.subf %t842, %t834 : vector<4x8xf32>
    scf.yield %t843 : vector<4x8xf32>
  } else {
    %t844 = arith.subf %t826, %t825 : vector<4x8xf32>
    %t845 = arith.mulf %t826, %tile : vector<4x8xf32>
    %t846 = scf.for %t848 = %zero to %size step %one iter_args(%t847 = %t826) -> (vector<4x8xf32>) {
      %t849 = arith.addf %t845, %t847 : vector<4x8xf32>
      %t850 = scf.if %flag -> (vector<4x8xf32>) {
        %t851 = arith.constant dense<56.5> : vector<4x8xf32>
        %t852 = arith.mulf %t849, %t844 : vector<4x8xf32>
        %t853 = arith.mulf %t849, %t847 : vector<4x8xf32>
        %t854 = arith.constant dense<27.5> : vector<4x8xf32>
        %t855 = arith.mulf %t853, %t854 : vector<4x8xf32>
        scf.yield %t855 : vector<4x8xf32>
      } else {
        %t856 = arith.mulf %t826, %t844 : vector<4x8xf32>
        %t857 = arith.subf %t849, %t845 : vector<4x8xf32>
        %t858 = arith.addf %t845, %t849 : vector<4x8xf32>
        %t859 = arith.constant dense<37.5> : vector<4x8xf32>
        %t860 = arith.addf %t857, %t857 : vector<4x8xf32>
        %t861 = arith.subf %t860, %t858 : vector<4x8xf32>
        scf.yield %t861 : vector<4x8xf32>
      }
      %t862 = arith.mulf %t844, %t849 : vector<4x8xf32>
      scf.yield %t862 : vector<4x8xf32>
    }
    %t863 = arith.maximumf %t844, %t825 : vector<4x8xf32>
    %t864 = arith.constant dense<97.5> : vector<4x8xf32>
    %t865 = scf.if %flag -> (vector<4x8xf32>) {
      %t866 = arith.subf %t846, %t846 : vector<4x8xf32>
      %t867 = scf.for %t869 = %zero to %size step %one iter_args(%t868 = %t845) -> (vector<4x8xf32>) {
        %t870 = arith.addf %t864, %t868 : vector<4x8xf32>
        %t871 = arith.maximumf %t868, %t864 : vector<4x8xf32>
        %t872 = arith.mulf %t870, %t866 : vector<4x8xf32>
        %t873 = arith.maximumf %t871, %t871 : vector<4x8xf32>
        scf.yield %t873 : vector<4x8xf32>
      }
      %t874 = arith.constant dense<11.5> : vector<4x8xf32>
      %t875 = scf.for %t877 = %zero to %size step %one iter_args(%t876 = %t864) -> (vector<4x8xf32>) {
        %t878 = arith.mulf %t867, %t866 : vector<4x8xf32>
        %t879 = arith.constant dense<33.5> : vector<4x8xf32>
        %t880 = arith.maximumf %t879, %t876 : vector<4x8xf32>
        %t881 = arith.addf %t880, %t880 : vector<4x8xf32>
        %t882 = arith.mulf %t876, %t879 : vector<4x8xf32>
        %t883 = arith.addf %t881, %t882 : vector<4x8xf32>
        scf.yield %t883 : vector<4x8xf32>
      }
      %t884 = scf.for %t886 = %zero to %size step %one iter_args(%t885 = %t875) -> (vector<4x8xf32>) {
        %t887 = arith.constant dense<29.5> : vector<4x8xf32>
        %t888 = arith.mulf %t867, %t885 : vector<4x8xf32>
        %t889 = arith.maximumf %t885, %t888 : vector<4x8xf32>
        %t890 = arith.maximumf %t888, %t887 : vector<4x8xf32>
        %t891 = arith.addf %t889, %t889 : vector<4x8xf32>
        scf.yield %t891 : vector<4x8xf32>
      }
      scf.yield %t884 : vector<4x8xf32>
    } else {
      %t892 = scf.for %t894 = %zero to %size step %one iter_args(%t893 = %t844) -> (vector<4x8xf32>) {
        %t895 = arith.addf %t893, %t846 : vector<4x8xf32>
        %t896 = arith.mulf %t863, %t863 : vector<4x8xf32>
        %t897 = arith.maximumf %t895, %t896 : vector<4x8xf32>
        %t898 = arith.subf %t893, %t896 : vector<4x8xf32>
        %t899 = arith.addf %t896, %t896 : vector<4x8xf32>
        %t900 = arith.mulf %t897, %t895 : vector<4x8xf32>
        scf.yield %t900 : vector<4x8xf32>
      }
      %t901 = arith.constant dense<87.5> : vector<4x8xf32>
      %t902 = arith.mulf %t901, %t864 : vector<4x8xf32>
      scf.yield %t902 : vector<4x8xf32>
    }
    scf.yield %t865 : vector<4x8xf32>
  }
  %t903 = arith.subf %t825, %t760 : vector<4x8xf32>
  %t904 = scf.for %t906 = %zero to %size step %one iter_args(%t905 = %t827) -> (vector<4x8xf32>) {
    %t907 = arith.mulf %t825, %t826 : vector<4x8xf32>
    %t908 = arith.constant dense<91.5> : vector<4x8xf32>
    %t909 = arith.subf %t905, %t905 : vector<4x8xf32>
    %t910 = arith.mulf %t909, %t909 : vector<4x8xf32>
    scf.yield %t910 : vector<4x8xf32>
  }
  %called = call @layer1(%t904, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer6(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t911 = arith.constant dense<68.5> : vector<4x8xf32>
  %t912 = arith.maximumf %t911, %tile : vector<4x8xf32>
  %t913 = arith.addf %t911, %t911 : vector<4x8xf32>
  %called = call @layer5(%t913, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer7(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t914 = arith.constant dense<53.5> : vector<4x8xf32>
  %t915 = arith.subf %t914, %t914 : vector<4x8xf32>
  %t916 = scf.for %t918 = %zero to %size step %one iter_args(%t917 = %t914) -> (vector<4x8xf32>) {
    %t919 = arith.maximumf %tile, %t915 : vector<4x8xf32>
    %t920 = scf.for %t922 = %zero to %size step %one iter_args(%t921 = %t915) -> (vector<4x8xf32>) {
      %t923 = arith.addf %t914, %t917 : vector<4x8xf32>
      %t924 = arith.mulf %t923, %t917 : vector<4x8xf32>
      %t925 = arith.mulf %t917, %t923 : vector<4x8xf32>
      scf.yield %t925 : vector<4x8xf32>
    }
    %t926 = arith.constant dense<4.5> : vector<4x8xf32>
    scf.yield %t926 : vector<4x8xf32>
  }
  %called = call @layer0(%t916, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer8(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t927 = scf.for %t929 = %zero to %size step %one iter_args(%t928 = %tile) -> (vector<4x8xf32>) {
    %t930 = scf.if %flag -> (vector<4x8xf32>) {
      %t931 = arith.mulf %t928, %t928 : vector<4x8xf32>
      %t932 = arith.subf %t928, %tile : vector<4x8xf32>
      %t933 = scf.if %flag -> (vector<4x8xf32>) {
        %t934 = arith.mulf %t931, %t931 : vector<4x8xf32>
        %t935 = arith.constant dense<78.5> : vector<4x8xf32>
        %t936 = arith.mulf %t932, %t931 : vector<4x8xf32>
        %t937 = arith.mulf %t932, %t932 : vector<4x8xf32>
        %t938 = arith.subf %t932, %t937 : vector<4x8xf32>
        %t939 = arith.mulf %t935, %t934 : vector<4x8xf32>
        scf.yield %t939 : vector<4x8xf32>
      } else {
        %t940 = arith.constant dense<97.5> : vector<4x8xf32>
        %t941 = arith.constant dense<99.5> : vector<4x8xf32>
        %t942 = arith.mulf %t941, %t940 : vector<4x8xf32>
        scf.yield %t942 : vector<4x8xf32>
      }
      %t943 = arith.maximumf %t928, %t928 : vector<4x8xf32>
      scf.yield %t943 : vector<4x8xf32>
    } else {
      %t944 = arith.constant dense<45.5> : vector<4x8xf32>
      %t945 = arith.constant dense<94.5> : vector<4x8xf32>
      %t946 = arith.maximumf %tile, %t944 : vector<4x8xf32>
      scf.yield %t946 : vector<4x8xf32>
    }
    %t947 = arith.addf %tile, %t928 : vector<4x8xf32>
    %t948 = arith.mulf %t928, %t930 : vector<4x8xf32>
    %t949 = arith.subf %t928, %t928 : vector<4x8xf32>
    %t950 = scf.if %flag -> (vector<4x8xf32>) {
      %t951 = arith.subf %t930, %t947 : vector<4x8xf32>
      %t952 = arith.maximumf %t947, %t947 : vector<4x8xf32>
      %t953 = arith.maximumf %t952, %t952 : vector<4x8xf32>
      %t954 = scf.if %flag -> (vector<4x8xf32>) {
        %t955 = arith.addf %t952, %t949 : vector<4x8xf32>
        %t956 = arith.constant dense<49.5> : vector<4x8xf32>
        %t957 = arith.maximumf %t951, %t955 : vector<4x8xf32>
        scf.yield %t957 : vector<4x8xf32>
      } else {
        %t958 = arith.constant dense<78.5> : vector<4x8xf32>
        %t959 = arith.subf %t949, %t952 : vector<4x8xf32>
        %t960 = arith.mulf %t952, %t959 : vector<4x8xf32>
        %t961 = arith.maximumf %t953, %t953 : vector<4x8xf32>
        %t962 = arith.constant dense<71.5> : vector<4x8xf32>
        %t963 = arith.addf %t962, %t960 : vector<4x8xf32>
        scf.yield %t963 : vector<4x8xf32>
      }
      scf.yield %t954 : vector<4x8xf32>
    } else {
      %t964 = scf.if %flag -> (vector<4x8xf32>) {
        %t965 = arith.mulf %t928, %t949 : vector<4x8xf32>
        %t966 = arith.constant dense<42.5> : vector<4x8xf32>
        %t967 = arith.maximumf %t948, %t948 : vector<4x8xf32>
        %t968 = arith.addf %t948, %t948 : vector<4x8xf32>
        %t969 = arith.constant dense<24.5> : vector<4x8xf32>
        %t970 = arith.subf %t965, %t966 : vector<4x8xf32>
        scf.yield %t970 : vector<4x8xf32>
      } else {
        %t971 = arith.mulf %t947, %t948 : vector<4x8xf32>
        %t972 = arith.constant dense<92.5> : vector<4x8xf32>
        %t973 = arith.addf %t947, %t948 : vector<4x8xf32>
        scf.yield %t973 : vector<4x8xf32>
      }
      %t974 = scf.for %t976 = %zero to %size step %one iter_args(%t975 = %t948) -> (vector<4x8xf32>) {
        %t977 = arith.constant dense<36.5> : vector<4x8xf32>
        %t978 = arith.subf %t964, %t949 : vector<4x8xf32>
        %t979 = arith.addf %t975, %t975 : vector<4x8xf32>
        scf.yield %t979 : vector<4x8xf32>
      }
      %t980 = scf.for %t982 = %zero to %size step %one iter_args(%t981 = %t947) -> (vector<4x8xf32>) {
        %t983 = arith.addf %t949, %t981 : vector<4x8xf32>
        %t984 = arith.subf %t964, %t949 : vector<4x8xf32>
        %t985 = arith.addf %t984, %t974 : vector<4x8xf32>
        scf.yield %t985 : vector<4x8xf32>
      }
      scf.yield %t980 : vector<4x8xf32>
    }
    %t986 = arith.subf %t930, %t948 : vector<4x8xf32>
    scf.yield %t986 : vector<4x8xf32>
  }
  %t987 = arith.addf %tile, %t927 : vector<4x8xf32>
  %t988 = arith.addf %t927, %t927 : vector<4x8xf32>
  %t989 = arith.mulf %t987, %tile : vector<4x8xf32>
  %t990 = scf.for %t992 = %zero to %size step %one iter_args(%t991 = %t927) -> (vector<4x8xf32>) {
    %t993 = arith.mulf %t991, %t989 : vector<4x8xf32>
    %t994 = scf.for %t996 = %zero to %size step %one iter_args(%t995 = %t989) -> (vector<4x8xf32>) {
      %t997 = arith.maximumf %t995, %t991 : vector<4x8xf32>
      %t998 = arith.constant dense<20.5> : vector<4x8xf32>
      %t999 = scf.for %t1001 = %zero to %size step %one iter_args(%t1000 = %t995) -> (vector<4x8xf32>) {
        %t1002 = arith.constant dense<81.5> : vector<4x8xf32>
        %t1003 = arith.subf %t997, %t998 : vector<4x8xf32>
        %t1004 = arith.maximumf %t1000, %t1003 : vector<4x8xf32>
        %t1005 = arith.subf %t1003, %t1003 : vector<4x8xf32>
        %t1006 = arith.addf %t1004, %t1005 : vector<4x8xf32>
        scf.yield %t1006 : vector<4x8xf32>
      }
      %t1007 = scf.if %flag -> (vector<4x8xf32>) {
        %t1008 = arith.subf %t995, %t993 : vector<4x8xf32>
        %t1009 = arith.maximumf %t997, %t999 : vector<4x8xf32>
        %t1010 = arith.maximumf %t998, %t1009 : vector<4x8xf32>
        scf.yield %t1010 : vector<4x8xf32>
      } else {
        %t1011 = arith.constant dense<15.5> : vector<4x8xf32>
        %t1012 = arith.subf %t998, %t995 : vector<4x8xf32>
        %t1013 = arith.constant dense<88.5> : vector<4x8xf32>
        %t1014 = arith.addf %t1012, %t1012 : vector<4x8xf32>
        %t1015 = arith.mulf %t999, %t1012 : vector<4x8xf32>
        scf.yield %t1015 : vector<4x8xf32>
      }
      %t1016 = scf.for %t1018 = %zero to %size step %one iter_args(%t1017 = %t1007) -> (vector<4x8xf32>) {
        %t1019 = arith.maximumf %t998, %t1007 : vector<4x8xf32>
        %t1020 = arith.constant dense<40.5> : vector<4x8xf32>
        %t1021 = arith.constant dense<95.5> : vector<4x8xf32>
        %t1022 = arith.subf %t1007, %t1020 : vector<4x8xf32>
        %t1023 = arith.subf %t1017, %t1017 : vector<4x8xf32>
        %t1024 = arith.addf %t1021, %t1023 : vector<4x8xf32>
        scf.yield %t1024 : vector<4x8xf32>
      }
      scf.yield %t1016 : vector<4x8xf32>
    }
    %t1025 = arith.addf %t994, %t993 : vector<4x8xf32>
    %t1026 = arith.subf %t994, %t994 : vector<4x8xf32>
    %t1027 = arith.subf %t991, %t994 : vector<4x8xf32>
    %t1028 = arith.mulf %t1025, %t993 : vector<4x8xf32>
    scf.yield %t1028 : vector<4x8xf32>
  }
  %called = call @layer4(%t990, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  cf.cond_br %flag, ^park, ^resume
  ^park:
  cf.br ^doze
  ^doze:
  cf.br ^wake
  ^wake:
  cf.br ^doze
  ^resume:
  return %called : vector<4x8xf32>
}

func.func @layer9(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1029 = scf.if %flag -> (vector<4x8xf32>) {
    %t1030 = arith.subf %tile, %tile : vector<4x8xf32>
    %t1031 = arith.subf %t1030, %t1030 : vector<4x8xf32>
    %t1032 = scf.for %t1034 = %zero to %size step %one iter_args(%t1033 = %t1031) -> (vector<4x8xf32>) {
      %t1035 = scf.if %flag -> (vector<4x8xf32>) {
        %t1036 = arith.constant dense<79.5> : vector<4x8xf32>
        %t1037 = arith.subf %t1031, %t1031 : vector<4x8xf32>
        %t1038 = arith.mulf %t1031, %t1030 : vector<4x8xf32>
        %t1039 = arith.maximumf %t1036, %t1038 : vector<4x8xf32>
        %t1040 = arith.subf %t1033, %t1038 : vector<4x8xf32>
        %t1041 = arith.subf %t1039, %t1038 : vector<4x8xf32>
        scf.yield %t1041 : vector<4x8xf32>
      } else {
        %t1042 = arith.subf %t1033, %tile : vector<4x8xf32>
        %t1043 = arith.addf %t1030, %t1042 : vector<4x8xf32>
        %t1044 = arith.mulf %t1042, %t1042 : vector<4x8xf32>
        %t1045 = arith.constant dense<92.5> : vector<4x8xf32>
        %t1046 = arith.addf %t1044, %t1045 : vector<4x8xf32>
        %t1047 = arith.mulf %t1045, %t1046 : vector<4x8xf32>
        scf.yield %t1047 : vector<4x8xf32>
      }
      %t1048 = scf.for %t1050 = %zero to %size step %one iter_args(%t1049 = %t1030) -> (vector<4x8xf32>) {
        %t1051 = arith.mulf %t1030, %t1033 : vector<4x8xf32>
        %t1052 = arith.mulf %t1031, %t1049 : vector<4x8xf32>
        %t1053 = arith.subf %t1051, %t1049 : vector<4x8xf32>
        scf.yield %t1053 : vector<4x8xf32>
      }
      %t1054 = arith.mulf %t1048, %t1031 : vector<4x8xf32>
      scf.yield %t1054 : vector<4x8xf32>
    }
    %t1055 = arith.addf %t1031, %t1030 : vector<4x8xf32>
    scf.yield %t1055 : vector<4x8xf32>
  } else {
    %t1056 = arith.constant dense<73.5> : vector<4x8xf32>
    %t1057 = scf.for %t1059 = %zero to %size step %one iter_args(%t1058 = %tile) -> (vector<4x8xf32>) {
      %t1060 = scf.for %t1062 = %zero to %size step %one iter_args(%t1061 = %t1058) -> (vector<4x8xf32>) {
        %t1063 = arith.mulf %tile, %t1061 : vector<4x8xf32>
        %t1064 = arith.mulf %t1061, %tile : vector<4x8xf32>
        %t1065 = arith.addf %t1056, %t1056 : vector<4x8xf32>
        %t1066 = arith.maximumf %t1058, %t1061 : vector<4x8xf32>
        %t1067 = arith.constant dense<19.5> : vector<4x8xf32>
        scf.yield %t1067 : vector<4x8xf32>
      }
      %t1068 = arith.subf %tile, %t1058 : vector<4x8xf32>
      %t1069 = arith.maximumf %t1060, %tile : vector<4x8xf32>
      %t1070 = scf.if %flag -> (vector<4x8xf32>) {
        %t1071 = arith.addf %t1068, %t1058 : vector<4x8xf32>
        %t1072 = arith.addf %t1071, %t1068 : vector<4x8xf32>
        %t1073 = arith.maximumf %t1060, %t1071 : vector<4x8xf32>
        %t1074 = arith.maximumf %t1069, %t1073 : vector<4x8xf32>
        %t1075 = arith.subf %t1074, %t1073 : vector<4x8xf32>
        %t1076 = arith.constant dense<59.5> : vector<4x8xf32>
        scf.yield %t1076 : vector<4x8xf32>
      } else {
        %t1077 = arith.constant dense<9.5> : vector<4x8xf32>
        %t1078 = arith.addf %t1077, %t1069 : vector<4x8xf32>
        %t1079 = arith.maximumf %t1069, %t1077 : vector<4x8xf32>
        scf.yield %t1079 : vector<4x8xf32>
      }
      %t1080 = scf.for %t1082 = %zero to %size step %one iter_args(%t1081 = %t1070) -> (vector<4x8xf32>) {
        %t1083 = arith.addf %t1060, %t1060 : vector<4x8xf32>
        %t1084 = arith.subf %t1068, %t1069 : vector<4x8xf32>
        %t1085 = arith.addf %t1081, %t1069 : vector<4x8xf32>
        %t1086 = arith.addf %t1070, %t1081 : vector<4x8xf32>
        %t1087 = arith.addf %t1084, %t1081 : vector<4x8xf32>
        scf.yield %t1087 : vector<4x8xf32>
      }
      scf.yield %t1080 : vector<4x8xf32>
    }
    %t1088 = scf.for %t1090 = %zero to %size step %one iter_args(%t1089 = %t1057) -> (vector<4x8xf32>) {
      %t1091 = scf.for %t1093 = %zero to %size step %one iter_args(%t1092 = %t1089) -> (vector<4x8xf32>) {
        %t1094 = arith.constant dense<15.5> : vector<4x8xf32>
        %t1095 = arith.constant dense<97.5> : vector<4x8xf32>
        %t1096 = arith.constant dense<61.5> : vector<4x8xf32>
        scf.yield %t1096 : vector<4x8xf32>
      }
      %t1097 = arith.subf %tile, %t1089 : vector<4x8xf32>
      %t1098 = scf.for %t1100 = %zero to %size step %one iter_args(%t1099 = %t1097) -> (vector<4x8xf32>) {
        %t1101 = arith.constant dense<55.5> : vector<4x8xf32>
        %t1102 = arith.mulf %t1091, %t1091 : vector<4x8xf32>
        %t1103 = arith.addf %t1091, %t1097 : vector<4x8xf32>
        %t1104 = arith.constant dense<83.5> : vector<4x8xf32>
        %t1105 = arith.maximumf %t1103, %t1102 : vector<4x8xf32>
        scf.yield %t1105 : vector<4x8xf32>
      }
      %t1106 = scf.if %flag -> (vector<4x8xf32>) {
        %t1107 = arith.maximumf %t1097, %t1057 : vector<4x8xf32>
        %t1108 = arith.mulf %t1098, %t1097 : vector<4x8xf32>
        %t1109 = arith.mulf %t1108, %t1107 : vector<4x8xf32>
        %t1110 = arith.maximumf %t1108, %t1108 : vector<4x8xf32>
        %t1111 = arith.subf %t1110, %t1110 : vector<4x8xf32>
        %t1112 = arith.mulf %t1109, %t1109 : vector<4x8xf32>
        scf.yield %t1112 : vector<4x8xf32>
      } else {
        %t1113 = arith.addf %t1057, %t1098 : vector<4x8xf32>
        %t1114 = arith.mulf %t1089, %t1089 : vector<4x8xf32>
        %t1115 = arith.maximumf %t1114, %t1097 : vector<4x8xf32>
        %t1116 = arith.addf %t1097, %t1115 : vector<4x8xf32>
        %t1117 = arith.addf %t1116, %t1115 : vector<4x8xf32>
        scf.yield %t1117 : vector<4x8xf32>
      }
      %t1118 = arith.mulf %t1098, %t1091 : vector<4x8xf32>
      %t1119 = scf.for %t1121 = %zero to %size step %one iter_args(%t1120 = %t1091) -> (vector<4x8xf32>) {
        %t1122 = arith.mulf %t1097, %t1120 : vector<4x8xf32>
        %t1123 = arith.subf %t1120, %t1122 : vector<4x8xf32>
        %t1124 = arith.subf %t1123, %t1106 : vector<4x8xf32>
        %t1125 = arith.mulf %t1122, %t1122 : vector<4x8xf32>
        scf.yield %t1125 : vector<4x8xf32>
      }
      scf.yield %t1119 : vector<4x8xf32>
    }
    %t1126 = scf.for %t1128 = %zero to %size step %one iter_args(%t1127 = %tile) -> (vector<4x8xf32>) {
      %t1129 = arith.addf %t1088, %t1127 : vector<4x8xf32>
      %t1130 = arith.maximumf %t1088, %t1057 : vector<4x8xf32>
      %t1131 = arith.constant dense<62.5> : vector<4x8xf32>
      scf.yield %t1131 : vector<4x8xf32>
    }
    scf.yield %t1126 : vector<4x8xf32>
  }
  %t1132 = arith.subf %tile, %tile : vector<4x8xf32>
  %t1133 = scf.for %t1135 = %zero to %size step %one iter_args(%t1134 = %tile) -> (vector<4x8xf32>) {
    %t1136 = scf.if %flag -> (vector<4x8xf32>) {
      %t1137 = arith.addf %t1132, %tile : vector<4x8xf32>
      %t1138 = arith.mulf %t1134, %tile : vector<4x8xf32>
      %t1139 = scf.if %flag -> (vector<4x8xf32>) {
        %t1140 = arith.mulf %t1029, %t1132 : vector<4x8xf32>
        %t1141 = arith.constant dense<28.5> : vector<4x8xf32>
        %t1142 = arith.addf %t1134, %t1138 : vector<4x8xf32>
        %t1143 = arith.subf %t1137, %t1140 : vector<4x8xf32>
        scf.yield %t1143 : vector<4x8xf32>
      } else {
        %t1144 = arith.addf %t1138, %t1138 : vector<4x8xf32>
        %t1145 = arith.maximumf %t1144, %t1132 : vector<4x8xf32>
        %t1146 = arith.subf %t1144, %t1138 : vector<4x8xf32>
        %t1147 = arith.subf %t1145, %t1145 : vector<4x8xf32>
        %t1148 = arith.maximumf %t1138, %t1145 : vector<4x8xf32>
        %t1149 = arith.constant dense<28.5> : vector<4x8xf32>
        scf.yield %t1149 : vector<4x8xf32>
      }
      %t1150 = arith.subf %t1139, %t1137 : vector<4x8xf32>
      %t1151 = scf.for %t1153 = %zero to %size step %one iter_args(%t1152 = %t1139) -> (vector<4x8xf32>) {
        %t1154 = arith.subf %t1137, %t1138 : vector<4x8xf32>
        %t1155 = arith.maximumf %t1152, %t1154 : vector<4x8xf32>
        %t1156 = arith.subf %t1155, %t1154 : vector<4x8xf32>
        %t1157 = arith.mulf %t1150, %t1154 : vector<4x8xf32>
        %t1158 = arith.addf %t1154, %t1157 : vector<4x8xf32>
        %t1159 = arith.maximumf %t1157, %t1158 : vector<4x8xf32>
        scf.yield %t1159 : vector<4x8xf32>
      }
      %t1160 = scf.for %t1162 = %zero to %size step %one iter_args(%t1161 = %t1137) -> (vector<4x8xf32>) {
        %t1163 = arith.addf %t1138, %t1139 : vector<4x8xf32>
        %t1164 = arith.mulf %t1163, %t1150 : vector<4x8xf32>
        %t1165 = arith.maximumf %t1150, %t1151 : vector<4x8xf32>
        scf.yield %t1165 : vector<4x8xf32>
      }
      scf.yield %t1160 : vector<4x8xf32>
    } else {
      %t1166 = arith.constant dense<83.5> : vector<4x8xf32>
      %t1167 = scf.for %t1169 = %zero to %size step %one iter_args(%t1168 = %t1029) -> (vector<4x8xf32>) {
        %t1170 = arith.maximumf %t1134, %t1134 : vector<4x8xf32>
        %t1171 = arith.subf %t1166, %t1168 : vector<4x8xf32>
        %t1172 = arith.subf %t1170, %t1166 : vector<4x8xf32>
        %t1173 = arith.subf %t1168, %t1170 : vector<4x8xf32>
        %t1174 = arith.subf %t1173, %t1173 : vector<4x8xf32>
        scf.yield %t1174 : vector<4x8xf32>
      }
      %t1175 = scf.if %flag -> (vector<4x8xf32>) {
        %t1176 = arith.maximumf %t1029, %t1167 : vector<4x8xf32>
        %t1177 = arith.constant dense<67.5> : vector<4x8xf32>
        %t1178 = arith.constant dense<30.5> : vector<4x8xf32>
        %t1179 = arith.maximumf %t1176, %t1176 : vector<4x8xf32>
        %t1180 = arith.mulf %t1167, %t1176 : vector<4x8xf32>
        scf.yield %t1180 : vector<4x8xf32>
      } else {
        %t1181 = arith.maximumf %t1132, %t1132 : vector<4x8xf32>
        %t1182 = arith.mulf %t1132, %t1181 : vector<4x8xf32>
        %t1183 = arith.mulf %t1134, %t1181 : vector<4x8xf32>
        %t1184 = arith.subf %t1183, %t1183 : vector<4x8xf32>
        scf.yield %t1184 : vector<4x8xf32>
      }
      %t1185 = scf.if %flag -> (vector<4x8xf32>) {
        %t1186 = arith.addf %t1175, %t1134 : vector<4x8xf32>
        %t1187 = arith.addf %t1175, %t1166 : vector<4x8xf32>
        %t1188 = arith.maximumf %t1167, %t1187 : vector<4x8xf32>
        %t1189 = arith.addf %t1188, %t1186 : vector<4x8xf32>
        %t1190 = arith.maximumf %t1186, %t1175 : vector<4x8xf32>
        scf.yield %t1190 : vector<4x8xf32>
      } else {
        %t1191 = arith.maximumf %t1132, %t1134 : vector<4x8xf32>
        %t1192 = arith.mulf %t1191, %t1166 : vector<4x8xf32>
        %t1193 = arith.constant dense<23.5> : vector<4x8xf32>
        %t1194 = arith.addf %t1167, %t1175 : vector<4x8xf32>
        %t1195 = arith.maximumf %t1191, %t1191 : vector<4x8xf32>
        %t1196 = arith.mulf %t1194, %t1191 : vector<4x8xf32>
        scf.yield %t1196 : vector<4x8xf32>
      }
      scf.yield %t1185 : vector<4x8xf32>
    }
    %t1197 = arith.maximumf %t1029, %t1132 : vector<4x8xf32>
    %t1198 = arith.subf %t1197, %t1134 : vector<4x8xf32>
    scf.yield %t1198 : vector<4x8xf32>
  }
  %called = call @layer7(%t1133, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer10(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1199 = scf.if %flag -> (vector<4x8xf32>) {
    %t1200 = scf.for %t1202 = %zero to %size step %one iter_args(%t1201 = %tile) -> (vector<4x8xf32>) {
      %t1203 = arith.addf %tile, %tile : vector<4x8xf32>
      %t1204 = scf.for %t1206 = %zero to %size step %one iter_args(%t1205 = %t1203) -> (vector<4x8xf32>) {
        %t1207 = arith.addf %t1203, %t1203 : vector<4x8xf32>
        %t1208 = arith.maximumf %t1201, %t1201 : vector<4x8xf32>
        %t1209 = arith.maximumf %t1207, %t1201 : vector<4x8xf32>
        %t1210 = arith.maximumf %t1209, %t1203 : vector<4x8xf32>
        %t1211 = arith.constant dense<15.5> : vector<4x8xf32>
        scf.yield %t1211 : vector<4x8xf32>
      }
      %t1212 = arith.addf %t1203, %tile : vector<4x8xf32>
      %t1213 = scf.if %flag -> (vector<4x8xf32>) {
        %t1214 = arith.constant dense<69.5> : vector<4x8xf32>
        %t1215 = arith.subf %t1203, %t1204 : vector<4x8xf32>
        %t1216 = arith.constant dense<93.5> : vector<4x8xf32>
        %t1217 = arith.addf %t1214, %t1215 : vector<4x8xf32>
        %t1218 = arith.subf %t1212, %t1212 : vector<4x8xf32>
        scf.yield %t1218 : vector<4x8xf32>
      } else {
        %t1219 = arith.addf %t1201, %t1201 : vector<4x8xf32>
        %t1220 = arith.constant dense<23.5> : vector<4x8xf32>
        %t1221 = arith.addf %t1212, %t1219 : vector<4x8xf32>
        %t1222 = arith.mulf %t1221, %t1212 : vector<4x8xf32>
        scf.yield %t1222 : vector<4x8xf32>
      }
      %t1223 = arith.constant dense<87.5> : vector<4x8xf32>
      scf.yield %t1223 : vector<4x8xf32>
    }
    %t1224 = arith.addf %t1200, %tile : vector<4x8xf32>
    %t1225 = scf.for %t1227 = %zero to %size step %one iter_args(%t1226 = %t1200) -> (vector<4x8xf32>) {
      %t1228 = scf.if %flag -> (vector<4x8xf32>) {
        %t1229 = arith.mulf %tile, %t1224 : vector<4x8xf32>
        %t1230 = arith.constant dense<25.5> : vector<4x8xf32>
        %t1231 = arith.maximumf %t1229, %t1230 : vector<4x8xf32>
        %t1232 = arith.addf %t1226, %t1230 : vector<4x8xf32>
        scf.yield %t1232 : vector<4x8xf32>
      } else {
        %t1233 = arith.maximumf %t1224, %t1200 : vector<4x8xf32>
        %t1234 = arith.mulf %t1200, %t1233 : vector<4x8xf32>
        %t1235 = arith.maximumf %t1224, %t1234 : vector<4x8xf32>
        %t1236 = arith.addf %t1234, %t1226 : vector<4x8xf32>
        %t1237 = arith.constant dense<41.5> : vector<4x8xf32>
        %t1238 = arith.subf %t1235, %t1235 : vector<4x8xf32>
        scf.yield %t1238 : vector<4x8xf32>
      }
      %t1239 = arith.subf %t1226, %t1224 : vector<4x8xf32>
      %t1240 = arith.mulf %t1200, %t1239 : vector<4x8xf32>
      %t1241 = arith.constant dense<82.5> : vector<4x8xf32>
      scf.yield %t1241 : vector<4x8xf32>
    }
    %t1242 = arith.addf %t1200, %t1200 : vector<4x8xf32>
    %t1243 = arith.constant dense<31.5> : vector<4x8xf32>
    %t1244 = arith.constant dense<89.5> : vector<4x8xf32>
    scf.yield %t1244 : vector<4x8xf32>
  } else {
    %t1245 = arith.subf %tile, %tile : vector<4x8xf32>
    %t1246 = arith.constant dense<17.5> : vector<4x8xf32>
    %t1247 = arith.maximumf %tile, %t1245 : vector<4x8xf32>
    scf.yield %t1247 : vector<4x8xf32>
  }
  %t1248 = scf.if %flag -> (vector<4x8xf32>) {
    %t1249 = arith.subf %t1199, %t1199 : vector<4x8xf32>
    %t1250 = arith.constant dense<36.5> : vector<4x8xf32>
    %t1251 = arith.subf %tile, %t1250 : vector<4x8xf32>
    %t1252 = arith.constant dense<32.5> : vector<4x8xf32>
    %t1253 = scf.for %t1255 = %zero to %size step %one iter_args(%t1254 = %t1199) -> (vector<4x8xf32>) {
      %t1256 = scf.for %t1258 = %zero to %size step %one iter_args(%t1257 = %t1249) -> (vector<4x8xf32>) {
        %t1259 = arith.subf %t1251, %t1254 : vector<4x8xf32>
        %t1260 = arith.maximumf %t1252, %t1259 : vector<4x8xf32>
        %t1261 = arith.addf %t1260, %t1252 : vector<4x8xf32>
        %t1262 = arith.addf %t1257, %t1259 : vector<4x8xf32>
        %t1263 = arith.mulf %t1259, %t1260 : vector<4x8xf32>
        scf.yield %t1263 : vector<4x8xf32>
      }
      %t1264 = scf.for %t1266 = %zero to %size step %one iter_args(%t1265 = %t1251) -> (vector<4x8xf32>) {
        %t1267 = arith.addf %t1252, %t1254 : vector<4x8xf32>
        %t1268 = arith.constant dense<69.5> : vector<4x8xf32>
        %t1269 = arith.maximumf %t1254, %t1265 : vector<4x8xf32>
        scf.yield %t1269 : vector<4x8xf32>
      }
      %t1270 = scf.if %flag -> (vector<4x8xf32>) {
        %t1271 = arith.addf %t1251, %t1264 : vector<4x8xf32>
        %t1272 = arith.constant dense<24.5> : vector<4x8xf32>
        %t1273 = arith.addf %t1256, %t1272 : vector<4x8xf32>
        %t1274 = arith.addf %t1273, %t1256 : vector<4x8xf32>
        %t1275 = arith.constant dense<31.5> : vector<4x8xf32>
        scf.yield %t1275 : vector<4x8xf32>
      } else {
        %t1276 = arith.subf %t1251, %t1256 : vector<4x8xf32>
        %t1277 = arith.addf %t1254, %t1256 : vector<4x8xf32>
        %t1278 = arith.mulf %t1264, %t1264 : vector<4x8xf32>
        %t1279 = arith.maximumf %t1277, %t1264 : vector<4x8xf32>
        %t1280 = arith.mulf %t1279, %t1276 : vector<4x8xf32>
        %t1281 = arith.constant dense<85.5> : vector<4x8xf32>
        scf.yield %t1281 : vector<4x8xf32>
      }
      %t1282 = arith.constant dense<52.5> : vector<4x8xf32>
      scf.yield %t1282 : vector<4x8xf32>
    }
    scf.yield %t1253 : vector<4x8xf32>
  } else {
    %t1283 = scf.for %t1285 = %zero to %size step %one iter_args(%t1284 = %t1199) -> (vector<4x8xf32>) {
      %t1286 = arith.subf %t1199, %t1284 : vector<4x8xf32>
      %t1287 = scf.if %flag -> (vector<4x8xf32>) {
        %t1288 = arith.subf %t1284, %t1199 : vector<4x8xf32>
        %t1289 = arith.maximumf %t1284, %t1199 : vector<4x8xf32>
        %t1290 = arith.maximumf %t1199, %t1199 : vector<4x8xf32>
        scf.yield %t1290 : vector<4x8xf32>
      } else {
        %t1291 = arith.constant dense<49.5> : vector<4x8xf32>
        %t1292 = arith.constant dense<61.5> : vector<4x8xf32>
        %t1293 = arith.maximumf %t1292, %t1284 : vector<4x8xf32>
        %t1294 = arith.subf %t1292, %t1284 : vector<4x8xf32>
        %t1295 = arith.mulf %t1294, %t1294 : vector<4x8xf32>
        %t1296 = arith.constant dense<96.5> : vector<4x8xf32>
        scf.yield %t1296 : vector<4x8xf32>
      }
      %t1297 = scf.if %flag -> (vector<4x8xf32>) {
        %t1298 = arith.addf %tile, %t1287 : vector<4x8xf32>
        %t1299 = arith.addf %t1286, %t1298 : vector<4x8xf32>
        %t1300 = arith.mulf %t1287, %t1286 : vector<4x8xf32>
        %t1301 = arith.subf %t1286, %t1298 : vector<4x8xf32>
        %t1302 = arith.mulf %t1301, %t1298 : vector<4x8xf32>
        scf.yield %t1302 : vector<4x8xf32>
      } else {
        %t1303 = arith.constant dense<2.5> : vector<4x8xf32>
        %t1304 = arith.subf %t1199, %t1287 : vector<4x8xf32>
        %t1305 = arith.maximumf %t1304, %t1303 : vector<4x8xf32>
        %t1306 = arith.constant dense<28.5> : vector<4x8xf32>
        scf.yield %t1306 : vector<4x8xf32>
      }
      %t1307 = scf.if %flag -> (vector<4x8xf32>) {
        %t1308 = arith.mulf %t1286, %t1286 : vector<4x8xf32>
        %t1309 = arith.mulf %t1284, %t1284 : vector<4x8xf32>
        %t1310 = arith.constant dense<40.5> : vector<4x8xf32>
        %t1311 = arith.maximumf %t1297, %t1310 : vector<4x8xf32>
        scf.yield %t1311 : vector<4x8xf32>
      } else {
        %t1312 = arith.constant dense<90.5> : vector<4x8xf32>
        %t1313 = arith.subf %t1297, %t1286 : vector<4x8xf32>
        %t1314 = arith.constant dense<59.5> : vector<4x8xf32>
        %t1315 = arith.mulf %t1313, %t1313 : vector<4x8xf32>
        %t1316 = arith.maximumf %t1315, %t1297 : vector<4x8xf32>
        %t1317 = arith.addf %t1314, %t1316 : vector<4x8xf32>
        scf.yield %t1317 : vector<4x8xf32>
      }
      scf.yield %t1307 : vector<4x8xf32>
    }
    %t1318 = scf.if %flag -> (vector<4x8xf32>) {
      %t1319 = arith.addf %t1283, %tile : vector<4x8xf32>
      %t1320 = arith.constant dense<81.5> : vector<4x8xf32>
      %t1321 = scf.for %t1323 = %zero to %size step %one iter_args(%t1322 = %t1199) -> (vector<4x8xf32>) {
        %t1324 = arith.constant dense<38.5> : vector<4x8xf32>
        %t1325 = arith.subf %t1324, %t1322 : vector<4x8xf32>
        %t1326 = arith.addf %t1325, %t1319 : vector<4x8xf32>
        %t1327 = arith.maximumf %t1324, %t1324 : vector<4x8xf32>
        %t1328 = arith.addf %t1324, %t1322 : vector<4x8xf32>
        %t1329 = arith.constant dense<98.5> : vector<4x8xf32>
        scf.yield %t1329 : vector<4x8xf32>
      }
      %t1330 = scf.for %t1332 = %zero to %size step %one iter_args(%t1331 = %t1199) -> (vector<4x8xf32>) {
        %t1333 = arith.mulf %t1320, %t1319 : vector<4x8xf32>
        %t1334 = arith.constant dense<72.5> : vector<4x8xf32>
        %t1335 = arith.maximumf %t1334, %t1333 : vector<4x8xf32>
        %t1336 = arith.addf %t1333, %t1331 : vector<4x8xf32>
        %t1337 = arith.subf %t1336, %t1334 : vector<4x8xf32>
        %t1338 = arith.addf %t1334, %t1334 : vector<4x8xf32>
        scf.yield %t1338 : vector<4x8xf32>
      }
      scf.yield %t1330 : vector<4x8xf32>
    } else {
      %t1339 = arith.constant dense<30.5> : vector<4x8xf32>
      %t1340 = scf.for %t1342 = %zero to %size step %one iter_args(%t1341 = %tile) -> (vector<4x8xf32>) {
        %t1343 = arith.addf %tile, %t1341 : vector<4x8xf32>
        %t1344 = arith.addf %t1283, %t1343 : vector<4x8xf32>
        %t1345 = arith.maximumf %t1339, %t1343 : vector<4x8xf32>
        %t1346 = arith.maximumf %t1343, %t1341 : vector<4x8xf32>
        %t1347 = arith.subf %t1345, %t1343 : vector<4x8xf32>
        %t1348 = arith.constant dense<28.5> : vector<4x8xf32>
        scf.yield %t1348 : vector<4x8xf32>
      }
      %t1349 = scf.for %t1351 = %zero to %size step %one iter_args(%t1350 = %t1339) -> (vector<4x8xf32>) {
        %t1352 = arith.addf %t1350, %t1350 : vector<4x8xf32>
        %t1353 = arith.mulf %t1339, %t1340 : vector<4x8xf32>
        %t1354 = arith.maximumf %t1352, %t1353 : vector<4x8xf32>
        %t1355 = arith.mulf %t1350, %t1350 : vector<4x8xf32>
        scf.yield %t1355 : vector<4x8xf32>
      }
      %t1356 = scf.for %t1358 = %zero to %size step %one iter_args(%t1357 = %t1283) -> (vector<4x8xf32>) {
        %t1359 = arith.mulf %t1283, %t1340 : vector<4x8xf32>
        %t1360 = arith.mulf %t1357, %t1349 : vector<4x8xf32>
        %t1361 = arith.addf %t1349, %t1349 : vector<4x8xf32>
        scf.yield %t1361 : vector<4x8xf32>
      }
      scf.yield %t1356 : vector<4x8xf32>
    }
    %t1362 = arith.mulf %t1318, %tile : vector<4x8xf32>
    %t1363 = scf.if %flag -> (vector<4x8xf32>) {
      %t1364 = scf.for %t1366 = %zero to %size step %one iter_args(%t1365 = %t1199) -> (vector<4x8xf32>) {
        %t1367 = arith.mulf %t1318, %t1318 : vector<4x8xf32>
        %t1368 = arith.maximumf %t1365, %t1318 : vector<4x8xf32>
        %t1369 = arith.constant dense<22.5> : vector<4x8xf32>
        %t1370 = arith.constant dense<5.5> : vector<4x8xf32>
        %t1371 = arith.addf %t1365, %t1368 : vector<4x8xf32>
        %t1372 = arith.mulf %t1367, %t1370 : vector<4x8xf32>
        scf.yield %t1372 : vector<4x8xf32>
      }
      %t1373 = arith.constant dense<40.5> : vector<4x8xf32>
      %t1374 = scf.for %t1376 = %zero to %size step %one iter_args(%t1375 = %t1283) -> (vector<4x8xf32>) {
        %t1377 = arith.constant dense<88.5> : vector<4x8xf32>
        %t1378 = arith.subf %t1377, %t1373 : vector<4x8xf32>
        %t1379 = arith.constant dense<37.5> : vector<4x8xf32>
        %t1380 = arith.mulf %t1375, %t1379 : vector<4x8xf32>
        %t1381 = arith.subf %t1379, %t1378 : vector<4x8xf32>
        scf.yield %t1381 : vector<4x8xf32>
      }
      %t1382 = arith.constant dense<48.5> : vector<4x8xf32>
      %t1383 = arith.subf %t1373, %t1382 : vector<4x8xf32>
      scf.yield %t1383 : vector<4x8xf32>
    } else {
      %t1384 = scf.if %flag -> (vector<4x8xf32>) {
        %t1385 = arith.constant dense<55.5> : vector<4x8xf32>
        %t1386 = arith.maximumf %t1199, %t1199 : vector<4x8xf32>
        %t1387 = arith.maximumf %t1385, %t1362 : vector<4x8xf32>
        %t1388 = arith.addf %t1362, %t1385 : vector<4x8xf32>
        scf.yield %t1388 : vector<4x8xf32>
      } else {
        %t1389 = arith.addf %t1199, %t1199 : vector<4x8xf32>
        %t1390 = arith.constant dense<51.5> : vector<4x8xf32>
        %t1391 = arith.mulf %t1362, %t1390 : vector<4x8xf32>
        %t1392 = arith.constant dense<71.5> : vector<4x8xf32>
        %t1393 = arith.maximumf %t1362, %t1392 : vector<4x8xf32>
        %t1394 = arith.maximumf %t1390, %t1393 : vector<4x8xf32>
        scf.yield %t1394 : vector<4x8xf32>
      }
      %t1395 = arith.mulf %t1283, %t1384 : vector<4x8xf32>
      %t1396 = scf.for %t1398 = %zero to %size step %one iter_args(%t1397 = %t1362) -> (vector<4x8xf32>) {
        %t1399 = arith.mulf %t1397, %t1395 : vector<4x8xf32>
        %t1400 = arith.subf %t1395, %t1399 : vector<4x8xf32>
        %t1401 = arith.subf %t1384, %t1397 : vector<4x8xf32>
        scf.yield %t1401 : vector<4x8xf32>
      }
      %t1402 = arith.addf %t1318, %t1384 : vector<4x8xf32>
      scf.yield %t1402 : vector<4x8xf32>
    }
    %t1403 = scf.for %t1405 = %zero to %size step %one iter_args(%t1404 = %t1199) -> (vector<4x8xf32>) {
      %t1406 = arith.mulf %t1318, %t1363 : vector<4x8xf32>
      %t1407 = arith.addf %t1362, %t1363 : vector<4x8xf32>
      %t1408 = arith.subf %t1407, %t1363 : vector<4x8xf32>
      scf.yield %t1408 : vector<4x8xf32>
    }
    scf.yield %t1403 : vector<4x8xf32>
  }
  %t1409 = arith.maximumf %tile, %t1248 : vector<4x8xf32>
  %t1410 = scf.for %t1412 = %zero to %size step %one iter_args(%t1411 = %t1409) -> (vector<4x8xf32>) {
    %t1413 = arith.addf %tile, %t1411 : vector<4x8xf32>
    %t1414 = arith.subf %t1409, %t1248 : vector<4x8xf32>
    %t1415 = scf.for %t1417 = %zero to %size step %one iter_args(%t1416 = %t1411) -> (vector<4x8xf32>) {
      %t1418 = arith.subf %t1414, %t1409 : vector<4x8xf32>
      %t1419 = arith.addf %t1418, %t1418 : vector<4x8xf32>
      %t1420 = scf.for %t1422 = %zero to %size step %one iter_args(%t1421 = %t1413) -> (vector<4x8xf32>) {
        %t1423 = arith.mulf %t1416, %t1421 : vector<4x8xf32>
        %t1424 = arith.maximumf %t1416, %t1418 : vector<4x8xf32>
        %t1425 = arith.addf %t1424, %t1423 : vector<4x8xf32>
        scf.yield %t1425 : vector<4x8xf32>
      }
      %t1426 = scf.for %t1428 = %zero to %size step %one iter_args(%t1427 = %t1416) -> (vector<4x8xf32>) {
        %t1429 = arith.mulf %t1420, %t1418 : vector<4x8xf32>
        %t1430 = arith.mulf %t1418, %t1429 : vector<4x8xf32>
        %t1431 = arith.constant dense<51.5> : vector<4x8xf32>
        %t1432 = arith.mulf %t1431, %t1430 : vector<4x8xf32>
        %t1433 = arith.constant dense<47.5> : vector<4x8xf32>
        %t1434 = arith.addf %t1431, %t1432 : vector<4x8xf32>
        scf.yield %t1434 : vector<4x8xf32>
      }
      %t1435 = scf.for %t1437 = %zero to %size step %one iter_args(%t1436 = %t1418) -> (vector<4x8xf32>) {
        %t1438 = arith.mulf %t1418, %t1418 : vector<4x8xf32>
        %t1439 = arith.subf %t1419, %t1438 : vector<4x8xf32>
        %t1440 = arith.addf %t1439, %t1438 : vector<4x8xf32>
        %t1441 = arith.mulf %t1438, %t1426 : vector<4x8xf32>
        %t1442 = arith.addf %t1436, %t1436 : vector<4x8xf32>
        scf.yield %t1442 : vector<4x8xf32>
      }
      scf.yield %t1435 : vector<4x8xf32>
    }
    %t1443 = arith.constant dense<24.5> : vector<4x8xf32>
    %t1444 = scf.for %t1446 = %zero to %size step %one iter_args(%t1445 = %t1411) -> (vector<4x8xf32>) {
      %t1447 = arith.mulf %t1443, %t1445 : vector<4x8xf32>
      %t1448 = arith.addf %t1415, %t1415 : vector<4x8xf32>
      %t1449 = scf.if %flag -> (vector<4x8xf32>) {
        %t1450 = arith.subf %t1447, %t1415 : vector<4x8xf32>
        %t1451 = arith.subf %t1447, %t1448 : vector<4x8xf32>
        %t1452 = arith.addf %t1445, %t1450 : vector<4x8xf32>
        scf.yield %t1452 : vector<4x8xf32>
      } else {
        %t1453 = arith.addf %t1448, %t1445 : vector<4x8xf32>
        %t1454 = arith.mulf %t1445, %t1453 : vector<4x8xf32>
        %t1455 = arith.mulf %t1447, %t1448 : vector<4x8xf32>
        scf.yield %t1455 : vector<4x8xf32>
      }
      %t1456 = arith.maximumf %t1447, %t1448 : vector<4x8xf32>
      %t1457 = arith.maximumf %t1448, %t1456 : vector<4x8xf32>
      scf.yield %t1457 : vector<4x8xf32>
    }
    %t1458 = arith.mulf %t1443, %t1414 : vector<4x8xf32>
    scf.yield %t1458 : vector<4x8xf32>
  }
  %t1459 = arith.maximumf %t1409, %t1410 : vector<4x8xf32>
  %t1460 = arith.subf %t1248, %t1409 : vector<4x8xf32>
  %called = call @layer1(%t1460, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}

func.func @layer11(%tile: vector<4x8xf32>, %out: memref<?xindex>, %size: index, %flag: i1) -> vector<4x8xf32> {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %t1461 = arith.subf %tile, %tile : vector<4x8xf32>
  %t1462 = arith.maximumf %tile, %t1461 : vector<4x8xf32>
  %t1463 = arith.mulf %tile, %t1461 : vector<4x8xf32>
  %t1464 = scf.for %t1466 = %zero to %size step %one iter_args(%t1465 = %t1463) -> (vector<4x8xf32>) {
    %t1467 = arith.maximumf %t1462, %tile : vector<4x8xf32>
    %t1468 = arith.subf %t1462, %t1462 : vector<4x8xf32>
    %t1469 = scf.for %t1471 = %zero to %size step %one iter_args(%t1470 = %t1465) -> (vector<4x8xf32>) {
      %t1472 = arith.subf %t1470, %t1470 : vector<4x8xf32>
      %t1473 = arith.subf %t1472, %t1470 : vector<4x8xf32>
      %t1474 = arith.mulf %t1472, %t1470 : vector<4x8xf32>
      %t1475 = scf.if %flag -> (vector<4x8xf32>) {
        %t1476 = arith.mulf %t1473, %t1474 : vector<4x8xf32>
        %t1477 = arith.subf %t1476, %t1473 : vector<4x8xf32>
        %t1478 = arith.maximumf %t1472, %t1472 : vector<4x8xf32>
        %t1479 = arith.addf %t1474, %t1477 : vector<4x8xf32>
        %t1480 = arith.mulf %t1477, %t1477 : vector<4x8xf32>
        %t1481 = arith.subf %t1477, %t1480 : vector<4x8xf32>
        scf.yield %t1481 : vector<4x8xf32>
      } else {
        %t1482 = arith.addf %t1473, %t1468 : vector<4x8xf32>
        %t1483 = arith.mulf %t1482, %t1472 : vector<4x8xf32>
        %t1484 = arith.addf %t1472, %t1483 : vector<4x8xf32>
        %t1485 = arith.constant dense<94.5> : vector<4x8xf32>
        %t1486 = arith.addf %t1482, %t1474 : vector<4x8xf32>
        %t1487 = arith.mulf %t1482, %t1482 : vector<4x8xf32>
        scf.yield %t1487 : vector<4x8xf32>
      }
      %t1488 = scf.for %t1490 = %zero to %size step %one iter_args(%t1489 = %t1470) -> (vector<4x8xf32>) {
        %t1491 = arith.constant dense<44.5> : vector<4x8xf32>
        %t1492 = arith.mulf %t1475, %t1474 : vector<4x8xf32>
        %t1493 = arith.addf %t1475, %t1475 : vector<4x8xf32>
        %t1494 = arith.mulf %t1492, %t1492 : vector<4x8xf32>
        %t1495 = arith.subf %t1494, %t1493 : vector<4x8xf32>
        %t1496 = arith.maximumf %t1492, %t1495 : vector<4x8xf32>
        scf.yield %t1496 : vector<4x8xf32>
      }
      %t1497 = scf.for %t1499 = %zero to %size step %one iter_args(%t1498 = %t1473) -> (vector<4x8xf32>) {
        %t1500 = arith.addf %t1475, %t1473 : vector<4x8xf32>
        %t1501 = arith.maximumf %t1474, %t1498 : vector<4x8xf32>
        %t1502 = arith.addf %t1501, %t1501 : vector<4x8xf32>
        %t1503 = arith.addf %t1488, %t1500 : vector<4x8xf32>
        scf.yield %t1503 : vector<4x8xf32>
      }
      scf.yield %t1497 : vector<4x8xf32>
    }
    %t1504 = arith.constant dense<61.5> : vector<4x8xf32>
    %t1505 = scf.for %t1507 = %zero to %size step %one iter_args(%t1506 = %t1465) -> (vector<4x8xf32>) {
      %t1508 = scf.for %t1510 = %zero to %size step %one iter_args(%t1509 = %t1504) -> (vector<4x8xf32>) {
        %t1511 = arith.maximumf %t1504, %t1468 : vector<4x8xf32>
        %t1512 = arith.addf %t1509, %t1509 : vector<4x8xf32>
        %t1513 = arith.subf %t1506, %t1512 : vector<4x8xf32>
        %t1514 = arith.addf %t1512, %t1512 : vector<4x8xf32>
        %t1515 = arith.maximumf %t1511, %t1511 : vector<4x8xf32>
        scf.yield %t1515 : vector<4x8xf32>
      }
      %t1516 = scf.for %t1518 = %zero to %size step %one iter_args(%t1517 = %t1506) -> (vector<4x8xf32>) {
        %t1519 = arith.addf %t1517, %t1506 : vector<4x8xf32>
        %t1520 = arith.maximumf %t1504, %t1506 : vector<4x8xf32>
        %t1521 = arith.mulf %t1506, %t1519 : vector<4x8xf32>
        %t1522 = arith.mulf %t1508, %t1517 : vector<4x8xf32>
        scf.yield %t1522 : vector<4x8xf32>
      }
      %t1523 = arith.addf %t1516, %t1508 : vector<4x8xf32>
      %t1524 = arith.mulf %t1504, %t1508 : vector<4x8xf32>
      %t1525 = arith.mulf %t1516, %t1506 : vector<4x8xf32>
      scf.yield %t1525 : vector<4x8xf32>
    }
    %t1526 = arith.constant dense<43.5> : vector<4x8xf32>
    scf.yield %t1526 : vector<4x8xf32>
  }
  %t1527 = arith.addf %t1461, %t1463 : vector<4x8xf32>
  %called = call @layer1(%t1527, %out, %size, %flag) : (vector<4x8xf32>, memref<?xindex>, index, i1) -> vector<4x8xf32>
  return %called : vector<4x8xf32>
}
