"""Evaluate a Triton kernel on the CPU, from its TTIR or TTGIR in generic syntax. Layouts change no value."""
