"""How bots play The Big Gambit Hour."""
