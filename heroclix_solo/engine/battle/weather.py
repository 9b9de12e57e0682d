"""Solo Nexus's optional weather."""

from collections.abc import Iterator

from heroclix_solo.engine.battle.charts import Charts, Weather
from heroclix_solo.engine.battle.events import WeatherRolled
from heroclix_solo.engine.battle.state import Battle
from heroclix_solo.engine.dice import Dice, look_up
from heroclix_solo.engine.prompts import Choice, Menu, Prompt, Roll, auto, gives, rolling


def weather_of(charts: Charts, dice: Dice) -> list[Weather]:
    """Return the rows that the dice give. The same result twice counts once."""
    return list(dict.fromkeys(look_up(charts.weather, die) for die in dice))


def notable_weather(charts: Charts, dice: Dice) -> list[Weather]:
    """Return the rows that are worth showing. Clear is left out beside any other kind."""
    rows = weather_of(charts, dice)
    return [row for row in rows if row.name != "Clear"] or rows


def weather_prompt(battle: Battle) -> Prompt | None:
    if not battle.setup.options.weather or battle.weather:
        return None

    def event(dice: Dice, picked: bool = False) -> WeatherRolled:
        return WeatherRolled(
            dice, tuple(row.name for row in weather_of(battle.charts, dice)), picked
        )

    if battle.setup.weather:
        return auto(event(battle.setup.weather))

    def picks() -> Iterator[Choice]:
        for row in battle.charts.weather:
            act = gives(event((row.low, row.low), picked=True))
            yield Choice(f"weather {row.low}", row.name, act, detail=row.text)

    return rolling(
        "weather",
        "Roll twice for the weather, or pick it.",
        Roll(battle.place("weather")),
        lambda dice: [event(dice)],
        Menu("weather", "Pick the weather", picks),
        pause=True,
    )
