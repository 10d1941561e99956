## Hints

hint-question = 💡 **这一局用提示是有代价的。**
hint-costs-rank = - { $whose ->
    [everyone] 这局对所有人都不计排位：不论谁猜中，都不算排位胜场。
   *[own] 这局不计排位：猜中也不算排位胜场。
}
hint-costs-average = - 不管实际猜了几次，平均次数排行榜上都会算成 **{ $guesses }** 次。
button-show_hint = 显示提示
hint-try = **试试** { $guess }
hint-left = 💡 还剩 { $left } 种可能
hint-can-win = 它符合所有线索，有机会直接猜中。
hint-last-turn = 这是最后一次机会。猜中的概率是 { $left } 分之 1，没有更高的了。
hint-probe = 这是一步**试探**：不可能猜中，但能把 { $left } 种可能分开。不管结果如何，最多只剩 { $most } 种。
hint-fillers = 它要试的是 { $tested }。已经排除的 { $fillers } 只是用来占位。
hint-best-possible = 想直接猜中的话，最好猜 { $possible }。
hint-nothing-new = 第 { $row } 行还不能多确定任何一个{ $symbols ->
    [colours] 颜色
   *[digits] 数字
}在不在答案里，或在哪一位。
hint-optimal = 这是最优解：平均来说，没有更快的猜法。
hint-best-found = 这是我找到的最好猜法，但不保证是最优解。
hint-to-finish = 接下来每步都是最优解的话，平均还要 { $guesses } 次。
hint-unranks = -# 用了提示，这局就不计排位。
sampled = -# 猜法太多，没办法全部试过，所以只抽样算了一部分。
figures-ignore-evil = -# 平均值和概率都按答案不变来算，但恶魔模式的答案会变。
refusal-still_thinking = 我还在算你刚才问的，这次没有执行。请稍后再试。

## A review's verdict

review-skill = 🎓 实力 { $skill }（满分 100）
review-ungraded = 🎓 复盘
review-game = 猜题：{ $player }，答案 { $secret }
review-hinted = 💡 这局用了提示
review-given-up = 🏳️ 这局中途放弃了
review-left = ⏳ 这局没有玩完
marks-legend =
    ✅ 不错 · 🤔 有损失 · ❌ 损失大
    🎯 猜中
button-details = 详情
details-heading = 📊 这局的数据
review-estimated = -# 这局没办法精确计算，以上是估计值。
sum-par = 基准：最优解的平均次数
sum-cost = 损失：{ $lost ->
    [nothing] 没有
    [little] 不到 0.01
   *[some] 猜法多花的次数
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

verdict-flawless = ⭐ 无懈可击：每一步都是最优解
verdict-no-mistake = ✅ 没有明显的失误
verdict-none-costly = ✅ 没有哪一步有明显的损失
verdict-costly = 🤔 猜了 { $guesses } 次，其中 { $costly } 次有损失
verdict-won-by-luck = 🎯 最后一步猜中了，不过是赌到的

## The move to learn from

lesson-broke = **第 { $turn } 次猜测和第 { $row } 行矛盾**，平均损失 { $cost } 次。
lesson-told-little = **第 { $turn } 次问到的线索太少**，平均损失 { $cost } 次。猜完还剩 { $after } 种可能。
lesson-gamble = **结果不错，不过是赌到的**。第 { $turn } 次猜完只剩 { $after } 种可能，但这样猜平均会损失 { $cost } 次。
lesson-won-by-luck = **猜中了，不过是赌到的**。最后一步猜中的概率是 { $before } 分之 1，这样猜平均会损失 { $cost } 次。
lesson-not-best = **第 { $turn } 次不是最好的猜法**，平均损失 { $cost } 次。
lesson-codes-before = 当时只剩这些可能：{ $codes }
lesson-codes-after = 它分不出这几个：{ $codes }
why-broke = 如果 { $guess } 是答案，第 { $row } 行会是 { $would_get }，而不是 { $got }。
why-leaves-more = 猜 { $guess } 平均会剩 { $more } 种可能，最好的猜法只剩 { $fewer } 种。
why-leaves-harder = 和最好的猜法相比，猜 { $guess } 之后剩下的可能平均更难分辨。

## Try again

why-only-one-fits = { $better } 符合之前的每一行，{ $worse } 则不符合。
why-one-leaves-more = 猜 { $worse } 平均会剩 { $more } 种可能，猜 { $better } 只剩 { $fewer } 种。
why-one-leaves-harder = 和 { $better } 相比，猜 { $worse } 之后剩下的可能平均更难分辨。
button-try_again = 重猜这一步
form-try_again = 重猜这一步
again-ask = 第 { $turn } 次猜的是 { $guess }。重来的话，你会猜什么？
again-verdict = { $change ->
    [best] ⭐ 我找不到更好的了
    [better] 📈 比原来的好
    [worse] 📉 比原来的差
   *[same] ➖ 和原来的差不多
}
again-new = 这次 { $guess }：损失 { $cost }
again-old = 原来 { $guess }：损失 { $cost }
again-best = 💡 我会猜 { $guess }。
again-as-good = 和我会猜的 { $guess } 一样好。
again-wins = 🎯 它就是答案，这样猜会直接猜中。不过损失的算法和这一点无关。
again-does-not-win = 这样猜不会在这一步猜中。
again-no-hindsight = 我只看当时已有的线索来评分，不用事后才知道的答案。损失是比最优解平均多花几次。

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
step-ignored = 和第 { $turn } 行矛盾。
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
    🟠 每猜一次后剩几种可能
    🟦 改用最好的猜法，平均剩几种
chart-alt = 每猜一次后剩几种可能的图表。这一局：{ $player }。每一步改用最好的猜法，平均剩：{ $engine }。

## Recent skill, in /stats

stats-skill = 近期实力：**{ $skill }**（最近 { $games } 局）
stats-broken-rows = ↳ { $guesses } 次猜测中，有 **{ $broken }** 次和线索矛盾而吃亏
stats-trend = ↳ 这 { $games } 局{ $direction ->
    [up] 持续进步 📈
    [down] 逐渐退步 📉
   *[level] 没有明显的变化
}
stats-skill-pending = 近期实力：计算中…
stats-chart = 每周实力
stats-chart-legend = 日期是该周的星期一（月-日）。每周最多计入最后 20 局。
stats-chart-alt = 每周实力的图表。{ $weeks }。
