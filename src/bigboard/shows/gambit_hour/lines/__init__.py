"""The host's lines."""
