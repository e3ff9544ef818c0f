target triple = "x86_64-pc-linux-gnu"

@wakeups = external addrspace(257) global i64
@probes = constant ptr addrspacecast (ptr addrspace(257) @wakeups to ptr)
