about-rank-sort = Соберите ряд по возрастанию. Переворот кладёт карты от первой до курсора в обратном порядке.
    .braille = Соберите ряд переворотами.
help-card-here = Карта под курсором
help-flip = Перевернуть ряд до курсора
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = Теперь { $ranks }.
flips-needed = нужно переворотов: { $count }
    .brief = нужно { $count }
count-flips = Нужно переворотов: { $count }
    .braille = { $count }
flip-detour = Ход { $turn } был лишним: позиция { $place }. Помогла бы позиция { $better }.
    .braille = Ход { $turn }: поз. { $place }, лучше { $better }.
step-flip = Переворот на позиции { $place }.
why-flip-home = Так { RANK($rank) } встанет на место.
why-flip-joins = Так { RANK($left) } и { RANK($right) } окажутся рядом, как в собранном ряду.
why-flip-front = Так { RANK($rank) } выйдет в начало, для следующего переворота.
flip-compared =
    В Card Sort этот ряд собирается за { $count } { $count ->
        [one] обмен
        [few] обмена
       *[other] обменов
    }.
    .brief = Обменов в Card Sort: { $count }.
    .braille = Обменов в card sort: { $count }.
