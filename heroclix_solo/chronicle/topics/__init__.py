"""The words that have to be worked out, with a file for each topic. `wording.py` has the rest."""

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
from heroclix_solo.chronicle.wording import TELLERS, Wording, from_row
from heroclix_solo.engine.events import Event
from heroclix_solo.engine.history import kind_of


def wording_of(event: Event, names: Names) -> Wording:
    return TELLERS.get(kind_of(type(event)), from_row)(event, names)
