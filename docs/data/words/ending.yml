# Around a prepared ending.
lesson: Lesson {number} of {count}
holds: {first: "A peek: {name} has", else: "{name} has"}
hidden: The other hands stay hidden, so go by how many cards each player has.
again: Try again
full-deal: Play a full deal
next: "Next: {next}"
done: finished
index: Lessons
predict: Predict first, if you like.
predict-first-draw: Will your first draw make a pair?
predict-keeper: Who is most likely to be left with the {odd_name}?
predict-holder: Who must be holding the {odd_kind} now?
pair-always: Certainly
pair-sometimes: Perhaps
pair-never: No chance
predicted-right: Your prediction was right.
predicted-wrong: "Not quite what you predicted. The answer: {answer}."
answer: "{question} {answer}."
explain: Why
result:
  you: From the start, the chance of your ending up with the {odd_name} was {chance}.
  else: From the start, the chance of {name} ending up with the {odd_name} was {chance}.
result-certain: {you: "From the start, you were certain to end up with the {odd_name}.", else: "From the start, {name} was certain to end up with the {odd_name}."}
missed: The moment that this lesson is about did not come up that time. It needs the cards to fall a certain way.
show: Show me
first-draw: Your first draw
outcome-pairs: "Pairs: {chance}"
outcome-stays: "No pair: {chance}"
outcome-then:
  impossible: {wins: "After that, you cannot win.", else: "After that, you are sure to be safe."}
  certain: After that, the {odd_name} is sure to be yours.
  else: After that, your chance of ending with the {odd_name} is {chance}.
outcome-drawn: Your draw
keeps: Who is left with the {odd_name}
knowing: These are exact chances, for someone who knows every hand.
run: Play it 1,000 times
