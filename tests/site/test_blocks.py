from oldmaid.site.blocks import with_blocks_finished
from oldmaid.site.pages import STAND_IN

PART = '<div data-oldmaid-part="0"></div>'


def test_only_a_block_that_holds_a_part_is_finished():
    plain = "<div markdown>\n\n*Plain*\n\n</div>\n"
    inner = f'<div class="b" markdown>\n\n{PART}\n\n</div>'
    text = f'{plain}\n<div id="a" markdown>\n\n[Quiz](../quiz/index.md#top)\n\n{inner}\n\n</div>\n'
    finished = with_blocks_finished(text, STAND_IN, ["md_in_html"])
    assert finished.startswith(plain)
    assert finished.removeprefix(plain).replace("\n", "") == (
        f'<div id="a"><p><a href="../quiz/./#top">Quiz</a></p><div class="b">{PART}</div></div>'
    )
