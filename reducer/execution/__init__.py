"""Process control: the pool of workers, and the runs that they watch."""
