about-card-sort = Міняйте місцями сусідні карти, щоб упорядкувати ряд за зростанням, поки є ходи. Туз наймолодший.

# "На один менше" would put the word that differs last.
cost-fewer = менше на один
    .brief = менше
cost-more = більше на один
    .brief = більше
cost-same = так само
    .brief = однаково

swap-focus = { RANK($left, form: "nom") } і { RANK($right, form: "nom") }
    .brief = { RANK($left, form: "nom") }, { RANK($right, form: "nom") }
    .braille = { RANK($left, form: "braille") } { RANK($right, form: "braille") }
focus-with-cost = { $cards }: { $cost }.
    .brief = { $cost }: { $cards }.
focus-alone = { $cards }.
nothing-helps =
    { $side ->
        [left] Ліворуч корисних ходів немає.
        [right] Праворуч корисних ходів немає.
       *[either] Немає чого виправляти.
    }
no-jumps = На цьому рівні стрибків немає. Рухайтеся ліворуч або праворуч.
    .brief = На цьому рівні стрибків немає.

card-alone = { $card }.
card-finished = { $card }, на місці.
card-unfinished = { $card }, не на місці.
    .braille = { $card }.
order = { $ranks }.
face-down = Карти закриті. Щоб глянути на них, витративши хід, { $look }.
    .brief = Закриті. Глянути: { $look }.
nothing-to-look-at = Закритих карт немає.
memory-notice = Запам'ятайте цей ряд: після першого ходу карти закриються. Щоб глянути на них, витративши хід, { $look }.
    .brief = Після першого ходу карти закриються.
memory-notice-piles = Запам'ятайте цю роздачу: після першого ходу відкритими будуть лише доступні карти.
    .brief = Після першого ходу карти закриються.
ear-notice = Кожна карта звучить як тон: що старша, то вищий. Тож упорядкований ряд звучить як висхідна гама. Рухайте курсор, щоб чути карти біля нього. Щоб почути весь ряд, { $melody }.
    .brief = Вищий тон, старша карта.
tones =
    { $count ->
        [one] { $count } тон.
        [few] { $count } тони.
       *[other] { $count } тонів.
    }

swaps-needed = треба обмінів: { $count }
    .brief = треба { $count }
moves-left = Лишилося ходів: { $count }
    .brief = лишилось { $count }
counts = { $needed }. { $left }.
    .brief = { $needed }, { $left }.
count-alone = { $needed }.

count-swaps = Треба обмінів: { $count }
    .braille = { $count }
count-moves-left = Лишилося ходів: { $count }
    .braille = /{ $count }

legend = У рядку:
legend-costs = Знак { mark-fewer } позначає корисний хід, { mark-more } зайвий, { mark-finished } карту на місці.
legend-flips = Знак перед картою стосується розвороту на ній; { mark-boundary } означає без змін.
legend-boundary = Знак { mark-boundary } стоїть між двома картами.
legend-hidden = Знак { mark-hidden } позначає закриту карту.
legend-budget = У кінці: треба ходів/лишилося ходів.

effect = { $cost }.
swap-made = Тепер { RANK($left, form: "nom") }, далі { RANK($right, form: "nom") }.
now-finished = { RANK($rank, form: "nom") } на місці.
won-perfect =
    Упорядковано! Перемога за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }, це мінімум.
    .brief = Перемога! Ходів: { $moves }. Ідеально!
won =
    Упорядковано! Перемога за { $moves } { $moves ->
        [one] хід
        [few] ходи
       *[other] ходів
    }. Мінімум: { $minimum }.
    .brief = Перемога! Ходів: { $moves }. Мінімум: { $minimum }.
lost = Ви програли: ходи скінчилися.
    .brief = Поразка: ходів немає.
already-sorted = Цей ряд уже впорядкований, обміни не потрібні. Нова роздача: { $new }.

swap-detour = Хід { $turn } був зайвий: стик { $place }. Допоміг би стик { $better }.
    .braille = Хід { $turn }: стик { $place }, краще { $better }.
look-detour = Хід { $turn } пішов на те, щоб глянути на карти.
undo-detour = Хід { $turn } пішов на скасування.
no-detours = Зайвих ходів не було: допоміг кожен.
review-later = Розбір буде після партії.
replay-row = Початковий ряд, числами: { $numbers }.
    .braille = Ряд: { $numbers }
for-solution = Найкоротший шлях: { $solution }.

now-aided = З підказкою ця партія не йде в рекорди.
    .brief = Тепер без рекорду.
solution = Найкоротший шлях. Кроків: { $count }.
solution-later = Найкоротший шлях буде після партії. Підказка на один хід: { $hint }.
    .brief = Ще рано. Один хід: { $hint }.
step-swap = Обмін на стику { $place }.
why-swap = { RANK($left, form: "nom") } і { RANK($right, form: "nom") } порушують порядок.
why-swap-hidden = Ці дві карти порушують порядок.
why-shortest = Так починається найкоротший шлях.

