from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oldmaid.engine.faults import BadInput, Place
from oldmaid.inputs.decoding import decode
from oldmaid.messages import describe, describe_all
from support.rulesets import complaint

OTHERS = [
    ("windows-1250", "cp1250", "łódź"),
    ("windows-1250", "cp1250", "ryś, koń"),
    ("windows-1250", "cp1250", "kočka"),
    ("windows-1250", "cp1250", "erdő"),
    ("windows-1251", "cp1251", "кошка"),
    ("windows-1253", "cp1253", "γάτα"),
    ("windows-1254", "cp1254", "balık"),
    ("windows-1255", "cp1255", "חתול"),
    ("windows-1256", "cp1256", "قطة"),
    ("macintosh", "mac_roman", "bébé"),
    ("macintosh", "mac_roman", "niño"),
    ("macintosh", "mac_roman", "Tür"),
    ("shift-jis", "cp932", "さかな①"),
    ("gbk", "gbk", "小狗"),
    ("euc-kr", "cp949", "고양이"),
]
WESTERN = [
    "l’été, Noël, sœur, où, poème, deuxième, Suède",
    "¿Qué tal? ¡Hola! año, pingüino, 1º",
    "maçã, irmãs, lições, avô",
    "„Tür“, Straße, ÄÖÜ",
    "più, così, perché",
    "blåbær, sø, pää",
    "þú, maður, nýr",
    "3 × 4, a÷b, 25°C, 5 µm, cm³, x²y³, ½ cup, £5, 2 € – café…",
]


def list_with(cell):
    return f'one,un\ntwo,"{cell}"\nthree,trois\n'


@pytest.mark.parametrize(("name", "codec", "cell"), OTHERS)
def test_an_older_encoding_is_named_with_a_cell_and_can_be_chosen(read, name, codec, cell):
    data = list_with(cell).encode(codec)
    (note,) = (describe(note) for note in read(data).notes if note.name == "read-as")
    assert note.startswith("p.csv, line 2: This file is not Unicode")
    assert "--encoding" in note
    chosen = read(data, encoding=name)
    assert chosen.pack.faces["2b"].label == cell
    assert "read-as" not in [note.name for note in chosen.notes]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("windows-1250", "wąż mięso żółw książka"),
        ("windows-1251", "кошка собака яблоко дерево"),
        ("windows-1253", "γάτα σκύλος μήλο δέντρο"),
        ("windows-1254", "balık ağaç kuş ışık"),
        ("windows-1256", "قطة كلب تفاحة شجرة الشمس القمر"),
        ("shift-jis", "猫と犬 りんご 学校の先生 バナナ"),
        ("euc-kr", "고양이 사과 나무 바다"),
    ],
)
def test_a_list_in_a_common_code_page_reads_unasked(read, name, words):
    rows = zip(words.split(), ("one", "two", "three", "four", "five", "six"), strict=False)
    reading = read("".join(f"{word},{other}\n" for word, other in rows).encode(name))
    assert [first.label for first, _ in reading.pack.groups] == words.split()
    assert f"read as {name}, which gives “{words.split()[0]}”" in describe(reading.notes[1])


def test_a_wrong_guess_shows_the_next_likeliest(read):
    said = describe(read(list_with("łódź").encode("cp1250")).notes[1])
    assert "--encoding windows-1250 gives “łódź”" in said


@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
@pytest.mark.parametrize("start", ["BMW", "ID3", "GIF89a"])
def test_a_list_that_starts_like_a_picture_or_a_song_is_text(read, start, codec):
    reading = read(f"{start},é\nb,c\nd,e\n".encode(codec), header=False)
    assert [face.label for face in reading.pack.groups[0]] == [start, "é"]


@pytest.mark.parametrize("cell", WESTERN)
def test_western_files_read_unasked(read, cell):
    assert read(list_with(cell).encode("cp1252")).pack.faces["2b"].label == cell


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_as_unicode_still_reads(read, codec):
    assert (
        read(list_with("ねこ").encode(codec), encoding="Shift_JIS").pack.faces["2b"].label == "ねこ"
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("shift-jiss", "Did you mean “shift-jis”"),
        ("rot13", "unknown encoding"),
        ("utf-8", "not in utf-8"),
        ("ascii", "--encoding windows-1251 gives “кошка”"),
    ],
)
def test_a_wrong_name_is_refused(read, name, words):
    assert words in complaint(partial(read, encoding=name), list_with("кошка").encode("cp1251"))


@given(
    st.lists(st.integers(0x80, 0xFF) | st.sampled_from(b"ae,\n\r "), max_size=20).map(bytes),
    st.sampled_from(["", "", "shift-jis", "utf-16", "utf-7", "idna", "mac-roman"]),
)
def test_any_bytes_give_whole_text_or_a_clear_error(data, encoding):
    try:
        outcome = "\ufffd" not in decode(data, Place("any.csv"), encoding).text.encode().decode()
    except BadInput as error:
        outcome = "any.csv" in describe_all(error)
    assert outcome
