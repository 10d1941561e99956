## Leaderboards

ranking-wins = 勝場
ranking-average = 平均次數
ranking-rating = 對戰積分
ranking-daily = 每日一題
period-all = 總榜
period-month = 本月
period-week = 本週
score-wins = { $ranked ->
    [0] 一般 { $others } 勝
   *[other] 排名賽 { $ranked } 勝{ $others ->
        [0] {""}
       *[other] 、一般 { $others } 勝
    }
}
score-average = { $score }（{ $times } 局平均 { $average }）
score-rating = { $rating }（{ $duels } 場）
score-daily = { $times } 天，平均 { $average } 次
ranking-race = 競速賽
period-last-month = 上個月
period-last-week = 上週
score-race = { $won } 次冠軍、{ $podiums } 次前三
empty-race = 還沒有人在三人以上的競速賽拿到前三名。用 `/競速` 開一場吧。
how-race = 先比冠軍次數，再比前三名次數。至少三人猜過的比賽才算。
rules-do-not-apply = -# 這個榜不分規則，只有「平均次數」才依規則分開計算。
not-listed = { $player } 不在榜上。
empty-wins = 還沒有人贏過。用 `/開始` 搶下第一勝吧。
empty-average = 這個規則還沒有人玩滿 5 局單人遊戲。請用 `/開始` 並選「單人」。
empty-rating = 還沒有人打過積分對戰。用 `/對戰` 邀請朋友吧。
empty-daily = 這裡還沒有人解開每日一題。用 `/每日一題` 試試看。
how-wins = 排名賽：由我出題、標準規則、沒用提示。同分時比一般勝場（朋友出題、對戰、每日一題等）。
how-average = 單人遊戲滿 5 局才上榜，次數越少越好。每個人都另外加計十局普通成績，只靠幾局好運贏不了。沒猜中、放棄或用了提示，以次數上限加一計算。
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
stats-wins = 勝場：**{ $wins }**{ $ranked ->
    [0] {""}
   *[other] （排名賽 { $ranked } 勝）
}
stats-average = 獨力平均 **{ $average }** 次猜中
stats-streak = 連勝：**{ $current }**（最佳 { $best }）
stats-daily = 在這裡解開的每日一題：**{ $solved }**
stats-rating = 對戰積分：**{ $rating }**（{ $duels } 場）
stats-races = 競速賽：**{ $races }** 場（冠軍 { $won } 次{ $podiums ->
    [0] {""}
   *[other] 、前三 { $podiums } 次
}）
stats-titles = 月冠軍：{ $titles } 座
stats-trophies = 🏺 不老之泉水 × **{ $trophies }**
stats-unranked = 管理員已將這位玩家從排行榜除名。
stats-spread = 各花幾次猜中

## Settings

language-auto = 自動（依開局或下指令的人）
settings =
    ⚙️ **伺服器設定**
    語言：**{ $language }**
    預設規則：**{ $rules }**
    時區：**{ $timezone }**（現在 { $time }）
home = 每日回顧：發在 <#{ $channel }>
home-none = 每日回顧：**關閉**。選一個「頻道」就能開啟。
home-deleted = ⚠️ 那個頻道已經不在了，所以每日回顧暫停。請另外選一個「頻道」。
home-forbidden = ⚠️ 我不能在那裡發言，所以每日回顧暫停。請給我「檢視頻道」、「發送訊息」和「嵌入連結」權限，再重新選一次「頻道」。
saved = ✅ 已儲存。
how-to-change = 要修改，請用 `/設定` 並選那個項目。

## Privacy

exported = 這是我儲存的所有關於你的資料，謎底要等該局結束才會列出。想全部清除，請用 `/隱私 刪除`。
sure-to-delete =
    ⚠️ **確定要刪除你在所有伺服器的資料嗎？** 名稱、勝場、積分、連續紀錄和今天的每日一題都會永久消失，進行中的遊戲視同放棄。別人的遊戲會保留，但不再有你的名字。
    想先留一份，請用 `/隱私 匯出`。
deleted = ✅ 你的資料已經刪除。之後再玩，一切會從頭開始。

## Help

