"""Plays thousands of games side by side with NumPy, one batch at a time so memory stays flat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from oldmaid.analysis.shapes import Shape
from oldmaid.engine import turns

BATCH = 10_000
_SEED = 51
_WORD = 14

Holdings = NDArray[np.bool_]
"""Whether a seat has a card of a group, by game, seat and group."""
Dealer = Callable[[np.random.Generator, int], Holdings]
Integers = NDArray[np.intp]


@dataclass(frozen=True)
class Tally:
    kept: tuple[int, ...]
    draws: int
    cards_at_start: int


def whole_deals(group_sizes: tuple[int, ...], players: int) -> Dealer:
    pack = np.repeat(np.arange(len(group_sizes)), group_sizes)

    def dealer(random: np.random.Generator, games: int) -> Holdings:
        cards = random.permuted(np.tile(pack, (games, 1)), axis=1)
        hands = np.arange(games)[:, None] * players + np.arange(len(pack)) % players
        slots = (hands * len(group_sizes) + cards).ravel()
        counts = np.bincount(slots, minlength=games * players * len(group_sizes))
        return (counts & 1).astype(np.bool_).reshape(games, players, -1)

    return dealer


def one_position(shape: Shape, players: int) -> Dealer:
    groups = np.array([holders for holders, count in shape for _ in range(count)])
    held = (groups >> np.arange(players)[:, None] & 1).astype(np.bool_)
    return lambda _, games: np.tile(held, (games, 1, 1))


def simulate(
    order: turns.TurnOrder,
    dealer: Dealer,
    games: int,
    on_batch: Callable[[int], object] = lambda _: None,
) -> Tally:
    random = np.random.default_rng(_SEED)
    kept, draws, cards = [], 0, 0
    for start in range(0, games, BATCH):
        held = dealer(random, min(BATCH, games - start))
        cards += int(held.sum())
        by_seat, turns_taken = _play(order, held, random)
        kept.append(by_seat)
        draws += turns_taken
        on_batch(len(held))
    return Tally(tuple(int(count) for count in np.sum(kept, axis=0)), draws, cards)


def _turn_tables(order: turns.TurnOrder, players: int) -> tuple[Integers, Integers, Integers]:
    """The engine's answers for every set of seats still in: first drawer, source, next drawer."""
    first = np.full(2**players, -1)
    source, following = np.full((2, 2**players, players), -1)
    for still_in in range(2**players):
        sizes = [still_in >> seat & 1 for seat in range(players)]
        if not turns.is_over(sizes):
            first[still_in] = turns.first_drawer(sizes)
            for seat in range(players):
                source[still_in, seat] = turns.source_seat(order, sizes, seat)
                following[still_in, seat] = turns.next_drawer(order, sizes, seat)
    return first, source.ravel(), following.ravel()


@cache
def _nth_bits() -> NDArray[np.uint16]:
    """At `word * 16 + n`: the nth bit that is set in `word`, or 0 if it has no such bit."""
    rest = np.arange(2**_WORD, dtype=np.uint16)
    table = np.zeros((len(rest), 16), dtype=np.uint16)
    for n in range(_WORD):
        table[:, n] = rest & -rest
        rest = rest ^ table[:, n]
    return table.ravel()


class _Hands:
    """Every hand of every game, as words with a bit for each group that it has a card of."""

    def __init__(self, held: Holdings) -> None:
        rows = held.reshape(-1, held.shape[2])
        parts = (rows[:, start : start + _WORD] for start in range(0, rows.shape[1], _WORD))
        self.words = [part @ (1 << np.arange(part.shape[1], dtype=np.uint16)) for part in parts]

    def sizes(self) -> Integers:
        return np.asarray(np.bitwise_count(self.words).sum(axis=0), dtype=np.intp)

    def draw(
        self, giving: Integers, taking: Integers, luck: NDArray[np.float64]
    ) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Moves one card in each game. Says which giving and taking hands are now empty."""
        offered = [words[giving] for words in self.words]
        counts = [np.bitwise_count(bits) for bits in offered]
        size = sum(counts[1:], counts[0])
        picks, still_held = (luck * size).astype(np.uint8), np.zeros(len(luck), dtype=np.uint16)
        for words, bits, count in zip(self.words, offered, counts, strict=True):
            # Once a pick is used up it wraps round, to a number too big to match again.
            card = _nth_bits()[bits.astype(np.intp) * 16 + np.minimum(picks, 15)]
            picks -= count
            words[giving] = bits ^ card
            words[taking] = taken = words[taking] ^ card  # It joins the hand, or pairs and leaves.
            still_held |= taken
        return size == 1, still_held == 0


def _play(
    order: turns.TurnOrder, held: Holdings, random: np.random.Generator
) -> tuple[Integers, int]:
    games, players, _ = held.shape
    first, source_of, next_of = _turn_tables(order, players)
    hands = _Hands(held)
    still_in = held.any(axis=2) @ (1 << np.arange(players))
    seat_zero, drawer, draws = np.arange(games) * players, first[still_in], 0
    while True:
        if (drawer < 0).any():
            going = np.flatnonzero(drawer >= 0)
            seat_zero, still_in, drawer = seat_zero[going], still_in[going], drawer[going]
        if not len(drawer):
            return hands.sizes().reshape(games, players).sum(axis=0), draws
        draws += len(drawer)
        source = source_of[still_in * players + drawer]
        gave_last, paired_last = hands.draw(
            seat_zero + source, seat_zero + drawer, random.random(len(drawer))
        )
        still_in -= gave_last << source | paired_last << drawer
        drawer = next_of[still_in * players + drawer]
