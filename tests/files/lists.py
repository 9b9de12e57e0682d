"""Reading team lists as a player does who owns nothing, unless a test says otherwise."""

from heroclix_solo.files.lists import team_list


def read_list(text, owned=None):
    return team_list.read_list(text, owned or {})


def read_list_file(path):
    return team_list.read_list_file(path, {})
