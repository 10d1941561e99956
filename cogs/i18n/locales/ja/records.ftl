## Leaderboards

ranking-wins = 勝利数
ranking-average = 平均回数
ranking-rating = 対戦レート
ranking-daily = デイリー
ranking-race = レース
period-all = 通算
period-month = 今月
period-week = 今週
period-last-month = 先月
period-last-week = 先週
score-wins = { $ranked ->
    [0] ランク外 { $others }勝
   *[other] { $ranked }勝{ $others ->
        [0] {""}
       *[other] （ほか{ $others }）
    }
}
score-average = { $score }（{ $times }戦の平均 { $average }）
score-rating = { $rating }（{ $duels }戦）
score-daily = { $times }日、平均{ $average }回
score-race = 優勝{ $won }回、表彰台{ $podiums }回
rules-do-not-apply = -# このランキングは全ルールの合計です。ルール別なのは「平均回数」だけです。
not-listed = { $player } さんはランク外です。
empty-wins = まだ誰も勝っていません。`/スタート` で一番乗りを目指しましょう。
empty-average = このルールでソロを5回遊んだ人はまだいません。`/スタート` で「ソロ」を選んでください。
empty-rating = レート戦はまだ行われていません。`/対戦` で友達を誘いましょう。
empty-daily = ここでデイリーを解いた人はまだいません。`/デイリー` で挑戦しましょう。
empty-race = 3人以上のレースで表彰台に上がった人はまだいません。`/レース` で始めましょう。
how-wins = ランク戦の勝利数です。ランク戦とは、ボットの出題を、桁数や回数を変えず、ヒントなしで解くゲームです。同数なら、ほかの勝利（出題、対戦、デイリーなど）で比べます。
how-average = ソロ5戦以上が対象で、少ないほど上位です。まぐれで上位にならないよう、全員に平凡な10戦分を加えて計算します。失敗、ギブアップ、ヒント使用は上限+1回と数えます。
how-rating = { $period ->
    [all] 全員 1500 から始まります。{ provisional }
   *[other] レート戦で増えたポイントです。
}
how-daily = このサーバーで解いた日数順です。同数なら、回数の少ない人が上位です。
how-race = 優勝回数、次に表彰台の回数で比べます。3人以上が予想したレースが対象です。
provisional = 「?」は、5戦未満の暫定レートです。
unranked = { $player } さんをこのサーバーのランキングから外しました。もう一度 `/除外` を使うと戻せます。
ranked-again = { $player } さんをこのサーバーのランキングに戻しました。

## Statistics

stats-heading = 📊 { $player } さんの戦績
stats-empty = ここでの戦績はまだありません。`/スタート` で遊んでみましょう。
stats-games = プレイ数：**{ $games }**
stats-wins = 勝利数：**{ $wins }**{ $ranked ->
    [0] {""}
   *[other] （ランク戦 { $ranked }）
}
stats-average = 自力で正解するまでの平均回数：**{ $average }**
stats-streak = 連勝：**{ $current }**（最高 { $best }）
stats-daily = ここで解いたデイリー：**{ $solved }**
stats-rating = 対戦レート：**{ $rating }**（{ $duels }戦）
stats-races = レース：**{ $races }**（優勝 { $won }{ $podiums ->
    [0] {""}
   *[other] 、表彰台 { $podiums }
}）
stats-titles = 月間タイトル：{ $titles }
stats-trophies = 🏺 若返りの水 × **{ $trophies }**
stats-unranked = モデレーターによってランキングから外されています。
stats-spread = 正解までの回数

## Settings

language-auto = 自動（使う人に合わせる）
settings =
    ⚙️ **サーバー設定**
    言語：**{ $language }**
    標準ルール：**{ $rules }**
    タイムゾーン：**{ $timezone }**（現在 { $time }）
home = 毎日のまとめ：<#{ $channel }> に投稿
home-none = 毎日のまとめ：**オフ**。「チャンネル」を選ぶとオンになります。
home-deleted = ⚠️ チャンネルがなくなったため、まとめを止めています。別の「チャンネル」を選んでください。
home-forbidden = ⚠️ 投稿する権限がないため、まとめを止めています。ボットに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」を許可してから、「チャンネル」を選び直してください。
saved = ✅ 保存しました。
how-to-change = 変更するには、`/設定` で項目を選んでください。

## Privacy

exported = 保存されているあなたのデータは、これですべてです。正解は、終了したゲームの分だけ含まれます。すべて消すには `/プライバシー 削除` を使ってください。
sure-to-delete =
    ⚠️ **すべてのサーバーから、あなたのデータを削除しますか？** 名前、勝利数、レート、連続記録、今日のデイリーが消え、元には戻せません。進行中のゲームはギブアップ扱いになります。ほかの人のゲームは、あなたの名前を消して残ります。
    控えが必要なら、先に `/プライバシー エクスポート` を使ってください。
