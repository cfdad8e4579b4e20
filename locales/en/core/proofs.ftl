## What-if steps, and the answers to "Why not?"

suppose = Suppose that { $cell } is { $digit }.
supposition-wrong = So the supposition was wrong: { $cell } is not { $digit }.
# The same two, for a supposition inside another.
suppose-also = Suppose also that { $cell } is { $digit }.
inner-supposition-wrong = So, with what is already supposed, { $cell } is not { $digit }.
already-filled = { CAPITALIZE($cell) } is already filled.
twin-in-the-way = { CAPITALIZE($cell) } cannot be { $digit }, because of the { $digit } in { $holder }.
then-only-digit = Then { $cell } is { $digit }, the only digit that it has left.
# A supposition inside another, in one line.
then-refuted = Then { $cell } is not { $digit }, as supposing that too leads to a dead end.
# $technique is a name, with its capital.
then-by-technique = Then one step ({ $technique }) rules out { $candidates }.
# Within a proof, where the board crosses out only what the dead end rests on.
then-by-technique-in-part = Then one step ({ $technique }) rules out { $candidates }, and more that is not needed here.
rules-out-in-part = This rules out { $candidates }, and more that is not needed here.
dead-end-cell = But now { $cell } has no digit left.
dead-end-house = But now { $house } has no place for { -a-digit }.
