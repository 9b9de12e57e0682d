from pathlib import Path
from random import Random

import pytest

from heroclix_solo.check import check
from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.tables.reading import read_collection_file
from heroclix_solo.files.text_file import decoded, read_text
from tests.files.lists import read_list_file

TEXT = "Améthyste 41\nJoker’s Thug – 6\n"


def decode(data):
    return decoded(data, Path("team.txt"), [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_tiny_file_reads_the_same_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "team").write_bytes(TEXT.encode(encoding))
    assert read_text(tmp_path / "team", warnings := []) == TEXT
    assert bool(warnings) == (encoding == "cp1252")


@pytest.mark.parametrize("name", ["Ñu", "Mjölnir", "Großer Bär", "Bjørn", "Æon", "Señor Muerte®"])
def test_a_few_accents_are_taken_for_western_ones(name):
    text = f"{name} 55\nToad 22\n"
    assert decode(text.encode("cp1252")) == text


def test_western_punctuation_alone_garbles_no_name_and_needs_no_warning():
    decoded("Joker’s Thug – 6\n".encode("cp1252"), Path("team.txt"), warnings := [])
    assert warnings == []


@pytest.mark.parametrize("read", [read_list_file, read_collection_file])
@pytest.mark.parametrize(
    "names",
    [
        "Чёрная вдова,50\nЛоки,60".encode("cp1251"),
        "Señor Muerte,50\nMjölnir,60".encode("mac-roman"),
        "孫悟空,50\nベジータ,60".encode("cp932"),
        "Mjölnir,50\n".encode() + "Bjørn,60".encode("cp1252"),
        "Fête Foraine,50\nToad,60".encode("mac-roman"),
    ],
    ids=["cyrillic", "mac", "japanese", "mixed", "undefined byte"],
)
def test_names_are_never_garbled_without_a_word_of_the_cure(tmp_path, read, names):
    (tmp_path / "mine.csv").write_bytes(b"Name,Points\n" + names)
    reading = read(tmp_path / "mine.csv")
    assert [entry.points for entry in reading.entries] == [50, 60]
    said = reading.warnings[0]
    assert all(word in said for word in ("mine.csv", "Windows-1252", "look wrong", "in UTF-8"))


@pytest.mark.parametrize(
    "name", ["Zoë Bügä-Deçlîfü", "Чёрная вдова", "孫悟空", "🔨🐝", "É\0", "Zoë™"]
)
def test_valid_utf_8_is_never_taken_for_anything_else(name):
    text = f"Name,Points\n{name},50\nThor,150\n"
    assert decode(text.encode()) == text.replace("\0", "")


def test_newlines_are_plain_and_control_characters_are_gone():
    assert decode(b"a\r\nb\rc\x07\n\x1b[31md\x1b[0m\te\x1a") == "a\nb\nc\nd\te"


@pytest.mark.parametrize(
    "content", [b"%PDF-1.7 Thor", bytes(range(256)), Random(1).randbytes(2000)]
)
def test_a_file_that_is_no_text_is_refused_with_the_cause(tmp_path, content):
    (tmp_path / "team").write_bytes(content)
    with pytest.raises(BadFile, match="not plain text"):
        read_list_file(tmp_path / "team")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "team").write_bytes(b"a" * 101)
    with pytest.raises(BadFile, match="too big"):
        read_text(tmp_path / "team", [], limit=100)


def test_a_missing_file_and_a_folder_are_named_as_such(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        read_text(tmp_path / "absent", [])
    with pytest.raises(BadFile, match="is a folder"):
        read_text(tmp_path, [])


@pytest.mark.parametrize(
    "text",
    [
        "# Règles de la maison\n[house]\nincome = 10\n",
        '{"type": "Polygon", "name": "Montréal", "coordinates": [[[0, 0], [1, 0], [1, 1]]]}',
    ],
    ids=["rules", "map"],
)
def test_a_rule_file_and_a_map_get_the_warning_too(tmp_path, text):
    (tmp_path / "mine").write_bytes(text.encode("cp1252"))
    assert "Windows-1252" in check(tmp_path / "mine", tmp_path).warnings[0]


@pytest.mark.parametrize("read", [read_list_file, read_collection_file])
@pytest.mark.parametrize("text", ["Points\n50\n60 pts\n", "cost\r\n\r\n125/80", '"Pts"\n"50"\n'])
def test_a_column_of_costs_alone_is_refused_for_want_of_names(tmp_path, read, text):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(BadFile, match="no names"):
        read(tmp_path / "mine.csv")
