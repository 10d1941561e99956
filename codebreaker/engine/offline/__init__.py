"""The search that writes the books. It alone needs numba, and the bot never loads it."""
