### Russian: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = Перевороты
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

game-race = Гонка
about-race = Соберите пять рядов на время, обменов сколько угодно. Каждый новый ряд изучайте не спеша: часы ждут вашего первого действия.
help-pause = Пауза или продолжение
help-race-status = Счёт, ряд и время
race-row = Ряд { $number } из { $count }.
count-race-row = Ряд { $number } из { $count }
    .braille = { " " }р{ $number }
legend-race = В конце: сколько нужно обменов, а после р номер ряда.
race-row-sorted = Собрано.
    .braille = Собрано. Далее { $number }/{ $count }
race-paused = Пауза, ряд скрыт. Продолжить: { $pause }.
    .brief = Пауза. Дальше: { $pause }.
race-time = Время: { $time }.
race-won = Финиш! Время: { $time }. Обменов: { $moves }.
race-mixed-modes = Эта гонка прошла в нескольких режимах, поэтому её время не идёт в рекорды.
race-clock-runs = Время идёт.

game-gap-logic = Скрытый порядок
about-gap-logic = У этих карт есть скрытый порядок. Перекладывайте свой ряд сколько угодно, затем делайте запрос: сколько обменов соседних карт отделяет его от этого порядка. Для победы выложите скрытый порядок и сделайте запрос.
gap-how = Обмен: { $swap }. Запрос: { $ask }.
help-ask = Спросить, далеко ли до скрытого порядка
help-gap-swap = Поменять местами две карты у курсора, бесплатно
help-gap-review = Прежние запросы, по одному
gap-distance =
    { $distance } { $distance ->
        [one] обмен
        [few] обмена
       *[other] обменов
    } до цели.
gap-counts = Возможных порядков: { $fitting }. Осталось запросов: { $left }.
    .brief = Возможных: { $fitting }. Запросов: { $left }.
count-fitting = Возможных порядков: { $count }
    .braille = { $count }
count-asks-left = Осталось запросов: { $count }
    .braille = /{ $count }
legend-gap-logic = В конце: возможных порядков/осталось запросов.
gap-asked-before = Это повторный запрос, он не в счёт.
    .brief = Повторный запрос.
gap-no-asks = Запросов ещё не было. Спросить: { $ask }.
gap-no-such-ask = Последний номер запроса: { $high }.
    .braille = Запросы: 1-{ $high }.
gap-won = Это и есть скрытый порядок! Победа. Потрачено запросов: { $asks }.
    .brief = Победа! Запросов: { $asks }.
gap-lost = Вы проиграли: запросы кончились. Скрытый порядок: { $ranks }.
    .brief = Проигрыш. Ответ: { $ranks }.
