"""Lists in the order and spelling that each kind of device gives."""

import json

import pytest

from oldmaid.resources import WIDGETS
from support.running import run

CHROMEBOOK = """eSpeak Spanish=es, eSpeak German=de, eSpeak Polish=pl, eSpeak Turkish=tr,
    Chrome OS español 1=es-ES, Chrome OS español de Estados Unidos=es-US, Chrome OS Deutsch 2=de-DE,
    Chrome OS Polski 1=pl-PL, Chrome OS Türkçe 3=tr-TR"""
MAC = """Albert=en-US, Bad News=en-US, Daniel=en-GB, Eddy (Deutsch)=de-DE, Anna=de-DE,
    Samantha=en-US, Sinji=zh-HK, Meijia=zh-TW, Tingting=zh-CN, Amélie=fr-CA, Thomas=fr-FR,
    Audrey (Premium)=fr-FR"""
ANDROID = "Cantonese=yue_HK, Taiwan=zh_TW, China=zh_CN_#Hans, Portugal=pt_PT, Brasil=pt_BR"
ANDROID_FIREFOX = "Deutsch=deu-DE-f000, British=eng-GB-f000, American=eng-US-f000"
CASES = [
    (CHROMEBOOK, "es", "en-US", "Chrome OS español 1"),
    (CHROMEBOOK, "es", "es-US", "Chrome OS español de Estados Unidos"),
    (CHROMEBOOK, "de", "de", "Chrome OS Deutsch 2"),
    (CHROMEBOOK, "pl", "pl", "Chrome OS Polski 1"),
    (CHROMEBOOK, "tr", "tr", "Chrome OS Türkçe 3"),
    ("eSpeak Polish=pl", "pl", "pl", "eSpeak Polish"),
    (MAC, "en", "en-US", "Samantha"),
    (MAC, "en", "en-GB", "Daniel"),
    (MAC, "de", "de-AT", "Anna"),
    (MAC, "zh", "en-US", "Tingting"),
    (MAC, "zh", "zh-TW", "Meijia"),
    (MAC, "fr", "fr", "Audrey (Premium)"),
    (MAC, "fr", "fr-CA", "Amélie"),
    ("Sinji=zh-HK", "zh", "zh-CN", None),
    (ANDROID, "zh", "zh-CN", "China"),
    (ANDROID, "pt", "pt-PT", "Portugal"),
    (ANDROID_FIREFOX, "en", "en-US", "American"),
    (ANDROID_FIREFOX, "de", "en-US", "Deutsch"),
]
CHOOSE = f"""
import {{ bestVoice }} from {json.dumps((WIDGETS / "page/voices.js").as_uri())};
const [list, page, reader] = process.argv.slice(1);
const voices = list.split(",").map((voice) => voice.trim().split("="))
  .map(([name, lang]) => ({{ name, lang, voiceURI: name, localService: true, default: true }}));
console.log(JSON.stringify(bestVoice(voices, page, [reader])?.name ?? null));
"""


@pytest.mark.parametrize(("voices", "page", "reader", "best"), CASES, ids=lambda n: str(n)[:12])
def test_the_best_voice_is_chosen(voices, page, reader, best):
    chosen = run("node", "--input-type=module", "-e", CHOOSE, voices, page, reader)
    assert json.loads(chosen.stdout) == best
