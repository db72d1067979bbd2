"""The pictures in packs."""
