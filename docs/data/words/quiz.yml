check: Rule check
number: Question {number} of {count}
mark: Check my answer
show: Show the answer
right: Right.
wrong: Not quite.
retry: Try again.
read: "Read the rule: {rule}"
rule-setting-up: Setting up
rule-the-blind-draw: The blind draw
rule-going-out: Going out
rule-house-rules: Other packs and house rules
these: {none: No cards go down., else: "{These}."}
no-partner: A card with no partner
no-partner-why: One of those has no partner in this hand, so it stays. A pair is {matching}.
half-pair: Half of a pair
half-pair-why: Cards go down two at a time. One of those needs its partner with it.
all-three: All three of a kind
all-three-why: Of three of a kind, only two go down. The third stays until it meets the fourth.
missed: Keeping a pair
missed-why: There is still a pair in the hand. Every pair must go down.
results: Your results
so-far: You have answered {answered} of {count}.
score: You got {right} of {count} right first time.
perfect: All {count} right first time. You are ready to teach it!
reread: "Worth reading again:"
redo: Try the missed questions again
restart: Start again
no-script: With JavaScript off, choose your answer in your head and then open “Show the answer”.
no-match: It matches nothing in your hand.
