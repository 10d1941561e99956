## Options

boards-shared = 共用：大家猜同一个盘面
boards-separate = 各猜各的：每人一个盘面，限时三天
pace-live = 即时：现在轮流猜
pace-slow = 慢慢来：三天内各自猜

## A challenge on separate boards

group-heading = 🔐 { $setter } 出了一道题给大家
group-running = 有空时点“**我来猜**”，在自己的盘面上猜。截止时间：{ $when }
group-empty = 还没有人猜完。
group-row = { $guesses ->
    [0] ❌ { $player }
   *[other] ✅ { $player } · { $guesses } 次
}
group-over = 🔓 { $setter } 的答案揭晓
group-result = { $tried ->
    [0] { $setter }，这次没有人来猜。
   *[other] { $setter }，{ $tried } 人挑战，**{ $cracked }** 人猜中。
}
opening-group_challenge = 🔐 给大家的一道题
title-group_challenge = { $role ->
    [starter] 你出的题（各猜各的）
    *[other] { $opponent } 的题（各猜各的）
    }
stakes-group_challenge = 这道题会对所有人结束，并公布答案。
your-secret-ended = -# { $setter }，这是你出的题。

## A slow duel

slow-choosing = 🐢 { $starter } 正在出题，准备和 { $opponent } 来一场慢速对战。
slow-invitation = 🐢 { $opponent }，{ $starter } 邀请你慢速对战！三天内找时间各自猜对方的题，次数少的获胜。
slow-accepted = 🐢 { $opponent } 接受了 { $starter } 的慢速对战。
slow-heading = 🐢 慢速对战：{ $one } 对 { $other }
slow-running = 还没猜完的话，点“**我来猜**”打开自己的盘面。双方都猜完就公布结果，最晚：{ $when }
slow-over = 🐢 对战结果：{ $one } 对 { $other }
slow-unplayed = 双方都没有猜，这场不算。
slow-lapsed = ⌛ { $one } 和 { $other } 的慢速对战没有开始，这场不算。
title-slow_duel = 和 { $opponent } 的慢速对战
stakes-slow_duel = 对手会获胜。

## One's own board

opening-own_board = 🎯 你的盘面
title-own_board = 你的盘面
own-board-ends = -# 截止时间：{ $when }
own-board-waits-group_challenge = 截止时才会公布答案，在那之前请帮忙保密。
own-board-waits-slow_duel = 双方都猜完后，结果会出现在对战的频道和 `/我的游戏`。
stakes-own-slow_duel = 会算作没猜中，而且不能重来。
stakes-own-group_challenge = { stakes-own-slow_duel }
cannot-post-later = -# 我不能在这里主动发言，结果请到 `/我的游戏` 查看。

## One's own games

games-open = 进行中
games-over = 你的结果
games-more = ……还有 { $games } 局
games-none = 你在这里没有进行中的游戏。
dm-waiting = 这些是你进行中的游戏，选一个继续吧。

## Buttons and refusals

button-play = 我来猜
button-end = 提前结束
button-confirm_end = { button-end }
button-everyone = 所有人
button-result = 结果
button-start_slow = 改成慢速对战
button-start_separate = 改成各猜各的
refusal-board_done = 你在那一局已经猜完了。可以用 `/我的游戏` 查看。
refusal-game_full = 这一局已经满员，最多 { $limit } 人。
refusal-too_many_games = 你发起的慢速对战和指名出题已经有 { $limit } 局，不能再多了。可以用 `/我的游戏` 查看。
refusal-slow_needs_person = 慢速对战要指定一位朋友。请在“对手”选一个人。
refusal-separate_takes_no_opponent = “各猜各的”是出给所有人的，请不要填“对手”。只想考一位朋友的话，就不要填“盘面”。
in-the-way-group = 你在{ $where }已经有一道“各猜各的”。请等它截止，或提前结束。
in-the-way-notice = { in-the-way-group }
in-the-way-slow_duel = 你们在{ $where }已经有一场慢速对战。
group-ended-by = { $player } 提前结束了这一题，没猜完的不算输。
group-time-up = 时间到了。
slow-ran-out = ⌛ { $player } 还没猜完，时间就到了。
now-slow = -# 有人不在，所以改成慢速对战了。
own-board-closed = ⌛ 你还没猜完，这一局就结束了。
games-yours = 在等你
games-anyones = 你可以玩
games-others = 在等别人
games-until = { $status }，到 { $when }
games-won = 🏆 获胜
games-lost = 没有赢
games-drawn = 平局
games-cracked = 答案被猜中
games-held = 答案守住了
games-uncounted = 不算输赢
games-called_off = 已取消
games-guesses = 猜了 { $guesses } 次
games-no-older = 没有更多了。
button-older = 更早的
button-newer = 较新的
dm-not-played = 目前没有游戏能在这里收答案，所以这次不算。打开其中一局，看看它在等什么。
end-for-everyone = 所有人的：{ $game }
