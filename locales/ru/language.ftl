### Russian: the language's name, voice, cards, braille marks and typed words.
###
### eSpeak NG stresses "уже" as the word for "narrower", so spoken messages avoid it.

language-name = русский
language-voices = ru
language-braille-table = ru-litbrl.ctb
language-direction = ltr
language-has-tones = no
language-spoken-marks = { "" }
spoken-words = { "" }
keyboard-layout = фисвуапршолдьтщзйкыегмцчня
keyboard-digits = { "" }
list-separator = { ", " }
    .braille = { " " }
sentence-separator = { " " }
name = { $name }

# The Cyrillic letter Т is the ace. The Latin T, which looks the same, is still the ten.
rank-1 = туз
    .braille = Т
    .typed = один, единица
rank-2 = двойка
    .braille = 2
    .typed = два
rank-3 = тройка
    .braille = 3
    .typed = три
rank-4 = четвёрка
    .braille = 4
    .typed = четыре
rank-5 = пятёрка
    .braille = 5
    .typed = пять
rank-6 = шестёрка
    .braille = 6
    .typed = шесть
rank-7 = семёрка
    .braille = 7
    .typed = семь
rank-8 = восьмёрка
    .braille = 8
    .typed = восемь
rank-9 = девятка
    .braille = 9
    .typed = девять
rank-10 = десятка
    .braille = 10
    .typed = десять, T
rank-11 = валет
    .braille = В
rank-12 = дама
    .braille = Д
rank-13 = король
    .braille = К

suit-spades = пик
    .typed = п, пики, пика, пиковый, пиковая
suit-hearts = червей
    .typed = ч, черви, червы, черв, червовый, червовая
suit-diamonds = бубён
    .typed = б, бубны, буби, бубей, бубновый, бубновая
# Clubs have no single letter: т and к are ranks.
suit-clubs = треф
    .typed = тр, трефы, крести, крестей, трефовый, трефовая
row-fillers = и
card-name =
    { RANK($rank) } { $suit ->
        [spades] { suit-spades }
        [hearts] { suit-hearts }
        [diamonds] { suit-diamonds }
       *[clubs] { suit-clubs }
    }
    .braille =
        { RANK($rank, form: "braille") } { $suit ->
            [spades] { suit-spades }
            [hearts] { suit-hearts }
            [diamonds] { suit-diamonds }
           *[clubs] { suit-clubs }
        }
card-rank = { RANK($rank) }
    .braille = { RANK($rank, form: "braille") }
card-index = { RANK($rank, form: "braille") }

# In BRLTTY's ru table, + and * are the digits 6 and 9 with dot 7, so neither is used.
mark-fewer = -
mark-more = :
mark-boundary = ,
mark-finished = =
mark-picked = !
mark-hidden = ?
mark-gap = _
mark-continues = >

# Each name must read the same alone and after "нажмите", which rules out "стрелка" and "точка".
# Latin capitals look like the cursor in braille, so braille has small letters.
key-left = Влево
    .braille = Влево
key-right = Вправо
    .braille = Вправо
key-up = Вверх
    .braille = Вверх
key-down = Вниз
    .braille = Вниз
key-home = Home
    .braille = home
key-end = End
    .braille = end
key-pageup = Page Up
    .braille = page up
key-pagedown = Page Down
    .braille = page down
key-enter = Ввод
key-escape = Эскейп
key-tab = Таб
key-backspace = Backspace
    .braille = backspace
key-space = Пробел
key-comma = знак запятой
    .braille = запятая
key-period = знак точки
    .braille = точка
key-plus = плюс
key-minus = минус
key-equals = знак равенства
    .braille = равно
key-question = знак вопроса
key-letter = { $letter }
    .braille = { $small }
key-function = F{ $number }
    .braille = f{ $number }
key-other = эту клавишу

word-left = влево, налево
word-right = вправо, направо
word-first = начало
word-last = конец
word-goto = перейти
word-up = вверх
word-down = вниз
word-find = найти, поиск
word-swap = обмен, поменять
word-undo = отмена, отменить
word-look = взгляд, посмотреть
word-cards = карты
word-card = карта
word-neighbour = соседняя, сосед
word-order = порядок
word-melody = мелодия
word-where = где
word-status = счёт, статус
word-review = разбор
word-board = поле
word-repeat = повтор, повторить
word-older = раньше
word-newer = позже
word-hush = назад, тихо, стоп
word-faster = быстрее
word-slower = медленнее
word-new = новая, новый
word-retry = заново, переиграть
word-menu = меню
word-help = справка, помощь
word-learn = клавиши
word-games = игры
word-settings = настройки
word-stats = рекорды, статистика
word-quit = выход, выйти
word-brief = кратко
word-restore = вернуть, восстановить
word-yes = да
word-no = нет
word-task = задание
word-skip = пропустить, пропуск
word-flip = переворот, перевернуть
word-pause = пауза
word-ask = запрос, спросить
word-pick = взять
word-hand = вручную
word-bubble = пузырёк, пузырьком
word-selection = выбор, выбором
word-step = шаг
word-finish = закончить
word-log = журнал
word-follow = проследить
word-cycles = циклы
word-partner = пара
word-arrangement = расстановка
word-counts = таблица
word-slide = сдвиг, сдвинуть
word-gap = пусто, пустая
word-row = ряд, строка
word-column = столбец
word-tiles = плитки
word-why = почему, решаемо
word-exchange = переставить
word-loyd = лойд
word-quiz = викторина

word-level = уровень
word-size = размер
word-mode = режим
word-cells = ячейки
word-verbosity = подробность
word-speech = речь
word-rate = скорость, темп
word-pitch = высота
word-volume = громкость
word-voice = голос
word-sounds = звуки
word-sound-volume = эффекты
word-lang = язык
