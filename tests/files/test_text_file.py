import pytest

from heroclix_solo.files.errors import BadFile
from heroclix_solo.files.text_file import decode, read_text

TEXT = "Améthyste 41\nJoker’s Thug – 6\n"


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_a_tiny_file_reads_the_same_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "team").write_bytes(TEXT.encode(encoding))
    assert read_text(tmp_path / "team") == TEXT


@pytest.mark.parametrize("name", ["Ñu", "Mjölnir", "Großer Bär", "Bjørn", "Æon", "Señor Muerte®"])
def test_a_few_accents_are_taken_for_western_ones(name):
    text = f"{name} 55\nToad 22\n"
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("孫悟空 50\nベジータ 75\nピッコロ 60\n", "cp932"),
        ("스파이더맨 75\n캡틴 아메리카 68\n", "cp949"),
        ("蜘蛛侠 75\n美国队长 68\n钢铁侠 100\n", "gb18030"),
    ],
)
def test_the_common_east_asian_encodings_are_recognised(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("name", ["Zoë Bügä-Deçlîfü", "Чёрная вдова", "孫悟空", "🔨🐝", "É\0"])
def test_valid_utf_8_is_never_taken_for_anything_else(name):
    text = f"Name,Points\n{name},50\nThor,150\n"
    assert decode(text.encode()) == text.replace("\0", "")


def test_text_in_no_known_encoding_is_refused_with_the_cure(tmp_path):
    (tmp_path / "team").write_bytes(b"Thor \x81\xff 150")
    with pytest.raises(BadFile, match="in UTF-8"):
        read_text(tmp_path / "team")


def test_newlines_are_plain_and_control_characters_are_gone():
    assert decode(b"a\r\nb\rc\x07\n\x1b[31md\x1b[0m\te\x1a") == "a\nb\nc\nd\te"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7 Thor", "not plain text"),
        (bytes(range(100)), "not plain"),
        (b"a" * 101, "too big"),
    ],
    ids=["document", "binary", "big"],
)
def test_a_file_that_cannot_be_a_list_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "team").write_bytes(content)
    with pytest.raises(BadFile, match=cause):
        read_text(tmp_path / "team", limit=100)


def test_a_missing_file_and_a_folder_are_named_as_such(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        read_text(tmp_path / "absent")
    with pytest.raises(BadFile, match="is a folder"):
        read_text(tmp_path)
