## The scoreboard

race-round = 🏁 競速賽：第 { $round }／{ $rounds } 回合
race-running = 按「**參加**」取得自己的盤面。本回合結束：{ $when }
race-all-done = 大家都猜完了。若沒有人再按「**參加**」，本回合將提早結束：{ $when }
race-paused = 謎底是 { $secret }。下一回合開始：{ $when }
race-round-over = { $round }，謎底是 { $secret }。
race-empty = 還沒有人參加。
race-more = ……還有 { $racers } 人
race-legend =
    名次、本回合猜的次數、分數
    ✏️ 作答中 ✅ 猜中 ❌ 沒猜中 💤 未參加
    猜中得 { $most } 分，每猜錯一次少 1 分。

## The podium

race-over = 🏁 比賽結束！
race-stopped = { $player } 停止了比賽，所以這場不算數。
race-unplayed = 第 { $round } 回合沒有人猜。
race-last-secret = 第 { $round } 回合的謎底是 { $secret }。
race-places-legend =
    名次、分數、猜中所花的時間
    同分時比誰快。
race-review-which = 要覆盤哪一回合？
race-review-round = 第 { $round } 回合

## A racer's board

cast-own-race = 競速賽第 { $round } 回合
race-board-ends = -# 本回合最晚結束：{ $when }
race-board-closed = ⌛ 這一回合結束了。
race-board-result = { $points ->
    [0] 這回合沒有得分。
   *[other] 🎉 猜中了，得 **{ $points }** 分！
}
race-board-waits = { $solved ->
    [1] 這一回合結束前請先保密。
    *[0] 回合結束時會公布謎底。
    }
race-too-few = -# 這場會算進 `/戰績`，但競速排行榜要三人以上才算。
button-next_round = 接下來
refusal-race_under_way = 已經有人猜中了，現在只有管理員能停止比賽。只要有一回合沒人猜，比賽就會自動結束。
race-lobby = 🏁 { $starter } 正在揪人競速
race-lobby-shape = 共 { $rounds } 回合，每回合 { $minutes } 分鐘。
race-lobby-starts = 按「**參加**」，開始時我會通知你。開始時間：{ $when }
race-joined = ✅ 已經報名了，第一回合會等你。開始時間：{ $when }
button-join = 參加
button-start_now = 馬上開始
refusal-race_not_begun = 比賽還沒開始。開始時間：{ $until }
refusal-may_not_start = 只有發起的人可以提早開始。想玩的話請按「**參加**」。
refusal-starts_out_of_range = 「幾分鐘後」請填 1 到 { $most }。不填就是馬上開始。
