"""Anything with rows and columns: what each column holds, and the entries that the rows make."""
