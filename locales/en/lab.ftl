### The parity lab. Tokens are numbers in a row, and a swap exchanges any two.
###
### Tokens and slots are both numbers, so each keeps its label where the two meet.

token = Token { $token }.
    .brief = { $token }, not home.
token-home = Token { $token }, home.
    .brief = { $token }, home.
token-picked = Token { $token }, picked.
    .brief = { $token }, picked.
token-put-down = Token { $token }, put down.
    .brief = { $token }, put down.
pick-another = Pick another to swap it with.
token-order = Tokens { $tokens }.
    .braille = { $tokens }
tokens-swapped = Swapped tokens { $one } and { $other }.
    .brief = { $one } and { $other } swapped.
swaps-made = Swaps made: { $count }.
count-swaps-made = Swaps made: { $count }
    .braille = s{ $count }
# Each legend explains a part of the braille line.
legend-tokens = { mark-boundary } stands between tokens, { mark-finished } follows one that is home, { mark-picked } a picked one.
legend-routes = After s come the swaps made.
help-pick = Pick a token; a second pick swaps the two
help-lab-swap = Swap two slots by their numbers

## Routes

game-lab-routes = Parity lab, routes
about-lab-routes = Sort one shuffle again and again, by different routes. The number of swaps changes. Listen for what does not.
route-hand = by hand
route-bubble = by bubble sort
route-selection = by selection sort
routes-begun = Sorting { $route }. Tokens { $tokens }.
    .braille = { $route }
routes-by-hand = To pick each of two tokens, { $pick }.
routes-by-method = For one swap, { $step }. For all of them, { $finish }.
routes-choose = For bubble sort, { $bubble }. For selection sort, { $selection }.
routes-again = Already sorted. To start again by hand, { $hand }. For bubble sort, { $bubble }. For selection sort, { $selection }.
routes-sorted =
    Sorted { $route }. Swaps: { $count }, { $parity ->
        [even] even
       *[odd] odd
    }.
routes-moral =
    Your counts so far are { $counts }: all { $parity ->
        [even] even
       *[odd] odd
    }.
routes-attempt =
    Attempt { $number }, { $route }. Swaps: { $count }, { $parity ->
        [even] even
       *[odd] odd
    }.
    .braille =
        { $count } { $parity ->
            [even] even
           *[odd] odd
        }, { $route }
routes-log-empty = No finished attempts yet.
help-hand = Start again, by hand
help-bubble = Start again, by bubble sort
help-selection = Start again, by selection sort
help-step = Make the method's next swap
help-finish = Make all the method's swaps
help-log = The log of attempts

## Cycles

game-lab-cycles = Parity lab, cycles
about-lab-cycles = Follow a token to its home slot, then the token that you find there, until you are back. That is a cycle. Every swap splits one cycle or merges two.
cycles-how = To pick each of two tokens, { $pick }. To follow a cycle, { $follow }.
cycles-split = Split.
cycles-merge = Merge.
# $difference is tokens minus cycles. Write the word for minus: engines drop the sign.
cycles-tally =
    Cycles: { $cycles }. Tokens minus cycles is { $tokens } minus { $cycles }, which is { $difference }, { $parity ->
        [even] even
       *[odd] odd
    }.
    .brief =
        Cycles: { $cycles }, parity { $parity ->
            [even] even
           *[odd] odd
        }.
    .braille =
        { $tokens }-{ $cycles }={ $difference } { $parity ->
            [even] even
           *[odd] odd
        }
cycles-ring = A cycle of tokens { $tokens }.
    .braille = ({ $tokens })
# Each of these $count tokens is a cycle of one.
cycles-home = At home: { $tokens }.
cycles-step = Token { $token } belongs in slot { $slot }, which holds token { $next }.
    .brief = Slot { $slot }, token { $next }.
cycles-closed = The cycle is closed.
    .brief = Closed.
cycles-alone = Token { $token } is home: a cycle of one.
count-cycles = Cycles: { $count }
    .braille = c{ $count }
