"""The steps that every game shares: finding it, making a move, and showing the board."""
