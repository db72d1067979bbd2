"""How bots play High Rollers."""
