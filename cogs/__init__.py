"""The commands and buttons. Each module is a cog and an extension; the folders are helpers."""
