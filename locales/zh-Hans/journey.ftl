about-journey = 共十章，一百关，每章教一个思路。每关都能直接玩，并保留你的最好成绩。
help-journey = 闯关，或按号码选一关
help-today = 今天的六道题
puzzle-name = 第{ $number }关，{ $game }
    .braille = { $number } { $game }
no-such-puzzle = 只有第1到第{ $high }关。
retrying-puzzle = 再玩这一关。
what-next-puzzle = { $new }玩下一关，{ $retry }再玩本关，{ $review }回顾走法。
    .brief = 下一关：{ $new }。再试：{ $retry }。
chapter-title = 第{ $number }章，{ $name }
    .braille = { $name }
journey-puzzles = 全部关卡
journey-progress =
    { $name }：共{ $count ->
        [2] 两
       *[other] { $count }
    }关，已过{ $won ->
        [2] 两
       *[other] { $won }
    }关，完美{ $perfect ->
        [2] 两
       *[other] { $perfect }
    }关
    .braille = { $name } { $won }/{ $count }
journey-won = 你闯过了所有关卡！
menu-go-on = 接着玩第{ $number }关
menu-idea = 本章思路
puzzle-line = { $names }。理论最少：{ $minimum }。你的最好成绩：{ $grade }。

grade-none = 没玩过
grade-begun = 已开始
grade-lost = 输了
grade-won = 赢了
grade-perfect = 完美

chapter-1 = 两两比较
idea-1 = 相邻两张牌，大的在左边，顺序就是反的。只换这样的两张，就总能用最少步数获胜。
chapter-2 = 先翻到前面
idea-2 = 把还没到位的最大的牌翻到最前面。再把它翻到自己的位置，下一张也照这样做。
chapter-3 = 别压小牌
idea-3 = 先挖下一张要收的牌。把它上面的每张牌，都放到全是更大牌的堆上，就不用再挪了。
chapter-4 = 舍近求远
idea-4 = 从近的一端去取下一张牌，沿途的牌可能越来越大，每张都要另起一堆。另一端虽然远，只要牌越来越小，用的堆反而可能更少。
chapter-5 = 每问都有用
idea-5 = 每次回答都会排除与你这排距离不符的所有顺序。要问就问既符合已有回答，又和之前问过的很不一样的一排。
chapter-6 = 连起邻牌
idea-6 = 总让最大的牌先到位，常会浪费步数。要找这样的翻转：让第一张牌挨上它排好后的邻牌，而已经连上的两张不要拆开。
chapter-7 = 先腾位置
idea-7 = 有时候，必须挪的那张牌放哪堆都不合适。那就先在另外两堆之间挪一张，腾出位置。
chapter-8 = 一次一张
idea-8 = 把最大的牌一路换到最右，每一步都有用。其他牌的先后不变，所以只需记住去掉它之后的那一排。
chapter-9 = 绕圈转动
idea-9 = 空位绕着田字形的四格走一周，里面的三个滑块就各挪一格。用这样的转动来摆放滑块，哪怕已归位的滑块要先让开再回来。
chapter-10 = 想好再走
idea-10 = 在这里，最先想到的走法很少是最好的。查询不花步数，所以先在心里把路线走一遍，直到步数正好等于所需的步数。

menu-today = 今天的题目
daily-share = 纸牌排序每日一局，{ $date }：{ $results }。
daily-result = { $game }{ $grade }

suggest-level = 你可以试试{ $level }难度了：{ $about }。{ $settings }来选择。
    .brief = 试试{ $level }难度：{ $settings }。
suggest-journey = { $journey }，来玩越来越难的一百关。
    .brief = 试试闯关：{ $journey }。
