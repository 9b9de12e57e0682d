import pytest


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch):
    """A test presses Space faster than any finger, and must not depend on the user's theme."""
    monkeypatch.setattr("heroclix_solo.ui.keyboard.REPEAT_TO", 0)
    monkeypatch.delenv("TEXTUAL_THEME", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
