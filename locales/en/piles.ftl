### Stack Order and Card Ladder, and their tutorials.
###
### In both, the lowest card still in play leaves by itself as soon as it can be reached. A pile's
### number must never stand next to a rank without a word between them.

## Both games

pile = Pile { $number }.
ask-pile = Which pile?
    .braille = Pile?
no-such-pile = The piles are { $low } to { $high }.
    .braille = Only { $low } to { $high }.
pile-empty = Pile { $number } is empty.
pile-cards = Pile { $number }, from the top: { $ranks }.
    .brief = Pile { $number } has { $ranks }.
    .braille = { $number }, top first: { $ranks }
# $count is the number of cards under the top one.
pile-hidden = Pile { $number } has the { RANK($rank) } on top. Face down: { $count }.
# One for each pile, from the left.
tops = Tops: { $ranks }.
# In place of a rank, for a pile that is empty.
no-card = empty
    .braille = { mark-gap }
no-more-cards = No more cards.
piles-face-down = Cards that cannot be reached are face down.
    .brief = Face down.
already-clear = Every card can leave at once, so there is nothing to do. For a new deal, { $new }.
# The card that is to be laid, and the one that it would lie on. No full stop.
onto-card = { RANK($rank) } onto { RANK($top) }
one-leaves = { RANK($rank) } leaves.
two-leave = { RANK($first) } and { RANK($last) } leave.
run-leaves = { RANK($first) } to { RANK($last) } leave.

## Where a card lies

place-top = The { RANK($rank) } is on top of pile { $number }.
    .braille = { RANK($rank, form: "braille") } tops pile { $number }.
# $ranks are the cards above it, from the top.
place-under = The { RANK($rank) } is under { $ranks }, in pile { $number }.
    .braille = { RANK($rank, form: "braille") } under { $ranks }, pile { $number }.
place-deep = The { RANK($rank) } is in pile { $number }. Cards above it: { $count }.
    .brief = { RANK($rank) } in pile { $number }.
place-hidden = The { RANK($rank) } is face down.
place-end =
    The { RANK($rank) } is at the { $side ->
        [left] left
       *[right] right
    } end.
# $ranks are the cards before it, from that end.
place-behind =
    From the { $side ->
        [left] left
       *[right] right
    }, the { RANK($rank) } is behind { $ranks }.
place-inside =
    The { RANK($rank) } is nearer the { $side ->
        [left] left
       *[right] right
    } end. Cards before it: { $count }.

## The review, hints and solutions. $step, $made and $better are shift or lay.

step = { $step }.
pile-detour = Move { $turn } was a detour: { $made }. Better: { $better }.
# $run is one-leaves, two-leave or run-leaves.
why-frees = Then { $run }

## Stack Order

game-stack-order = Stack Order
about-stack-order = Cards leave three piles by themselves, lowest first, but only from the top. Move top cards from pile to pile to dig them all out before your moves run out.
moves-needed = moves needed: { $count }
    .brief = need { $count }
count-moves-needed = Moves needed: { $count }
    .braille = { $count }
on-top = { RANK($rank) } on top.
empty-here = Empty.
lowest-here = Lowest: { RANK($rank) }.
# One for each pile, from the left.
lowest-of-each = Lowest in each pile: { $ranks }.
    .brief = Lowest: { $ranks }.
holding = { RANK($rank) } lifted.
lifted-from-here = { RANK($rank) } came from here.
put-back = Put back, for free.
# No full stop.
onto-empty = { RANK($rank) } onto the empty pile
    .brief = { RANK($rank) } onto empty
# What laying the lifted card there would do.
pile-cost = Onto pile { $number }: { $cost }.
# Before buries or buries-nothing.
on-pile = { RANK($rank) } onto pile { $number }:
# $ranks are the lower cards in that pile.
buries = It buries { $ranks }.
buries-nothing = It buries nothing.
nothing-to-lift = Pile { $number } is empty. Piles with cards: { $piles }.
# After an undo.
come-back = Back in play: { $ranks }.
# No full stop.
shift = the { RANK($rank) } from pile { $from } to pile { $to }
    .braille = { RANK($rank, form: "braille") }, pile { $from } to { $to }
why-dig = That digs towards the { RANK($rank) }, and buries nothing.
why-dig-and-wait = That digs towards the { RANK($rank) }. The card must move again, and no place is better to wait in.
why-settle = It buries nothing there, and its own pile is then ready for other cards.
why-make-room = That gets its pile ready for the cards that you must dig out.
# Each is a list of ranks as numbers.
replay-piles = The piles were, as numbers from the bottom up: { $first }; then { $second }; then { $third }.
    .braille = Piles: { $first }/{ $second }/{ $third }
legend-stacks = Each pile ends with its top card. { mark-gap } is an empty pile, { mark-picked } a lifted card.
legend-pile-costs = After a pile, { mark-fewer } means one fewer, { mark-boundary } no change, { mark-more } one more.

## Card Ladder

