## Hints

hint-try = 💡 試試 { $guess }
hint-certain = 符合所有線索的只剩這一個。
hint-left = 還有 **{ $left }** 種可能。
hint-can-win = 它符合所有線索，有機會直接猜中。
hint-probe = 這是一步**試探**：線索已經排除它，所以不可能猜中，但能問出最多資訊。有機會猜中的答案裡，最好的是 { $possible }。
hint-splits = 這樣猜，平均剩 { $average } 種可能，最多剩 { $worst } 種。
hint-optimal = 這是最佳解：平均來說，沒有更快的猜法。
hint-best-found = 這是我目前找到的最佳猜法。
hint-unranks = -# 用了提示，這局就不計排名。
sampled = -# 猜法太多，沒辦法全部試過，所以我用抽樣的方式計算。

button-show_hint = 顯示提示
refusal-still_thinking = 我還在算你剛才問的，這次沒有執行。等我回覆後再試一次。

## Reviews

review-scores = 🎓 實力 { $skill } · 運氣 { $luck }
review-verdict = { $grade ->
    [flawless] 每一步都無懈可擊
    [strong] 猜得很漂亮
    [fair] 表現不錯，還能更好
   *[weak] 還有不少進步空間
}。{ $fortune ->
    [good] 這局手氣很好。
    [bad] 這局手氣不太好。
   *[even] 這局手氣普通。
}
lesson-mind-the-clues = 💡 有 { $guesses } 次浪費在已經排除的答案上。下次猜之前，先檢查它和前面每一列對不對得上。
lesson-worst-guess = 💡 第 { $turn } 次最值得回頭看看。
review-game =
    猜題：{ $player }
    謎底是 { $secret }，換我來猜要 { $turns } 次。
step-numbers = { $before } → { $after } 種 · 實力 { $skill } · 運氣 { $luck }
step-ignored = { $grade ->
    [flawless] 這是一步好的試探，但不可能猜中
   *[other] 這步不可能猜中
}：如果它是謎底，第 { $turn } 次的 { $earlier } 會是 { $would_get }，而不是 { $got }。
step-best = { $same ->
    [1] 和我的選擇一樣。
   *[0] 和我選的 { $best } 一樣好。
}
step-known = 依當時的線索，謎底只可能是 { $best }。
step-better = 更好的猜法：{ $best } 平均剩 { $best_left } 種，這步則是 { $left } 種。
step-better-to-win = 更好的猜法：{ $best }，有機會直接猜中。
step-probe = 那是一步試探，不可能猜中；有機會猜中的首選{ $same ->
    [1] 正是你猜的
   *[0] 是 { $possible }
}。
review-legend =
    幾種：猜之前 → 猜之後，還剩幾種可能
    實力：和最佳猜法相比
    ⭐ 100 · ✅ 85+ · 🤔 60+ · ❌ 更低
    運氣：結果對你多有利，50 是平均
chart-legend =
    每猜一次後剩幾種可能
    🟠 這一局 · 🟦 電腦
chart-alt = 每猜一次後剩幾種可能的圖表。這一局：{ $player }。電腦：{ $engine }。