count-parity =
    { $parity ->
        [even] Parity: even
       *[odd] Parity: odd
    }
    .braille =
        { $parity ->
            [even] { " " }even
           *[odd] { " " }odd
        }
legend-cycles = After c come the cycles, then the parity.
help-follow = Follow the token at the cursor to its home
help-cycles = Every cycle

## Halves

game-lab-halves = Parity lab, halves
about-lab-halves = Every arrangement lies in the even pile or in the odd pile. Swapping the last two slots gives each a partner in the other pile, so the piles are equal.
halves-how = For the next arrangement, { $down }. For its partner, { $partner }. For the table of counts, { $counts }.
halves-position =
    { $parity ->
        [even] Even
       *[odd] Odd
    } pile, number { $number } of { $count }.
halves-partner =
    { $parity ->
        [even] Even
       *[odd] Odd
    } partner: tokens { $tokens }.
halves-end = End of the pile.
halves-no-such = The arrangements are 1 to { $high }.
halves-counts = With { $tokens } tokens: { $even } even, { $odd } odd.
    .braille = { $tokens }: { $even } even { $odd } odd
ask-arrangement = Which arrangement?
    .braille = Number?
count-pile =
    { $parity ->
        [even] Even pile
       *[odd] Odd pile
    }
    .braille =
        { $parity ->
            [even] even
           *[odd] odd
        }
count-arrangement = Number { $number } of { $count }
    .braille = { " " }{ $number }/{ $count }
# A row of the table under the drawn board.
table-arrangement = Number { $number }: { $tokens }
legend-halves = Last come the pile, then this arrangement's number/the pile's size.
help-partner = The partner in the other pile
help-halves-down = The next arrangement in this pile
help-halves-up = The previous arrangement in this pile
help-arrangement = Go to an arrangement by its number
help-counts = The table of counts

## The lesson. Keep each question the same way round, since its answer is fixed.

game-lab = Parity lesson
about-lab = Why does a win take the minimum, or two more, and never one more? This lesson proves it with tokens, of which any two may be swapped.
lesson-hand = The tokens are 4, 2, 3, 1. Sort them by hand. To move, { $right }. To pick each of two tokens to swap, { $pick }.
# The answer is no.
lesson-other-route = That shuffle took an odd number of swaps. Could a longer route sort it in an even number?
lesson-other-route-moral = Let us try one.
lesson-bubble = Bubble sort swaps only neighbours. To start it on the same shuffle, { $bubble }.
lesson-finish = For one swap, { $step }. For all of them, { $finish }.
lesson-finish-moral = Even or odd is called parity, and it belongs to the shuffle, not to the route. Cycles show why.
lesson-merge = Follow a token to its home slot, then the token that you find there, until you are back: that is a cycle. Here tokens 1 to 4 are all home, so there are four cycles of one. Swap any two.
# The answer is no.
lesson-unchanged = Your swap merged two cycles. Can any swap leave the number of cycles as it is?
lesson-unchanged-moral = A swap across two cycles merges them, and a swap inside one splits it. The number always changes by one.
lesson-split = Now sort the row again.
lesson-split-moral = So every swap flips the parity of tokens minus cycles. A sorted row has zero, which is even. That fixes the parity of every route.
# The answer is yes.
lesson-piles = Three tokens have six arrangements. Are exactly half of them even?
lesson-partner = Here is the even arrangement 1, 2, 3. To swap its last two slots, { $partner }.
lesson-partner-moral = That one swap pairs every even arrangement with an odd one, so the piles are equal.
# The answer is no.
lesson-loyd = Last, the sliding puzzle. Each slide swaps a tile with the gap. This board is sorted but for tiles 14 and 15. Can slides mend that?
lesson-why = For the reason, { $why }.
lesson-why-moral = Sam Loyd offered a prize for solving it, and parity kept his money safe. Here is a board that can be solved.
