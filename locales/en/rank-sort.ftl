### Rank Sort. A flip reverses the cards from the first slot to the cursor's.

about-rank-sort = Sort the cards from low to high. A flip reverses the row from its first card to the cursor.
    .braille = Sort by flipping the front.
help-card-here = The card at the cursor
help-flip = Flip the row up to the cursor
# $right is the card at the cursor, and $left the first in the row.
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Now { $ranks }.
flips-needed = flips needed: { $count }
    .brief = need { $count }
count-flips = Flips needed: { $count }
    .braille = { $count }
flip-detour = Move { $turn } was a detour at slot { $place }; slot { $better } would have helped.
    .braille = Move { $turn }: slot { $place }, better { $better }.
step-flip = Flip at slot { $place }.
why-flip-home = That takes the { RANK($rank) } to its own slot.
why-flip-joins = That puts the { RANK($left) } beside the { RANK($right) }, as in the sorted row.
why-flip-front = That brings the { RANK($rank) } to the front, ready for the next flip.
flip-compared =
    { $count ->
        [one] In Card Sort this row would have needed one swap.
       *[other] In Card Sort this row would have needed { $count } swaps.
    }
    .brief = Swaps in Card Sort: { $count }.
