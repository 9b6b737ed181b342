### Sort Race.

about-race = Sort five rows against the clock, with as many swaps as you like. Take your time over each new row: the clock waits until you act.
    .braille = Sort five rows against the clock.
help-pause = Pause or go on
help-race-status = The count, the row and the time
race-row = Row { $number } of { $count }.
count-race-row = Row { $number } of { $count }
    .braille = { " " }r{ $number }
# Explains the end of the braille line.
legend-race = Last come swaps needed, and after r the row.
# The next row, $number of $count, is given after this.
race-row-sorted = Sorted.
    .braille = Sorted. Next: { $number }/{ $count }
race-paused = Paused, with the row hidden. To go on, { $pause }.
    .brief = Paused. Go on: { $pause }.
race-time = Time: { $time }.
race-won = Race finished in { $time }. Swaps: { $moves }.
race-mixed-modes = This race was run in more than one mode, so its time sets no record.
race-clock-runs = The clock is running.
