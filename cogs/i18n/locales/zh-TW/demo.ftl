## What `codebreaker demo` itself says, apart from the bot

demo-player = 玩家{ $number }
demo-guide = 試玩導覽
demo-topic = 模擬的 Discord，真正的機器人
demo-welcome =
    ## 來破解密碼
    在下方輸入 `/開始` 後按 Enter，再試試 `/猜 1243`。英文指令（`/start`）也可以用。
    - **一人分飾三角**：用最上方的 **Viewing as** 切換玩家。
    - `/出題 @玩家2`：由你出題。這裡沒有私訊，請按 **設定謎底**。
    - `/對戰 @玩家2` 或 `/對戰 @Codebreaker`：互相出題，比誰先猜中。
    - `/競速`：大家限時猜同一個謎底。不想等的話，`/快轉` 會跳過一分鐘，`/快轉 60` 跳過一小時。
    - `/開始 經典珠璣妙算` 是猜顏色。還有 `/提示`、`/每日一題`、`/排行榜` 和 `/說明`。

    -# 資料不會離開這台電腦，試玩結束後就會清除。
demo-chat = 機器人只看指令，不看聊天訊息。試試 `/開始`，再輸入 `/猜 1243`。
demo-unknown-command = 沒有這個指令。可以用的有 { $commands }。
demo-not-allowed = 這個指令只有伺服器管理員能用，請切換成玩家1。
demo-usage =
    這個指令的用法：
    `{ $usage }`
demo-skip = 快轉
demo-skipped = ⏩ 時間快轉了 { $minutes } 分鐘。
demo-yes = 是
demo-no = 否
