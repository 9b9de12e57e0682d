"""Tables of figures, as people keep them: CSV, TSV, XLSX, ODS, JSON and pasted text.

`reading` turns a file into a `Table`, `columns` guesses what each column holds, and `rows` makes
entries of the rows.
"""
