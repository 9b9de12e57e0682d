"""The errors that a player is meant to see."""


class Problem(Exception):
    """Something the player can put right. The message names the cause and the cure."""

    def told(self, name: str = "") -> str:
        """Return the message for a screen. A problem with a file calls that file by `name`."""
        return str(self)


class Refused(Problem):
    """A move that the rules do not allow. Nothing has changed."""
