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
