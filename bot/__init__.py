"""The process: its command line, its settings, the Discord client and the demo."""

__version__ = "4.0.0"  # as in pyproject.toml. A bare copy has no metadata to read it from.
