"""The log of a game: its story, tables and charts."""
