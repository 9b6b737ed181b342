### Simplified Chinese: Rank Sort, Sort Race and Gap Logic.

game-rank-sort = 翻转排序
about-rank-sort = 把牌从小到大排好。唯一的走法是翻转：把第一张到光标处的牌倒过来排。翻转后离目标可能更近、更远，也可能不变。
help-card-here = 光标处的牌
help-flip = 翻转第一张到光标处的牌
flip-focus = { RANK($right) }
    .braille = { RANK($right, form: "braille") }
flip-made = 现在是{ $ranks }。
flips-needed =
    还需翻转{ $count ->
        [2] 两
       *[other] { $count }
    }次
    .brief =
        需{ $count ->
            [2] 两
           *[other] { $count }
        }次
count-flips = 还需翻转：{ $count }
    .braille = { $count }
flip-detour = 第{ $turn }步在第{ $place }位走了弯路，该在第{ $better }位翻。
    .braille = 第{ $turn }步：第{ $place }位，该翻{ $better }
flip-compared =
    这排牌在 Card Sort 里需要交换{ $count ->
        [2] 两
       *[other] { $count }
    }次。
    .brief =
        Card Sort 需换{ $count ->
            [2] 两
           *[other] { $count }
        }次。

game-race = 排序竞速
about-race = 计时排好五排牌，交换次数不限。每排新牌都可以慢慢想：你动手才开始计时。
help-pause = 暂停或继续
help-race-status = 计数、第几排和用时
race-row = 第{ $number }排，共{ $count }排。
count-race-row = 第{ $number }排，共{ $count }排
    .braille = { " " }{ $number }排
legend-race = 末尾是还需交换的次数，“排”前面是第几排。
race-row-sorted = 排好了。
    .braille = 排好了。下一排{ $number }/{ $count }
race-paused = 已暂停，牌已隐藏。{ $pause }继续。
    .brief = 已暂停。继续：{ $pause }。
race-time = 用时{ $time }。
race-won =
    竞速完成，用时{ $time }。交换{ $moves ->
        [2] 两
       *[other] { $moves }
    }次。
race-mixed-modes = 这场比赛用了不止一种模式，所以用时不算纪录。
race-clock-runs = 正在计时。

game-gap-logic = 距离推理
about-gap-logic = 这些牌有一个隐藏顺序。你可以随意换牌，再提问：你的顺序和它相差几次相邻交换。排成隐藏顺序再提问，就赢了。
gap-how = { $swap }换牌，{ $ask }问距离。
help-ask = 问你的顺序离隐藏顺序多远
help-gap-swap = 交换光标两边的牌，不限次数
help-gap-review = 逐条查看之前的提问
gap-distance =
    相差{ $distance ->
        [2] 两
       *[other] { $distance }
    }次交换。
gap-counts =
    可能的顺序有{ $fitting ->
        [2] 两
       *[other] { $fitting }
    }种。还能问{ $left ->
        [2] 两
       *[other] { $left }
    }次。
    .brief =
        有{ $fitting ->
            [2] 两
           *[other] { $fitting }
        }种可能。剩{ $left ->
            [2] 两
           *[other] { $left }
        }问。
count-fitting = 可能的顺序：{ $count }
    .braille = { $count }
count-asks-left = 剩余提问：{ $count }
    .braille = /{ $count }
legend-gap-logic = 末尾是可能的顺序/剩余提问。
gap-asked-before = 这个问过了，不扣次数。
    .brief = 问过了。
gap-no-asks = 你还没问过。{ $ask }问距离。
gap-no-such-ask = 只有第1到第{ $high }问。
gap-won =
    这就是隐藏顺序！你赢了，问了{ $asks ->
        [2] 两
       *[other] { $asks }
    }次。
    .brief =
        赢了！问了{ $asks ->
            [2] 两
           *[other] { $asks }
        }次。
gap-lost = 你输了：提问次数用完。隐藏顺序是{ $ranks }。
    .brief = 输了。答案是{ $ranks }。
