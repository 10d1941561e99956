## Hints

hint-question = 💡 **這一局用提示是有代價的。**
hint-costs-rank = - { $whose ->
    [everyone] 這局對所有人都不計排名：不論誰猜中，都不算排名賽勝場。
   *[own] 這局不計排名：猜中也不算排名賽勝場。
}
hint-costs-average = - 不管實際猜了幾次，平均次數排行榜上都會算成 **{ $guesses }** 次。
button-show_hint = 顯示提示
hint-try = 💡 試試 { $guess }
hint-certain = 符合所有線索的只剩這一個。
hint-left = 還有 **{ $left }** 種可能。
hint-can-win = 它符合所有線索，有機會直接猜中。
hint-probe = 這是一步**試探**：它不可能猜中，目的是問出更多線索。有機會猜中的答案裡，最好的是 { $possible }。
hint-splits = 這樣猜，平均約剩 { $average } 種，最多剩 { $worst } 種。
hint-optimal = 這是最佳解：平均來說，沒有更快的猜法。
hint-best-found = 這是我找到最好的猜法，但不保證是最佳解。
hint-to-finish = 接下來每步都是最佳解的話，平均還要 { $guesses } 次。
hint-unranks = -# 用了提示，這局就不計排名。
sampled = -# 猜法太多，沒辦法全部試過，所以我用抽樣的方式計算。
figures-ignore-evil = -# 平均和機率都假設謎底不會變，但魔王模式的謎底會閃躲。
refusal-still_thinking = 我還在算你剛才問的，這次沒有執行。請稍後再試。

## A review's verdict

review-skill = 🎓 實力 { $skill }
review-game = 猜題：{ $player }，謎底 { $secret }
review-estimated = -# 這局沒辦法精確計算，以上是估計值。
sum-par = 標準：最佳解的平均次數
sum-skill = 實力：{ $lost ->
    [nothing] 沒有損失
    [little] 損失不到 0.01
   *[some] 猜法造成的損失
}
sum-luck = { $mode ->
    [evil] 謎底閃躲的影響
   *[other] 運氣：{ $fortune ->
        [good] 手氣不錯
        [bad] 手氣不好
       *[even] 手氣普通
    }
}
sum-to-go = 結束時還差的次數
sum-played = 實際猜的次數

## The move to learn from

lesson-flawless = ⭐ 無懈可擊：每一步都是最佳解
lesson-none = ✅ 我找不到確定更好的猜法
lesson-guess = 💡 第 { $turn } 次最值得檢討
lesson-ignored = { $guess } 不可能猜中：如果它是謎底，第 { $turn } 次的 { $earlier } 會是 { $would_get }，而不是 { $got }。
lesson-known = 依當時的線索，謎底只可能是 { $better }。
lesson-leaves-fewer = 猜 { $better } 更好：平均只剩 { $fewer } 種可能，這一步則是 { $more } 種。
lesson-could-win = 猜 { $better } 更好：有機會直接猜中。
lesson-splits-better = 猜 { $better } 更好：平均能更快猜中。
lesson-mind-the-clues = 有 { $guesses } 次因為猜了已經排除的答案而吃虧。猜之前，先和每一列對對看。

## Guess by guess

step-numbers = 剩 { $before } → { $after } 種{ $luck ->
    [lucky] （手氣好）
    [unlucky] （手氣差）
   *[even] {" "}
}· 實力 { $skill }
step-no-loss = { $known ->
    [exactly] { $guess ->
        [probe] 漂亮的試探，沒有損失。
       *[code] 最佳解，沒有損失。
    }
   *[roughly] 我沒找到更好的猜法。
}
step-cost = { $known ->
    [exactly] 損失
   *[roughly] 估計損失
}{ $size ->
    [tiny] 不到 0.01
   *[plain] {" "}{ $loss }
} 次。
step-too-close = 這還在估計的誤差範圍內。
step-ignored = 第 { $turn } 次的線索已經排除它。
step-better = { $guess ->
    [other-probe] 更好的試探：{ $better }
    [probe] 更好的猜法：{ $better }（試探）
   *[code] 更好的猜法：{ $better }
}
review-legend =
    剩幾種：符合線索的答案有幾個
    損失：比最佳解平均多花幾次（四捨五入）
    實力：沒有損失是 100，損失一整次是 0
    試探：不可能猜中，只為了問線索的猜法
chart-legend =
    每猜一次後剩幾種可能
    🟠 這一局 · 🟦 最好的猜法
chart-alt = 每猜一次後剩幾種可能的圖表。這一局：{ $player }。最好的猜法：{ $engine }。

## Recent skill, in /stats

stats-skill = 近期實力：**{ $skill }**（最近 { $games } 局）
stats-skill-before = -# { $change ->
    [up] 📈 比之前 { $games } 局的 { $skill } 進步
    [down] 📉 比之前 { $games } 局的 { $skill } 退步
   *[same] 和之前 { $games } 局一樣
}
stats-skill-pending = 近期實力：計算中…
