"""What can happen in a campaign. Each event carries its own bookkeeping, in `apply`.

A new event goes in the module of its subject: rounds, teams, members, places, missions or turf.
"""
