## What `codebreaker demo` itself says, apart from the bot

demo-player = 玩家{ $number }
demo-guide = 试玩向导
demo-topic = 模拟的 Discord，真正的机器人
demo-welcome =
    ## 来玩猜数字
    在下方输入 `/开始` 后按 Enter，再试试 `/猜 1243`。英文命令（`/start`）也可以用。
    - **一人扮演三名玩家**：用最上方的 **Viewing as** 切换玩家。
    - `/出题 @玩家2`：由你出题。这里没有私信，请点 **设置答案**。
    - `/对战 @玩家2` 或 `/对战 @Codebreaker`：互相出题，比谁先猜中。
    - `/竞速`：大家限时猜同一个答案。不想等的话，`/快进` 会跳过一分钟，`/快进 60` 跳过一小时。
    - `/开始 经典猜颜色` 用颜色来玩。还有 `/提示`、`/每日一题`、`/排行榜` 和 `/帮助`。

    -# 数据不会离开这台电脑，试玩结束后就会清除。
demo-chat = 机器人只看命令，不看聊天消息。试试 `/开始`，再输入 `/猜 1243`。
demo-unknown-command = 没有这个命令。可以用的有 { $commands }。
demo-not-allowed = 这个命令只有服务器管理员能用，请切换成玩家1。
demo-usage =
    这个命令的用法：
    `{ $usage }`
demo-skip = 快进
demo-skipped = ⏩ 时间快进了 { $minutes } 分钟。
demo-yes = 是
demo-no = 否
