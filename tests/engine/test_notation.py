import pytest

from oldmaid.engine.faults import BadInput
from oldmaid.engine.notation import read_position, write_position
from oldmaid.messages import describe_all
from support.positions import FAULTS, SPELLINGS
from support.rulesets import rules_of


@pytest.mark.parametrize(("preset", "typed", "meant"), SPELLINGS)
def test_positions_read_as_people_type_them(preset, typed, meant):
    assert write_position(read_position(rules_of(preset), typed)) == meant


@pytest.mark.parametrize(("preset", "typed", "name", "words"), FAULTS)
def test_each_fault_has_its_own_name_and_message(preset, typed, name, words):
    with pytest.raises(BadInput) as caught:
        read_position(rules_of(preset), typed)
    assert [fault.name for fault in caught.value.faults] == [name]
    assert words in describe_all(caught.value)


def test_cards_not_named_are_down_in_pairs_or_secret():
    game = read_position(rules_of("jiji-nuki"), "4D 7H / 7C")
    assert (len(game.down), game.secret[0]) == (24, "4")
