# The print kit.
sheet: Quick-reference sheet
sheet-about: The whole game on one page, to stand in the middle of the table.
pocket: Pocket rules
pocket-about: The rules on a card that fits in the box, several to a page.
cards: A pack of cards
cards-about:
  - All {cards} cards, ready to cut out. Thick paper works best.
  - secret: There is one more besides, because one is taken out at each deal.
  - two-faces: A list of the pairs comes last, for checking a match.
worksheet: Worksheet
worksheet-about: Questions and endings to do with a pencil. The answers are on their own page.
download: "{name}, {paper}"
with-backs: "With backs:"
backs-download: "{name} with backs, {paper}"
preview: "First page of: {name}"
document: "{name}: {title}"
no-pdfs: This copy of the site was built without PDFs. The quick-reference sheet still prints from your browser.
cut: Print at 100% (“actual size”), then cut along the marks.
cut-backs: Print at 100% on both sides, flipping on the short edge. Cut along the marks.
pocket-cut: Print at 100% (“actual size”). Cut a little inside the marks to fit a tight box.
cut-marks: Cut marks
back: The back of a card
scale: ← This line is {length} mm long.
sheet-number: Sheet {number} of {count}
pair-list: The pairs
pair-list-about: Use this list to check a match. The {odd_kind} has no partner.
pupil: Name
set: Set {number}
seating: "Going round the table to your {turn_side}:"
circle-choice: Tick one answer.
circle-seat: Circle a player.
circle-cards: Circle the cards.
ending-pairing: It is your turn. Circle each of {source}’s cards that would pair with one of yours.
ending-follow: These cards are drawn, in this order. Write who draws each one, and cross out the pairs.
ending-keeper: Who is left with the {odd_name}?
key: Answer key
key-ending: "Would pair: {these}. Drawn by: {drawers}. Left with the {odd_name}: {name}."
