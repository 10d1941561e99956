## Hints

hint-question = 💡 **ヒントを見ると、記録に影響します**
hint-costs-rank = - { $whose ->
    [everyone] 全員がランク対象外になり、誰が当ててもランク戦の勝利にはなりません。
   *[own] ランク対象外になり、当ててもランク戦の勝利にはなりません。
}
hint-costs-average = - 何回で当てても、平均回数ランキングでは **{ $guesses }** 回として数えます。
button-show_hint = ヒントを見る
hint-try = 💡 おすすめは { $guess }
hint-certain = すべての手がかりに合うのは、これだけです。
hint-left = 候補はあと **{ $left }** 通りです。
hint-can-win = すべての手がかりに合うので、当たる可能性があります。
hint-probe = これは**探りの一手**です。当たることはありませんが、候補をよく絞れます。当てにいくなら { $possible } が最善です。
hint-splits = この予想で、候補は平均で約 { $average } 通り、最悪でも { $worst } 通りになります。
hint-optimal = 最善手です。平均してこれより早く当たる手はありません。
hint-best-found = 見つけた中では一番ですが、最善手とは限りません。
hint-to-finish = ここから最善を尽くすと、平均であと { $guesses } 回です。
hint-unranks = -# ヒントを使ったので、このゲームはランク対象外です。
sampled = -# 手が多すぎるため、一部だけを調べました。
figures-ignore-evil = -# 平均や確率は、正解が変わらない場合の値です。いじわるモードでは正解が逃げ回ります。
refusal-still_thinking = さっきの依頼をまだ計算中なので、今回は何もしていません。少し待ってからお試しください。

## A review's verdict

review-skill = 🎓 実力 { $skill }
review-game = 回答：{ $player }、正解：{ $secret }
review-estimated = -# このゲームは厳密に計算できないため、推定値です。
sum-par = 基準：最善手での平均
sum-skill = 実力：{ $lost ->
    [nothing] ロスなし
    [little] ロスは 0.01 未満
   *[some] 手の選び方によるロス
}
sum-luck = { $mode ->
    [evil] 正解に逃げられた分
   *[other] 運：{ $fortune ->
        [good] ツイていた
        [bad] ツイていなかった
       *[even] ふつう
    }
}
sum-to-go = 正解までに足りなかった分
sum-played = 実際の回数

## The move to learn from

lesson-flawless = ⭐ お見事！すべて最善手
lesson-none = ✅ 明らかな悪手はなし
lesson-guess = 💡 ポイントは{ $turn }回目
lesson-ignored = { $guess } は当たるはずのない予想でした。これが正解なら、{ $turn }回目の { $earlier } は { $got } ではなく { $would_get } になります。
lesson-known = この時点で、候補は { $better } だけでした。
lesson-leaves-fewer = { $better } なら、候補を平均 { $fewer } 通りまで絞れました。この予想では { $more } 通りです。
lesson-could-win = { $better } なら、その場で当たる可能性がありました。
lesson-splits-better = { $better } のほうが、平均して早く当たります。
lesson-mind-the-clues = すでに候補から外れた予想で、{ $guesses }回損をしています。予想する前に、これまでの結果と見比べてみましょう。

## Guess by guess

step-numbers = { $before } → { $after } 通り{ $luck ->
    [lucky] （幸運）
    [unlucky] （不運）
   *[even] {" "}
}· 実力 { $skill }
step-no-loss = { $known ->
    [exactly] { $guess ->
        [probe] 最善の探りです。ロスなし。
       *[code] 最善手です。ロスなし。
    }
   *[roughly] より良い手は見つかりません。
}
step-cost = { $known ->
    [exactly] ロス
   *[roughly] 推定ロス
}：{ $size ->
    [tiny] 0.01 回未満
   *[plain] { $loss } 回
}
step-too-close = 推定の誤差の範囲内です。
step-ignored = { $turn }回目の結果と矛盾します。
step-better = { $guess ->
    [other-probe] より良い探り：{ $better }
    [probe] より良い手：{ $better }（探り）
   *[code] より良い手：{ $better }
}
review-legend =
    通り：手がかりに合う候補の数
    ロス：最善手より平均で何回増えるか
    実力：ロスなしで 100、1回分で 0
    探り：当たらないが、候補を絞れる手
chart-legend =
    予想ごとの残り候補数
    🟠 このゲーム · 🟦 最善手
chart-alt = 予想ごとの残り候補数のグラフ。このゲーム：{ $player }。最善手：{ $engine }。

## Recent skill, in /stats

stats-skill = 最近の実力：**{ $skill }**（直近{ $games }戦）
stats-skill-before = -# { $change ->
    [up] 📈 その前の{ $games }戦の { $skill } からアップ
    [down] 📉 その前の{ $games }戦の { $skill } からダウン
   *[same] その前の{ $games }戦と同じ
}
stats-skill-pending = 最近の実力：計算中…
