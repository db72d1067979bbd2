"""The pictures and sounds in packs."""
