## Hints

hint-question = 💡 **這一局用提示是有代價的。**
hint-costs-rank = - { $whose ->
    [everyone] 這局對所有人都不計排名：不論誰猜中，都不算排名賽勝場。
   *[own] 這局不計排名：猜中也不算排名賽勝場。
}
hint-costs-average = - 不管實際猜了幾次，平均次數排行榜上都會算成 **{ $guesses }** 次。
button-show_hint = 顯示提示
hint-try = **試試** { $guess }
hint-left = 💡 還剩 { $left } 種可能
hint-can-win = 它符合所有線索，有機會直接猜中。
hint-last-turn = 這是最後一次機會。猜中的機率是 { $left } 分之 1，沒有更高的了。
hint-probe = 這是一步**試探**：不可能猜中，但能把 { $left } 種可能分開。不管結果如何，最多只剩 { $most } 種。
hint-fillers = 它要試的是 { $tested }。已經排除的 { $fillers } 只是用來占位。
hint-best-possible = 想直接猜中的話，最好猜 { $possible }。
hint-nothing-new = 第 { $row } 列還不能多確定任何一個{ $symbols ->
    [colours] 顏色
   *[digits] 數字
}在不在謎底裡，或在哪一位。
hint-optimal = 這是最佳解：平均來說，沒有更快的猜法。
hint-best-found = 這是我找到最好的猜法，但不保證是最佳解。
hint-to-finish = 接下來每步都是最佳解的話，平均還要 { $guesses } 次。
hint-unranks = -# 用了提示，這局就不計排名。
sampled = -# 猜法太多，沒辦法全部試過，所以我用抽樣的方式計算。
figures-ignore-evil = -# 平均和機率都假設謎底不會變，但魔王模式的謎底會閃躲。
refusal-still_thinking = 我還在算你剛才問的，這次沒有執行。請稍後再試。

## A review's verdict

review-skill = 🎓 實力 { $skill }（滿分 100）
review-ungraded = 🎓 覆盤
review-game = 猜題：{ $player }，謎底 { $secret }
review-hinted = 💡 這局用了提示
review-given-up = 🏳️ 這局中途放棄了
review-left = ⏳ 這局沒有玩完
marks-legend =
    ✅ 不錯 · 🤔 有損失 · ❌ 損失大
    🎯 猜中
button-details = 詳細
details-heading = 📊 這局的數據
review-estimated = -# 這局沒辦法精確計算，以上是估計值。
sum-par = 標準：最佳解的平均次數
sum-cost = 損失：{ $lost ->
    [nothing] 沒有
    [little] 不到 0.01
   *[some] 猜法多花的次數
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

verdict-flawless = ⭐ 無懈可擊：每一步都是最佳解
verdict-no-mistake = ✅ 沒有明顯的失誤
verdict-none-costly = ✅ 沒有哪一步有明顯的損失
verdict-costly = 🤔 猜了 { $guesses } 次，其中 { $costly } 次有損失
verdict-won-by-luck = 🎯 最後一步猜中了，不過是賭到的

## The move to learn from

lesson-broke = **第 { $turn } 次猜測和第 { $row } 列矛盾**，平均損失 { $cost } 次。
lesson-told-little = **第 { $turn } 次問到的線索太少**，平均損失 { $cost } 次。猜完還剩 { $after } 種可能。
lesson-gamble = **結果不錯，不過是賭到的**。第 { $turn } 次猜完只剩 { $after } 種可能，但這樣猜平均會損失 { $cost } 次。
lesson-won-by-luck = **猜中了，不過是賭到的**。最後一步猜中的機率是 { $before } 分之 1，這樣猜平均會損失 { $cost } 次。
lesson-not-best = **第 { $turn } 次不是最好的猜法**，平均損失 { $cost } 次。
lesson-codes-before = 當時只剩這些可能：{ $codes }
lesson-codes-after = 它分不出這幾個：{ $codes }
why-broke = 如果 { $guess } 是謎底，第 { $row } 列會是 { $would_get }，而不是 { $got }。
why-leaves-more = 猜 { $guess } 平均會剩 { $more } 種可能，最好的猜法只剩 { $fewer } 種。
why-leaves-harder = 和最好的猜法相比，猜 { $guess } 之後剩下的可能平均更難分辨。

## Try again

why-only-one-fits = { $better } 符合之前的每一列，{ $worse } 則不符合。
why-one-leaves-more = 猜 { $worse } 平均會剩 { $more } 種可能，猜 { $better } 只剩 { $fewer } 種。
why-one-leaves-harder = 和 { $better } 相比，猜 { $worse } 之後剩下的可能平均更難分辨。
button-try_again = 重猜這一步
form-try_again = 重猜這一步
again-ask = 第 { $turn } 次猜的是 { $guess }。重來的話，你會猜什麼？
again-verdict = { $change ->
    [best] ⭐ 我找不到更好的了
    [better] 📈 比原本的好
    [worse] 📉 比原本的差
   *[same] ➖ 和原本的差不多
}
again-new = 這次 { $guess }：損失 { $cost }
again-old = 原本 { $guess }：損失 { $cost }
again-best = 💡 我會猜 { $guess }。
again-as-good = 和我會猜的 { $guess } 一樣好。
again-wins = 🎯 它就是謎底，這樣猜會直接猜中。不過損失的算法和這一點無關。
again-does-not-win = 這樣猜不會在這一步猜中。
again-no-hindsight = 我只看當時已有的線索來評分，不用事後才知道的謎底。損失是比最佳解平均多花幾次。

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
step-ignored = 和第 { $turn } 列矛盾。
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
    🟠 每猜一次後剩幾種可能
    🟦 改用最好的猜法，平均剩幾種
chart-alt = 每猜一次後剩幾種可能的圖表。這一局：{ $player }。每一步改用最好的猜法，平均剩：{ $engine }。

## Recent skill, in /stats

stats-skill = 近期實力：**{ $skill }**（最近 { $games } 局）
stats-broken-rows = ↳ { $guesses } 次猜測中，有 **{ $broken }** 次和線索矛盾而吃虧
stats-trend = ↳ 這 { $games } 局{ $direction ->
    [up] 持續進步 📈
    [down] 逐漸退步 📉
   *[level] 沒有明顯的變化
}
stats-skill-pending = 近期實力：計算中…
stats-chart = 每週實力
stats-chart-legend = 日期是該週的星期一（月-日）。每週最多計入最後 20 局。
stats-chart-alt = 每週實力的圖表。{ $weeks }。
