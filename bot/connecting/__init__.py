"""Reaching Discord: logging in, staying connected, and registering the commands."""
