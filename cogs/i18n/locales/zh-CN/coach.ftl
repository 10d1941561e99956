## Hints

hint-question = 💡 **这一局用提示是有代价的。**
hint-costs-rank = - { $whose ->
    [everyone] 这局对所有人都不计排位：不论谁猜中，都不算排位胜场。
   *[own] 这局不计排位：猜中也不算排位胜场。
}
hint-costs-average = - 不管实际猜了几次，平均次数排行榜上都会算成 **{ $guesses }** 次。
button-show_hint = 显示提示
hint-try = 💡 试试 { $guess }
hint-certain = 符合所有线索的只剩这一个。
hint-left = 还有 **{ $left }** 种可能。
hint-can-win = 它符合所有线索，有机会直接猜中。
hint-probe = 这是一步**试探**：它不可能猜中，目的是问出更多线索。有机会猜中的猜法里，最好的是 { $possible }。
hint-splits = 这样猜，平均约剩 { $average } 种，最多剩 { $worst } 种。
hint-optimal = 这是最优解：平均来说，没有更快的猜法。
hint-best-found = 这是我找到的最好猜法，但不保证是最优解。
hint-to-finish = 接下来每步都是最优解的话，平均还要 { $guesses } 次。
hint-unranks = -# 用了提示，这局就不计排位。
sampled = -# 猜法太多，没办法全部试过，所以只抽样算了一部分。
figures-ignore-evil = -# 平均值和概率都按答案不变来算，但恶魔模式的答案会变。
refusal-still_thinking = 我还在算你刚才问的，这次没有执行。请稍后再试。

## A review's verdict

review-skill = 🎓 实力 { $skill }
review-game = 猜题：{ $player }，答案 { $secret }
review-estimated = -# 这局没办法精确计算，以上是估计值。
sum-par = 基准：最优解的平均次数
sum-skill = 实力：{ $lost ->
    [nothing] 没有损失
    [little] 损失不到 0.01
   *[some] 猜法造成的损失
}
sum-luck = { $mode ->
    [evil] 答案变动的影响
   *[other] 运气：{ $fortune ->
        [good] 不错
        [bad] 不太好
       *[even] 一般
    }
}
sum-to-go = 结束时还差的次数
sum-played = 实际猜的次数

## The move to learn from

lesson-flawless = ⭐ 无懈可击：每一步都是最优解
lesson-none = ✅ 我找不到确定更好的猜法
lesson-guess = 💡 第 { $turn } 次最值得琢磨
lesson-ignored = { $guess } 不可能猜中：如果它是正确答案，第 { $turn } 次的 { $earlier } 会是 { $would_get }，而不是 { $got }。
lesson-known = 根据当时的线索，答案只可能是 { $better }。
lesson-leaves-fewer = 猜 { $better } 更好：平均只剩 { $fewer } 种可能，这一步则是 { $more } 种。
lesson-could-win = 猜 { $better } 更好：有机会直接猜中。
lesson-splits-better = 猜 { $better } 更好：平均能更快猜中。
lesson-mind-the-clues = 有 { $guesses } 次因为猜了已经排除的组合而吃亏。猜之前，先和每一行核对一下。

## Guess by guess

step-numbers = 剩 { $before } → { $after } 种{ $luck ->
    [lucky] （运气好）
    [unlucky] （运气差）
   *[even] {" "}
}· 实力 { $skill }
step-no-loss = { $known ->
    [exactly] { $guess ->
        [probe] 漂亮的试探，没有损失。
       *[code] 最优解，没有损失。
    }
   *[roughly] 我没找到更好的猜法。
}
step-cost = { $known ->
    [exactly] 损失
   *[roughly] 估计损失
}{ $size ->
    [tiny] 不到 0.01
   *[plain] {" "}{ $loss }
} 次。
step-too-close = 这还在估计的误差范围内。
step-ignored = 第 { $turn } 次的线索已经排除了它。
step-better = { $guess ->
    [other-probe] 更好的试探：{ $better }
    [probe] 更好的猜法：{ $better }（试探）
   *[code] 更好的猜法：{ $better }
}
review-legend =
    剩几种：符合线索的组合有几个
    损失：比最优解平均多花几次（四舍五入）
    实力：没有损失是 100，损失一整次是 0
    试探：不可能猜中，只为了问线索的猜法
chart-legend =
    每猜一次后剩几种可能
    🟠 这一局 · 🟦 最好的猜法
chart-alt = 每猜一次后剩几种可能的图表。这一局：{ $player }。最好的猜法：{ $engine }。

## Recent skill, in /stats

stats-skill = 近期实力：**{ $skill }**（最近 { $games } 局）
stats-skill-before = -# { $change ->
    [up] 📈 比之前 { $games } 局的 { $skill } 有进步
    [down] 📉 比之前 { $games } 局的 { $skill } 有退步
   *[same] 和之前 { $games } 局一样
}
stats-skill-pending = 近期实力：计算中…
