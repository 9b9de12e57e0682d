"""The collection, the saved games and the manual."""
