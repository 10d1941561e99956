## Which game

which-last-ended = そのゲーム（{ $game }）は終了しました。
button-choose_secret = 正解として決める
which-other = それとも別のゲームへの予想ですか？
which-choose_guess = 「{ $code }」はどのゲームへの予想ですか？
which-choose_hint = どのゲームのヒントを見ますか？
which-choose_board = どのゲームを見ますか？
which-choose_give_up = ここで複数のゲームに参加しています。どれをギブアップしますか？
title-shared = { $place ->
    [alone] DMでのソロのゲーム
    *[shared] チャンネルのゲーム
    }
title-solo = ソロのゲーム
title-challenge = { $role ->
    [starter] { $opponent }への出題
    [named] { $opponent } さんからあなたへの問題
    *[other] { $opponent } さんからみんなへの問題
    }
title-duel = { $opponent } さんとの対戦
title-daily = デイリー
title-race = レース
title-own-race = レースのこのラウンド

## Whether to go ahead

sure-to-give-up = { $where }でのゲームを終了しますか？あとから再開はできません。
stakes-daily = やり直しはできず、デイリーの連続記録も途切れます。
stakes-duel = 相手の勝ちになります。
stakes-race = 全員のレースが中止になり、記録には残りません。
stakes-own-race = このラウンドは0点になります。次のラウンドには参加できます。
cancelled = キャンセルしました。何も変わっていません。
question-answered = -# ✅ 完了しました。
which-bare = これは予想ですか？ゲームを選んでください。
which-only = このゲームで「{ $code }」と予想しますか？
hint-costs-challenge = - 正解しても「友だちの問題」のランキングには入りません。
which-secret = 「{ $code }」はあなたが決める正解ですか、それとも予想ですか？
which-secret-only = 「{ $code }」を正解にしますか？
which-bare-private = そのゲームは非公開なので、まだ予想していません。押すとそちらで予想します。
which-bare-secret = これは正解として受け付けていません。
seen-code = -# ⚠️ ここに書くと全員に見えます。`/予想` か「**予想する**」ボタンなら見えません。
seen-secret = ⚠️ これは全員に見えています。正解のつもりなら別のものに変えて、「**正解を決める**」を押してください。
