# What the command and the plugin say to an author. {nearest} and {place} are added by themselves.
did-you-mean: Did you mean “{nearest}”?
at-line: "{file}, line {line}: {message}"
in-file: "{file}: {message}"
and: "{most} and {last}"

# Positions
table-size: The game is for {fewest} to {most} players, and this is for {count}. In a position, put a / between the hands.
unknown-card: “{text}” is an unknown card.
card-named-twice: "{cards} is named twice, and the pack has only one."
card-not-in-pack: "{cards} is not in the pack under these rules."
pair-in-hand: "{cards} are a pair still in one hand. Pairs go down at once, so leave both out."
no-odd-card: There is no odd card, because every card named has a partner. Add the card that cannot pair.
several-odd-cards: There are several odd cards, because {cards} have no partner. Only one can be without.
wrong-odd-card: "{cards} is the wrong odd card. Under these rules the card without a partner is one of: {odd}."

# Files
no-such-file: There is no such file.
unreadable-file: The file cannot be read ({cause}).
file-too-big: The file is bigger than the limit of {limit}.
office-file: This is a spreadsheet's or word processor's own format. Open it, choose Save As or Download, and pick “CSV UTF-8” for a pack or plain text for rules.
not-text: This is not plain text in UTF-8, UTF-16 or Windows-1252. Save it again as UTF-8.
bad-yaml: "This is not valid YAML ({cause}). Write “key: value”, indent with spaces, and put quotes round text that has “: ” in it or starts with a symbol."
taken-for-comment: YAML would drop “{text}” as a comment. Put quotes round the whole text, or a space after the “#” if it is one.
needs-quotes: Put quotes round this text, because it starts with a symbol that means something in YAML.
second-document: A second YAML document starts here. Take out the --- line above it.
yaml-alias: YAML aliases (*name) are not allowed. Write the value out, or put quotes round text that starts with *.
nested-too-deep: This is nested deeper than the limit of {limit}.
repeated-key: The key “{text}” is repeated. It is first on line {line}.
unknown-key: "“{text}” is an unknown key. The keys are: {choices}."
unknown-value: "“{text}” is not a choice here. The choices are: {choices}."
expected-text: This should be one piece of text. If it is, put quotes round it.
expected-keys: "This should be lines of “key: value”, with a space after each colon."
expected-number: “{text}” should be a whole number from {fewest} to {most}.

# Rules
unknown-rules: "“{text}” is neither a preset nor a file. The presets are: {choices}."
no-such-pack: There is no pack “{text}” beside this file.
name-length: A name needs 1 to {limit} characters.
remove-joker: "The pack starts with no jokers, so none can be removed. To leave the joker out, write “add: []”."
add-other-card: Only JOKER can be added. The pack already has {cards}.
pack-without-odd-card: "Every card has a partner, so there is no odd card. Write “remove: [QC]” or “add: [JOKER]”."
removal-pairs-up: With {cards} taken out, every card still has a partner, so there is no odd card. Take out one card more or one fewer.
pack-with-odd-cards: "These rules leave {count} odd cards, one from each of: {cards}. The game needs exactly one, so change “remove”, “add” or “pair_by”."
secret-and-odd-card: "A secret card and {cards} together would leave two odd cards, or none. Write “add: []” or “remove: []”."
key-not-used: This line is not used, because it applies only to the standard pack.

# Packs
too-few-pairs: A pack needs at least {limit} pairs, and this has {count}.
too-many-pairs: A pack can have at most {limit} pairs, and this has {count}.
too-many-for-site: A site can have at most {limit} pairs, and this pack has {count}. “oldmaid print cards” can still print it.
bad-quotes: A quotation mark here is not closed, or has text after it. Put quotes round the whole cell, and double any inside it.
no-second-card: “{text}” has no second card. Give it a partner, or take the row out.
no-first-card: “{text}” has no first card. Give it a partner, or take the row out.
second-column: This row has a second card, “{text}”, and most rows have one. If the comma belongs on the card, put quotes round the cell. Otherwise give every row a partner.
third-column: “{text}” is in a third filled column, and a pair has two cards. Delete any column of numbers or notes. If a comma belongs on a card, put quotes round the cell.
shared-face: Lines {first} and {second} both have a card reading “{text}”, so a player could not tell which pair it belongs to.
card-too-long: This card has {count} characters, and the limit is {limit}.
unknown-icon: There is no icon {text}.
picture-format: “{text}” is a kind of picture that cannot be used. Save it as PNG or JPEG.
picture-outside: The picture “{text}” is outside the pack's folder. Put it in that folder or below it.
picture-missing: The picture “{text}” is missing.
picture-damaged: The picture “{text}” is damaged, or is not a picture.
picture-too-big: The picture “{text}” is bigger than the limit of {limit}.
maybe-heading: If this row is a heading, use --header.
read-pack: Read {count} pairs. The first is “{first}” and “{second}”.
read-title: Skipped “{text}” as the pack's title.
read-subtitle: Skipped “{text}”, which stands alone above the heading.
read-heading: Skipped “{text}” as a heading. If it is a pair, use --no-header.

