"""Widgets that any screen can compose. They take `Content`, so no text is read as markup."""
