"""The conversation. Each module here is a cog and an extension; the folders are what they use."""
