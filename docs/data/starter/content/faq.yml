# Your questions join the rules page. One with a built-in question's id takes its place.
- id: how-long
  question: How long does a game take?
  answer: With three players, about {mean_draws} draws.
