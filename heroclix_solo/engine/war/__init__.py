"""Solo Nexus's phased war: a plan of games, whose survivors fight on. Start at `flow.py`."""
