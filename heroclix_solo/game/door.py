"""The Dimension Door, which sends a figure from one campaign to another as a traveller's file.

The save is the record of who has left, and the files are kept in step with it.
"""

from pathlib import Path
from typing import cast

from heroclix_solo.chronicle.careers import traveller_career
from heroclix_solo.engine.campaign.benefits import traveller_id
from heroclix_solo.engine.campaign.events.members import MemberLeft
from heroclix_solo.engine.campaign.state import Campaign
from heroclix_solo.engine.catalogue import Traveller
from heroclix_solo.engine.history import History, Node
from heroclix_solo.files.travellers import recall_traveller, traveller_path, write_traveller


def departures(node: Node) -> dict[str, int]:
    """Return the figures that leave by the Door in this step, each with its event's index."""
    return {
        event.figure: index
        for index, event in enumerate(node.step.events)
        if isinstance(event, MemberLeft) and event.why == "travelled"
    }


def reconcile(history: History, folder: Path) -> None:
    """Write the file of everyone who has left, and remove it for a sending that was undone.

    This runs after such a step and whenever the game opens, so a crash in between loses nobody.
    """
    campaign = cast(Campaign, history.state)  # No other game has a departure.
    recalled = {figure for _, node in history.abandoned() for figure in departures(node)}
    for node in history.backwards():
        for figure, index in departures(node).items():
            recalled.discard(figure)
            who = traveller_id(campaign, figure)
            if not traveller_path(folder, who).exists():
                member = cast(Campaign, history.state_before(node, index)).member(figure)
                traveller = Traveller(
                    who, member.figure, member.identity, member.source, campaign.name
                )
                write_traveller(folder, traveller_career(history, traveller))
    for figure in recalled:
        recall_traveller(folder, traveller_id(campaign, figure))
