"""Packs of questions and prizes: their format, finding them, and editing the host's own."""
