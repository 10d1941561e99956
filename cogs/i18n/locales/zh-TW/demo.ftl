## What `codebreaker demo` itself says, apart from the bot

demo-player = 玩家{ $number }
demo-guide = 試玩導覽
demo-topic = 模擬的 Discord，真正的機器人
demo-welcome =
    ## 出一題給朋友猜
    1. 在下方輸入 `/出題`，機器人會私訊你。
    2. 用 `/私訊 4821` 回覆謎底。
    3. 用最上方的 **Viewing as** 換成玩家2，直接輸入 `1243` 就能猜。

    想自己玩，先輸入 `/開始`，再直接打數字。還有 `/對戰`、`/競速` 和 `/說明`。`/快轉 1天` 會跳過一天。

    -# 資料不會離開這台電腦，試玩結束後就會清除。
demo-chat = 機器人把這句當成聊天了。有公開的遊戲等你猜時，只打數字就算猜測，可以先試試 `/開始`。謎底請用 `/私訊` 傳。
demo-unknown-command = 沒有這個指令。可以用的有 { $commands }。
demo-not-allowed = 這個指令只有伺服器管理員能用，請切換成玩家1。
demo-usage =
    這個指令的用法：
    `{ $usage }`
demo-skip = 快轉
demo-skipped = ⏩ 時間快轉了 { $duration }。
demo-yes = 是
demo-no = 否
demo-skip-usage = 請輸入時間，最多 { $most } 天：`/快轉 5分`、`/快轉 2小時` 或 `/快轉 3天`。
demo-minutes = { $count } 分鐘
demo-hours = { $count } 小時
demo-days = { $count } 天
demo-minutes-typed = 分 分鐘
demo-hours-typed = 時 小時
demo-days-typed = 天 日
demo-dm = 私訊
demo-dm-text = 內容
demo-dm-about = 試玩專用：私訊機器人
demo-dm-how = 試玩時，私訊會顯示在這裡。回覆請輸入 `/私訊 4821`。
demo-dm-from = 📩 Codebreaker 的私訊
demo-dm-to = 📤 你的私訊
