"""Text below the operation: holes, and lossless trees of tokens and brackets."""
