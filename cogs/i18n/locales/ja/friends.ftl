## Options

boards-shared = 共有：全員でひとつの盤面
boards-separate = 個別：ひとりずつの盤面で、3日以内に
pace-live = ライブ：今すぐ交互に
pace-slow = ゆっくり：3日以内に各自で

## A challenge on separate boards

group-heading = 🔐 { $setter } さんからみんなへの問題
group-running = 好きなときに「**挑戦する**」を押して、自分の盤面で解いてください。締切：{ $when }
group-empty = まだ誰も終えていません。
group-row = { $guesses ->
    [0] ❌ { $player }
   *[other] ✅ { $player } · { $guesses }回
}
group-over = 🔓 { $setter } さんの問題の結果
group-result = { $tried ->
    [0] { $setter } さん、今回は挑戦者がいませんでした。
   *[other] { $setter } さん、{ $tried }人中 **{ $cracked }**人が正解しました。
}
opening-group_challenge = 🔐 みんなへの問題
title-group_challenge = { $role ->
    [starter] あなたの問題（個別）
    *[other] { $opponent } さんの問題（個別）
    }
stakes-group_challenge = 全員の挑戦が終わり、正解が公開されます。
your-secret-ended = -# { $setter } さんの問題でした。

## A slow duel

slow-choosing = 🐢 { $starter } さんが、{ $opponent } さんとのゆっくり対戦の正解を決めています。
slow-invitation = 🐢 { $opponent } さん、{ $starter } さんからゆっくり対戦の申し込みです！3日以内の好きなときに、各自で相手の正解を当てます。回数が少ない方の勝ちです。
slow-accepted = 🐢 { $opponent } さんが { $starter } さんとのゆっくり対戦を受けました。
slow-heading = 🐢 ゆっくり対戦：{ $one } 対 { $other }
slow-running = まだ終えていなければ「**挑戦する**」で自分の盤面を開けます。ふたりとも終えると結果が出ます。締切：{ $when }
slow-over = 🐢 対戦結果：{ $one } 対 { $other }
slow-unplayed = どちらも予想しなかったので、記録には残りません。
slow-lapsed = ⌛ { $one } さんと { $other } さんのゆっくり対戦は始まらずに終わりました。記録には残りません。
title-slow_duel = { $opponent } さんとのゆっくり対戦
stakes-slow_duel = 相手の勝ちになります。

## One's own board

opening-own_board = 🎯 あなたの盤面
title-own_board = あなたの盤面
own-board-ends = -# 締切：{ $when }
own-board-waits-group_challenge = 正解は締切後に公開されます。それまでは秘密にしてください。
own-board-waits-slow_duel = ふたりとも終えると、対戦のチャンネルと `/マイゲーム` に結果が出ます。
stakes-own-slow_duel = 不正解として扱われ、やり直しはできません。
stakes-own-group_challenge = { stakes-own-slow_duel }
cannot-post-later = -# ここではボットから投稿できません。結果は `/マイゲーム` で確認してください。

## One's own games

games-open = 進行中
games-over = あなたの結果
games-more = …ほか{ $games }件
games-none = ここで進行中のゲームはありません。
dm-waiting = 進行中のゲームです。続けるものを選んでください。

## Buttons and refusals

button-play = 挑戦する
button-end = 締め切る
button-confirm_end = { button-end }
button-everyone = 全員を見る
button-result = 結果
button-start_slow = ゆっくり対戦にする
button-start_separate = 個別の盤面で出題
refusal-board_done = そのゲームの盤面はもう終わっています。`/マイゲーム` で確認できます。
refusal-game_full = このゲームは満員です（最大{ $limit }人）。
refusal-too_many_games = ゆっくり対戦と指名の出題は、同時に{ $limit }件までです。`/マイゲーム` で確認できます。
refusal-slow_needs_person = ゆっくり対戦には友達の指名が必要です。「相手」を選んでください。
refusal-separate_takes_no_opponent = 個別の盤面は全員向けです。「相手」を指定しないでください。ひとりに出すなら「盤面」を指定しないでください。
in-the-way-group = { $where }に個別の盤面の問題がすでにあります。締切を待つか、締め切ってください。
in-the-way-notice = { in-the-way-group }
in-the-way-slow_duel = { $where }にふたりのゆっくり対戦がすでにあります。
group-ended-by = { $player } さんが早めに終了しました。途中の盤面は負けになりません。
group-time-up = 締切になりました。
slow-ran-out = ⌛ { $player } さんは時間切れでした。
now-slow = -# どちらかが不在だったため、ゆっくり対戦になりました。
own-board-closed = ⌛ 解き終える前にゲームが終了しました。
games-yours = あなたの番
games-anyones = 参加できます
games-others = 相手待ち
games-until = { $status }（{ $when } まで）
games-won = 🏆 勝ち
games-lost = 勝ちならず
games-drawn = 引き分け
games-cracked = 当てられました
games-held = 守り切りました
games-uncounted = 勝敗なし
games-called_off = 中止
games-guesses = 予想{ $guesses }回
games-no-older = これ以上はありません。
button-older = もっと前
button-newer = 新しい方
dm-not-played = いまここで答えを受け取れるゲームはないので、何も入力していません。ゲームを開くと、次にすることが分かります。
end-for-everyone = 全員分：{ $game }
