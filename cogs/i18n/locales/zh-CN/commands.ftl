# Discord's command menu. The English is in the commands' own docstrings.

option-board = 榜单
option-boards = 盘面
option-channel = 频道
option-minutes = 分钟
option-starts = 几分钟后
option-rounds = 轮数
option-code = 答案
option-guesses = 次数
option-language = 语言
option-length = 位数
option-level = 难度
option-mode = 模式
option-opponent = 对手
option-pace = 节奏
option-period = 时段
option-player = 玩家
option-rules = 规则
option-solo = 单人
option-timezone = 时区

command-start = 开始
about-start = 开一局：我来出题，你用“/猜”来猜
about-start-rules = 要玩哪一种。不填则使用服务器的默认规则
about-start-length = 答案的长度。改了之后若不符合任何预设规则，就不计排位
about-start-guesses = 最多可以猜几次。更改后不计排位
about-start-solo = 自己单独玩，仅自己可见，不影响频道里的游戏
about-start-mode = 困难或恶魔模式。不填则按你的记录调整

command-guess = 猜
about-guess = 猜一次答案，看看有多接近
about-guess-code = 你的猜测，例如 9876 或红黄绿蓝

command-board = 战况
about-board = 查看目前的战况，仅自己可见

command-giveup = 放弃
about-giveup = 结束这局并公布答案，或撤回你出的题

command-challenge = 出题
about-challenge = 由你出题，让朋友、大家或者我来猜
about-challenge-opponent = 谁来猜。默认为大家，也可以选我
about-challenge-rules = 要玩哪一种。不填则使用服务器的默认规则
about-challenge-length = 答案有几位
about-challenge-guesses = 最多可以猜几次
about-challenge-boards = 选“各猜各的”，每个人都有自己的盘面，三天内猜完即可

command-secret = 设置答案
about-secret = 为出题或对战设置答案，别人看不到
about-secret-code = 要给别人猜的答案，例如 9876 或红黄绿蓝

command-duel = 对战
about-duel = 和朋友或我对战：各出一道题轮流猜，看谁先猜中
about-duel-opponent = 选朋友会计积分，选我可以练习。不填则谁都能应战
about-duel-rules = 要玩哪一种。不填则使用服务器的默认规则
about-duel-level = 想和我对战时，我的实力
about-duel-pace = 选“慢慢来”就不用轮流，三天内各自猜完即可

command-daily = 每日一题
about-daily = 私下挑战今天的题目。大家同一题，每人只能玩一局
about-daily-code = 你的猜测，例如 9876。不填就显示你的战况

command-hint = 提示
about-hint = 看看下一步怎么猜最好，以及原因。用了这局就不计排位

command-review = 复盘
about-review = 回顾这里的上一局：实力、运气和更好的猜法

command-puzzle = 推理
about-puzzle = 从几条线索推出唯一的答案。私下作答，只有一次机会
about-puzzle-level = 题目的难度。不填则按你的记录调整
about-puzzle-rules = 要玩哪一种。不填则使用服务器的默认规则

command-leaderboard = 排行榜
about-leaderboard = 看看这个服务器的高手，以及你的名次
about-leaderboard-board = 按什么排名。默认为总览
about-leaderboard-period = 要统计哪个时段
about-leaderboard-rules = 要看哪一种规则的平均次数

command-stats = 战绩
about-stats = 查看你或别人的局数、胜场、连胜和奖杯
about-stats-player = 要看谁的。默认为你自己

command-unrank = 移出榜单
about-unrank = 把作弊的人从这个服务器的排行榜中移除，或恢复其排名
about-unrank-player = 要移出榜单或恢复的人

command-settings = 设置
about-settings = 查看或修改服务器的语言、默认规则、时区和每日回顾的频道
about-settings-language = 公开消息使用的语言
about-settings-rules = 没有指定规则时要玩哪一种
about-settings-timezone = 决定每天、每周、每月何时开始。请输入城市，例如北京
about-settings-channel = 每天要在哪里发布每日一题的回顾

command-privacy = 隐私
about-privacy = 获取或删除你的数据
command-export = 导出
about-export = 下载我保存的所有关于你的数据
command-delete = 删除
about-delete = 删除我保存的所有关于你的数据，删除前会先确认

command-help = 帮助
about-help = 一分钟学会规则，并查看所有命令

## Races

command-race = 竞速
about-race = 开一场竞速赛：大家同时猜同一个答案，各猜各的，互相看不到
about-race-rounds = 要比几题。默认为 3
about-race-minutes = 每轮最多几分钟。默认为 3
about-race-starts = 几分钟后开始，让大家先报名。不填就是马上开始
about-race-rules = 要玩哪一种。不填则使用服务器的默认规则

command-games = 我的游戏
about-games = 看看哪几局在等你，以及最近的结果
