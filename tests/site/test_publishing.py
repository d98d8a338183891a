import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

from support.pdfs import page_texts
from support.publisher import URL
from support.referee import soup_of, text_of


def open_graph(page):
    return {tag["property"]: tag["content"] for tag in soup_of(page).select("[property^='og:']")}


def pages_in(site):
    return {
        f"{URL}{page.relative_to(site).as_posix()}".removesuffix("index.html"): page
        for page in site.rglob("index.html")
    }


def test_every_page_has_a_preview_in_its_language(published, site):
    for url, page in pages_in(published).items():
        tags, root = open_graph(page), f"{URL}fr/" if "/fr/" in url else URL
        assert tags["og:url"] == url
        assert all((tags["og:title"], tags["og:description"]))
        assert tags["og:image"] == f"{root}assets/oldmaid/preview.png"
    pictures = [Image.open(published / code / "assets/oldmaid/preview.png") for code in ("", "fr")]
    assert [picture.size for picture in pictures] == [(1200, 630)] * 2
    assert pictures[0].tobytes() != pictures[1].tobytes()
    assert open_graph(site / "index.html") == {}


def test_one_sitemap_leads_to_every_page_and_the_first_language_is_the_default(published):
    places = ElementTree.parse(published / "sitemap.xml").findall(".//{*}loc")
    assert sorted(place.text for place in places) == sorted(pages_in(published))
    links = soup_of(published / "fr/print/index.html").select("link[hreflang]")
    assert {link["hreflang"]: link["href"] for link in links} == {
        "en": f"{URL}print/",
        "fr": f"{URL}fr/print/",
        "x-default": f"{URL}print/",
    }


def test_settings_and_the_rules_file_have_words_in_each_language(published):
    english, french = (soup_of(published / code / "index.html") for code in ("", "fr"))
    ours = re.compile("Grumpy Cat|No peeking|Chat grognon|On ne regarde pas")
    assert set(ours.findall(english.text)) == {"Grumpy Cat", "No peeking"}
    assert set(ours.findall(french.text)) == {"Chat grognon", "On ne regarde pas"}
    assert [text_of(tab) for tab in french.select(".md-tabs a")] == ["Début", "Fiche"]
    lost = soup_of(published / "fr/404.html")
    assert lost.select_one("[name=description]")["content"] == "Jeux pour la récré"


@pytest.mark.parametrize(("code", "name"), [("", "Hill & Dale School"), ("fr", "École du Val")])
def test_printouts_name_their_publisher(published, code, name):
    for paper in ("a4", "letter"):
        (sheet,) = page_texts(published / code / f"quick-reference/quick-reference-{paper}.pdf")
        others = [f"print/{kind}-{paper}.pdf" for kind in ("pocket", "worksheet", "chances")]
        for text in (sheet, *(page_texts(published / code / each)[0] for each in others)):
            assert name in text
            assert f"example.org/games/{code}".rstrip("/") in text


def test_a_site_can_be_added_to_the_home_screen(published):
    link = soup_of(published / "fr/index.html").select_one("link[rel=manifest]")
    path = published / "fr" / link["href"]
    manifest = json.loads(path.read_bytes())
    assert manifest["name"] == "Chat grognon"
    assert (path.parent / manifest["start_url"]).resolve() == (published / "fr").resolve()
    sizes = {Image.open(path.parent / icon["src"]).size for icon in manifest["icons"]}
    assert sizes == {(192, 192), (512, 512)}
