about-fifteen = Сдвигайте плитки в пустую клетку, пока они не встанут по порядку, ряд за рядом, с пустой клеткой в конце. Курсор сам ничего не сдвигает.
about-fifteen-loyd = На поле Сэма Лойда перепутаны только плитки 14 и 15. Попробуйте исправить это сдвигами, а потом спросите, почему не выходит.
about-fifteen-quiz = Решить можно только половину всех полей. Изучите это поле и ответьте, решаемо ли оно.

gap = пусто
    .braille = { mark-gap }
focus-gap = Пусто.
tile = Плитка { $tile }.
    .brief = { $tile }, не дома.
tile-home = Плитка { $tile }, дома.
    .brief = { $tile }, дома.
square = Ряд { $row }, столбец { $column }.
gap-is-at = Пустая клетка: ряд { $row }, столбец { $column }.
board-row = Ряд { $number }, плитки { $tiles }.
    .braille = р{ $number }: { $tiles }.
board-column = Столбец { $number }, плитки { $tiles }.
    .braille = с{ $number }: { $tiles }.
no-such-line = Ряды и столбцы: от одного до { $high }.
    .braille = Только 1-{ $high }.
no-such-tile = Номера плиток: от одного до { $high }.
    .braille = Плитки: 1-{ $high }.
ask-tile = Какая плитка?
    .braille = Плитка?
fifteen-counts = Плиток дома: { $home } из { $tiles }. Сдвигов: { $slides }.
count-row = Ряд { $number }
    .braille = р{ $number }
count-slides = Сдвигов: { $count }
    .braille = { " " }сд{ $count }
legend-board = Один ряд плиток, знак { mark-gap } это пустая клетка. После р идёт номер ряда. Вверх и Вниз меняют ряд.
legend-slides = После сд идёт число сдвигов.

slid =
    Плитка { $tile } { $side ->
        [left] влево
        [right] вправо
        [up] вверх
       *[down] вниз
    }.
    .brief =
        { $tile } { $side ->
            [left] влево
            [right] вправо
            [up] вверх
           *[down] вниз
        }.
slid-home = Дома.
cannot-slide = Сдвинуть можно только плитки рядом с пустой клеткой: { $tiles }.
    .brief = Только плитки { $tiles }.
fifteen-won = Решено! Сдвигов: { $slides }.
exchanged =
    Теперь { $solvable ->
        [yes] решаемо
       *[no] нерешаемо
    }. Переставлены плитки { $one } и { $other }.
exchange-is-practice = Теперь это тренировка.
exchange-is-a-loss = Можно играть дальше, но победой эта партия уже не станет.

solvable =
    { $solvable ->
        [yes] Решаемо.
       *[no] Нерешаемо.
    }
why-swaps =
    Нужно обменов, если считать пустую клетку старшей плиткой: { $count }, { $parity ->
        [even] чётно
       *[odd] нечётно
    }.
    .brief =
        Обменов: { $count }, { $parity ->
            [even] чётно
           *[odd] нечётно
        }.
why-swaps-gap-first =
    Нужно обменов, если считать пустую клетку младшей плиткой: { $count }, { $parity ->
        [even] чётно
       *[odd] нечётно
    }.
why-gap =
    Шагов от пустой клетки до её угла: { $count }, { $parity ->
        [even] чётно
       *[odd] нечётно
    }.
    .brief =
        Шагов до угла: { $count }, { $parity ->
            [even] чётно
           *[odd] нечётно
        }.
quiz-question = Решаемо ли это поле?
    .braille = Решаемо?
quiz-hint = Сосчитайте обмены, которые собрали бы поле, приняв пустую клетку за старшую плитку. Затем сосчитайте шаги от пустой клетки до её угла. Поле решаемо, если оба числа чётные или оба нечётные.

help-slide = Сдвинуть плитку в пустую клетку
help-board-up = Курсор вверх
help-board-down = Курсор вниз
help-board-find = Найти плитку по номеру
help-gap = Найти пустую клетку
help-row = Прочитать ряд
help-column = Прочитать столбец
help-tiles = Прочитать всё поле
help-why = Решаемо ли поле и почему
help-exchange = Переставить две плитки вручную
help-loyd = Поле Сэма Лойда
help-quiz = Викторина "Решаемо или нет"
