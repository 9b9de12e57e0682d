"""A game's title, and where it stands, in a few words."""

from heroclix_solo.engine import api

title, stands = api.title, api.status
