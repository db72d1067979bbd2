"""Chooses the question, prize or face that a script asks for, from the chosen packs."""
