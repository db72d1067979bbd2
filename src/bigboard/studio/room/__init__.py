"""One episode being played. Nothing here does I/O or reads a clock."""
