"""Team lists, as people write them.

`team_list` is the way in. It hands a table to `table_rows`, and other text to `reader`, which
tells the steps that follow. `reading` holds the result, and `editing` changes a list's text.
"""
