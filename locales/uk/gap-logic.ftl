about-gap-logic = Ці карти мають таємний порядок. Переставляйте свій ряд скільки завгодно, а тоді запитайте, скільки обмінів сусідніх карт відділяє його від того порядку. Щоб виграти, запитайте про сам таємний порядок.
gap-how = Щоб поміняти карти, { $swap }. Щоб запитати, { $ask }.
gap-notebook = Що відомо напевно: { $certain }. Чи підходить ваш ряд до відповідей: { $fits }.
help-ask = Запитати, яка відстань від вашого ряду до таємного порядку
help-gap-swap = Поміняти дві карти біля курсора, без витрат
help-gap-review = Ваші попередні запити, по одному
help-certain = Що напевно відомо з відповідей
help-fits = Чи підходить ваш ряд до всіх відповідей
help-recall = Повернути ряд із попереднього запиту
help-guess = Ввести весь ряд і запитати про нього
gap-distance =
    { $distance } { $distance ->
        [one] обмін
        [few] обміни
       *[other] обмінів
    } до мети.
gap-counts = Можливих порядків: { $fitting }. Лишилося запитів: { $left }.
    .brief = Можливих: { $fitting }. Запитів: { $left }.
count-fitting = Можливих порядків: { $count }
    .braille = { $count }
count-asks-left = Лишилося запитів: { $count }
    .braille = /{ $count }
legend-gap-logic = У кінці: можливих порядків/лишилося запитів.
gap-review = Запит { $number }, відстань { $distance }, ряд такий: { $ranks }.
    .braille = { $number }: { $ranks }={ $distance }
gap-ruled-out = Відкинуто порядків: { $count }. Ще можливих: { $fitting }.
    .brief = Відкинуто: { $count }.
gap-before = { RANK($first, form: "nom") } десь перед { RANK($second, form: "ins") }.
    .braille = { RANK($first, form: "braille") } перед { RANK($second, form: "braille") }.
gap-before-several = { RANK($first, form: "nom") } десь перед кожною з цих карт: { $ranks }.
    .braille = { RANK($first, form: "braille") } перед { $ranks }.
gap-uncertain = Напевно ще нічого не відомо.
gap-fits = Цей ряд підходить до всіх відповідей.
    .brief = Підходить.
gap-contradicts = Цей ряд суперечить запиту { $number }. Відстань до того ряду: { $distance }, а відповідь була { $answer }.
    .brief = Суперечить запиту { $number }.
gap-other-cards = Назвіть кожну з цих карт один раз: { $ranks }.
    .braille = Карти: { $ranks }
table-asks = Ваші запити
table-ask = { $number }. { $cards }: відстань { $distance }
gap-asked-before = Про це ви вже питали, тож запит не витрачено.
    .brief = Уже питали.
gap-no-asks = Запитів ще не було. Щоб запитати, { $ask }.
gap-no-such-ask = Є запити від 1 до { $high }.
gap-won = Це і є таємний порядок! Перемога. Витрачено запитів: { $asks }.
    .brief = Перемога! Запитів: { $asks }.
gap-par = За найкращої гри завжди вистачає стількох запитів: { $count }.
gap-lost = Ви програли: запити скінчилися. Таємний порядок був такий: { $ranks }.
    .brief = Поразка. Порядок: { $ranks }.