help-page-start = 怎麼玩
help-page-rules = 規則
help-page-games = 各種玩法
help-page-commands = 指令
help-steps =
    1️⃣ **開局**：按「**開始**」或輸入 `/開始`。我會{ $shape }
    2️⃣ **猜**：輸入 `/猜 { $example }`。
    3️⃣ **看線索**：下面兩種各有幾個。
help-glance = 如果謎底是 { $secret }，猜 { $guess } 會得到 { $answer }。
help-ways-to-play =
    - `/開始`：整個頻道一起猜我的謎底。選「單人」就是自己玩。
    - `/出題`：由你出謎底，考朋友或考大家。選「各猜各的」，每個人都能在三天內自己猜。
    - `/對戰`：兩個人各出一個謎底，輪流猜。選「慢慢來」，三天內各自猜完即可。
    - `/競速`：一群人同時猜同一個謎底，比分數。
    - `/每日一題`：每天一題，只能玩一局，會記錄連續天數。
    - `/推理`：線索都給你，推理出謎底。

    `/我的遊戲` 會列出在等你的局。卡關了可以用 `/提示`。結束後用 `/覆盤`，看看哪裡可以猜得更好。
help-rules =
    要在 { $guesses } 次內猜中謎底。
    { $shape }
    每猜一次，會告訴你下面兩種各有幾個：
help-secret = {""}
    假設謎底是 { $secret }：
help-example-1 = 只有 { $first } 是對的
help-example-2 = 位置全都不對
help-example-3 = { $one } 和 { $other } 放反了
help-example-4 = 猜中了！
help-others = {""}
    其他規則會用數字或顏色，有些可以重複。A、陽、✓ 都是「全對」，B、陰、⇄ 都是「半對」。顏色可以用國字、字母或表情符號輸入：`紅黃綠藍`、`RYGB`、🔴🟡🟢🔵。
dm-help = 這裡目前沒有遊戲在等你的答案。按「**開始**」和我玩，或試試 `/每日一題`。
    - 伺服器裡的遊戲請回到該頻道玩，在那裡也能用 `/出題` 考考朋友。
    - 指令要先輸入 `/`，再從跳出的選單點選。規則請看 `/說明`。

## The recap and the welcome

recap-heading = ### 📅 { $day } 的每日一題
recap-cracked = { $players } 人挑戰，**{ $solved }** 人猜中。
recap-streak = 🔥 伺服器連續 **{ $days }** 天
welcome-short = 想玩 1A2B？按 **Start** 或輸入 `/開始`。
empty-period = 這段期間還沒有人上榜。
home-refused = ⚠️ Discord 拒絕了上一則回顧，所以暫停了。再選一次頻道就會重試。
recap-playing = ✏️ 還在猜
recap-champions = { $month } 的月冠軍
welcome =
    👋 我可以陪大家玩 1A2B 和珠璣妙算。按「**開始**」或輸入 `/開始`，再用 `/猜 1243`。人多的時候試試 `/競速`。規則請看 `/說明`。
    -# 管理員可以用 `/設定` 選「時區」（決定何時換日）和每日回顧的「頻道」。
ranking-challenges = 破解朋友的謎底
score-challenges = { $times } 題，平均 { $average } 次
empty-challenges = 還沒有人破解朋友的謎底。用 `/出題` 出一題吧。
how-challenges = 先比破解的題數（同一人出的題，一天算一題），再比誰猜的次數少。
overview = 排行榜
head-to-head = ⚔️ 戰績：{ $one } **{ $won } – { $lost }** { $other }{ $drawn ->
    [0] {""}
   *[other] ，{ $drawn } 場平手
}
stats-daily-streak = 每日一題連續天數：**{ $current }**（最佳 { $best }）
stats-secrets = 出題：**{ $secrets }** 題（{ $held } 題沒人猜中）
stats-secrets-cracked = ↳ 朋友平均 { $average } 次猜中
stats-puzzles =
    推理題答對：**{ $solved }** 題
    連續答對：**{ $current }** 題（最佳 { $best }）
recap-in = ✅ { $guesses } 次猜中
recap-missed = ❌ 沒猜中
recap-row = **{ $heading }**：{ $names }
button-recap_here = 每日回顧發在這裡
button-usual_zone = 時區設為台北
help-privacy = -# [隱私權政策]({ $link })
