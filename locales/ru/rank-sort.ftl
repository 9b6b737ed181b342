about-rank-sort = Разложите карты по возрастанию. Ходить можно только переворотом: карты от первой до курсора ложатся в обратном порядке. Переворот может приблизить к цели, отдалить от неё или ничего не дать.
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
flip-compared =
    В Card Sort этот ряд собирается за { $count } { $count ->
        [one] обмен
        [few] обмена
       *[other] обменов
    }.
    .brief = Обменов в Card Sort: { $count }.
    .braille = Обменов в card sort: { $count }.
