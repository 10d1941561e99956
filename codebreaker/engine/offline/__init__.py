"""Builds the tables and the books. The bot never loads this package. Only books need numba."""
