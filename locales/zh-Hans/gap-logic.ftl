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
