"""Random legal moves, for the property tests and for playing on from odd saves."""

from heroclix_solo.engine import api
from heroclix_solo.engine.campaign.house import HOUSE_RULES

TYPED = [("Imp", "9"), ("Boss", "20", "leadership"), ("Thug", "6", "x2"), ("Pyro", "30", "fire")]
RARE = {"finish", "call-time", "give-up", "destroy", "dismiss", "fewer-teams"}


def listed_move(game, rng):
    """A listed move that takes nothing more, which is never to be refused."""
    at_table = api.table_menus(game.state) if rng.random() < 0.4 else []
    menus = [menu for menu in at_table or game.prompt.menus if menu.listed]
    rng.shuffle(menus)
    for menu in menus:
        if menu.verb in RARE and rng.random() < 0.8:
            continue
        if choices := [choice for choice in menu.legal() if not choice.takes]:
            return rng.choice(choices).move
    return ("next",)


def risky_move(game, rng):
    """Anything else that a player might try. It may be refused."""
    prompt, die = game.prompt, lambda: str(rng.randint(1, 6))
    if prompt.budget and rng.random() < 0.8:
        ids = [pick.id for pick in prompt.budget.picks if rng.random() < 0.6]
        return (prompt.default[0], *ids)
    if rng.random() < 0.35:
        switch = rng.choice(["on", "off", "off"])
        return rng.choice(
            [
                ("dice", die(), die()),
                ("dice", die()),
                ("own-dice", switch),
                ("own-cards", switch),
                ("overrule", die()),
                ("note", "Remember this"),
                ("undo",),
                ("redo",),
                ("rules", rng.choice(["book", "fast", "endless", "turf"])),
            ]
        )
    everything = [
        *prompt.menus,
        *api.table_menus(game.state),
        *api.correction_menus(game.state, game.catalogue),
    ]
    menu = rng.choice([menu for menu in everything if menu.verb != "finish"])
    choices = list(menu.choices())
    if not choices:
        return (menu.verb,)
    choice = rng.choice(choices)
    return (*choice.move, *(_words(choice, prompt, rng) if choice.takes else ()))


def _words(choice, prompt, rng):
    verb = choice.move[0]
    if verb == "roll":
        return [str(rng.randint(1, 6)) for _ in range(prompt.roll.count)]
    if verb == "house":
        values = list(HOUSE_RULES[choice.move[1]].choices)
        return [rng.choice(values or ["0", "2", "90"])]
    if verb == "add":
        return rng.choice(TYPED)
    if choice.takes == "number":
        return [rng.choice(["0", "7", "120", "400"])]
    return [rng.choice(["Kingpin", "Cloak & Dagger", "A [/", "Red", "s2"])]