deleted = ✅ データを削除しました。また遊ぶときは、最初からのスタートです。

## Help

help-page-start = 遊び方
help-page-rules = ルール
help-page-games = ゲームの種類
help-page-commands = コマンド
help-steps =
    1️⃣ **始める**：「**スタート**」を押すか、`/スタート` と入力。{ $shape }
    2️⃣ **予想する**：`/予想 { $example }` と入力。
    3️⃣ **結果を読む**：次の数がわかります。
help-glance = {""}
    正解が { $secret } なら、{ $guess } は { $answer } です。

    0ありの3桁で遊ぶには：
    `/スタート ルール:ヒット&ブロー 3桁（0–9）`
help-ways-to-play =
    - `/スタート`：チャンネルのみんなでボットの問題を解きます。「ソロ」ならひとりで。
    - `/出題`：友達やみんなに、あなたが問題を出します。「個別」なら、各自が3日以内に解けます。
    - `/対戦`：2人がお互いに正解を決めて、交互に予想します。「ゆっくり」なら3日以内に各自で。
    - `/レース`：大勢で同じ問題を一斉に解いて、得点を競います。
    - `/デイリー`：1日1問、挑戦は1回。連続記録がつきます。
    - `/パズル`：与えられた手がかりから正解を推理します。

    あなたを待っているゲームは `/マイゲーム` に。行き詰まったら `/ヒント`。終わったあとは `/振り返り` で、より良かった手がわかります。
help-rules =
    隠された正解を{ $guesses }回以内に当てましょう。
    { $shape }
    予想するたびに、次の2つの数がわかります。
help-secret = {""}
    正解が { $secret } の場合：
help-example-1 = { $first } だけ合っている
help-example-2 = 位置がすべて違う
help-example-3 = { $one } と { $other } が逆
help-example-4 = 正解！
help-others = {""}
    色を当てるルールや、重複ありのルールもあります。陰陽ルールでは、陽がヒット、陰がブローです。色は漢字、かな、アルファベット、絵文字で入力できます：`赤黄緑青`、`RYGB`、🔴🟡🟢🔵
dm-help = いま、ここであなたの答えを待っているゲームはありません。「**スタート**」を押してボットと遊ぶか、`/デイリー` をお試しください。
    - サーバーのゲームは、そのチャンネルで遊びます。サーバーでは `/出題` で友達に問題を出せます。
    - コマンドは、`/` を入力すると出るメニューから選んでください。ルールは `/ヘルプ` で見られます。

## The recap and the welcome

recap-heading = ### 📅 { $day } のデイリー
recap-cracked = { $players }人中 **{ $solved }** 人が正解しました。
recap-streak = 🔥 このサーバーは **{ $days }** 日連続
welcome-short = ヒット&ブローで遊ぶには、**Start** を押すか `/スタート` と入力。
empty-period = この期間のランキングには誰もいません。
home-refused = ⚠️ 前回のまとめが Discord に拒否されたため、停止しています。チャンネルを選び直すと再開します。
recap-playing = ✏️ 挑戦中
recap-champions = { $month } のチャンピオン
welcome =
    👋 ヒット&ブローやマスターマインドで遊べるボットです。「**スタート**」を押すか `/スタート` と入力して、`/予想 1243` と続けてください。大勢なら `/レース` がおすすめです。ルールは `/ヘルプ` へ。
    -# 管理者の方へ：`/設定` で、日付が変わる基準の「タイムゾーン」と、毎日のまとめを投稿する「チャンネル」を選べます。
ranking-challenges = 友だちの問題
score-challenges = { $times }問、平均{ $average }回
empty-challenges = 友だちの問題を解いた人はまだいません。`/出題` で出題しましょう。
how-challenges = 解いた問題の数の順です（同じ出題者は1日1問まで）。同数なら、回数の少ない人が上位です。
overview = ランキング
head-to-head = ⚔️ 通算：{ $one } **{ $won } – { $lost }** { $other }{ $drawn ->
    [0] {""}
   *[other] 、{ $drawn }引き分け
}
stats-daily-streak = デイリー連続日数：**{ $current }**（最高 { $best }）
stats-secrets = 出題：**{ $secrets }**問（守り切り { $held }問）
stats-secrets-cracked = ↳ 解かれるまで平均{ $average }回
stats-puzzles =
    パズル正解数：**{ $solved }**
    パズル連続正解：**{ $current }**（最高 { $best }）
recap-in = ✅ { $guesses }回で正解
recap-missed = ❌ 不正解
recap-row = **{ $heading }**：{ $names }
button-recap_here = まとめをここに投稿
button-usual_zone = 日本時間にする
help-privacy = -# [プライバシーポリシー]({ $link })
