"""Rule checks. An author writes the words, and the engine says which option is right."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal
from zlib import crc32

from oldmaid.analysis.moments import READER
from oldmaid.content import asks
from oldmaid.content.entries import applies
from oldmaid.content.library import Entry
from oldmaid.content.narration import narrate_first_draw
from oldmaid.content.scenes import Scene, make_scene, scene_slots
from oldmaid.content.voice import Voice
from oldmaid.engine.cards import Card, Hand
from oldmaid.engine.chance import seeded, shuffled
from oldmaid.engine.faults import Faults, refuse
from oldmaid.engine.game import split_pairs
from oldmaid.engine.notation import write_position
from oldmaid.engine.view import view_of
from oldmaid.inputs.text import plain
from oldmaid.inputs.yamlfile import Node

RULE_SECTIONS = ("setting-up", "the-blind-draw", "going-out", "house-rules")
MOST_CARDS_TO_TAP = 8


@dataclass(frozen=True)
class Option:
    value: str
    text: str
    right: bool
    why: str


@dataclass(frozen=True)
class Seating:
    names: tuple[str, ...]
    hands: tuple[tuple[Card | None, ...], ...] | None
    dealer: int | None


@dataclass(frozen=True)
class Question:
    id: str
    ask: str
    kind: Literal["choice", "seat", "cards"]
    story: str
    prompt: str
    rule: str
    hand: Hand
    seating: Seating | None
    position: str
    drawn: Card | None
    options: tuple[Option, ...]
    marks: tuple[int, ...]
    """For each choice of cards, read as a binary number: the option that it amounts to."""

    @property
    def answer(self) -> Option:
        return next(option for option in self.options if option.right)


def make_question(voice: Voice, entry: Entry, variety: int = 0) -> Question:
    ask = entry["ask"].choice(asks.ASKS)
    scene = make_scene(voice.rules, entry, variety)
    slots, drawn = scene_slots(voice, scene), scene.first_draw()
    answer = _engine_answer(voice, ask, scene, entry["ask"])
    seating = _seating(voice, ask, scene)
    because = voice.tell(entry["because"], slots)
    kind: Literal["choice", "seat", "cards"]
    marks: tuple[int, ...] = ()
    if ask == asks.TAP_CARDS:
        kind, (options, marks) = "cards", _card_options(voice, entry, scene.hand, because)
    elif ask in asks.TAP_SEAT and seating and "options" not in entry.fields:
        kind, options = "seat", _seat_options(voice, entry, seating, answer, because, slots)
    else:
        kind, options = "choice", _written_options(voice, entry, answer, because, slots)
        options = shuffled(options, seeded(crc32(because.encode()) + variety))
    names = voice.names(max(scene.players, 2))
    story = ""
    if drawn:
        # The usual words would give this question's answer away.
        stays = "quiz.no-match" if ask == "card-stays" else "table.stays"
        story = narrate_first_draw(voice, names, drawn[1], str(slots["card"]), stays)
    return Question(
        id=entry.id,
        ask=ask,
        kind=kind,
        story=story,
        prompt=voice.tell(entry["question"], slots),
        rule=entry["rule"].choice(RULE_SECTIONS),
        hand=scene.hand,
        seating=seating,
        position=write_position(scene.game) if scene.game else "",
        drawn=scene.way[0] if drawn else None,
        options=options,
        marks=marks,
    )


def _engine_answer(voice: Voice, ask: str, scene: Scene, node: Node) -> str:
    answer: asks.Answer
    drawn = scene.first_draw()
    if ask in asks.ABOUT_RULES:
        answer = asks.ABOUT_RULES[ask](voice.rules)
    elif ask == asks.TAP_CARDS and scene.hand:
        answer = "right"
    elif ask in asks.ABOUT_HAND and scene.hand:
        answer = asks.ABOUT_HAND[ask](voice.rules, scene.hand)
    elif ask in asks.ABOUT_TABLE and scene.players:
        answer = asks.ABOUT_TABLE[ask](voice.rules, scene.players)
    elif ask in asks.ABOUT_POSITION and scene.game:
        answer = asks.ABOUT_POSITION[ask](scene.game)
    elif ask in asks.ABOUT_DRAW and drawn:
        answer = asks.ABOUT_DRAW[ask](*drawn)
    else:
        needs = (
            ("players", asks.ABOUT_TABLE),
            ("must", asks.ABOUT_POSITION),
            ("shows: first", asks.ABOUT_DRAW),
        )
        key = next((key for key, group in needs if ask in group), "hand")
        raise refuse("question-needs", node.place, text=ask, needs=key)
    if isinstance(answer, bool):
        return "yes" if answer else "no"
    if ask in asks.TAP_SEAT:
        return "nobody" if answer is None else plain(voice.names(scene.players)[int(answer)])
    return str(answer)


def _seating(voice: Voice, ask: str, scene: Scene) -> Seating | None:
    if not scene.game and ask not in asks.TAP_SEAT:
        return None
    drawn = scene.first_draw()
    game = drawn[0] if drawn else scene.game
    hands = view_of(game, READER).hands if game else None
    return Seating(voice.names(scene.players), hands, READER if ask == "first-drawer" else None)


def _written_options(
    voice: Voice, entry: Entry, answer: str, because: str, slots: Mapping[str, object]
) -> tuple[Option, ...]:
    faults = Faults()
    options: list[Option] = []
    for node in entry["options"].items():
        with faults.gathering():
            fields = node.fields(("text", "answer", "why", "when"), faults)
            option = Entry(entry.id, fields, node.place, entry.built_in)
            if applies(voice, fields):
                value = plain(voice.tell(option["answer"], slots))
                value = {"true": "yes", "false": "no"}.get(value, value)
                text = voice.tell(fields.get("text", option["answer"]), slots)
                why = fields.get("why") if value != answer else None
                reason = voice.tell(why, slots) if why else because
                # A built-in wrong count can be the right one under other rules.
                if not entry.built_in or text not in (other.text for other in options):
                    options.append(Option(value, text, value == answer, reason))
    faults.raise_any()
    return _one_right(tuple(options), entry, answer)


def _one_right(options: tuple[Option, ...], entry: Entry, answer: str) -> tuple[Option, ...]:
    right = sum(option.right for option in options)
    if right != 1:
        name = "two-right-answers" if right else "no-right-answer"
        raise refuse(name, entry.place, count=right, text=answer)
    if len(options) == 1:
        raise refuse("no-wrong-answer", entry.place)
    return options


def _seat_options(
    voice: Voice,
    entry: Entry,
    seating: Seating,
    answer: str,
    because: str,
    slots: Mapping[str, object],
) -> tuple[Option, ...]:
    def option(seat: int, name: str) -> Option:
        if plain(name) == answer:
            return Option(answer, name, True, because)
        empty = seating.hands is not None and not seating.hands[seat]
        situation = ("you" * (seat == READER), "empty" * empty)
        why = voice.tell(entry["wrong"], {**slots, "name": name}, situation)
        return Option(plain(name), name, False, why)

    return _one_right(tuple(option(*seat) for seat in enumerate(seating.names)), entry, answer)


def _card_options(
    voice: Voice, entry: Entry, hand: Hand, because: str
) -> tuple[tuple[Option, ...], tuple[int, ...]]:
    if len(hand) > MOST_CARDS_TO_TAP:
        raise refuse("hand-too-big", entry["hand"].place, limit=MOST_CARDS_TO_TAP)
    verdicts = [
        asks.mark_cards(voice.rules, hand, tuple(c for i, c in enumerate(hand) if bits >> i & 1))
        for bits in range(2 ** len(hand))
    ]
    down = [card for pair in split_pairs(voice.rules, hand)[0] for card in pair]
    answer = voice.say("quiz.these", count=len(down), these=down and voice.these(down))
    mistakes = sorted(set(verdicts) - {"right"})
    options = [Option("right", answer, True, because)] + [
        Option(name, voice.say(f"quiz.{name}"), False, voice.say(f"quiz.{name}-why"))
        for name in mistakes
    ]
    return tuple(options), tuple(["right", *mistakes].index(verdict) for verdict in verdicts)
