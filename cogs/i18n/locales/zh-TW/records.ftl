## Leaderboards

ranking-wins = 勝場
ranking-average = 平均次數
ranking-rating = 對戰積分
ranking-daily = 每日一題
period-all = 總榜
period-month = 本月
period-week = 本週
score-wins = 排名賽 { $ranked } 勝{ $others ->
    [0] {""}
   *[other] 、其他 { $others } 勝
}
score-average = 平均 { $average } 次（{ $times } 局）
score-rating = { $rating }（{ $duels } 場）
score-daily = { $times } 天，平均 { $average } 次
not-listed = { $player } 不在榜上。
empty-wins = 還沒有人贏過。用 `/開始` 搶下第一勝吧。
empty-average = 這個規則還沒有人玩滿 5 局單人遊戲。請用 `/開始` 並選「單人」。
empty-rating = 還沒有人打過積分對戰。用 `/對戰` 邀請朋友吧。
empty-daily = 這裡還沒有人解開每日一題。用 `/每日一題` 試試看。
how-wins = 排名賽：由我出題、標準規則、沒用提示。同分時比其他勝場（朋友出題、對戰、每日一題等）。
how-average = 單人遊戲滿 5 局才上榜，次數越少越好。沒猜中、放棄或用了提示，以次數上限加一計算。
how-rating = { $period ->
    [all] 每個人從 1500 分開始。{ provisional }
   *[other] 這段期間在積分對戰得到的分數。
}
how-daily = 先比在這個伺服器解開的天數，再比誰猜的次數少。
provisional = 「?」表示對戰未滿 5 場，積分是暫定的。
unranked = 已將 { $player } 從這個伺服器的排行榜除名。再用一次 `/除名` 就能恢復。
ranked-again = { $player } 已回到這個伺服器的排行榜。

## Statistics

stats-heading = 📊 { $player } 的戰績
stats-empty = 在這裡還沒有戰績。用 `/開始` 玩一局吧。
stats-games = 局數：**{ $games }**
stats-wins = 勝場：**{ $wins }**（排名賽 { $ranked } 勝）
stats-average = 平均幾次猜中：**{ $average }**
stats-streak = 連勝：**{ $current }**（最佳 { $best }）
stats-daily =
    在這裡解開的每日一題：**{ $solved }**
    每日一題連續天數：**{ $current }**（最佳 { $best }）
stats-rating = { $duels ->
    [0] 對戰積分：還沒有，試試 `/對戰`
   *[other] 對戰積分：**{ $rating }**（{ $duels } 場）
}
stats-trophies = 🏺 不老之泉水 × **{ $trophies }**
stats-unranked = 管理員已將這位玩家從排行榜除名。
stats-spread = 猜中次數分布

## Settings

language-en = 英文
language-zh-TW = 繁體中文
language-auto = 自動（依開局或下指令的人）
settings =
    ⚙️ **伺服器設定**
    語言：**{ $language }**
    預設規則：**{ $rules }**
    時區：**{ $timezone }**（現在 { $time }）
saved = ✅ 已儲存。
how-to-change = 要修改，請用 `/設定` 並選「語言」、「規則」或「時區」。

## Privacy

exported = 這是我儲存的所有關於你的資料，謎底要等該局結束才會列出。想全部清除，請用 `/隱私 刪除`。
sure-to-delete =
    ⚠️ **確定要刪除你在所有伺服器的資料嗎？** 名稱、勝場、積分、連續紀錄和今天的每日一題都會永久消失，進行中的遊戲視同放棄。別人的遊戲會保留，但不再有你的名字。
    想先留一份，請用 `/隱私 匯出`。
deleted = ✅ 你的資料已經刪除。之後再玩，一切會從頭開始。

## Help

help-title = 怎麼玩
help-rules =
    謎底是 1–9 之中 4 個不重複的數字，要在 10 次內猜中。每猜一次會得到線索：
    - **A** 是數字對、位置也對的個數。
    - **B** 是數字對、位置不對的個數。

    假設謎底是 `{ $secret }`：
help-example-1 = 這四個數字都沒有
help-example-2 = 1 的位置對了
help-example-3 = 4 和 3 放反了
help-example-4 = 猜中了！
help-others = {""}
    其他規則會用到 0、重複的數字或顏色。「全對」（● 或陽）就是 A，「半對」（○ 或陰）就是 B。顏色可以用國字、字母或表情符號輸入：`紅黃綠藍`、`RYGB`、🔴🟡🟢🔵。
help-commands = 指令
dm-help = 這裡目前沒有遊戲在等你的答案。按「**開始**」和我玩，或試試 `/每日一題`。
    - 伺服器裡的遊戲請回到該頻道玩，在那裡也能用 `/出題` 考考朋友。
    - 指令要先輸入 `/`，再從跳出的選單點選。規則請看 `/說明`。
