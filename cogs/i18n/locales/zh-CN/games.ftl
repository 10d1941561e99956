## Rule sets and other choices

rules-1a2b = 猜数字（1–9）
rules-bulls = 猜数字（0–9）
rules-baseball = 三位猜数字（1–9）
rules-hitblow = 三位猜数字（0–9）
rules-mastermind = 可重复猜数字（0–9）
rules-yinyang = 阴阳密码（0–9，可重复）
rules-rygb = 入门猜颜色（4 色）
rules-pegs = 经典猜颜色（6 色）
rules-super = 超级猜颜色（8 色）
mode-normal = 普通
mode-hard = 困难：每次都要符合所有线索
mode-evil = 恶魔：答案会躲着你变
level-easy = 简单
level-normal = 普通
level-perfect = 完美

## Codes and feedback

feedback = { $notation ->
    [ab] { $hits }A{ $pseudo_hits }B
    [yinyang] { $hits }阳{ $pseudo_hits }阴
   *[hits] { $hits } 个全对、{ $pseudo_hits } 个半对
}
# For a board's rows, which have room for five letters.
feedback-short = { $notation ->
    [ab] { $hits }A{ $pseudo_hits }B
    [yinyang] { $hits }阳{ $pseudo_hits }阴
   *[hits] { $hits }✓ { $pseudo_hits }⇄
}
legend-ab =
    A：数字对，位置也对
    B：数字对，位置不对
legend-yinyang =
    阳：数字对，位置也对
    阴：数字对，位置不对
legend-hits =
    ✓ 全对：猜对了，位置也对
    ⇄ 半对：猜对了，位置不对
shape-different = 从 { $alphabet } 中选 { $length } 个数字，不能重复。
shape-repeating = 从 { $alphabet } 中选 { $length } 个数字，可以重复。
shape-colours =
    从这些颜色中选 { $length } 个，可以重复：
    { $alphabet }
colour = { $letter }{ $letter ->
    [R] 红
    [Y] 黄
    [G] 绿
    [B] 蓝
    [O] 橙
    [P] 紫
    [W] 白
   *[K] 黑
}

## People

everyone = 大家
erased-player = （已删除）
list-separator = 、
name-separator = 、
someone = 有人
here = 这里
in-channel = {" "}<#{ $channel }>{" "}
in-dm = 我们的私信里
in-private-chat = 另一个聊天里

## Before play

invitation = ⚔️ { $opponent }，{ $starter } 邀请你对战！双方各出一道题，轮流猜对方的。
open-invitation = ⚔️ { $starter } 正在找人对战！先点“**接受**”的人上场。双方各出一道题，轮流猜对方的。
invitation-spent = ⚔️ { $starter } 发起了对战。
called-off-by = { $player } 在开始前取消了这一局。
secret-request-spent = -# 🔐 <#{ $channel }> 的那一局已经不用再等你的答案了。
declined = { $player } 拒绝了这场对战。想再约一场，请用 `/对战`。
withdrawn = { $player } 撤回了邀请。想再约一场，请用 `/对战`。
duel-is-on = ⚔️ { $starter } 和 { $opponent } 准备对战。
choosing = 🔐 { $setter } 正在出题，要给 { $guesser } 猜。
how-to-set = { $setters }：请把答案私信给我，或点“**设置答案**”、“**帮我选**”。
how-to-set-by-form = { $setters }：请点“**设置答案**”或“**帮我选**”，别人看不到你输入的内容。
lapses = -# 回复截止：{ $when }
called-off = ⌛ { $starter } 开的这一局已经取消。
secret-request = 🔐 **请直接在这里回复你的答案。**
    { $game }，在 <#{ $channel }>
    { $shape }
    只发答案就行，例如 `{ $example }`。
dms-closed = 我没办法私信你，可能是你关闭了私信。请改点“**设置答案**”，别人看不到你输入的内容。
secret-set = ✅ 你设置的答案是 { $secret }。
secret-awaits-other = 等对手也出好题，对战就开始。
back-to-game = 回到游戏：{ $link }
gave-way = -# 上一局闲置太久，已经结束，答案是 { $secret }。

## In play

opening-shared = 🎯 大家一起来猜！
opening-solo = 🎯 来猜猜答案吧！
opening-challenge = 🎯 题目出好了！
opening-duel = ⚔️ 对战开始！
opening-daily = 📅 每日一题
opening-own-race = 🏁 开赛！
shown-elsewhere = 好了，我已经在{ $where }通知大家。
game-is-newer = 那一局已经结束了。现在进行的是这一局：
explain-hard = 困难模式：每次猜测都要符合已有的全部线索。
explain-evil = 恶魔模式：我会一直偷换答案，但绝不说谎。
how-to-guess = 输入 `/猜 { $example }`（`/guess`），或点“**猜一下**”。
your-challenge = { $player }，这题是出给你的。
your-turn = { $player }，轮到你了。截止：{ $deadline }
last-chance = 你的答案被猜中了！这次也猜中就能打成平手。
cast-solo = 单人：{ $guesser }
cast-challenge = 出题：{ $setter }，猜题：{ $guesser }
cast-daily = 每日一题 { $day }
guesses-left = { $left ->
    [1] **最后一次机会！**
   *[other] 还能猜 **{ $left }** 次
}
cracked = **猜中了！**
tag-hard = 困难模式
tag-evil = 恶魔模式
tag-custom = 自定义
tag-hinted = 💡 用过提示
tag-unranked = 不计排位
tag-rated = 计积分
tag-unrated = 不计积分

