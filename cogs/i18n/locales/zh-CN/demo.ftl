## What `codebreaker demo` itself says, apart from the bot

demo-player = 玩家{ $number }
demo-guide = 试玩向导
demo-topic = 模拟的 Discord，真正的机器人
demo-welcome =
    ## 出一道题给朋友猜
    1. 在下方输入 `/出题`，机器人会私信你。
    2. 用 `/私信 4821` 回复答案。
    3. 用最上方的 **Viewing as** 换成玩家2，直接输入 `1243` 就能猜。

    想自己玩，先输入 `/开始`，再直接发数字。还有 `/对战`、`/竞速` 和 `/帮助`。`/快进 1天` 会跳过一天。

    -# 数据不会离开这台电脑，试玩结束后就会清除。
demo-chat = 机器人把这句当成聊天了。有公开的游戏等你猜时，只发数字就算猜测，可以先试试 `/开始`。答案请用 `/私信` 发。
demo-unknown-command = 没有这个命令。可以用的有 { $commands }。
demo-not-allowed = 这个命令只有服务器管理员能用，请切换成玩家1。
demo-usage =
    这个命令的用法：
    `{ $usage }`
demo-skip = 快进
demo-skipped = ⏩ 时间快进了 { $duration }。
demo-yes = 是
demo-no = 否
demo-skip-usage = 请输入时间，最多 { $most } 天：`/快进 5分`、`/快进 2小时` 或 `/快进 3天`。
demo-minutes = { $count } 分钟
demo-hours = { $count } 小时
demo-days = { $count } 天
demo-minutes-typed = 分 分钟
demo-hours-typed = 时 小时
demo-days-typed = 天 日
demo-dm = 私信
demo-dm-text = 内容
demo-dm-about = 试玩专用：私信机器人
demo-dm-how = 试玩时，私信会显示在这里。回复请输入 `/私信 4821`。
demo-dm-from = 📩 Codebreaker 的私信
demo-dm-to = 📤 你的私信
