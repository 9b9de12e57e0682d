"""Keeping the player's text from running as a formula in a spreadsheet."""

_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def _is_risky(text: str) -> bool:
    # Looking past apostrophes guards a text that only looks guarded, so the inverse is exact.
    return text.lstrip("' \t\r\n").startswith(_FORMULA)


def inert(text: str) -> str:
    """Returns the text as a CSV cell that a spreadsheet shows and does not run."""
    return f"'{text}" if _is_risky(text) else text


def unguarded(cell: str) -> str:
    """Undoes `inert`."""
    return cell[1:] if cell.startswith("'") and _is_risky(cell) else cell
