"""Dialogs. Each returns a typed answer, or None if Esc closes it."""
