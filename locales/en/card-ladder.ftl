### Card Ladder and its tutorial. They also need piles.ftl.

about-card-ladder = Cards leave by themselves, lowest first, from the row's ends or the piles' tops. Lay end cards aside in few piles, each on a higher card.
    .braille = Lay end cards on higher ones.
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
# After a move, first whether the round can still be perfect, and then what was laid. In brief
# each of these three is one word, as the cards that leave come after it.
ladder-in-reach = The minimum is still in reach.
    .brief = Good.
ladder-one-more = One more: the minimum is out of reach. Piles needed: { $count }.
    .brief = More.
ladder-no-worse = No worse, but the minimum is out of reach. Piles needed: { $count }.
    .brief = Same.
laid-on-card = Laid the { RANK($rank) } on the { RANK($top) }.
    .brief = Laid { RANK($rank) }.
laid-on-nothing = Laid the { RANK($rank) }, to start pile { $number }.
    .brief = Laid { RANK($rank) }.
# In place of a cost, for a move that adds nothing to the piles needed.
ladder-best = a best move
    .brief = best
ladder-inwards =
    From the { $side ->
        [left] left
       *[right] right
    }: { $ranks }.
# These two have no full stop.
onto-new = { RANK($rank) } would start a pile
    .brief = { RANK($rank) }, new pile
onto-nothing = { RANK($rank) } has nowhere to go
cannot-lay = The { RANK($rank) } is higher than every top, and there is no room for another pile. Try the other end.
    .brief = No room. Try the other end.
can-only-lay = Not there. The { RANK($rank) } can go only on these piles: { $piles }.
    .brief = Only piles { $piles }.
ladder-won-perfect = Cleared, with the fewest piles possible: { $count }!
    .brief = Won. Piles: { $count }. Perfect!
ladder-won = Cleared! Most piles at once: { $count }. The minimum was { $minimum }.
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

## Verbs

help-lay = Lay the end card on the chosen pile
help-ladder-up = Choose the pile before
help-ladder-down = Choose the pile after
help-ladder-goto = Choose a pile by its number
help-ladder-inwards = The row, from the chosen end

## Card Ladder's tutorial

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
