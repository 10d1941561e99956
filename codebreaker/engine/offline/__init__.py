"""What writes the tables and the books. The bot never loads it, and only books need numba."""
