## Leaderboards

ranking-wins = 胜场
ranking-average = 平均次数
ranking-rating = 对战积分
ranking-daily = 每日一题
period-all = 总榜
period-month = 本月
period-week = 本周
score-wins = { $ranked ->
    [0] 普通 { $others } 胜
   *[other] 排位 { $ranked } 胜{ $others ->
        [0] {""}
       *[other] 、普通 { $others } 胜
    }
}
score-average = { $score }（{ $times } 局平均 { $average }）
score-rating = { $rating }（{ $duels } 场）
score-daily = { $times } 天，平均 { $average } 次
ranking-race = 竞速赛
period-last-month = 上个月
period-last-week = 上周
score-race = { $won } 次冠军、{ $podiums } 次前三
empty-race = 还没有人在三人以上的竞速赛拿到前三名。用 `/竞速` 开一场吧。
how-race = 先比冠军次数，再比前三名次数。至少三人猜过的比赛才算。
rules-do-not-apply = -# 这个榜不分规则，只有“平均次数”才按规则分开计算。
not-listed = { $player } 不在榜上。
empty-wins = 还没有人赢过。用 `/开始` 拿下首胜吧。
empty-average = 这个规则还没有人玩满 5 局单人游戏。请用 `/开始` 并选“单人”。
empty-rating = 还没有人打过积分对战。用 `/对战` 邀请朋友吧。
empty-daily = 这里还没有人解开每日一题。用 `/每日一题` 试试吧。
how-wins = 排位：由我出题、标准规则、没用提示。同分时比普通胜场（朋友出题、对战、每日一题等）。
how-average = 单人游戏满 5 局才上榜，次数越少越好。每个人都额外计入十局普通成绩，只靠几局好运赢不了。没猜中、放弃或用了提示，按次数上限加一计算。
how-rating = { $period ->
    [all] 每个人从 1500 分开始。{ provisional }
   *[other] 这段时间在积分对战中获得的分数。
}
how-daily = 先比在这个服务器解开的天数，再比谁猜的次数少。
provisional = “?”表示对战未满 5 场，还在定级中。
unranked = 已将 { $player } 从这个服务器的排行榜中移除。再用一次 `/移出榜单` 就能恢复。
ranked-again = { $player } 已回到这个服务器的排行榜。

## Statistics

stats-heading = 📊 { $player } 的战绩
stats-empty = 在这里还没有战绩。用 `/开始` 玩一局吧。
stats-games = 局数：**{ $games }**
stats-wins = 胜场：**{ $wins }**{ $ranked ->
    [0] {""}
   *[other] （排位 { $ranked } 胜）
}
stats-average = 独自平均 **{ $average }** 次猜中
stats-streak = 连胜：**{ $current }**（最佳 { $best }）
stats-daily = 在这里解开的每日一题：**{ $solved }**
stats-rating = 对战积分：**{ $rating }**（{ $duels } 场）
stats-races = 竞速赛：**{ $races }** 场（冠军 { $won } 次{ $podiums ->
    [0] {""}
   *[other] 、前三 { $podiums } 次
}）
stats-titles = 月冠军：{ $titles } 次
stats-trophies = 🏺 不老泉水 × **{ $trophies }**
stats-unranked = 管理员已将这位玩家从排行榜中移除。
stats-spread = 各用几次猜中

## Settings

language-auto = 自动（跟随使用者）
settings =
    ⚙️ **服务器设置**
    语言：**{ $language }**
    默认规则：**{ $rules }**
    时区：**{ $timezone }**（现在 { $time }）
home = 每日回顾：发在 <#{ $channel }>
home-none = 每日回顾：**关闭**。选一个“频道”就能开启。
home-deleted = ⚠️ 那个频道已经不在了，所以每日回顾暂停。请另外选一个“频道”。
home-forbidden = ⚠️ 我不能在那里发言，所以每日回顾暂停。请给我“查看频道”、“发送消息”和“嵌入链接”权限，再重新选一次“频道”。
saved = ✅ 已保存。
how-to-change = 要修改，请用 `/设置` 并选择对应的选项。

## Privacy

exported = 这是我保存的所有关于你的数据，答案要等该局结束才会列出。想全部清除，请用 `/隐私 删除`。
sure-to-delete =
    ⚠️ **确定要删除你在所有服务器的数据吗？** 昵称、胜场、积分、连续记录和今天的每日一题都会永久消失，进行中的游戏视为放弃。别人的游戏会保留，但不再有你的名字。
    想先留一份，请用 `/隐私 导出`。
