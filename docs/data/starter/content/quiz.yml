# Your questions join the quiz. The engine answers "ask", and so picks the right option.
- id: our-question
  rule: setting-up
  ask: pairs-down
  hand: a b a
  question: How many pairs are in this hand?
  because: Two of the cards match, and the third has no partner here.
  options:
    - {answer: 0, why: Look again. Two of these cards match.}
    - {answer: 1}
    - {answer: 2, why: Two pairs would need four cards.}
