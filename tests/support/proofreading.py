import re

_SLIPS = (
    r"\b1 (cards|pairs|times|draws)\b",
    r"\b(?<!\d)([02-9]|\d\d) (card|pair) (is|was)\b",
    r"\bYou (draws|takes|holds|has|is|puts)\b",
    r"(?<![.!?:] )(?<=[a-z] )(from|of|to) You\b|You’s",
    r"\b(the the|a a|undefined|None of undefined|NaN|True|False)\b",
    r"\ba [aeio]\w|\ban (queen|king|jack|seven|joker)",
    r"[{}]| \.(\s|$)|\.\.(?!\.)|,,",
)


def _in_context(patterns, text):
    matches = (found for pattern in patterns for found in re.finditer(pattern, text))
    return [text[max(found.start() - 40, 0) : found.end() + 30] for found in matches]


def slips(text):
    return _in_context(_SLIPS, text)


def stale_facts(rules, text):
    """Words that belong to other rules than these."""
    odd_rank = rules.odd_group[0][:-1] if rules.odd_group else ""
    stale = [
        rf"\b{n} cards|all {n}\b|leaves {n}\b|makes {n}\b"
        for n in {49, 51, 53} - {rules.card_count}
    ]
    if odd_rank != "Q" or len(rules.odd_group) != 3:
        stale.append(r"odd queen|three queens|two queens|the queen\b(?! of)")
    if rules.pack:
        stale.append(r"\b(rank|suit|queen|king|joker|hearts|spades)s?\b")
    elif not rules.add:
        stale.append(r"the joker\b")
    if rules.odd_card == "wins":
        stale.append(r"\b(loses(?! nothing)|loser|ha(s|ve) lost|safe|safest|at risk)\b")
    if rules.first_out == "wins":
        stale.append(r"not winning|not a winner|have not won|first out wins\?")
    if max(rules.group_sizes) > 2:
        stale.append("exactly one partner")
    if rules.odd_card_name != "Old Maid":
        stale.append("Old Maid")
    if not rules.pack and rules.pair_by == "rank-and-colour":
        stale.append(r"colour do not matter|whatever their suit or colour")
    wrong_side = (
        "right"
        if (rules.direction == "clockwise") == (rules.turn_order == "draw-from-next")
        else "left"
    )
    stale.append(f"draw from (the (nearest )?player on )?your {wrong_side}")
    return _in_context(stale, text)