help-swap = Поміняти місцями дві карти біля курсора
help-find = Стрибнути до найближчого корисного ходу
help-up = Стрибнути ліворуч до корисного ходу
help-down = Стрибнути праворуч до корисного ходу
help-look = Глянути на карти, витративши хід
help-cards = Усі карти
help-card = Карта ліворуч від курсора
help-neighbour = Карта праворуч від курсора
help-melody = Ряд як мелодія
help-review = Розбір партії
help-hint = Корисний хід із поясненням; тоді партія не йде в рекорди
help-solution = Найкоротший шлях, після партії

daily-streak = Днів поспіль: { $count }.
daily-played-before = Роздачу цього дня ви вже грали, тож це було тренування.
daily-not-yet = Цей день ще не настав, тож це тренування.
one-deal-a-day = Роздача дня буває раз на день, тож далі { $game }.
daily-unfinished-now = Ви не дограли роздачу за { $date }. Щоб продовжити її, { $new }.
daily-unfinished = Роздачу за { $date } ви теж не дограли. Щоб продовжити її після цієї, { $new }.

guide-place = Завдання { $number } із { $count }.
guide-not-yet = Ще ні.
guide-again = Спробуймо ще раз.
yes-or-no = Якщо так, { $yes }. Якщо ні, { $no }.
    .braille = 1 так 2 ні
# "Правильно" begins like "праворуч".
answer-right = Точно.
answer-wrong = Не зовсім.
help-yes = Відповісти "так"
help-no = Відповісти "ні"
help-task = Повторити завдання
help-skip = Пропустити завдання

about-tutorial = Опануйте Card Sort за кілька хвилин, просто граючи.
tutorial-order = У ряду три карти: четвірка, дев'ятка, шістка. Вони мають іти за зростанням. Чи порушують порядок дев'ятка і шістка?
    .braille = 4 9 6: чи 9 і 6 порушують порядок?
tutorial-order-moral = Старша карта лежить ліворуч, отже, ця пара порушує порядок.
tutorial-boundary = Місце між сусідніми картами називається стиком. Курсор завжди стоїть на стику. Щоб перейти на стик дев'ятки і шістки, { $right }.
tutorial-boundary-moral = "Менше на один" означає, що після обміну тут треба буде на один обмін менше. На іншому стику було б "більше на один".
    .braille = Курсор на знаку { mark-fewer }, тож після обміну тут треба буде на один менше.
tutorial-swap = Щоб поміняти їх місцями, { $swap }.
tutorial-count = Новий ряд: дев'ятка, шістка, четвірка. Чи можна впорядкувати його за два обміни сусідніх карт?
tutorial-count-moral = Порядок порушують три пари: дев'ятка і шістка, дев'ятка і четвірка, шістка і четвірка. Обмін виправляє лише одну пару, тож треба рівно три.
tutorial-finished = Шістка на місці: тут вона лежатиме і наприкінці. Чи можна впорядкувати ряд, не рухаючи її?
tutorial-finished-moral = Повз неї мають пройти і дев'ятка, і четвірка. Часом карту доводиться рухати, хоч вона і на місці.
tutorial-sort = Упорядкуйте цей ряд. Щоб рухатися, { $left } або { $right }. Щоб поміняти карти, { $swap }.
tutorial-mistake = Знову четвірка, дев'ятка, шістка. Припустімо, ви помилково поміняли четвірку і дев'ятку. Чи втратите ви більше ніж один хід?
tutorial-mistake-moral = Ви втратите два: один на помилку, другий на виправлення.
tutorial-undo = Тепер цю помилку зроблено. Щоб поміняти карти назад, { $undo }.
tutorial-undo-moral = На скасування теж пішов хід. У кожній партії є три запасні ходи: на одну помилку вистачить, а на дві ні.
tutorial-cards = Тепер чотири карти. Щоб почути їхні повні назви, { $cards }.
tutorial-suits = Чи треба було б більше обмінів, якби всі ці карти були чирвові?
tutorial-suits-moral = Масть не має значення. Важить лише старшинство, і туз наймолодший.
tutorial-status = На запитання ходи не витрачаються. Щоб дізнатися рахунок, { $status }.
tutorial-status-moral = Карти без мастей: { $order }. Де курсор: { $where }. Повторити відповідь: { $repeat }. Давніші відповіді: { $older }.
tutorial-find = Щоб стрибнути до найближчого корисного обміну, { $find }.
tutorial-find-moral = Коли звикнете, відповіді можна скоротити: { $brief }. Щоб голос гри говорив швидше, { $faster }, а щоб повільніше, { $slower }.
    .braille = Стисло: { $brief }. Швидше: { $faster }. Повільніше: { $slower }.
tutorial-last = Тепер упорядкуйте ряд. Щоб поміняти карти, { $swap }.
tutorial-last-moral = Ось і вся гра. Усі команди: { $help }. Рівні та інші ігри: { $menu }. А тепер ваша перша справжня партія.
