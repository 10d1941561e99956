## Hints

hint-try = 💡 試試 { $guess }
hint-certain = 符合所有線索的只剩這一個。
hint-left = 還有 **{ $left }** 種可能。
hint-can-win = 這是其中之一，有機會直接猜中。
hint-probe = 這是一步**試探**：線索已經排除它，所以不可能猜中，但能問出最多資訊。有機會猜中的答案裡，最好的是 { $possible }。
hint-splits = 猜完平均剩 { $average } 種，最多剩 { $worst } 種。
hint-optimal = 這是最佳解：平均來說，沒有更快的猜法。
hint-best-found = 這是我目前找到最好的猜法。
hint-unranks = -# 用了提示，這局就不計排名。
sampled = -# 猜法太多，沒辦法全部試過，所以我用抽樣的方式計算。

## Reviews

review-scores = 🎓 實力 { $skill } · 運氣 { $luck }
review-verdict = { $grade ->
    [flawless] 每一步都無懈可擊
    [strong] 猜得很漂亮
    [fair] 表現不錯，還有進步空間
   *[weak] 這局有不少可以學的地方
}，{ $fortune ->
    [good] 手氣很好。
    [bad] 可惜手氣不太好。
   *[even] 手氣普通。
}
review-game = 這局由 { $player } 來猜，謎底是 { $secret }，引擎要猜 { $turns } 次。
step-numbers = { $before } → { $after } 種 · 實力 { $skill } · 運氣 { $luck }
step-ignored = 這步不可能猜中：第 { $turn } 次的線索（{ $clue }）已經排除它了。
step-best = { $same ->
    [1] 和引擎的選擇一樣。
   *[0] 和引擎選的 { $best } 一樣好。
}
step-known = 當時的線索已經只剩 { $best } 了。
step-better = 更好的猜法：{ $best } 平均剩 { $best_left } 種，這步則是 { $left } 種。
step-better-to-win = 更好的猜法：{ $best }，有機會直接猜中。
step-probe = 那是一步試探，不可能猜中；有機會猜中的首選{ $same ->
    [1] 正是你猜的
   *[0] 是 { $possible }
}。
review-legend =
    種數：符合線索的答案，猜之前 → 猜之後
    實力：和最好的猜法相比，滿分 100
    運氣：結果對你多有利，50 是平均
chart-legend =
    每猜一次後剩幾種可能
    🟠 這一局 · 🟦 引擎
chart-alt = 每猜一次後剩幾種可能的圖表。這一局：{ $player }。引擎：{ $engine }。
