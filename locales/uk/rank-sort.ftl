about-rank-sort = Упорядкуйте карти за зростанням. Розворот кладе карти від першої до курсора у зворотному порядку.
    .braille = Упорядкуйте розворотами.
help-card-here = Карта під курсором
help-flip = Розвернути ряд до курсора
flip-focus = { RANK($right, form: "nom") }
    .braille = { RANK($right, form: "braille") }
flip-made = Тепер { $ranks }.
flips-needed = треба розворотів: { $count }
    .brief = треба { $count }
count-flips = Треба розворотів: { $count }
    .braille = { $count }
flip-detour = Хід { $turn } був зайвий: позиція { $place }. Допомогла б позиція { $better }.
    .braille = Хід { $turn }: поз. { $place }, краще { $better }.
step-flip = Розворот на позиції { $place }.
why-flip-home = Так { RANK($rank, form: "nom") } стане на своє місце.
why-flip-joins = Так { RANK($left, form: "nom") } і { RANK($right, form: "nom") } стануть поруч, як у впорядкованому ряду.
why-flip-front = Так { RANK($rank, form: "nom") } стане на початок ряду, для наступного розвороту.
flip-compared =
    У Card Sort на цей ряд треба було б { $count } { $count ->
        [one] обмін
        [few] обміни
       *[other] обмінів
    }.
    .brief = Обмінів у Card Sort: { $count }.
