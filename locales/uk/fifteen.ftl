about-fifteen = Зсувайте плитки в порожню клітинку, доки вони не стануть за порядком, рядок за рядком, із порожньою клітинкою в кінці. Курсором ви лише оглядаєте поле.
about-fifteen-loyd = Поле Сема Лойда складене, крім плиток 14 і 15. Спробуйте зсувами поставити їх на місця, а тоді запитайте, чому не виходить.
about-fifteen-quiz = Скласти можна лише половину всіх полів у п'ятнашках. Огляньте це поле і скажіть, чи складеться воно.
about-fifteen-short = Це поле можна скласти за кілька зсувів. Зсувайте плитки в порожню клітинку, доки вони не стануть за порядком, рядок за рядком, із порожньою клітинкою в кінці.
fifteen-how = Щоб зсунути плитку під курсором, { $slide }. Яку плитку ставити наступною: { $next }.
fifteen-how-unsolvable = Щоб зсунути плитку під курсором, { $slide }. Щоб дізнатися причину, { $why }.

gap = порожньо
    .braille = { mark-gap }
focus-gap = Порожньо.
tile = Плитка { $tile }.
    .brief = { $tile }, не на місці.
tile-home = Плитка { $tile }, на місці.
    .brief = { $tile }, на місці.
square = Рядок { $row }, стовпець { $column }.
gap-is-at = Порожня клітинка: рядок { $row }, стовпець { $column }.
tile-is-at = Плитка { $tile }: рядок { $row }, стовпець { $column }.
home-is-at = Її місце: рядок { $row }, стовпець { $column }.
beside-gap =
    Плитку { $tile } можна зсунути { $side ->
        [left] вліво
        [right] вправо
        [up] вгору
       *[down] вниз
    }.
    .brief =
        { $tile } { $side ->
            [left] вліво
            [right] вправо
            [up] вгору
           *[down] вниз
        }.
board-row = Рядок { $number }, плитки { $tiles }.
    .braille = р{ $number }: { $tiles }.
board-column = Стовпець { $number }, плитки { $tiles }.
    .braille = с{ $number }: { $tiles }.
no-such-line = Є рядки і стовпці від 1 до { $high }.
no-such-tile = Є плитки від 1 до { $high }.
ask-tile = Яка плитка?
    .braille = Плитка?
fifteen-counts = Плиток на місці: { $home } із { $tiles }. Зсувів: { $slides }.
count-row = Рядок { $number }
    .braille = р{ $number }
count-slides = Зсувів: { $count }
    .braille = { " " }з{ $count }
legend-board = Один рядок плиток, де { mark-gap } позначає порожню клітинку. Після "р" його номер. Вгору і Вниз змінюють рядок.
legend-slides = Після "з": скільки зсувів зроблено.
legend-slides-needed = Після "т": скільки зсувів треба, на великому полі до наступної мети.

slid =
    Плитка { $tile } { $side ->
        [left] вліво
        [right] вправо
        [up] вгору
       *[down] вниз
    }.
    .brief =
        { $tile } { $side ->
            [left] вліво
            [right] вправо
            [up] вгору
           *[down] вниз
        }.
cannot-slide = Зсунути можна лише плитку біля порожньої клітинки: { $tiles }.
    .brief = Можна зсунути лише { $tiles }.
no-tile-there = У цей бік немає чого зсувати.
fifteen-won = Складено! Зсувів: { $slides }.
exchanged =
    { $solvable ->
        [yes] Тепер складеться.
       *[no] Тепер не складеться.
    } Переставлено плитки { $one } і { $other }.
exchange-is-practice = Тепер це поле для тренування.
exchange-is-a-loss = Можете грати далі, але перемогу в цій партії вже не буде зараховано.

slides-needed = треба зсувів: { $count }
    .brief = треба { $count }
count-slides-needed = Треба зсувів: { $count }
    .braille = { " " }т{ $count }
slides-perfect = Це мінімум.
    .brief = Ідеально!
