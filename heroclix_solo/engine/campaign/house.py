"""The house rules. Each is a key under [house] in a rule file, and a row on screen.

The defaults are the `book` preset. engine/settings.py explains the declarations.
"""

from typing import Literal

from attrs import fields_dict

from heroclix_solo.engine.battle.charts import (
    DIFFICULTIES,
    EDITIONS,
    Difficulty,
    Edition,
    Length,
    Options,
)
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.settings import (
    BATTLE,
    CAMPAIGN,
    EVERY_GAME,
    NameList,
    Number,
    Setting,
    Switch,
    setting,
    settings_of,
)
from heroclix_solo.engine.text import one_line

IN_OR_OUT = {"on": "in", "off": "out"}


@record
class HouseRules:
    starting_rp: int = setting(
        60, Number("Starting RP", "What a new team has to spend.", 0, 99_999)
    )
    income: int = setting(
        0, Number("Income per round", "RP that every team gains each round.", 0, 99_999)
    )
    standard_results: Literal["mission", "every_battle"] = setting(
        "mission",
        Setting(
            "Standard Results",
            "Which wins earn a roll for RP and permits.",
            choices={"mission": "where the mission says", "every_battle": "every battle"},
        ),
    )
    mall: bool = setting(
        False, Switch("Mall", "A location that gives RP or permits.", choices=IN_OR_OUT)
    )
    dimension_door: bool = setting(
        False,
        Switch(
            "Dimension Door", "A location that links this campaign to others.", choices=IN_OR_OUT
        ),
    )
    safe_rounds: int = setting(
        0, Number("Safe rounds", "Opening rounds in which no Headquarters can be attacked.", 0, 999)
    )
    wounded_sit_out: Literal["next_round", "this_round_too"] = setting(
        "next_round",
        Setting(
            "Wounded sit out",
            "When a wounded figure cannot fight.",
            choices={"next_round": "next round", "this_round_too": "this round too"},
        ),
    )
    leaderless_rounds: int = setting(
        3,
        Number("Rounds without a leader", "Full rounds that a team lasts with no leader.", 0, 999),
    )
    permits_last: Literal["next_round", "aftermath"] = setting(
        "next_round",
        Setting(
            "Permits last",
            "How long a permit to recruit can be kept.",
            choices={"next_round": "through next round", "aftermath": "this aftermath only"},
        ),
    )
    end: Literal["last_standing", "rounds", "never"] = setting(
        "last_standing",
        Setting(
            "End",
            "What ends the campaign. If nothing does, fallen teams restart.",
            choices={
                "last_standing": "last team standing",
                "rounds": "after a set number of rounds",
                "never": "never",
            },
        ),
    )
    rounds: int = setting(
        12,
        Number(
            "Set number of rounds",
            "The campaign's length, if it ends after a set number.",
            1,
            9_999,
        ),
    )
    mustering: bool = setting(
        True,
        Switch("Mustering", "Figures arrive card by card, not all at the start.", games=EVERY_GAME),
    )
    combat_events: bool = setting(
        True,
        Switch("Combat Events", "Doubles on the Deployment Dice bring an event.", games=EVERY_GAME),
    )
    weather: bool = setting(
        False,
        Switch(
            "Weather",
            "Each battle starts with a roll for the weather outdoors.",
            games=BATTLE + CAMPAIGN,
        ),
    )
    length: Length = setting(
        "full",
        Setting(
            "Length",
            "An evening has ten turns after the deck, capped events and a rout.",
            choices={"evening": "an evening", "full": "full, as published"},
            games=EVERY_GAME,
            flag="--length",
        ),
    )
    edition: Edition = setting(
        "classic",
        Setting(
            "Edition",
            "The rules of Heroclix that you play, for Leadership and pushing.",
            choices={key: f"{key.capitalize()} ({each.years})" for key, each in EDITIONS.items()},
            games=EVERY_GAME,
            flag="--edition",
        ),
    )
    sets: tuple[str, ...] = setting(
        (), NameList("Sets", "The sets to recruit from, with commas between, or all.")
    )
    sides_apart: bool = setting(
        False, Switch("Heroes and villains apart", "No team has both heroes and villains.")
    )
    size: int = setting(
        0,
        Number(
            "Battle size",
            "Points a side at a Street Corner, with RP to match. 0 is the book's.",
            0,
            9_999,
            flag="--size",
        ),
    )
    auto_size: bool = setting(
        False, Switch("Size to the collection", "With no battle size, take one that suits it.")
    )
    hired_help: bool = setting(
        False, Switch("Hired help", "A small or outmatched force is made up for the battle.")
    )
    turf: bool = setting(
        False, Switch("Turf", "The city is fought over, one neighbourhood at a time.")
    )
    showdown: int = setting(
        0,
        Number(
            "Showdown after round",
            "All then fight the leader, for the city. 0 is none.",
            0,
            999,
        ),
    )
    histories: bool = setting(
        False, Switch("Histories", "Figures earn edges, scars and grudges, and can be captured.")
    )
    opponent: bool = setting(
        False,
        Switch(
            "Opponent",
            "The app commands the enemy at the table. Off, you play both.",
            games=BATTLE + CAMPAIGN,
        ),
    )
    difficulty: Difficulty = setting(
        "normal",
        Setting(
            "Difficulty",
            "How hard the forces that the app commands are to beat.",
            choices={level: level for level in DIFFICULTIES},
            games=EVERY_GAME,
            flag="--difficulty",
        ),
    )

    @property
    def options(self) -> Options:
        """The rules that a battle keeps for itself, which have the same names there."""
        return Options(**{key: getattr(self, key) for key in fields_dict(Options)})

    def changed(self, key: str, text: str) -> "HouseRules":
        """Return these rules with one of them set to what the player typed."""
        return evolve(self, **{key: HOUSE_RULES[key].read(one_line(text))})

    def shown(self, key: str) -> str:
        return HOUSE_RULES[key].show(getattr(self, key))


HOUSE_RULES = settings_of(HouseRules)
