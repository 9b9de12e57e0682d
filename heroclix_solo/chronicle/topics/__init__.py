"""The words for every event, with a file for each topic. `wording.py` shows how to add some."""

# Importing a topic registers its functions.
from heroclix_solo.chronicle.names import Names
from heroclix_solo.chronicle.topics import (  # noqa: F401
    asides,
    battle_deeds,
    battle_endings,
    battle_figures,
    battle_turns,
    campaign_histories,
    campaign_members,
    campaign_missions,
    campaign_places,
    campaign_rounds,
    campaign_teams,
    war,
)
from heroclix_solo.chronicle.wording import TELLERS, Wording
from heroclix_solo.engine.events import Event


def wording_of(event: Event, names: Names) -> Wording:
    return TELLERS[type(event)](event, names)