deleted = ✅ 你的数据已经删除。之后再玩，一切会从头开始。

## Help

help-page-start = 怎么玩
help-page-rules = 规则
help-page-games = 各种玩法
help-page-commands = 命令
help-steps =
    1️⃣ **开局**：点“**开始**”或输入 `/开始`。我会{ $shape }
    2️⃣ **猜**：输入 `/猜 { $example }`。
    3️⃣ **看线索**：下面两种各有几个。
help-glance = {""}
    如果答案是 { $secret }，猜 { $guess } 会得到 { $answer }。

    想玩带 0 的三位数：
    `/开始 规则:三位猜数字（0–9）`
help-ways-to-play =
    - `/开始`：整个频道一起猜我出的题。选“单人”就是自己玩。
    - `/出题`：由你出题，考考朋友或大家。选“各猜各的”，每个人都能在三天内自己猜。
    - `/对战`：两个人各出一道题，轮流猜。选“慢慢来”，三天内各自猜完即可。
    - `/竞速`：一群人同时猜同一个答案，比分数。
    - `/每日一题`：每天一题，只能玩一局，会记录连续天数。
    - `/推理`：线索都给你，推理出答案。

    `/我的游戏` 会列出在等你的局。卡住了可以用 `/提示`。结束后用 `/复盘`，看看哪里可以猜得更好。
help-rules =
    要在 { $guesses } 次内猜中答案。
    { $shape }
    每猜一次，会告诉你下面两种各有几个：
help-secret = {""}
    假设答案是 { $secret }：
help-example-1 = 只有 { $first } 是对的
help-example-2 = 位置全都不对
help-example-3 = { $one } 和 { $other } 放反了
help-example-4 = 猜中了！
help-others = {""}
    其他规则会用数字或颜色，有些可以重复。A、阳、✓ 都是“全对”，B、阴、⇄ 都是“半对”。颜色可以用汉字、字母或表情输入：`红黄绿蓝`、`RYGB`、🔴🟡🟢🔵。
dm-help = 这里目前没有游戏在等你的答案。点“**开始**”和我玩，或试试 `/每日一题`。
    - 服务器里的游戏请回到该频道玩，在那里也能用 `/出题` 考考朋友。
    - 命令要先输入 `/`，再从弹出的菜单中选择。规则请看 `/帮助`。

## The recap and the welcome

recap-heading = ### 📅 { $day } 的每日一题
recap-cracked = { $players } 人挑战，**{ $solved }** 人猜中。
recap-streak = 🔥 服务器连续 **{ $days }** 天
welcome-short = 想玩猜数字？点 **Start** 或输入 `/开始`。
empty-period = 这段时间还没有人上榜。
home-refused = ⚠️ Discord 拒绝了上一条回顾，所以暂停了。再选一次频道就会重试。
recap-playing = ✏️ 还在猜
recap-champions = { $month } 的月冠军
welcome =
    👋 我可以陪大家玩猜数字（1A2B）和猜颜色。点“**开始**”或输入 `/开始`，再用 `/猜 1243`。人多的时候试试 `/竞速`。规则请看 `/帮助`。
    -# 管理员可以用 `/设置` 选“时区”（决定每天何时开始）和每日回顾的“频道”。
ranking-challenges = 破解朋友的题
score-challenges = { $times } 题，平均 { $average } 次
empty-challenges = 还没有人破解朋友出的题。用 `/出题` 出一题吧。
how-challenges = 先比破解的题数（同一人出的题，一天算一题），再比谁猜的次数少。
overview = 排行榜
head-to-head = ⚔️ 战绩：{ $one } **{ $won } – { $lost }** { $other }{ $drawn ->
    [0] {""}
   *[other] ，{ $drawn } 场平局
}
stats-daily-streak = 每日一题连续天数：**{ $current }**（最佳 { $best }）
stats-secrets = 出题：**{ $secrets }** 题（{ $held } 题没人猜中）
stats-secrets-cracked = ↳ 朋友平均 { $average } 次猜中
stats-puzzles =
    推理题答对：**{ $solved }** 题
    连续答对：**{ $current }** 题（最佳 { $best }）
recap-in = ✅ { $guesses } 次猜中
recap-missed = ❌ 没猜中
recap-row = **{ $heading }**：{ $names }
button-recap_here = 每日回顾发在这里
button-usual_zone = 时区设为北京
help-privacy = -# [隐私政策]({ $link })
