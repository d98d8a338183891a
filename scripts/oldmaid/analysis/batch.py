"""Plays thousands of games side by side with NumPy, one batch at a time so memory stays flat."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from oldmaid.analysis.shapes import Shape
from oldmaid.engine import turns

BATCH = 5_000
_SEED = 51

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


class _Hands:
    """Every hand of every game as flat arrays, in which adding or removing a card is one step."""

    def __init__(self, held: Holdings) -> None:
        self.width = held.shape[2]
        rows = held.reshape(-1, self.width)
        self.sizes: Integers = rows.sum(axis=1)
        self.slot_of = np.where(rows, rows.cumsum(axis=1, dtype=np.int16) - 1, -1).ravel()
        self.group_at = np.argsort(~rows, axis=1, kind="stable").astype(np.int16).ravel()

    def remove(self, hands: Integers, slots: Integers) -> Integers:
        """Take a card out of each hand, fill its slot with the last card, and give its group."""
        rows = hands * self.width
        self.sizes[hands] = last = self.sizes[hands] - 1
        groups: Integers = self.group_at[rows + slots].astype(np.intp)
        self.group_at[rows + slots] = moved = self.group_at[rows + last]
        self.slot_of[rows + moved] = slots
        self.slot_of[rows + groups] = -1
        return groups

    def receive(self, hands: Integers, groups: Integers) -> None:
        """Give each hand a card, which either joins it or leaves with its partner."""
        partners = self.slot_of[hands * self.width + groups]
        pairing, staying = np.flatnonzero(partners >= 0), np.flatnonzero(partners < 0)
        self.remove(hands[pairing], partners[pairing].astype(np.intp))
        hands, groups = hands[staying], groups[staying]
        rows, slots = hands * self.width, self.sizes[hands]
        self.group_at[rows + slots] = groups
        self.slot_of[rows + groups] = slots
        self.sizes[hands] = slots + 1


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
            return hands.sizes.reshape(games, players).sum(axis=0), draws
        draws += len(drawer)
        source = source_of[still_in * players + drawer]
        giving, taking = seat_zero + source, seat_zero + drawer
        picks = (random.random(len(giving)) * hands.sizes[giving]).astype(np.intp)
        hands.receive(taking, hands.remove(giving, picks))
        still_in -= (hands.sizes[giving] == 0) << source | (hands.sizes[taking] == 0) << drawer
        drawer = next_of[still_in * players + drawer]
