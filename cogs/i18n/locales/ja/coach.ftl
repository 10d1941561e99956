## Hints

hint-question = 💡 **ヒントは記録に影響します**
hint-costs-rank = - { $whose ->
    [everyone] このゲームはランク対象外になり、誰が当ててもランク戦の勝利にはなりません。
   *[own] ランク対象外になり、当ててもランク戦の勝利にはなりません。
}
hint-costs-average = - 何回で当てても、平均回数ランキングでは **{ $guesses }** 回として数えます。
button-show_hint = ヒントを見る
hint-try = **おすすめ** { $guess }
hint-left = 💡 候補はあと { $left } 通り
hint-can-win = すべての手がかりに合うので、当たる可能性があります。
hint-last-turn = 最後の1回です。当たる確率は { $left } 分の 1 で、これより高い手はありません。
hint-probe = これは**探りの一手**です。当たることはありませんが、{ $left } 通りの候補を、どんな結果でも { $most } 通り以下に絞れます。
hint-fillers = 調べるのは{ $tested }です。入っていないと分かっている{ $fillers }は、場所を埋めるためだけに使います。
hint-best-possible = 当てにいくなら { $possible } が最善です。
hint-nothing-new = { $row }行目では、有無や位置が新しく確定する{ $symbols ->
    [colours] 色
   *[digits] 数字
}はありません。
hint-optimal = おすすめの手は最善手です。平均してこれより早く当たる手はありません。
hint-best-found = 見つけた中では一番ですが、最善手とは限りません。
hint-to-finish = ここから最善を尽くすと、平均であと { $guesses } 回です。
hint-unranks = -# ヒントを使ったので、このゲームはランク対象外です。
sampled = -# 手が多すぎるため、一部だけを調べました。
figures-ignore-evil = -# 平均や確率は、正解が変わらない場合の値です。いじわるモードでは正解が逃げ回ります。
refusal-still_thinking = さっきの依頼をまだ計算中なので、今回は何もしていません。少し待ってからお試しください。

## A review's verdict

review-skill = 🎓 実力 { $skill }（100点満点）
review-ungraded = 🎓 振り返り
review-game = 挑戦：{ $player }、正解：{ $secret }
review-hinted = 💡 ヒントを使用
review-given-up = 🏳️ ギブアップで終了
review-left = ⏳ 途中で終了
marks-legend =
    ✅ 良い · 🤔 ロスあり · ❌ ロス大
    🎯 正解
button-details = 詳細
details-heading = 📊 数字で見るこのゲーム
review-estimated = -# このゲームは厳密に計算できないため、推定値です。
sum-par = 基準：最善手での平均
sum-cost = ロス：{ $lost ->
    [nothing] なし
    [little] 0.01 未満
   *[some] 選んだ手で増えた分
}
sum-luck = { $mode ->
    [evil] 正解に逃げられた分
   *[other] 運：{ $fortune ->
        [good] ツイていた
        [bad] ツイていなかった
       *[even] ふつう
    }
}
sum-to-go = 正解までの残り（見込み）
sum-played = 実際の回数

verdict-flawless = ⭐ お見事！すべて最善手
verdict-no-mistake = ✅ 明らかな悪手はなし
verdict-none-costly = ✅ 目立つロスはなし
verdict-costly = 🤔 { $guesses }回のうち{ $costly }回にロスあり
verdict-won-by-luck = 🎯 最後は当たりましたが、賭けでした

## The move to learn from

lesson-broke = **{ $turn }回目は{ $row }行目と矛盾**していました（ロス { $cost } 回）。
lesson-told-little = **{ $turn }回目は情報の少ない手**でした（ロス { $cost } 回）。候補が { $after } 通り残りました。
lesson-gamble = **うまくいきましたが、賭けでした**。{ $turn }回目で候補は { $after } 通りになりましたが、平均では { $cost } 回のロスです。
lesson-won-by-luck = **当たりましたが、賭けでした**。最後の手が当たる確率は { $before } 分の 1 で、平均では { $cost } 回のロスです。
lesson-not-best = **{ $turn }回目は最善ではありません**でした（ロス { $cost } 回）。
lesson-codes-before = その時点の候補：{ $codes }
lesson-codes-after = 見分けられなかった候補：{ $codes }
why-broke = { $guess } が正解なら、{ $row }行目は { $got } ではなく { $would_get } になります。
why-leaves-more = { $guess } では候補が平均 { $more } 通り残りますが、一番良い手なら { $fewer } 通りです。
why-leaves-harder = 一番良い手に比べて、{ $guess } の後に残る候補は、平均すると見分けるのに手数がかかります。

## Try again

why-only-one-fits = { $better } はそれまでの行すべてに合いますが、{ $worse } は合いません。
why-one-leaves-more = { $worse } では候補が平均 { $more } 通り残りますが、{ $better } なら { $fewer } 通りです。
why-one-leaves-harder = { $better } に比べて、{ $worse } の後に残る候補は、平均すると見分けるのに手数がかかります。
button-try_again = この手をやり直す
form-try_again = この手をやり直す
again-ask = { $turn }回目は { $guess } でした。代わりに何を予想しますか？
again-verdict = { $change ->
    [best] ⭐ これ以上の手は見つかりません
    [better] 📈 前より良い手です
    [worse] 📉 前より悪い手です
   *[same] ➖ 前と同じくらいです
}
again-new = 今回 { $guess }：ロス { $cost }
again-old = 前回 { $guess }：ロス { $cost }
again-best = 💡 おすすめは { $guess } です。
again-as-good = おすすめの { $guess } と同じくらい良い手です。
again-wins = 🎯 これは正解なので、当たっていました。ただし、ロスの計算には関係しません。
again-does-not-win = この手では、その回には当たっていません。
again-no-hindsight = 結果論ではなく、その時点の手がかりだけで評価します。ロスは、最善手より平均で何回増えるかです。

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
step-ignored = { $turn }行目と矛盾します。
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
    🟠 予想ごとの残り候補数
    🟦 一番良い手なら平均で残る数
chart-alt = 予想ごとの残り候補数のグラフ。このゲーム：{ $player }。各回で一番良い手を選んだ場合の平均：{ $engine }。

## Recent skill, in /stats

stats-skill = 最近の実力：**{ $skill }**（直近{ $games }戦）
stats-broken-rows = ↳ 手がかりと矛盾して損をした予想：{ $guesses }回中 **{ $broken }** 回
stats-trend = ↳ この{ $games }戦{ $direction ->
    [up] で上昇傾向 📈
    [down] で下降傾向 📉
   *[level] では目立つ変化なし
}
stats-skill-pending = 最近の実力：計算中…
stats-chart = 週ごとの実力
stats-chart-legend = 日付は各週の月曜日（月-日）。各週の最後の20戦までを集計します。
stats-chart-alt = 週ごとの実力のグラフ。{ $weeks }。
