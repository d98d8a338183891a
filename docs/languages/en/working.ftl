### The working of an ending, for a reader of twelve. “Your chance” is that of ending up with the odd card.

working-show = Show the working
working-imagine = Imagine { $games } games from here, with the luck shared out evenly.
# Beside the cards of one branch.
working-way =
    { $count ->
        [one] Out of { $games } games, 1 goes this way.
       *[other] Out of { $games } games, { $count } go this way.
    }
working-pairs =
    { $paired ->
        [yes] A pair goes down.
       *[no] No pair.
    }
# “Them” is the games of that branch. $about says that $count is rounded.
working-kept =
    { $sure ->
        [none] You end up with { $odd_name } in none of them.
        [all] You end up with { $odd_name } every time.
       *[some]
            { $about ->
                [yes] You end up with { $odd_name } in about { $count } of them.
               *[no] You end up with { $odd_name } in { $count } of them.
            }
    }
working-total =
    { $about ->
        [yes] In all, you end up with { $odd_name } in about { $count } of the { $games } games.
       *[no] In all, you end up with { $odd_name } in { $count } of the { $games } games.
    }
# A branch has come back to an earlier position. If the seats are $swapped, $name has the reader's.
working-again =
    { $swapped ->
        [yes] A loop! This is the position that the arrow points to, but now { $name } is in your place, and has the chance that you had.
       *[no] A loop! This is the position that the arrow points to, so your chance is the same as it was there.
    }
# Two buttons under a branch.
working-open = What next?
working-play = Play from here
working-fractions =
    { $loop ->
        [yes] Solve the loop, with fractions
       *[no] With fractions
    }
working-sum = Multiply the chance of each draw by your chance after it, and add:
working-loop = This position can come round again, so your chance depends on itself. Call it { $letter }.
# Above a position.
working-letter = Call your chance in the next position { $letter }.
working-swapped = When two players swap places, one chance is 1 minus the other, because one of them must end up with { $odd_name }.
working-equations = Follow the draws until play leaves the loop, or comes round again:
working-solve = Solving gives:
working-tangled = Play can go round so many loops from here that the equations are too many to follow. The computer has solved them all, so these figures are exact.
working-secret = The working shows every hand, so answer the question or play to the end first.
working-busy = Working out the exact chances…
working-too-big = This ending has too many positions to work out exactly.
# How a screen reader says a fraction.
working-fraction = { $top } over { $bottom }
