### The fifteen puzzle, its quiz, and Sam Loyd's board.

game-fifteen = Fifteen puzzle
about-fifteen = Slide tiles into the gap until they run in order, row by row, with the gap last. Moving the cursor only explores.
game-fifteen-loyd = Loyd's puzzle
about-fifteen-loyd = Sam Loyd's board is sorted but for tiles 14 and 15. Try to slide them right, then ask why you cannot.
game-fifteen-quiz = Solvable or not
about-fifteen-quiz = Only half of all sliding boards can be solved. Explore this one, then say which kind it is.
fifteen-how = To slide the tile at the cursor, { $slide }. To ask whether the board is solvable, { $why }.

## Reading the board

# In a list of tiles.
gap = gap
    .braille = { mark-gap }
focus-gap = Gap.
tile = Tile { $tile }.
    .brief = { $tile }, not home.
tile-home = Tile { $tile }, home.
    .brief = { $tile }, home.
square = Row { $row }, column { $column }.
gap-is-at = Gap at row { $row }, column { $column }.
board-row = Row { $number }, tiles { $tiles }.
    .braille = r{ $number }: { $tiles }.
board-column = Column { $number }, tiles { $tiles }.
    .braille = c{ $number }: { $tiles }.
no-such-line = Rows and columns are 1 to { $high }.
no-such-tile = The tiles are 1 to { $high }.
ask-tile = Which tile?
    .braille = Tile?
fifteen-counts = Tiles home: { $home } of { $tiles }. Slides: { $slides }.
# The cursor's row.
count-row = Row { $number }
    .braille = r{ $number }
count-slides = Slides: { $count }
    .braille = { " " }s{ $count }
# These two explain the braille line.
legend-board = One row of tiles, with { mark-gap } for the gap. After r comes its number. Up and Down change rows.
legend-slides = After s come your slides.

## Moving

slid =
    Tile { $tile } { $side ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }.
    .brief =
        { $tile } { $side ->
            [left] left
            [right] right
            [up] up
           *[down] down
        }.
# The tile that slid is now on its own square.
slid-home = Home.
cannot-slide = Only a tile beside the gap can slide: { $tiles }.
    .brief = Only tiles { $tiles } can slide.
fifteen-won = Solved! Slides: { $slides }.
exchanged =
    { $solvable ->
        [yes] Now solvable.
       *[no] Now not solvable.
    } Exchanged tiles { $one } and { $other }.
exchange-is-practice = This board is now practice.
exchange-is-a-loss = You may play on, but this round can no longer count as a win.
## The solver

slides-needed = slides needed: { $count }
    .brief = need { $count }
board-too-large = The exact minimum is known only for a 3 by 3 board.
step-slide =
    Slide tile { $tile } { $side ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }.
why-slide-home = That takes it home.
why-slide-nearer = That takes it nearer home.
why-slide-aside = It must step aside for other tiles.
slide-detour = Move { $turn } was a detour with tile { $tile }; tile { $better } would have helped.
    .braille = Move { $turn }: tile { $tile }, better { $better }.
# $numbers are the dealt tiles, as --board takes them.
replay-board = The board was, row by row, with 0 for the gap: { $numbers }.
    .braille = Board: { $numbers }

## Why a board is solvable

solvable =
    { $solvable ->
        [yes] Solvable.
       *[no] Not solvable.
    }
why-swaps =
    Swaps to sort it, with the gap as the highest tile: { $count }, { $parity ->
        [even] even
       *[odd] odd
    }.
    .brief =
        Swaps: { $count }, { $parity ->
            [even] even
           *[odd] odd
        }.
why-swaps-gap-first =
    Swaps to sort it, with the gap as the lowest tile: { $count }, { $parity ->
        [even] even
       *[odd] odd
    }.
why-gap =
    Steps from the gap to its corner: { $count }, { $parity ->
        [even] even
       *[odd] odd
    }.
    .brief =
        Gap steps: { $count }, { $parity ->
            [even] even
           *[odd] odd
        }.
why-verdict =
    { $solvable ->
        [yes] Each slide flips both parities, and they agree, as in the goal.
       *[no] Each slide flips both parities, so they can never agree, as they do in the goal.
    }
    .brief =
        { $solvable ->
            [yes] They agree.
           *[no] They differ.
        }
quiz-question = Is this board solvable?
    .braille = Solvable?
quiz-hint = Count the swaps that would sort the board, with the gap as the highest tile. Then count the gap's steps to its corner. It is solvable if both are even or both are odd.

## Verbs

help-slide = Slide a tile into the gap
help-board-up = Move up
help-board-down = Move down
help-board-find = Find a tile by its number
help-gap = Find the gap
help-row = Read a row
help-column = Read a column
help-tiles = Read the whole board
help-why = Whether the board is solvable, and why
help-exchange = Exchange two tiles by hand
help-loyd = Sam Loyd's board
help-quiz = The solvable-or-not quiz