## Endings

won = 🎉 { $winner } 第 { $turns } 次就猜中了！
duel-won = 🏆 { $winner } 赢得对战{ $ending ->
    [gave_up] ：{ $loser } 认输了。
    [claimed] ：{ $loser } 超时了。
   *[played_out] ！
}
drawn = 🤝 双方打平。
unrated-too-many = -# 同一对玩家每天只有五场计积分，所以这场不计。
ended-played_out = 💥 **次数用完了**，这次没猜中。
ended-gave_up = 🏳️ { $player } 放弃了这一局。
ended-abandoned = 💤 **时间到了，这局没有玩完。**
trophy-won = 🏺 全阳！获得“不老泉水”，可以在 `/战绩` 看到。
secret-was = { $kind ->
    [duel] 要猜的答案是
    [slow_duel] 要猜的答案是
   *[other] 答案是
} { $secret }
rating-change = { $rating }（{ $change }）
rating-change-provisional = { $rating }?（{ $change }，定级中）

## The daily

daily-done = 今天的题目你已经玩过了，所以这次不算。
daily-is-new = 新的一天，换新题目了！刚才那次可能是想猜上一题，所以没有算进去。
daily-others = 其他人的成绩
daily-streak = 🔥 连续 { $current } 天（最佳 { $best } 天）
daily-next = 下一题：{ $when }
daily-ready = 今天的新题目已经出来了，用 `/每日一题` 开始玩。
grid-heading =
    📅 { $player }
    每日一题 { $day } · **{ $score }**
grid-invitation = -# 🟩 A · 🟨 B · 你也用 `/每日一题`（`/daily`） 试试吧

## Buttons and forms

button-start = 开始
button-guess = 猜一下
button-give_up = 放弃
button-confirm_give_up = 确定放弃
button-again = 再来一局
button-secret = 设置答案
button-accept = 接受
button-decline = 拒绝
button-claim = 超时判胜
button-review = 复盘
button-share_review = 分享
button-share_grid = 分享
button-previous = 上一页
button-next = 下一页
button-delete = 删除
button-cancel = 取消
button-pick = 帮我选
button-change_secret = 更改答案
button-play_race = 参加
button-places = 所有名次
button-play_daily = 挑战今日题目
button-recap_off = 关闭每日回顾
button-choose_guess = 猜一下
button-choose_hint = 提示
button-choose_board = 战况
button-open = { button-choose_board }
button-choose_give_up = 放弃
form-guess = 猜一下
form-secret = 设置你的答案
form-field = 答案
form-too-late = 输入框没能及时打开，请再点一次按钮。
daily-counts-there = -# 成绩会算在你上次玩每日一题的服务器。
channel-gone = 那一局的频道已经不在了，所以直接结束，不算输赢。
duel-unplayed = ⌛ { $player } 一次都没猜，这场对战不算。
duel-lapsed = ⌛ { $player }，时间到了还没收到你的答案，这场对战取消。
how-to-guess-by-form = 点“**猜一下**”就能玩。
forced-private = 在这里，Discord 只让你一个人看到我的回复，别人看不到这一局，所以我撤回了。要公开玩，你需要“使用外部 APP”和“嵌入链接”权限。
button-start_solo = 自己玩
folded = { $guesser } 猜 { $setter } 的题
how-to-guess-bare = 直接输入就能猜，例如 `{ $example }`，或点“**猜一下**”。
start-with = 开一局，先猜 { $code }
challenge-opened = 🔐 { $setter } 出了一题。
no-secret-came = ⌛ { $starter } 没有在时限内设置答案，这一题已经取消。
told-by-dm = -# { $gone ->
    [1] 这一局的频道已经不在了，所以在这里通知你。
    *[0] 我没法在{ $where }发消息，所以在这里通知你。
    }
called-off-by-erasing = 有玩家删除了自己的数据，所以这一局取消，不算输赢。
ended-stopped = 🛑 管理员 { $player } 结束了这一局，不算输赢。
ended-by-setter = 🛑 出题的 { $player } 结束了这一局，不算输赢。
tag-restored = 从备份恢复，不计入记录
daily-streak-lost = 目前没有连续记录（最佳 { $best } 天）
daily-left = -# 你上次的每日一题时间到了，答案是 { $secret }。
cast-shared = 频道的游戏
reminder = ⏰ **还在等哦。** 截止：{ $when }
turns-slow = -# 如果有人不在，会在{ $when }改成慢速对战，可以等上几天。
secret-request-done = -# 🔐 <#{ $channel }> 那一局的答案已设置。
form-notes = 你的笔记（选填）
form-notes-about = 只有你能看到，这局结束就删除。最多 { $most } 字。
title-open-duel = 你的公开对战
choosing-for-separate-boards = 🔐 { $setter } 正在出题，大家会在自己的盘面上各猜各的。
daily-is-yesterdays = -# 这还是昨天的题目。猜完这题，或时间到（{ $when }）之后，就能玩今天的。
notes-saved = 📝 笔记已保存，这次没有猜。
