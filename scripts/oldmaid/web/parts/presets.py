"""The presets: all of them compared, and one beside the site's own rules."""

from oldmaid.content.tutorial import sheet_examples
from oldmaid.content.versions import make_version, version_ending
from oldmaid.inputs.rulesfile import preset_names
from oldmaid.web.parts.context import PageContext, Part
from oldmaid.web.printouts import downloads, of_version


def versions(page: PageContext) -> Part:
    rows = [
        (
            make_version(page.tutorial.rules, name),
            page.under(name)[1],
            page.part("odd-card", rules_name=name).html,
        )
        for name in preset_names()
    ]
    return page.part("versions", rows=rows)


def version(page: PageContext, preset: str) -> Part:
    tutorial, (rules, words) = page.tutorial, page.under(preset)
    sheet, *cards = (downloads(each, words, page.pdfs) for each in of_version(preset))
    return page.part(
        "version",
        page.table_files(preset),
        preset,
        version=make_version(tutorial.rules, preset),
        ours=page.words,
        ending=version_ending(tutorial, preset),
        pairs=sheet_examples(rules, tutorial.library),
        pdfs=sheet,
        pack_pdfs=cards[0] if cards else [],
    )
