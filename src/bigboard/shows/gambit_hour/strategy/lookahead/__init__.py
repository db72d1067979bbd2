"""Looks ahead over the cards not yet seen, one game to a file. None of it is exact."""
