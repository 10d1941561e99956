## The code

refusal-too_long = { $limit }文字を超えています。短くしてもう一度どうぞ。
refusal-wrong_length = 長さが違います（入力は{ $found }個）。{ $rules }
    もう一度どうぞ。
refusal-unknown_symbol = 「{ $symbol }」はこのゲームでは使えません。{ $rules }
    もう一度どうぞ。
refusal-no_zero = このゲームは 1–9 だけで、**0** は使えません。もう一度どうぞ。0ありで遊ぶには、次のゲームでルール「{ $length ->
    [3] { rules-hitblow }
   *[other] { rules-bulls }
}」を選んでください。
refusal-repeated_symbol = **{ $symbol }** が重複しています。このゲームでは同じ数字を2回使えません。もう一度どうぞ。
refusal-already_guessed = `{ $code }` は{ $turn }回目に予想済みで、結果は **{ feedback }** でした。回数は減っていないので、別の予想をどうぞ。
refusal-breaks_clue = ハードモード：{ $turn }回目の `{ $clue }` が **{ feedback }** だったので、`{ $code }` は正解になりえません。すべての手がかりに合う予想をしてください。
refusal-contradiction = { $turn }回目の `{ $code }` の結果に合う正解がありません。`/ギブアップ` でゲームを終了してください。

## The moment

refusal-no_game = ここにはまだゲームがありません。「**スタート**」を押すか、`/スタート` と入力してください。
refusal-game_over = そのゲームは終了しています。回数は減っていません。`/盤面` で結果を見るか、「**スタート**」で新しく始めましょう。
refusal-game_elsewhere = そのゲームは{ $where }で進行中です。続けるのも終了するのも、そちらでお願いします。ここで別のゲームを始めるなら `/スタート` をどうぞ。
refusal-not_started = 正解がまだ決まっていないので、ゲームは始まっていません。盤面が出てから予想してください。
refusal-still_running = 正解がわかってしまうので、ゲームが終わってからお試しください。
refusal-lapsed = そのゲームは、始まる前に期限切れか中止になりました。`/出題` か `/対戦` でもう一度始めてください。
refusal-not_accepted = 相手がまだ対戦を受けていません。受けてもらってから正解を送ってください。
refusal-not_your_turn = いまは相手の番です。相手の期限：{ $until }。期限を過ぎたら、盤面の「**時間切れ勝ち**」を押せます。
refusal-too_soon = ほかの人にもチャンスをあげましょう。誰かが予想したあとか、{ $until }にまた予想できます。
refusal-claim_too_early = 相手の持ち時間がまだ残っています。時間切れは{ $until }です。
refusal-already_accepted = この対戦はすでに成立しています。`/対戦` で新しく始められます。自分の対戦なら `/盤面` で確認できます。
refusal-no_secret_wanted = あなたの正解を待っているゲームはありません。`/盤面` で状況を見るか、`/出題` で問題を出してください。
refusal-nothing_to_review = 振り返る自分の予想がまだありません。ゲームを遊んでから `/振り返り` を使ってください。
private-game-elsewhere = あなたのゲームは{ $where }にあるので、いまの操作は行っていません。「**予想する**」を押すと、ここで続けられます。
refusal-secret_in_play = ゲームが始まっているので、正解は変えられません。経過は `/盤面` で見られます。
refusal-newer_game = そのゲームは終了し、新しいゲームが始まっています。`/盤面` で確認してください。
refusal-already_shared = すでにシェア済みです。
refusal-between_rounds = そのラウンドは終了しました。次のラウンドが始まったら「**参加する**」を押してください。
refusal-round_done = このラウンドの挑戦は終わっています。終了時刻はスコアボードで確認できます。

## The person

