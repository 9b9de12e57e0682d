"""The game's history in words and tables. Nothing here is stored: it is all read from the events.

- `wording.py` gives each event its `Wording`, from `data/wordings/` or a function in `topics/`.
- `sentences` joins the events that belong together, and `narrator` speaks for a game in play.
- `story/` writes the chapters, each battle's account, each figure's page and the epilogue.
- `fights`, `ledger`, `careers` and `standings` gather the same events, and count them.
- `exports/` has a `Report`, and a writer for each format.
- `timeline` is an index of the events, and `names` knows what each id is called.
"""

# The log's formats, with their suffixes. They are named here so that a start loads no writer.
FORMATS = {"text": ".txt", "markdown": ".md", "html": ".html", "csv": ".csv", "json": ".json"}