game-card-ladder = Card Ladder
about-card-ladder = Cards leave by themselves, lowest first, from the ends of the row or the tops of piles. Lay an end card on a higher card, or start a pile with it. Use as few piles as you can.
# The least score that is still possible.
piles-needed = piles needed: { $count }
    .brief = need { $count }
# The most piles that may stand at one time. No full stop.
room = Room for: { $count }
    .brief = room { $count }
piles-standing = Piles standing: { $count }.
count-piles-needed = Piles needed: { $count }
    .braille = { $count }
count-room = Room for: { $count }
    .braille = /{ $count }
ladder-row = Row: { $ranks }.
ladder-row-hidden = Ends: { RANK($left) } and { RANK($right) }. Face down between them: { $count }.
ladder-ends = Ends: { RANK($left) } and { RANK($right) }.
ladder-inwards =
    From the { $side ->
        [left] left
       *[right] right
    }: { $ranks }.
# These two have no full stop.
onto-new = { RANK($rank) } starts a pile
onto-nothing = { RANK($rank) } has nowhere to go
cannot-lay = The { RANK($rank) } is higher than every top, and there is no room for another pile. Try the other end.
    .brief = No room. Try the other end.
can-only-lay = Not there. The { RANK($rank) } can go only on these piles: { $piles }.
    .brief = Only piles { $piles }.
ladder-won-perfect = Cleared! You won with the fewest piles possible: { $count }.
    .brief = Won. Piles: { $count }. Perfect!
ladder-won = Cleared! You won. Most piles at one time: { $count }. The minimum was { $minimum }.
    .brief = Won. Piles: { $count }. Minimum { $minimum }.
ladder-lost = You lost: neither end can be laid.
    .brief = Lost: no room.
# No full stop.
lay =
    the { RANK($rank) } from the { $side ->
        [left] left
       *[right] right
    } end to pile { $number }
why-other-end = The other end would cost a pile.
why-no-more-piles = That adds nothing to the piles needed.
legend-ladder = First the row, then each pile, top card last. { mark-gap } is room for a new pile, { mark-picked } the chosen pile.
legend-ladder-costs = After the chosen pile, { mark-boundary } means no change, { mark-more } one more pile needed.
legend-room = Last come piles needed/room.

## Verbs

help-next = Where the next card lies
help-later = Where the three cards after that lie
help-pile = One pile, from the top
help-tops = The top of every pile
help-piles-order = Every rank, in short
help-tutorial = Learn this game in two minutes
help-stack-pick = Lift a top card, or lay the lifted one
help-move = Move a top card from one pile to another
help-lowest = The lowest card of every pile, or of one
help-bury = What a top card would bury on each other pile
help-lay = Lay the end card on the chosen pile
help-ladder-up = Choose the pile before
help-ladder-down = Choose the pile after
help-ladder-goto = Choose a pile by its number
help-ladder-inwards = The row, from the chosen end

## Stack Order's tutorial. Keep each question the same way round, since its answer is fixed.

game-stack-order-tutorial = Stack Order tutorial
about-stack-order-tutorial = Learn Stack Order by playing it.
stacks-next = Four cards lie in three piles. They leave from the ace up, but only from the top of a pile. To find the ace, { $next }.
    .braille = Find the ace: { $next }.
stacks-lift = You are on that pile. To lift the three, { $pick }.
stacks-lay = Laid on the two, it would bury a lower card. Take it to the four instead: { $right } twice, then { $pick }.
# The answer is yes.
stacks-bury = New piles: four on ace, five on two, and a six. Would the four bury anything if you laid it on the five?
stacks-bury-moral = The two lies under the five, so the four would have to move again. What matters is a pile's lowest card.
stacks-lowest = For the lowest card of every pile, { $lowest }.
stacks-lowest-moral = Now look ahead: the four and the five can both go on the six, but only with the five first.
stacks-last = Clear these piles. To find the next card, { $next }. For the tops, { $tops }.
stacks-last-moral = You always have two spare moves. For one pile, { $pile }. For what a move would bury, { $bury }. For a hint, { $hint }. Here is a real round.

## Card Ladder's tutorial

game-card-ladder-tutorial = Card Ladder tutorial
about-card-ladder-tutorial = Learn Card Ladder by playing it.
ladder-lay = The row is three, ace, two. The ladder takes cards from the ace up, but only from an end. To lay the three aside on a pile, { $lay }.
    .braille = Lay the 3 aside: { $lay }.
# The answer is no.
ladder-higher = A new row: two, three, ace, four, five. Suppose you lay the two aside. May the three go on top of it?
ladder-higher-moral = A card goes only on a higher one, so the three would need a second pile. Fewer piles are better.
ladder-end = The other end runs five, four: one pile takes both. To go there, { $right }.
ladder-finish = Lay both cards: { $lay } twice.
ladder-next = Now six cards: three, five, ace, two, six, four. To find the ace, { $next }.
ladder-last = This row needs two piles. Clear it. For the cards behind an end, { $neighbour }. For the tops, { $tops }.
ladder-last-moral = You always have room for one spare pile, and there is no undo. The snuggest pile is chosen for you; for another, { $down }. For a hint, { $hint }. Here is a real round.