refusal-not_your_game = これはほかの人のゲームです。`/スタート` で自分のゲームを始めるか（チャンネルが使用中なら「ソロ」）、`/対戦` で友達を誘いましょう。
refusal-not_invited = この申し込みに答えられるのは、誘われた人だけです。返事を待つか、`/対戦` や `/スタート` で遊びましょう。
refusal-own_secret = 自分で出した問題には答えられません。経過は `/盤面` で見られます。
refusal-claim_on_own_turn = いまはあなたの番なので、時間切れ勝ちにはできません。「**予想する**」を押してください。
refusal-may_not_end = 全員のゲームを終了できるのは、始めた人、指名された相手、モデレーターだけです。
refusal-no_hints = レート戦、ゆっくり対戦、個別の盤面、レース、パズル、デイリーではヒントを使えません。
refusal-starter_hints = ヒントを使うと全員がランク対象外になるため、使えるのは始めた人だけです。終わったら `/振り返り` をどうぞ。
refusal-against_oneself = 自分を相手にはできません。友達かこのボットを選んでください。
refusal-against_other_bot = ほかのボットとは遊べません。友達かこのボットを選んでください。
refusal-opponent_gone = 相手はデータを削除しました。`/対戦` か `/出題` で誰かを誘いましょう。
refusal-level_needs_bot = 「難易度」はボットとの対戦専用です。相手にボットを選ぶか、友達と対戦するなら指定しないでください。
refusal-needs_manage_server = 設定には「サーバー管理」の権限が必要です。権限のある人に頼んでください。
refusal-needs_moderator = この操作には「メッセージの管理」の権限が必要です。モデレーターに頼んでください。
refusal-needs_server = この DM にはほかの人がいないので、サーバーでお試しください。ここでは `/スタート` で遊ぶか、ボットを相手に選べます。

## The options

refusal-out_of_range = 「桁数」は3〜6、「回数」は1〜30で指定してください。
refusal-unknown_timezone = 「{ $zone }」がどのタイムゾーンかわかりません。「日本」などの国名を入力して候補から選ぶか、`UTC+9` のように時差を入力してください。
refusal-may_not_post = <#{ $channel }> に投稿する権限がないため、設定は変えていません。ボットに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」を許可するか、別のチャンネルを選んでください。

## The bot

refusal-slow_down = コマンドが多すぎるため、実行しませんでした。{ $until }にもう一度お試しください。
refusal-engine_busy = いま混み合っていて計算できません。何も変わっていないので、少し待ってからお試しください。
refusal-restarting = 再起動中のため、実行しませんでした。ゲームは保存されています。少し待ってからお試しください。
refusal-out_of_date = そのボタンやコマンドは使えません。Discord を再起動するか、`/ヘルプ` をご覧ください。
command-left-over = そのコマンドは別のプログラムが残したもので、実行できません。ボットの運営者が削除できます。使えるコマンドは `/ヘルプ` をご覧ください。
refusal-not_allowed = ここではそのコマンドを使えません。
refusal-question_expired = この確認は期限切れです。何も変わっていないので、もう一度コマンドを使ってください。
storage-failed = いまデータベースを使えないため、反映されていないかもしれません。少し待って `/盤面` を確認してから、もう一度お試しください。
our-fault = ボット側でエラーが起きました。`/盤面` を確認して、もう一度お試しください。何度も起きる場合は、ボットの運営者にお知らせください。
refusal-needs_bot = このサーバーにはコマンドだけが追加されていて、ボットは投稿できません。招待リンクでボットを追加してから、もう一度チャンネルを選んでください。
refusal-already_tried = この問題には挑戦済みです。データを削除しても、もう一度は挑戦できません。
refusal-others_game = ここのゲームは { $players } さんのものです。「**スタート**」で新しく始められます。
answer-dropped = 接続が切れたため、直前のメッセージが届いていないかもしれません。記録は残っています。`/盤面` で確認できます。

## Another game is in the way

in-the-way-channel = ここでは下のゲームが進行中です。別のチャンネルで始めるか、`/スタート` で「ソロ」を選んでください。
in-the-way-personal = すでに{ $where }で進行中のゲームがあります。最後まで遊ぶか、「**ギブアップ**」を押してください。
in-the-way-daily = デイリーがまだ途中です。先にそちらを終えてください。
in-the-way-challenger = その人には、すでに{ $where }で出題しています。終わるのを待つか、「**ギブアップ**」を押してください。
in-the-way-challenged = その人には、{ $where }であなたが出した問題がまだ残っています。
refusal-not_your_question = これはほかの人への質問です。
refusal-notes_too_long = メモは{ $limit }文字までです。予想はまだしていません。短くしてもう一度どうぞ。
refusal-several_secrets = ほかの場所で複数のゲームがあなたの正解を待っています。DMで送るか、そのゲームのチャンネルで決めてください。
in-the-way-open_challenge = みんなへの問題がまだ続いています（下に表示）。新しく出すには、先に「**{ button-give_up }**」を押してください。
