# The spoken form keeps the plural of "fila" from being respelt as the computer's file.
about-race = Metti in ordine cinque file contro il tempo, con tutti gli scambi che vuoi. Studia con calma ogni nuova fila: il cronometro aspetta che tu cominci.
    .spoken = Metti in ordine cinque fìle contro il tempo, con tutti gli scambi che vuoi. Studia con calma ogni nuova fila: il cronometro aspetta che tu cominci.
    .braille = Ordina 5 file contro il tempo.
help-pause = Metti in pausa o riprendi
help-race-status = Il conteggio, la fila e il tempo
race-row = Fila { $number } di { $count }.
count-race-row = Fila { $number } di { $count }
    .braille = { " " }f{ $number }
legend-race = In fondo: gli scambi necessari e, dopo f, la fila.
race-row-sorted = In ordine.
    .braille = In ordine. Ora { $number }/{ $count }
race-paused = In pausa, con la fila nascosta. Per riprendere, { $pause }.
    .brief = Pausa. Riprendi: { $pause }.
race-time = Tempo: { $time }.
race-won = Gara finita in { $time }. Scambi: { $moves }.
race-mixed-modes = Questa gara è stata giocata in più di una modalità, quindi il tempo non vale come record.
race-clock-runs = Il tempo scorre.
