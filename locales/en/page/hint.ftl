hint-thinking = Thinking…
hint-logic-ran-out = Logic has run out here.
hint-offer-reveal = Reveal the digit in { $position }?

## Mistakes

hint-mistake =
    { $others ->
        [0] The digit in { $position } is wrong.
        [one] The digit in { $position } is wrong, and so is { $others } other.
       *[other] The digit in { $position } is wrong, and so are { $others } others.
    }
hint-offer-remedies =
    { $count ->
        [1] { $moves ->
            [one] Remove it, or go back { $moves } move to the last board with no wrong digit.
           *[other] Remove it, or go back { $moves } moves to the last board with no wrong digit.
        }
       *[other] Remove them, or go back { $moves } moves to the last board with no wrong digit.
    }
hint-cost-of-going-back =
    { $digits ->
        [0] You would lose no right digit.
        [one] Going back also takes away { $digits } right digit.
       *[other] Going back also takes away { $digits } right digits.
    }
hint-struck-out = The notes in { $position } have lost the right digit.

## Buttons

hint-remove = Remove
hint-go-back = Go back
hint-put-back = Put it back
hint-reveal = Reveal
hint-show-why = Show why
hint-apply = Apply
# Shows a step that the hint passed over, because the notes show it as done.
hint-earlier-step = Earlier step

## Stepping through a lesson

slide-count = { $step } of { $steps }
slide-previous = Previous step
slide-next = Next step
# Opens the reasoning behind one line of a proof, and closes it again.
slide-unfold = Show steps
slide-fold = Back to the proof

## Why not?

why-not = Why not?
why-not-which = Select a cell, and pick the digit to ask about.
why-not-digit = Why not { $digit }?
# Asked if the digit is right, and also if logic finds no reason against a wrong one.
why-not-offer-verdict = Do you want to know whether { $digit } goes in { $position }?
why-not-tell = Tell me
why-not-verdict =
    { $right ->
        [true] Yes, { $digit } is right in { $position }.
       *[false] No, { $digit } does not go in { $position }, but logic ran out before it found why.
    }
why-not-leaves-out = Any other wrong digit is left out here.

## Before the proof

hint-named = What to look for: { $technique }.
# After a technique's name, where one hint has several steps. Apply takes them all.
hint-one-of-a-lot = (step { $step } of { $steps })

## At Starter, for a child. $digit may be a shape.

plain-nudge = Look at the coloured cells.
plain-place = The coloured cells need { $digit }. It fits in just one of them.
plain-wrong = What is marked is not right.
plain-struck-out = The marked cell has lost a note that it needs.
