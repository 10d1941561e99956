"""`codebreaker demo`: the real cogs and SQLite, behind simcord's Discord in a browser."""
