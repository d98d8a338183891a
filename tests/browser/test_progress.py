import json

from playwright.sync_api import expect

from support.playing import (
    TAKE,
    button,
    phase_of,
    play_to_the_end,
    practice,
    status_of,
    without_waiting,
)

KEY = "oldmaid:/site/"
QUERY = "players=2&deal=3000"


def stored(page):
    return page.evaluate("({...localStorage, ...sessionStorage})")


def remember(page):
    return page.get_by_role("checkbox", name="Remember my progress on this device")


def counts(page):
    """Games played, times safe, times left with the odd card, games won and lost, and lessons."""
    return [int(text) for text in page.locator("old-maid-progress td").all_text_contents()]


def finish_a_game(table):
    without_waiting(table)
    play_to_the_end(table)


def seeding(entries):
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(entries)})"


def test_nothing_is_stored_anywhere_until_the_reader_asks(visit):
    page, table = practice(visit, QUERY, color_scheme="dark")
    expect(page.get_by_text("Games played")).to_be_hidden()
    finish_a_game(table)
    page.reload()
    expect(table).to_have_attribute("data-phase", "over")
    played, safe, kept, *_ = counts(page)
    assert (played, safe + kept) == (1, 1)
    expect(remember(page)).not_to_be_checked()
    for path in ("", "endings/", "quiz/", "privacy/"):
        visit(path, beside=page)
    assert stored(page) == {}
    assert page.context.storage_state(indexed_db=True) == {"cookies": [], "origins": []}
    remember(page).check()
    page.reload()
    expect(remember(page)).to_be_checked()
    assert counts(page) == [played, safe, kept, 0, 0, 0]
    remember(page).uncheck()
    assert (stored(page), counts(page)) == ({}, [0, 0, 0, 0, 0, 0])


def test_a_reset_on_the_privacy_page_reaches_the_page_before_it(visit):
    page, table = practice(visit, QUERY)
    finish_a_game(table)
    page.get_by_role("link", name="What is stored?").click()
    button(page, "Reset progress").click()
    page.go_back()
    expect(table).to_have_attribute("data-phase", "over")
    assert (counts(page), stored(page)) == ([0, 0, 0, 0, 0, 0], {})


def test_a_lucky_queen_win_is_not_counted_as_a_loss(visit):
    page, table = practice(visit, "players=3&deal=3000&rules=lucky-queen")
    without_waiting(table)
    button(table, "Put down my pairs").click()
    button(table, TAKE).nth(1).click()
    while phase_of(table) != "over":
        button(table, TAKE).first.click()
    expect(table.get_by_role("status")).to_contain_text("You win!")
    assert counts(page) == [1, 0, 0, 1, 0, 0]


def test_two_tabs_lose_no_counts_and_reset_reaches_both(visit):
    first, table = practice(visit, QUERY)
    remember(first).check()
    second, other = practice(visit, QUERY, beside=first)
    finish_a_game(table)
    finish_a_game(other)
    for page in (first, second):
        expect(page.get_by_role("row", name="Games played")).to_contain_text("2")
    button(first, "Reset progress").click()
    expect(remember(second)).not_to_be_checked()
    button(other, "Deal again").click()
    finish_a_game(other)
    assert stored(second) == {}


def test_version_1_opens_whole_and_damage_is_passed_over(visit):
    entries = {
        KEY: '{"version":1}',
        f"{KEY}:1-2": '{"played":5,"out":3,"kept":2,"lessons":["sure-pair"]}',
        f"{KEY}:3-4": '{"played":"x","out":-1,"lessons":7}',
        f"{KEY}:5-6": "{not json",
        f"{KEY}:7-8": "null",
    }
    page, table = practice(visit, QUERY, script=seeding(entries))
    assert counts(page) == [5, 3, 2, 0, 0, 1]
    finish_a_game(table)
    assert counts(page)[0] == 6
    course = visit("endings/", beside=page)
    expect(
        course.get_by_role("listitem").filter(has=course.get_by_role("img", name="finished"))
    ).to_contain_text("A sure pair")


def test_data_from_a_newer_version_is_left_alone(visit):
    entries = {KEY: '{"version":2}', f"{KEY}:1": "anything"}
    page, table = practice(visit, QUERY, script=seeding(entries))
    finish_a_game(table)
    button(page, "Reset progress").click()
    expect(page.get_by_text("newer version")).to_be_visible()
    assert stored(page) == entries


def test_blocked_or_full_storage_never_stops_a_game(visit):
    blocked = 'Object.defineProperty(window, "localStorage", {get() { throw new Error("no"); }})'
    full = 'Storage.prototype.setItem = () => { throw new Error("full"); }'
    for script in (blocked, full):
        page, table = practice(visit, QUERY, script=script)
        remember(page).click()
        finish_a_game(table)
        assert counts(page)[0] == 1
        expect(page.get_by_text("will not store anything")).to_be_visible()


def test_a_game_in_which_the_last_card_wins_is_won_or_lost(visit):
    page, table = practice(visit, f"{QUERY}&rules=lucky-queen")
    finish_a_game(table)
    has_won = "You win" in status_of(table)
    label = "Games won" if has_won else "Games that another player won"
    expect(page.get_by_role("row", name=f"{label} 1")).to_be_visible()
    assert counts(page) == [1, 0, 0, has_won, not has_won, 0]
