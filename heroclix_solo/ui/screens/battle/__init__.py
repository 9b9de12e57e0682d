"""The screens of a battle: the muster deck, the turn tracker and the summary."""
