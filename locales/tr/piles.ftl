pile = Deste { $number }.
ask-pile = Hangi deste?
    .braille = Deste?
no-such-pile = Deste numarası { $low } ile { $high } arasında olmalı.
    .braille = Yalnız { $low }-{ $high }.
pile-empty = Deste { $number } boş.
pile-cards = Deste { $number }, üstten alta: { $ranks }.
    .brief = Deste { $number }, üstten: { $ranks }.
    .braille = { $number }, üstten: { $ranks }
pile-hidden = Deste { $number }, en üstte { RANK($rank) }. Kapalı kart: { $count }.
tops = Üsttekiler: { $ranks }.
no-card = boş
    .braille = { mark-gap }
no-more-cards = Başka kart yok.
piles-face-down = Ulaşılamayan kartlar kapalı.
    .brief = Kapalı.
already-clear = Bütün kartlar hemen çıkabiliyor, yapılacak bir şey yok. Yeni el için { $new }.
onto-card = { RANK($rank) }, { RANK($top, form: "gen") } üstüne gider
    .brief = { RANK($rank) }, { RANK($top, form: "gen") } üstüne
# The present tense serves both after a move and in a hint.
one-leaves = { RANK($rank) } çıkıyor.
two-leave = { RANK($first) } ve { RANK($last) } çıkıyor.
run-leaves = { RANK($first, form: "abl") } { RANK($last, form: "dat") } kadar hepsi çıkıyor.

place-top = { RANK($rank) } en üstte, deste { $number }.
    .braille = { RANK($rank, form: "braille") } üstte, deste { $number }.
place-under = { RANK($rank) }, deste { $number } içinde. Üstünde { $ranks } var.
    .braille = { RANK($rank, form: "braille") } deste { $number }, üstü { $ranks }.
place-deep = { RANK($rank) }, deste { $number } içinde. Üstünde { $count } kart var.
    .brief = { RANK($rank) }, deste { $number } içinde.
place-hidden = { RANK($rank) } kapalı.

step = { $step }.
pile-detour = Hamle { $turn } yolu uzattı: { $made }. Daha iyisi: { $better }.
why-frees = Böylece { $run }

help-next = Sıradaki kartın yeri
help-later = Ondan sonraki üç kartın yeri
help-pile = Bir deste, üstten alta
help-tops = Her destenin en üstteki kartı
help-piles-order = Kısaca bütün kart değerleri
help-tutorial = Eğitim
