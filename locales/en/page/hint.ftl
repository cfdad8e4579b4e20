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
