"""Prepared endings: a lesson, the position that shows it, and its exact odds."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from oldmaid.analysis.features import odd_holders, pairing_cards
from oldmaid.analysis.moments import READER, Moment, is_certain
from oldmaid.analysis.odds import exact_odds
from oldmaid.analysis.shapes import Shape, shape_of
from oldmaid.content.library import Entry
from oldmaid.content.scenes import position_scene, scene_slots
from oldmaid.content.voice import Voice
from oldmaid.engine.cards import Hand
from oldmaid.engine.game import Game, take
from oldmaid.engine.notation import write_position
from oldmaid.engine.view import View, view_of

PREDICTIONS = ("first-draw", "keeper", "holder")


@dataclass(frozen=True)
class Outcome:
    """The cards on offer that all come to the same thing."""

    cards: Hand
    pairs: bool
    chance: Fraction
    you_keep: Fraction


@dataclass(frozen=True)
class Prediction:
    kind: str
    question: str
    options: tuple[tuple[str, bool], ...]
    answer: str


@dataclass(frozen=True)
class Ending:
    id: str
    title: str
    intro: str
    why: str
    game: Game
    view: View
    position: str
    names: tuple[str, ...]
    hands_told: bool
    shows: Moment
    way: Hand
    """Draws that come to the lesson, or () when every game does."""
    keeps: tuple[Fraction, ...]
    outcomes: tuple[Outcome, ...]
    prediction: Prediction


def make_ending(voice: Voice, entry: Entry, avoid: Collection[Shape] = ()) -> Ending:
    game, scene = position_scene(voice.rules, entry, avoid)
    slots, fields = scene_slots(voice, scene), entry.fields
    keeps, _ = exact_odds(game)
    kind = fields["predict"].choice(PREDICTIONS) if "predict" in fields else "keeper"
    return Ending(
        id=entry.id,
        title=voice.tell(entry["title"], slots),
        intro=voice.tell(entry["intro"], slots),
        why=voice.tell(entry["why"], slots),
        game=game,
        view=view_of(game, READER),
        position=write_position(game),
        names=voice.names(scene.players),
        hands_told="hands" not in fields or fields["hands"].choice(("told", "hidden")) == "told",
        shows=scene.shows,
        way=() if is_certain(game, scene.shows) else scene.way,
        keeps=keeps,
        outcomes=_outcomes(game),
        prediction=_prediction(voice, kind, game, keeps),
    )


def _outcomes(game: Game) -> tuple[Outcome, ...]:
    alike: dict[Shape, Hand] = {}
    for card in game.rules.in_order(game.offered):
        shape = shape_of(take(game, card)[0])
        alike[shape] = (*alike.get(shape, ()), card)
    outcomes = (
        Outcome(
            cards=cards,
            pairs=cards[0] in pairing_cards(game),
            chance=Fraction(len(cards), len(game.offered)),
            you_keep=exact_odds(take(game, cards[0])[0])[0][READER],
        )
        for cards in alike.values()
    )
    return tuple(sorted(outcomes, key=lambda outcome: not outcome.pairs))


def _prediction(voice: Voice, kind: str, game: Game, keeps: tuple[Fraction, ...]) -> Prediction:
    if kind == "first-draw":
        pairing = len(pairing_cards(game))
        truths = {
            "always": pairing == len(game.offered),
            "sometimes": 0 < pairing < len(game.offered),
            "never": pairing == 0,
        }
        options = tuple((voice.say(f"ending.pair-{key}"), true) for key, true in truths.items())
    else:
        likeliest = [seat for seat, chance in enumerate(keeps) if chance == max(keeps)]
        right = likeliest if kind == "keeper" else odd_holders(game)
        names = enumerate(voice.names(len(keeps)))
        options = tuple((name, seat in right) for seat, name in names if game.hands[seat])
    answer = voice.listed((text for text, right in options if right), "or")
    return Prediction(kind, voice.say(f"ending.predict-{kind}"), options, answer)
