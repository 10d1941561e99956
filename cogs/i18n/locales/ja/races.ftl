## The scoreboard

race-round = 🏁 レース：ラウンド { $round }/{ $rounds }
race-running = 「**参加する**」を押すと、自分の盤面が出ます。ラウンド終了：{ $when }
race-all-done = 全員が終わりました。ほかに「**参加する**」を押す人がいなければ、早めに終了します：{ $when }
race-paused = 正解は { $secret } でした。次のラウンド：{ $when }
race-round-over = { $round }、正解は { $secret }
race-empty = まだ参加者はいません。
race-more = …ほか{ $racers }人
race-legend =
    順位、このラウンドの予想回数、得点
    ✏️ 挑戦中 · ✅ 正解
    ❌ 失敗 · 💤 不参加
    正解で{ $most }点、1回外すごとに1点減点

## The podium

race-over = 🏁 レース終了！
race-stopped = { $player } さんが中止したため、記録には残りません。
race-unplayed = ラウンド{ $round }は誰も予想しませんでした。
race-last-secret = ラウンド{ $round }の正解は { $secret } でした。
race-places-legend =
    順位、得点、正解までのタイム
    同点ならタイムの短い人が上位
race-review-which = どのラウンドを振り返りますか？
race-review-round = ラウンド{ $round }

## A racer's board

cast-own-race = レース：ラウンド{ $round }
race-board-ends = -# ラウンドの締め切り：{ $when }
race-board-closed = ⌛ ラウンドは終了しました。
race-board-result = { $points ->
    [0] このラウンドは得点なしです。
   *[other] 🎉 正解！ **{ $points }** 点獲得！
}
race-board-waits = { $solved ->
    [1] ラウンドが終わるまで、答えは内緒にしてください。
    *[0] 答えはラウンド終了時に発表します。
    }
race-too-few = -# 個人の戦績には入りますが、レースのランキングには3人以上が必要です。
button-next_round = 次へ進む
refusal-race_under_way = すでに正解した人がいるため、中止できるのはモデレーターだけです。誰も予想しないラウンドがあれば、自動で終了します。
race-lobby = 🏁 { $starter } さんがレースの参加者を募集中
race-lobby-shape = 全{ $rounds }ラウンド、各{ $minutes }分です。
race-lobby-starts = 「**参加する**」を押すと、開始時にお知らせします。開始：{ $when }
race-joined = ✅ 参加しました。第1ラウンドはあなたを待ちます。開始：{ $when }
button-join = 参加する
button-start_now = 今すぐ開始
refusal-race_not_begun = レースはまだ始まっていません。開始：{ $until }
refusal-may_not_start = 早めに開始できるのは、レースを開いた人だけです。「**参加する**」を押してください。
refusal-starts_out_of_range = 「開始まで」は1〜{ $most }分で指定します。省略するとすぐ始まります。
