about-card-ladder = Карти самі виходять із країв ряду або з верху купок, починаючи з наймолодшої. Відкладайте крайні карти на старші, займаючи якомога менше купок.
    .braille = Кладіть крайні на старші.
piles-needed = треба купок: { $count }
    .brief = треба { $count }
room = Місць для купок: { $count }
    .brief = місць { $count }
piles-standing = Зараз купок: { $count }.
count-piles-needed = Треба купок: { $count }
    .braille = { $count }
count-room = Місць для купок: { $count }
    .braille = /{ $count }
ladder-row = Ряд: { $ranks }.
ladder-row-hidden = Крайні: { RANK($left, form: "nom") } і { RANK($right, form: "nom") }. Закритих між ними: { $count }.
ladder-ends = Крайні: { RANK($left, form: "nom") } і { RANK($right, form: "nom") }.
ladder-in-reach = Мінімум ще досяжний.
    .brief = Добре.
ladder-one-more = Більше на одну: мінімум втрачено. Треба купок: { $count }.
    .brief = Більше.
ladder-no-worse = Не гірше, але мінімум втрачено. Треба купок: { $count }.
    .brief = Однаково.
laid-on-card = { RANK($rank, form: "acc") } покладено на { RANK($top, form: "acc") }.
    .brief = Покладено { RANK($rank, form: "acc") }.
laid-on-nothing = { RANK($rank, form: "acc") } покладено в нову купку { $number }.
    .brief = Покладено { RANK($rank, form: "acc") }.
ladder-best = один із найкращих ходів
    .brief = найкращий
ladder-inwards =
    { $side ->
        [left] Зліва
       *[right] Справа
    }: { $ranks }.
onto-new = { RANK($rank, form: "nom") } почне купку
    .brief = { RANK($rank, form: "nom") }, нова купка
onto-nothing = { RANK($rank, form: "acc") } нікуди класти
cannot-lay = { RANK($rank, form: "nom") } не лягає: усі верхні карти молодші, а для нової купки немає місця. Спробуйте інший край.
    .brief = Немає місця. Спробуйте інший край.
can-only-lay = Не сюди. { RANK($rank, form: "acc") } можна покласти лише на такі купки: { $piles }.
    .brief = Лише купки { $piles }.
ladder-won-perfect = Розібрано! Купок: { $count }, це мінімум!
    .brief = Перемога! Купок: { $count }. Ідеально!
ladder-won = Розібрано! Найбільше купок одночасно: { $count }. Мінімум: { $minimum }.
    .brief = Перемога! Купок: { $count }. Мінімум: { $minimum }.
ladder-lost = Ви програли: обидві крайні карти нікуди класти.
    .brief = Поразка: немає місця.
lay =
    { RANK($rank, form: "nom") } з { $side ->
        [left] лівого
       *[right] правого
    } краю на купку { $number }
why-other-end = Інший край коштував би ще однієї купки.
why-no-more-piles = Так зайві купки не знадобляться.
legend-ladder = Спершу ряд, потім купки, верхня карта остання. Знак { mark-gap } позначає місце для нової купки, { mark-picked } вибрану купку.
legend-ladder-costs = Після вибраної купки { mark-boundary } означає без змін, { mark-more } треба на одну купку більше.
legend-room = У кінці: треба купок/місць.
place-end =
    { RANK($rank, form: "nom") } на { $side ->
        [left] лівому
       *[right] правому
    } краю.
place-behind =
    { RANK($rank, form: "nom") } всередині ряду. { $side ->
        [left] Зліва
       *[right] Справа
    } на заваді: { $ranks }.
place-inside =
    { RANK($rank, form: "nom") } ближче до { $side ->
        [left] лівого
       *[right] правого
    } краю. Карт попереду: { $count }.

help-lay = Покласти крайню карту на вибрану купку
help-ladder-up = Вибрати попередню купку
help-ladder-down = Вибрати наступну купку
help-ladder-goto = Вибрати купку за номером
help-ladder-inwards = Ряд, від вибраного краю

about-card-ladder-tutorial = Опануйте "Драбинку", просто граючи.
ladder-lay = Ряд такий: трійка, туз, двійка. Драбинка забирає карти по черзі, починаючи з туза, але тільки з краю. Щоб відкласти трійку в купку, { $lay }.
    .braille = Відкладіть 3: { $lay }.
ladder-higher = Новий ряд: двійка, трійка, туз, четвірка, п'ятірка. Припустімо, ви відклали двійку. Чи можна покласти на неї трійку?
ladder-higher-moral = Карту кладуть лише на старшу, тож для трійки знадобилася б друга купка. А що менше купок, то краще.
ladder-end = З іншого краю йдуть п'ятірка і четвірка: їм вистачить однієї купки. Щоб перейти туди, { $right }.
ladder-finish = Покладіть обидві карти: двічі { $lay }.
ladder-next = Тепер шість карт: трійка, п'ятірка, туз, двійка, шістка, четвірка. Щоб знайти туза, { $next }.
ladder-last = Для цього ряду треба дві купки. Розберіть його. Карти за крайньою: { $neighbour }. Верхні карти: { $tops }.
ladder-last-moral = Завжди є місце для однієї запасної купки, але скасувати хід не можна. Гра сама вибирає купку з найближчою старшою картою. Інша купка: { $down }. Підказка: { $hint }. А тепер справжня партія.
