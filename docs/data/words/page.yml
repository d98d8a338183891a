# The frame of the site, and the parts that pages place.
nav-index: Rules
nav-practice: Practise
nav-endings: Endings
nav-quiz: Quiz
nav-odds: Odds
nav-house-rules: House rules
nav-print: Print
nav-quick-reference: Quick reference
nav-privacy: Privacy
lost-title: That page is not in the pack
lost: The address may be mistyped, or the page may have moved. Try the search, or start from one of these.
lost-index: Read the rules
lost-endings: Try a prepared ending
lost-quick-reference: Print the quick-reference sheet
player-range: "{fewest_players}–{most_players}"
players: players
cards: cards
pairs: pairs
go-rules: Read the rules
go-endings: Try endings
go-sheet: Print the sheet
players-heading: Players
cards-each: Cards each
who-draws: Cards move the way the arrows point.
who-draws-step:
  you: You draw from {source}.
  from-you: "{name} draws from you."
  else: "{name} draws from {source}."
a-pair: A pair
not-a-pair: Not a pair
stays: {one: Stays, else: Stay}
before: Before
after: After
choices: "No one source has the whole of this version. These are its choices:"
sources: Sources
reviewed: Last reviewed on {date}.
