"""Reaching Discord: logging in, and staying connected."""
