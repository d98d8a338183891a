from playwright.sync_api import expect

from support.playing import button


def answer(page, question, right):
    """Answers by keyboard, from the marks that the built page carries."""
    options = question.locator("details li").evaluate_all(
        "(all) => all.map((li) => 'right' in li.dataset)"
    )
    if marks := question.get_attribute("data-marks"):
        chosen = next(bits for bits, mark in enumerate(marks) if options[int(mark)] == right)
        for place, box in enumerate(question.get_by_role("checkbox").all()):
            if box.is_checked() != bool(chosen >> place & 1):
                box.press("Space")
        button(question, "Check my answer").press("Enter")
    else:
        question.get_by_role("button").nth(options.index(right)).press("Enter")
    expect(question.locator(".om-feedback")).to_contain_text("Right." if right else "Not quite.")


def test_the_quiz_marks_each_answer_and_offers_the_missed_ones_again(visit):
    page = visit("quiz/")
    questions = page.locator("old-maid-question").all()
    missed = [question for question in questions if question.get_attribute("data-kind") != "choice"]
    for question in questions:
        if question in missed:
            answer(page, question, False)
            expect(question.get_by_role("link", name="Read the rule")).to_be_visible()
        answer(page, question, True)
    expect(
        page.get_by_text(f"You got {len(questions) - len(missed)} of {len(questions)}")
    ).to_be_visible()
    assert page.locator(".om-results").get_by_role("link").count() == 3
    button(page, "Try the missed questions again").click()
    assert [question for question in questions if question.is_visible()] == missed
    for question in missed:
        answer(page, question, True)
    expect(page.get_by_text("ready to teach it")).to_be_visible()


def test_any_two_of_three_of_a_kind_are_right_and_all_three_are_not(visit):
    question = visit().locator("#question-three-of-a-kind")
    sevens = question.get_by_role("checkbox", name="seven").all()
    for box in sevens:
        box.check()
    button(question, "Check my answer").click()
    expect(question.locator(".om-feedback")).to_contain_text("only two go down")
    sevens[0].uncheck()
    button(question, "Check my answer").click()
    expect(question.locator(".om-feedback")).to_contain_text("Right.")
