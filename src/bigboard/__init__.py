"""Big Board: a game-show studio for your living room."""
