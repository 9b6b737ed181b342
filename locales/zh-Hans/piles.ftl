pile = 第{ $number }堆。
ask-pile = 第几堆？
    .braille = 第几堆？
no-such-pile = 只有第{ $low }到第{ $high }堆。
    .braille = 限{ $low }-{ $high }
pile-empty = 第{ $number }堆是空的。
pile-cards = 第{ $number }堆，从上往下：{ $ranks }。
    .brief = 第{ $number }堆有{ $ranks }。
    .braille = { $number }堆顶起 { $ranks }
pile-hidden =
    第{ $number }堆的顶牌是{ RANK($rank) }，下面扣着{ $count ->
        [2] 两
       *[other] { $count }
    }张。
tops = 顶牌：{ $ranks }。
no-card = 空
    .braille = { mark-gap }
no-more-cards = 没有别的牌了。
piles-face-down = 不能拿的牌都扣着。
    .brief = 牌面朝下。
already-clear = 每张牌都能直接收走，不用动手。{ $new }开新局。
onto-card = { RANK($rank) }会放到{ RANK($top) }上
    .brief = { RANK($rank) }放到{ RANK($top) }上
one-leaves = 收走{ RANK($rank) }。
two-leave = 收走{ RANK($first) }和{ RANK($last) }。
run-leaves = 收走{ RANK($first) }到{ RANK($last) }。

place-top = { RANK($rank) }在第{ $number }堆顶上。
    .braille = { RANK($rank, form: "braille") }在{ $number }堆顶
place-under = { RANK($rank) }在第{ $number }堆，上面压着{ $ranks }。
    .braille = { RANK($rank, form: "braille") }在{ $number }堆 { $ranks }下
place-deep =
    { RANK($rank) }在第{ $number }堆，上面有{ $count ->
        [2] 两
       *[other] { $count }
    }张。
    .brief = { RANK($rank) }在第{ $number }堆。
place-hidden = { RANK($rank) }还扣着。

step = { $step }。
pile-detour = 第{ $turn }步走了弯路：{ $made }。更好的是：{ $better }。
why-frees = 这样就能{ $run }

help-next = 下一张要收的牌在哪里
help-later = 再往后三张牌在哪里
help-pile = 从上往下读一堆
help-tops = 每堆的顶牌
help-piles-order = 简述全部点数
help-tutorial = 教程
