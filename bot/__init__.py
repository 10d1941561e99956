"""The process: its command line, its settings, the Discord client and the demo."""
