"""The built-in predicates, one to a file, written on the public interface of `reducer`."""
