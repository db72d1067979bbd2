"""The same scenes in a terminal, drawn with Rich."""
