"""What the demo itself says, apart from the bot."""

from typing import NamedTuple


class Texts(NamedTuple):
    locale: str
    players: tuple[str, ...]
    guide: str
    topic: str
    welcome: str
    chat: str
    unknown_command: str
    not_allowed: str
    usage: str
    skip: str
    """The name of the demo's own command, which moves the clock."""
    skipped: str


TEXTS = {
    "en": Texts(
        locale="en-US",
        players=("Player 1", "Player 2", "Player 3"),
        guide="Demo guide",
        topic="Simulated Discord, real bot",
        welcome=(
            "## Crack the code\n"
            "Type `/start` below and press Enter. Then try `/guess 1243`.\n"
            "- **Be all three players.** Switch with **Viewing as**, at the top.\n"
            "- `/challenge @Player 2`: you set the secret. There are no DMs here, so press "
            "**Set secret**.\n"
            "- `/duel @Player 2` or `/duel @Codebreaker`: take turns to crack each other's.\n"
            "- `/race`: everyone cracks the same code, against the clock. To save waiting, "
            "`/skip` jumps a minute, and `/skip 60` an hour.\n"
            "- `/start pegs` has colours. Also `/hint`, `/daily`, `/leaderboard` and `/help`.\n\n"
            "-# Nothing leaves this computer, and the games go when the demo stops."
        ),
        chat="The bot reads commands, not chat. Try `/start`, then `/guess 1243`.",
        unknown_command="There is no such command. There are {commands}.",
        not_allowed="That command is for whoever runs the server. Here, view as Player 1.",
        usage="That command goes like this:\n`{usage}`",
        skip="skip",
        skipped="⏩ The clock has jumped {minutes} min.",
    ),
    "zh-TW": Texts(
        locale="zh-TW",
        players=("玩家1", "玩家2", "玩家3"),
        guide="試玩導覽",
        topic="模擬的 Discord，真正的機器人",
        welcome=(
            "## 來破解密碼\n"
            "在下方輸入 `/開始` 後按 Enter，再試試 `/猜 1243`。英文指令（`/start`）也可以用。\n"
            "- **一人分飾三角**：用最上方的 **Viewing as** 切換玩家。\n"
            "- `/出題 @玩家2`：由你出題。這裡沒有私訊，請按 **設定謎底**。\n"
            "- `/對戰 @玩家2` 或 `/對戰 @Codebreaker`：互相出題，比誰先猜中。\n"
            "- `/競速`：大家限時猜同一個謎底。不想等的話，`/快轉` 會跳過一分鐘，"
            "`/快轉 60` 跳過一小時。\n"
            "- `/開始 經典珠璣妙算` 是猜顏色。還有 `/提示`、`/每日一題`、`/排行榜` 和 `/說明`。\n\n"
            "-# 資料不會離開這台電腦，試玩結束後就會清除。"
        ),
        chat="機器人只看指令，不看聊天訊息。試試 `/開始`，再輸入 `/猜 1243`。",
        unknown_command="沒有這個指令。可以用的有 {commands}。",
        not_allowed="這個指令只有伺服器管理員能用，請切換成玩家1。",
        usage="這個指令的用法：\n`{usage}`",
        skip="快轉",
        skipped="⏩ 時間快轉了 {minutes} 分鐘。",
    ),
}
