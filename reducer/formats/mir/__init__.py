"""Machine IR: generic, selected, and after register allocation."""
