"""Which edits to try next. Nothing here knows a format."""
