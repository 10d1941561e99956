"""The conversation: a cog for each feature, what messages look like, and their words."""