# Content
missing-key: This entry needs “{text}”.
bad-id: “{text}” cannot be an id. Use small letters, digits and hyphens.
repeated-id: The id “{text}” is repeated. It is first on line {line}.
unknown-condition: “{text}” is an unknown condition.
unknown-placeholder: “{text}” is an unknown placeholder.
no-words: “{text}” has no words under these rules.
unknown-words: There are no words called “{text}” to replace.
too-few-items: This needs {count} different names, written as in “{text}”.
unknown-id: Nothing of this kind has the id “{text}”.
example-needs: "An example needs a “hand”, or a draw with “shows: first”."
unknown-content-file: This file is not one that is read.
no-such-folder: There is no content folder “{text}”.
no-variant: None of these conditions holds under these rules. Add an “else”.
bad-date: “{text}” is not a date. Write it like 2026-03-31.
bad-link: “{text}” should start with https:// or http://.
no-position-fits: No position of up to {limit} cards fits this under these rules. Ask for less, add a “when”, or write a “position”.
impossible-position: "This position is impossible: no deal for {count} players reaches it under these rules. Try another number of cards in a hand, or add an empty seat with -."
position-not-yours: The reader sits first and must be about to draw, so the first hand and one other need cards.
position-lacks: This position does not fit “{text}”.
position-players: This position has {count} hands, which is not the number under “players”.
position-too-big: This position is too big to solve exactly. Use fewer cards or fewer hands.
hand-does-not-fit: This pack has no cards that make the hand “{text}”.
hand-too-big: A question's hand can have at most {limit} cards.
question-needs: To ask “{text}”, this entry needs “{needs}”.
no-right-answer: This question has no right answer. The engine says “{text}”, and no option has that under “answer”.
two-right-answers: This question has {count} right answers. The engine says “{text}”, and only one option may have that under “answer”.
no-wrong-answer: This question needs at least one wrong option.
bad-template: This placeholder cannot be read ({cause}).
unknown-template: There is no page or part “{text}” to include.
part-not-called: "This part needs brackets after it: oldmaid.{text}()"
named-argument: Leave out “{text}=”. A part takes its values in order, without names.
inherits-itself: This file's INHERIT leads back to itself.
needs-material: "“tutorial: true” needs the Material theme. Add “theme: material”."
unreadable-name: This file's name is not in the system's encoding. Rename it with plain letters.
same-address: This page and “{text}” would have the same address. Rename one of them.
bad-config: "{cause}"

# Output
folder-not-empty: This folder is not empty. Choose a new or empty one.
folder-not-ours: This folder holds “{text}”, which oldmaid did not write or which has been changed since. Move it away, or choose another folder.
not-a-folder: This is a file, and a folder is needed.
not-a-pdf: Something that is not a PDF is already here, so it was left alone. Choose another name with --out.
cannot-write: This cannot be written ({cause}).
option-only-for: "{option} is only for “oldmaid print {text}”."
port-in-use: Port {port} cannot be used ({cause}). Choose another with --port.
no-pango: "PDFs need the Pango library, which is missing. To install it: {command}"
without-pdfs: The site is built without PDFs. Its sheet still prints from the browser.
missing-glyph: No font on this computer has the character “{text}” ({code}). Install a font that has it, such as one of the Noto fonts, or take it out.
pdf-failed: The PDF could not be made properly ({cause}).
too-long-to-print: The words do not fit on the {text}. Shorten the names or the wording.
text-does-not-fit: “{text}” cannot be made to fit on a card.
still-serving: The last good site is still being served. Save the file again when it is mended.
serving: "Serving at {address} (Ctrl+C stops it)"
wrote: Wrote {path}
made-project: "Made a project in {path}. Go there and run: oldmaid serve"
checked-built-in: This folder has no mkdocs.yml that lists the plugin, so the built-in tutorial’s content is checked.
checked: "No faults. Under these rules: {endings} endings, {questions} questions and {faqs} FAQs."
left-out: "Left out, because nothing fits under these rules: {names}."
interrupted: Stopped. Nothing was changed.

# Progress
solving: Solving
simulating: Playing games to estimate the odds
printing: Making a PDF
building: Building the site

# oldmaid odds
odds-position: "Chance of keeping the odd card, in order of play:"
odds-deal: "Chance of keeping the odd card in a whole deal for {count} players, in order of play:"
odds-seat: Seat {count}
odds-first: dealt to first
odds-dealer: the dealer
odds-draws: "Mean draws: {draws}"
odds-opening: "Mean opening pairs: {pairs}"
odds-long: The fractions are too long to show here. Add --json to see them.
odds-exact: These figures are exact.
odds-simulated: These are estimates, simulated from {games} games. Each chance is good to {margin} percentage points, 19 times in 20.
