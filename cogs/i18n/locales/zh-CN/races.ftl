## The scoreboard

race-round = 🏁 竞速赛：第 { $round }/{ $rounds } 轮
race-running =
    点“**参加**”开始作答。
    本轮结束：{ $when }
race-paused = 答案是 { $secret }。下一轮开始：{ $when }
race-round-over = { $round }，答案是 { $secret }。
race-empty = 还没有人参加。
race-more = ……还有 { $racers } 人
race-legend =
    名次、本轮猜的次数、分数
    ✏️ 作答中 ✅ 猜中 ❌ 没猜中 💤 未参加
    猜中得 { $most } 分，每猜错一次少 1 分。

## The podium

race-over = 🏁 比赛结束！
race-stopped = { $player } 停止了比赛，所以这场不算数。
race-unplayed = 第 { $round } 轮没有人猜。
race-all-done = 大家都猜完了。如果没人再点“**参加**”，本轮将提前结束：{ $when }
race-last-secret = 第 { $round } 轮的答案是 { $secret }。
race-places-legend =
    名次、分数、猜中所花的时间
    同分时比谁快。
race-review-which = 要复盘哪一轮？
race-review-round = 第 { $round } 轮

## A racer's board

cast-own-race = 竞速赛第 { $round } 轮
race-board-ends = -# 本轮最晚结束：{ $when }
race-board-closed = ⌛ 这一轮结束了。
race-board-result = { $points ->
    [0] 这轮没有得分。
   *[other] 🎉 猜中了，得 **{ $points }** 分！
}
race-board-waits = { $solved ->
    [1] 这一轮结束前请先保密。
    *[0] 本轮结束时会公布答案。
    }
race-too-few = -# 这场会计入个人战绩，但竞速排行榜要三人以上才算。
button-next_round = 接下来
refusal-race_under_way = 已经有人猜中了，现在只有管理员能停止比赛。只要有一轮没人猜，比赛就会自动结束。
race-lobby = 🏁 { $starter } 正在召集竞速赛
race-lobby-shape = 共 { $rounds } 轮，每轮 { $minutes } 分钟。
race-lobby-starts = 点“**参加**”，开始时我会通知你。开始时间：{ $when }
race-joined = ✅ 已经报名了，第一轮会等你。开始时间：{ $when }
button-join = 参加
button-start_now = 马上开始
refusal-race_not_begun = 比赛还没开始。开始时间：{ $until }
refusal-may_not_start = 只有发起的人可以提前开始。想玩的话请点“**参加**”。
refusal-starts_out_of_range = “几分钟后”请填 1 到 { $most }。不填就是马上开始。