slides-minimum = Мінімум був { $count }.
    .brief = Мінімум: { $count }.
board-too-large = Точний мінімум відомий лише для поля 3 на 3.
step-slide =
    Зсуньте плитку { $tile } { $side ->
        [left] вліво
        [right] вправо
        [up] вгору
       *[down] вниз
    }.
why-slide-home = Так вона стане на місце.
why-slide-nearer = Так вона буде ближче до свого місця.
why-slide-aside = Вона має пропустити інші плитки.
slide-detour = Хід { $turn } був зайвий: плитка { $tile }. Допомогла б плитка { $better }.
    .braille = Хід { $turn }: плитка { $tile }, краще { $better }.
replay-board = Початкове поле, рядок за рядком, із нулем замість порожньої клітинки: { $numbers }.
    .braille = Поле: { $numbers }

goal-tile = Мета: плитка { $tiles } на місці.
goal-row-end = Мета: дві останні в рядку разом, плитки { $tiles }.
goal-column = Мета: стовпець у двох нижніх рядках, плитки { $tiles }.
goal-block = Мета: останній блок, плитки { $tiles }.
slides-to-goal = зсувів до цієї мети: { $count }
    .brief = до мети { $count }
count-slides-to-goal = Зсувів до наступної мети: { $count }
    .braille = { " " }т{ $count }
goal-reached = Мети досягнуто.
goal-undone = Складене раніше порушено.
    .brief = Складене порушено.
slides-by-coach = Зсувів у тренера: { $count }.
    .brief = Тренер: { $count }.
coach-route = Шлях тренера. Кроків: { $count }.

solvable =
    { $solvable ->
        [yes] Складеться.
       *[no] Не складеться.
    }
why-swaps =
    Обмінів для впорядкування, якщо порожня клітинка має найбільший номер: { $count }, { $parity ->
        [even] парне
       *[odd] непарне
    } число.
    .brief =
        Обмінів: { $count }, { $parity ->
            [even] парне
           *[odd] непарне
        }.
why-swaps-gap-first =
    Обмінів для впорядкування, якщо порожня клітинка має найменший номер: { $count }, { $parity ->
        [even] парне
       *[odd] непарне
    } число.
why-gap =
    Кроків від порожньої клітинки до її кута: { $count }, { $parity ->
        [even] парне
       *[odd] непарне
    } число.
    .brief =
        Кроків до кута: { $count }, { $parity ->
            [even] парне
           *[odd] непарне
        }.
why-verdict =
    { $solvable ->
        [yes] Обидві парності однакові, як і на складеному полі.
       *[no] Парності різні. Кожен зсув змінює обидві, тож вони завжди будуть різні, а на складеному полі вони однакові.
    }
    .brief =
        { $solvable ->
            [yes] Парності однакові.
           *[no] Парності різні.
        }
quiz-question = Чи складеться це поле?
    .braille = Складеться?
quiz-hint = Порахуйте обміни, які впорядкували б поле, якщо порожня клітинка має найбільший номер. Тоді порахуйте кроки від неї до її кута. Поле складеться, якщо обидва числа парні або обидва непарні.

help-slide = Зсунути плитку в порожню клітинку
help-board-up = Курсор угору
help-board-down = Курсор униз
help-board-find = Знайти плитку за номером
help-gap = Знайти порожню клітинку
help-row = Прочитати рядок
help-column = Прочитати стовпець
help-tiles = Прочитати все поле
help-why = Чи складеться поле і чому
help-exchange = Переставити дві плитки вручну
help-loyd = Поле Сема Лойда
help-quiz = Вікторина "Складеться чи ні"
help-coach = Які плитки ставити далі і як
help-around = Плитки навколо порожньої клітинки
help-slideup = Зсунути вгору плитку під порожньою клітинкою
help-slidedown = Зсунути вниз плитку над порожньою клітинкою
help-slideleft = Зсунути вліво плитку праворуч від порожньої клітинки
help-slideright = Зсунути вправо плитку ліворуч від порожньої клітинки
