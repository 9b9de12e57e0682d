"""Starting a phased war, with a plan for the player to accept or change."""

from collections.abc import Collection
from pathlib import Path

from heroclix_solo.engine.battle.charts import Difficulty
from heroclix_solo.engine.builder.pool import Pool
from heroclix_solo.engine.campaign.rules import Rules
from heroclix_solo.engine.catalogue import Catalogue
from heroclix_solo.engine.city.city import City
from heroclix_solo.engine.errors import Refused
from heroclix_solo.engine.records import evolve, record
from heroclix_solo.engine.text import LONGEST_NAME, counted, valid_name
from heroclix_solo.engine.war.drafting import draft
from heroclix_solo.engine.war.events import WarBegan
from heroclix_solo.engine.war.state import Side
from heroclix_solo.files.city import new_york
from heroclix_solo.game import chance, figures
from heroclix_solo.game.session import Game
from heroclix_solo.game.starting import commanders


@record
class NewWar:
    rules: Rules
    source: str  # of the figures: "collection", "practice" or a file
    games: int | None = None  # 2, 3 or 7; None is the most that fit
    build: int | None = None  # of the first games; None suits it to the collection
    city: City | None = None
    name: str = ""
    opponents: Collection[int] = ()  # the sides that the app commands, from 1
    difficulty: Difficulty = "normal"
    seed: int | None = None
    path: Path | None = None


def offered_war(folder: Path, new: NewWar, seed: int, notices: list[str]) -> WarBegan:
    """Nothing is saved. `notices` is told what the collection could not do."""
    if not set(new.opponents) <= {1, 2}:
        raise Refused("A war has two sides. Give the app side 1 or side 2.")
    rules, city = new.rules, new.city or new_york()
    entries = figures.read_figures(new.source, folder, notices)
    offers = list(Catalogue(lambda: entries, factions=rules.factions).offers.values())
    sides = [Side("s1", "Heroes", "hero"), Side("s2", "Villains", "villain")]
    if not Pool(offers, 0).has_both_sides():
        sides = [Side("s1", "The Alliance"), Side("s2", "The Coalition")]
    for at, temperament in commanders(seed, new.opponents).items():
        sides[at - 1] = evolve(sides[at - 1], commander=temperament, difficulty=new.difficulty)
    began = WarBegan(
        valid_name(new.name or f"The War on {city.name}"[:LONGEST_NAME]),
        tuple(sides),
        (),
        rules.charts,
        evolve(rules.house.options, weather=True),
        rules.factions,
        city,
        chance.number(str(seed), "war") % 10**8,
    )
    games = tuple(draft(began.begin(), offers, new.games, new.build).games.values())
    if not games[0].forces["s1"].figures:
        notices.append("The collection is too small for a war. Paste forces, or add figures.")
    elif new.games not in (None, len(games)) or new.build not in (None, games[0].build):
        fits = f"{counted(len(games), 'game')}, from {games[0].build} points"
        notices.append(f"The nearest war that the collection can fill has {fits}.")
    return evolve(began, games=games)


def start_war(folder: Path, new: NewWar, notices: list[str]) -> Game:
    seed = chance.fresh_seed() if new.seed is None else new.seed
    return Game.start(offered_war(folder, new, seed, notices), folder, seed, new.path, new.source)
