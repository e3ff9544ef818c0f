"""What is known about particular operations. Everything else is read by its shape alone."""

import re

FUNCTION = re.compile(r"(?:^|\.)(?:func|function)$")
CALL = re.compile(r"^(?:\w+\.)?call$")
RETURN = re.compile(r"^(?:\w+\.)?[rR]eturn(?:Value)?$")
TERMINATOR = re.compile(r"(?:^|[._])(?:yield|[rR]eturn|terminator|condition|unreachable|output|in_parallel|end)$")
CONSTANT = re.compile(r"\.(?:[cC]onst(?:ant)?(?:_shape|\.\w+)?|poison|undef|zero|addressof)$")
CONTAINER = re.compile(r"(?:^|\.)module$")

JUMPS = {"cf.br", "llvm.br", "spirv.Branch"}
BRANCHES = JUMPS | {"cf.cond_br", "llvm.cond_br", "spirv.BranchConditional", "cf.switch", "llvm.switch"}

LOOPS = {"scf.for", "affine.for"}
CONDITIONALS = {"scf.if", "affine.if"}
CHOICES = CONDITIONALS | {"scf.index_switch", "scf.execute_region"}
# These see outer values, and where their blocks end in no terminator, one is implied.
TRANSPARENT = LOOPS | CHOICES | {"scf.while", "scf.forall", "scf.parallel", "affine.parallel"}

# How to find a result's type where the text gives no function type.
INDEX_RESULTS = re.compile(
    r"^(?:affine\.(?:apply|min|max|\w*linearize_index)|\w+\.(?:dim|rank)|linalg\.index|vector\.vscale"
    r"|gpu\.\w+_(?:id|dim|size)|index\.(?!cmp|bool|cast)\w+|memref\.extract_aligned_pointer_as_index)$"
)
COMPARISONS = {"arith.cmpi", "arith.cmpf", "llvm.icmp", "llvm.fcmp", "index.cmp", "math.isnan", "math.isinf"}
ELEMENT_RESULTS = {
    "memref.load",
    "affine.load",
    "tensor.extract",
    "vector.extractelement",
    "llvm.extractelement",
}
LAST_TYPE_RESULTS = {
    "arith.select", "llvm.select", "vector.load", "vector.transfer_read", "affine.vector_load",
}  # fmt: skip
# Their text holds the type of an operand, which the result's does not equal.
UNTYPED_RESULTS = re.compile(r"llvm\.extractvalue|\w+\.(?:async_|tc_gen5|tmem_store|buffer_load_to_local)")
# In these dialects, a lone type after the colon is the result's.
PLAIN_DIALECTS = {
    "arith",
    "math",
    "llvm",
    "tt",
    "ttg",
    "triton_gpu",
    "tensor",
    "memref",
    "vector",
    "ub",
    "scf",
}

# Types whose values must come from one particular kind of operation.
IRREPLACEABLE = re.compile(r"!tosa\.shape|token\b|!transform\.|!pdl\.")

# Letters for the axes of the operands and then the results.
AXES = {
    "tt.dot": ("mk", "kn", "mn", "mn"),
    "linalg.matmul": ("mk", "kn", "mn", "mn"),
    "linalg.batch_matmul": ("bmk", "bkn", "bmn", "bmn"),
    "tosa.matmul": ("bmk", "bkn", "", "", "bmn"),
}
RESHAPES = {"tt.reshape", "vector.shape_cast", "tensor.collapse_shape", "memref.collapse_shape"}
BITCASTS = re.compile(r"\.bitcast$")
WIDENS = re.compile(r"\.(?:ext(?:si|ui|f)|[sz]ext|fpext)$")
NARROWS = re.compile(r"\.(?:trunc[if]?|fptrunc)$")

# How many leading operands an operation needs; the rest can go, from the end.
REQUIRED_OPERANDS = {"tt.load": 1, "tt.store": 2}

# Attributes that operations or compilers cannot do without.
REQUIRED_ATTRIBUTES = {
    "acc_type", "axis", "border", "callee", "dilation", "dim", "dimension", "dimensions", "end", "function_type",
    "gpu.container_module", "transform.with_named_sequence",
    "indexing_maps", "iterator_types", "kernel", "max_val", "min_val", "offsets",
    "operandSegmentSizes", "operand_segment_sizes", "order", "pad", "perms", "predicate", "sizes", "start",
    "stride", "strides", "sym_name", "value", "values", "num", "pure", "libname", "libpath", "symbol",
    "num-ctas", "num-warps", "target", "threads-per-warp",
}  # fmt: skip
OPTIONAL_CLAUSES = re.compile(
    r"\s(?:fastmath|overflow)<[^<>]*>|,?\s(?:evictionPolicy|cacheModifier|inputPrecision) = \w+"
    r"|\s(?:inbounds|nuw|nsw|exact|disjoint|nneg|volatile)\b(?! =)"
)
