"""Where results go: files, resume state, events and the `Result`."""
