about-fifteen = 把滑块滑进空位，直到逐排按顺序排好，空位在最后。移动光标只是查看。
about-fifteen-loyd = 萨姆劳埃德的棋盘只有滑块14和15是反的。试着把它们滑回去，再问问办不到的原因。
about-fifteen-quiz = 华容道棋盘只有一半有解。查看这个棋盘，再判断它是哪一种。

gap = 空位
    .braille = { mark-gap }
focus-gap = 空位。
tile = 滑块{ $tile }。
    .brief = { $tile }，未归位。
tile-home = 滑块{ $tile }，已归位。
    .brief = { $tile }，已归位。
square = 第{ $row }排，第{ $column }列。
gap-is-at = 空位在第{ $row }排，第{ $column }列。
board-row = 第{ $number }排，滑块：{ $tiles }。
    .braille = { $number }排 { $tiles }。
board-column = 第{ $number }列，滑块：{ $tiles }。
    .braille = { $number }列 { $tiles }。
no-such-line = 排号和列号是1到{ $high }。
no-such-tile = 滑块是1到{ $high }。
ask-tile = 几号滑块？
    .braille = 滑块？
fifteen-counts =
    已归位{ $home ->
        [2] 两
       *[other] { $home }
    }块，共{ $tiles }块。已滑{ $slides ->
        [2] 两
       *[other] { $slides }
    }次。
count-row = 第{ $number }排
    .braille = { $number }排
count-slides = 滑动次数：{ $count }
    .braille = { " " }{ $count }次
legend-board = 一排滑块，{ mark-gap } 是空位。“排”前面是排号。上下箭头换排。
legend-slides = “次”前面是滑动次数。

slid =
    滑块{ $tile }{ $side ->
        [left] 向左
        [right] 向右
        [up] 向上
       *[down] 向下
    }。
    .brief =
        { $tile }{ $side ->
            [left] 向左
            [right] 向右
            [up] 向上
           *[down] 向下
        }。
slid-home = 已归位。
cannot-slide = 只有空位旁的滑块能滑动：{ $tiles }。
    .brief = 只能滑动{ $tiles }。
fifteen-won =
    解开了！滑了{ $slides ->
        [2] 两
       *[other] { $slides }
    }次。
exchanged =
    { $solvable ->
        [yes] 现在有解。
       *[no] 现在无解。
    }已互换滑块{ $one }和{ $other }。
exchange-is-practice = 本局现在算练习。
exchange-is-a-loss = 可以接着玩，但本局不能再算赢。

solvable =
    { $solvable ->
        [yes] 有解。
       *[no] 无解。
    }
why-swaps =
    把空位看作最大的滑块，排好需交换{ $count ->
        [2] 两
       *[other] { $count }
    }次，{ $parity ->
        [even] 双数
       *[odd] 单数
    }。
    .brief =
        交换{ $count ->
            [2] 两
           *[other] { $count }
        }次，{ $parity ->
            [even] 双数
           *[odd] 单数
        }。
why-swaps-gap-first =
    把空位看作最小的滑块，排好需交换{ $count ->
        [2] 两
       *[other] { $count }
    }次，{ $parity ->
        [even] 双数
       *[odd] 单数
    }。
why-gap =
    空位离右下角{ $count ->
        [2] 两
       *[other] { $count }
    }格，{ $parity ->
        [even] 双数
       *[odd] 单数
    }。
    .brief =
        空位差{ $count ->
            [2] 两
           *[other] { $count }
        }格，{ $parity ->
            [even] 双数
           *[odd] 单数
        }。
quiz-question = 这个棋盘有解吗？
    .braille = 有解吗？
quiz-hint = 把空位看作最大的滑块，算出排好需要交换几次。再算空位离右下角几格。两个数都是双数或都是单数，就有解。

help-slide = 把滑块滑进空位
help-board-up = 上移
help-board-down = 下移
help-board-find = 按号码查找滑块
help-gap = 查找空位
help-row = 读一排
help-column = 读一列
help-tiles = 读整个棋盘
help-why = 是否有解及原因
help-exchange = 手动互换两个滑块
help-loyd = 劳埃德的棋盘
help-quiz = 有解无解测验
