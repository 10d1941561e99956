## Options

boards-shared = 共用：大家猜同一個盤面
boards-separate = 各猜各的：每人一個盤面，限時三天
pace-live = 即時：現在輪流猜
pace-slow = 慢慢來：三天內各自猜

## A challenge on separate boards

group-heading = 🔐 { $setter } 出了一題給大家
group-running = 有空時按「**我來猜**」，在自己的盤面上猜。截止時間：{ $when }
group-empty = 還沒有人猜完。
group-row = { $guesses ->
    [0] ❌ { $player }
   *[other] ✅ { $player } · { $guesses } 次
}
group-over = 🔓 { $setter } 的謎底揭曉
group-result = { $tried ->
    [0] { $setter }，這次沒有人來猜。
   *[other] { $setter }，{ $tried } 人挑戰，**{ $cracked }** 人猜中。
}
opening-group_challenge = 🔐 給大家的一題
title-group_challenge = { $role ->
    [starter] 你出的題（各猜各的）
    *[other] { $opponent } 的題（各猜各的）
    }
stakes-group_challenge = 這一題會對所有人結束，並公布謎底。
your-secret-ended = -# { $setter }，這是你出的題。

## A slow duel

slow-choosing = 🐢 { $starter } 正在出題，準備和 { $opponent } 來一場慢速對戰。
slow-invitation = 🐢 { $opponent }，{ $starter } 邀請你慢速對戰！三天內找時間各自猜對方的謎底，次數少的獲勝。
slow-accepted = 🐢 { $opponent } 接受了 { $starter } 的慢速對戰。
slow-heading = 🐢 慢速對戰：{ $one } 對 { $other }
slow-running = 還沒猜完的話，按「**我來猜**」打開自己的盤面。雙方都猜完就公布結果，最晚：{ $when }
slow-over = 🐢 對戰結果：{ $one } 對 { $other }
slow-unplayed = 雙方都沒有猜，這場不算。
slow-lapsed = ⌛ { $one } 和 { $other } 的慢速對戰沒有開始，這場不算。
title-slow_duel = 和 { $opponent } 的慢速對戰
stakes-slow_duel = 對手會獲勝。

## One's own board

opening-own_board = 🎯 你的盤面
title-own_board = 你的盤面
own-board-ends = -# 截止時間：{ $when }
own-board-waits-group_challenge = 截止時才會公布謎底，在那之前請幫忙保密。
own-board-waits-slow_duel = 雙方都猜完後，結果會出現在對戰的頻道和 `/我的遊戲`。
stakes-own-slow_duel = 會算作沒猜中，而且不能重來。
stakes-own-group_challenge = { stakes-own-slow_duel }
cannot-post-later = -# 我不能在這裡主動發言，結果請到 `/我的遊戲` 查看。

## One's own games

games-open = 進行中
games-over = 你的結果
games-more = ……還有 { $games } 局
games-none = 你在這裡沒有進行中的遊戲。
dm-waiting = 這些是你進行中的遊戲，選一個繼續吧。

## Buttons and refusals

button-play = 我來猜
button-end = 提前結束
button-confirm_end = { button-end }
button-everyone = 所有人
button-result = 結果
button-start_slow = 改成慢速對戰
button-start_separate = 改成各猜各的
refusal-board_done = 你在那一局已經猜完了。可以用 `/我的遊戲` 查看。
refusal-game_full = 這一局已經額滿，最多 { $limit } 人。
refusal-too_many_games = 你發起的慢速對戰和指名出題已經有 { $limit } 局，不能再多了。可以用 `/我的遊戲` 查看。
refusal-slow_needs_person = 慢速對戰要指定一位朋友。請在「對手」選一個人。
refusal-separate_takes_no_opponent = 「各猜各的」是出給所有人的，請不要填「對手」。只想考一位朋友的話，就不要填「盤面」。
in-the-way-group = 你在{ $where }已經有一題「各猜各的」。請等它截止，或提前結束。
in-the-way-notice = { in-the-way-group }
in-the-way-slow_duel = 你們在{ $where }已經有一場慢速對戰。
group-ended-by = { $player } 提早結束了這一題，沒猜完的不算輸。
group-time-up = 時間到了。
slow-ran-out = ⌛ { $player } 還沒猜完，時間就到了。
now-slow = -# 有人不在，所以改成慢速對戰了。
own-board-closed = ⌛ 你還沒猜完，這一局就結束了。
games-yours = 在等你
games-anyones = 你可以玩
games-others = 在等別人
games-until = { $status }，到 { $when }
games-won = 🏆 獲勝
games-lost = 沒有贏
games-drawn = 平手
games-cracked = 謎底被猜中
games-held = 謎底守住了
games-uncounted = 不算輸贏
games-called_off = 已取消
games-guesses = 猜了 { $guesses } 次
games-no-older = 沒有更多了。
button-older = 更早的
button-newer = 較新的
dm-not-played = 目前沒有遊戲能在這裡收答案，所以這次不算。打開其中一局，看看它在等什麼。
end-for-everyone = 所有人的：{ $game }
