@wakeups = external addrspace(257) global i64
@probes = constant ptr addrspacecast (ptr addrspace(257) @wakeups to ptr)
