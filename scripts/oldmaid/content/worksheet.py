"""A set of questions and endings to do with a pencil. Each seed gives another set."""

from dataclasses import dataclass
from itertools import zip_longest

from oldmaid.analysis.features import pairing_cards
from oldmaid.analysis.finder import Wanted, find_position
from oldmaid.content import nouns
from oldmaid.content.conditions import truths_of
from oldmaid.content.entries import make_each
from oldmaid.content.facts import USUAL_PLAYERS
from oldmaid.content.joining import Joining, joinings
from oldmaid.content.library import Library
from oldmaid.content.message import Message
from oldmaid.content.questions import RULE_SECTIONS, Question, make_question, with_options_mixed
from oldmaid.engine.cards import Hand
from oldmaid.engine.chance import Chance, seeded, shuffled
from oldmaid.engine.faults import Faults
from oldmaid.engine.game import Game, play_out
from oldmaid.engine.rules import Rules
from oldmaid.inputs.rulesfile import preset, preset_names

QUESTIONS = 5
_ENDING_CARDS = 5
_MOST_DRAWS = 6
_VARIETIES = 1_000


@dataclass(frozen=True)
class PencilEnding:
    game: Game
    names: tuple[Message, ...]
    pairing: Hand
    drawn: Hand
    drawers: tuple[int, ...]
    keeper: int


@dataclass(frozen=True)
class Worksheet:
    seed: int
    joinings: tuple[Joining, ...]
    questions: tuple[Question, ...]
    endings: tuple[PencilEnding, ...]


def make_worksheet(rules: Rules, library: Library, seed: int) -> Worksheet:
    chance, faults = seeded(seed), Faults()
    made = make_each(
        rules,
        library.entries["quiz"],
        lambda entry: make_question(rules, entry, library.player_names, chance(_VARIETIES)),
        faults,
    )
    faults.raise_any()
    mixed = shuffled(made.values(), chance)
    by_rule = ([question for question in mixed if question.rule == rule] for rule in RULE_SECTIONS)
    in_turn = [question for row in zip_longest(*by_rule) for question in row if question]
    questions = sorted(in_turn[:QUESTIONS], key=lambda question: RULE_SECTIONS.index(question.rule))
    asked = tuple(with_options_mixed(questions, chance))
    ending = _pencil_ending(rules, chance)
    is_her_own = rules.pack and all(rules.pack != preset(name).pack for name in preset_names())
    pages = joinings(rules, seed) if is_her_own or truths_of(rules)["two-faces"] else ()
    return Worksheet(seed, pages, asked, (ending,) if ending else ())


def _pencil_ending(rules: Rules, chance: Chance) -> PencilEnding | None:
    must = (("everyone-in", True), ("may-pair", True), ("may-stay", True))
    wanted = Wanted(USUAL_PLAYERS, must, fewest_cards=_ENDING_CARDS)
    game = find_position(rules, wanted, variety=chance(_VARIETIES))
    if game is None:
        return None
    turns = list(play_out(game, chance))
    while len(turns) > _MOST_DRAWS:
        turns = list(play_out(game, chance))
    return PencilEnding(
        game=game,
        names=nouns.names(USUAL_PLAYERS),
        pairing=pairing_cards(game),
        drawn=tuple(event.card for _, event in turns if event.card),
        drawers=tuple(event.drawer for _, event in turns),
        keeper=turns[-1][0].sizes.index(1),
    )
