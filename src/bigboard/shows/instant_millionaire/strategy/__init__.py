"""How bots play Instant Millionaire."""
