import io
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

from oldmaid.engine.faults import BadInput, Place
from oldmaid.inputs import pictures
from oldmaid.inputs.faces import read_face
from oldmaid.inputs.pictures import card_sized
from support.rulesets import complaint

TWO_PAIRS = "a,b\nc,d\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'
LEFT_HALF = '<rect width="10" height="10" fill="red"/>'


def saved(picture, kind, **options):
    picture.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def on_card(data):
    return Image.open(io.BytesIO(card_sized(data, "it")))


def claiming(width, height):
    """A PNG whose header gives this size."""
    data = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_a_photo_is_turned_upright_shrunk_and_stripped(read, here):
    (here / "art").mkdir()
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "A private name"
    Image.new("RGB", (3000, 1000), "red").save(here / "art" / "red_bus.JPG", exif=exif)
    face = read(TWO_PAIRS + "art\\red_bus.JPG,bus").pack.faces["3a"]
    assert (face.kind, face.label) == ("picture", "red bus")
    assert Image.open(io.BytesIO(face.art)).size == (253, 760)
    assert b"private" not in face.art


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP", "HEIC"])
def test_every_kind_is_turned_just_once(kind):
    """Each is red on the left and blue on the right, and marked as needing a quarter turn."""
    if kind == "HEIC":
        data = Path(__file__).with_name("on-its-side.heic").read_bytes()
    else:
        picture, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
        picture.paste("red", (0, 0, 64, 64))
        exif[0x0112] = 6
        data = saved(picture, kind, exif=exif)
    picture = on_card(data)
    assert picture.size == (64, 128)
    assert picture.getpixel((32, 20))[0] > 200 > picture.getpixel((32, 100))[0]


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
def test_a_16_bit_scan_keeps_its_greys(kind):
    scan = Image.new("I;16", (3200, 70), 257 * 60)
    assert on_card(saved(scan, kind)).getcolors() == [(600 * 13, (60, 60, 60, 255))]


def test_a_picture_can_be_named_and_is_found_however_a_mac_stored_it(read, here):
    Image.new("RGB", (9, 9), "red").save(here / "cafe\u0301.jfif", "JPEG")
    Image.new("RGB", (9, 9), "blue").save(here / "IMG_1 (2).PNG")
    reading = read(
        TWO_PAIRS + "café.jfif,![the sea](img_1 (2).png)\n![a pet](:material-cat:),![x](y)"
    )
    assert [(face.kind, face.label) for group in reading.pack.groups[2:] for face in group] == [
        ("picture", "café"),
        ("picture", "the sea"),
        ("icon", "a pet"),
        ("text", "![x](y)"),
    ]
    assert all(path.is_file() for path in reading.pictures)


def test_one_picture_under_two_names_makes_a_group(read, here):
    for name in ("a.png", "copy.png"):
        Image.new("RGB", (9, 9), "red").save(here / name)
    assert [len(g) for g in read(TWO_PAIRS + "a.png,1\ncopy.png,2").pack.groups] == [2, 2, 4]


def test_an_svg_becomes_pixels_and_opens_no_other_file(here):
    Image.new("RGB", (9, 9), "blue").save(private := here / "private.png")
    linked = f'<image x="10" width="10" height="10" href="{private}"/><script>1</script>'
    picture = on_card(SVG.format(LEFT_HALF + linked).encode())
    assert (picture.format, picture.size) == ("PNG", (600, 300))
    assert picture.getpixel((150, 150)) == (255, 0, 0, 255)
    assert picture.getpixel((450, 150))[3] == 0


def test_an_svgs_text_is_drawn_without_its_font():
    text = '<text y="8" font-size="8" font-family="No Such Font">Hi</text>'
    assert on_card(SVG.format(text).encode()).getbbox()


def test_pictures_that_cannot_be_used(read, here, tmp_path_factory):
    (here / "cut.png").write_bytes(saved(Image.effect_noise((200, 200), 50), "PNG")[:500])
    (here / "vast.png").write_bytes(claiming(11_000, 10_001))
    with (here / "heavy.png").open("wb") as heavy:
        heavy.truncate(25 * 2**20 + 1)
    (here / "link.png").symlink_to(tmp_path_factory.mktemp("elsewhere") / "b.png")
    (here / "cut.svg").write_text(SVG[:30])
    (here / "empty.svg").write_text(SVG.format(""))
    said = complaint(read, "cut.png\nvast.png\nheavy.png\nlink.png\ncut.svg\nempty.svg")
    causes = ["damaged", "110 megapixels", "25 MB", "outside", "damaged", "draws nothing"]
    assert all(cause in line for cause, line in zip(causes, said.splitlines(), strict=True))


def test_damage_anywhere_gives_a_picture_or_a_clear_error():
    chance, picture = random.Random(1), Image.linear_gradient("L").resize((16, 16))
    files = [saved(picture, kind) for kind in ("PNG", "JPEG", "GIF", "TIFF", "WEBP")]
    files.append(Path(__file__).with_name("on-its-side.heic").read_bytes())
    outcomes = set()
    for data in files * 20:
        cut = chance.randrange(len(data))
        try:
            outcomes.add(on_card(data[:cut] + data[cut + 2 :]).format)
        except BadInput as error:
            outcomes.add(error.faults[0].name)
    assert (
        {"PNG", "picture-damaged"}
        <= outcomes
        <= {"PNG", "JPEG", "picture-damaged", "picture-too-big"}
    )


def test_a_photo_is_decoded_once_and_again_only_when_it_changes(here, monkeypatch):
    def face():
        return read_face("once.png", here, Place("p.csv"))

    Image.new("RGB", (31, 17), "teal").save(here / "once.png")
    first = face()
    monkeypatch.setattr(pictures, "card_sized", lambda *_: b"again")
    assert face() == first
    Image.new("RGB", (31, 17), "plum").save(here / "once.png")
    assert face().art == b"again"
