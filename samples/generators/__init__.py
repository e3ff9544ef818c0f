"""Write the samples' inputs again: `python -m samples.generators`."""
