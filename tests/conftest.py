import gc

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")
gc.set_threshold(20_000)  # as in play; the default slows the screens' tests by a tenth
pytest.register_assert_rewrite("tests.support", "tests.engine.random_play")


def pytest_configure(config):
    config.addinivalue_line("markers", "section(*numbers): the campaign rules' sections it tests")


@pytest.fixture(autouse=True)
def _own_saves_folder(tmp_path_factory, monkeypatch):
    """No test can touch the player's games."""
    monkeypatch.setenv("HEROCLIX_SOLO_SAVES", str(tmp_path_factory.mktemp("saves")))
    state = str(tmp_path_factory.mktemp("state"))
    monkeypatch.setenv("XDG_STATE_HOME", state)
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", state)  # the same, on Windows


@pytest.fixture
def quick_disk(monkeypatch):
    """For tests that save thousands of moves, and do not ask what outlasts a power cut."""
    monkeypatch.setattr("os.fsync", lambda _: None)
