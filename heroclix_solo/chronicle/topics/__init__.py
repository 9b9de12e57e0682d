"""The words for every event, a file to each topic. `wording.py` finds the files by itself."""
