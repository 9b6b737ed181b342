### The journey, and today's puzzles.

about-journey = A hundred puzzles, in ten chapters that each teach one idea. None is locked, and your best try at each is kept.
help-journey = The journey, or one of its puzzles by number
help-today = Today's six puzzles
puzzle-name = puzzle { $number }, { $game }
    .braille = { $number } { $game }
no-such-puzzle = The puzzles are 1 to { $high }.
retrying-puzzle = The same puzzle again.
what-next-puzzle = For the next puzzle, { $new }. To try again, { $retry }. For a review, { $review }.
    .brief = Next: { $new }. Again: { $retry }.
chapter-title = Chapter { $number }, { $name }
    .braille = { $name }
journey-puzzles = Puzzles of the journey
# $name is chapter-title or journey-puzzles. Of its $count puzzles, $won are won.
journey-progress = { $name }: won { $won } of { $count }, perfect { $perfect }
    .braille = { $name } { $won }/{ $count }
journey-won = You have won every puzzle of the journey!
menu-go-on = Go on with puzzle { $number }
menu-idea = This chapter's idea
# One line of "journey --list". $names lists the puzzle and its level.
puzzle-line = { $names }. Minimum: { $minimum }. Your best: { $grade }.

## How a puzzle has gone. Perfect means won in the minimum, with no hint.

grade-none = not played
grade-begun = begun
grade-lost = lost
grade-won = won
grade-perfect = perfect

## Each chapter has a name, and an idea in two sentences.

chapter-1 = Pairs
idea-1 = Two neighbours are out of order when the higher one is on the left. Swap only such pairs, and you always win in the minimum.
chapter-2 = Front, then home
idea-2 = Flip the highest card that is not home to the front. Then flip it to its own slot, and do the same with the next.
chapter-3 = Do not bury
idea-3 = Dig for the next card. Put each card that covers it on a pile whose cards are all higher, so that it need not move again.
chapter-4 = The far end
idea-4 = The short way to the next card may meet cards that rise, and each of those starts a pile. The other end may be further off and still need fewer piles, if its cards fall.
chapter-5 = Every answer counts
idea-5 = Each answer rules out every order that lies at another distance from your row. Ask about a row that fits the answers so far and is unlike your earlier asks.
chapter-6 = Join neighbours
idea-6 = Taking the highest card home often wastes flips. Look for the flip that puts the front card beside its neighbour of the sorted row, and never part two that are joined.
chapter-7 = Make room first
idea-7 = Sometimes no pile is a good place for the card that you must move. Then first move a card between the other two piles, to make one.
chapter-8 = One card at a time
idea-8 = Carry the highest card to the right end, and every swap on its way helps. The others keep their order, so you need only remember the row without it.
chapter-9 = Turn a ring
idea-9 = As the gap goes round a square of four places, the three tiles in it each move on by one. Use such turns to place tiles, even if one that is home must step out and back.
chapter-10 = Plan first
idea-10 = Here the first move that comes to mind is seldom the best. Asking is free, so play the route through in your head until its length is the count needed.

## Today

menu-today = Today's puzzles
menu-share = The line to share
# $about tells how the game is played.
about-daily-of = Everyone gets this same deal today, and your first try counts. { $about }
daily-more = For today's other puzzles, { $today }.
# A line to send to a friend. $results is a list of daily-result.
daily-share = Card Sort daily, { $date }: { $results }.
daily-result = { $game } { $grade }

## After a few perfect rounds, once. $level is the next one, and $about says what it is like.

suggest-level = You are ready for the { $level } level: { $about }. To choose it, { $settings }.
    .brief = Try the { $level } level: { $settings }.
suggest-journey = For a hundred puzzles that grow harder, { $journey }.
    .brief = Try the journey: { $journey }.
