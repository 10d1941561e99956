## Rule sets and other choices

rules-1a2b = ヒット&ブロー 4桁（1–9）
rules-bulls = ヒット&ブロー 4桁（0–9）
rules-baseball = ヒット&ブロー 3桁（1–9）
rules-hitblow = ヒット&ブロー 3桁（0–9）
rules-mastermind = マスターマインド（0–9、重複あり）
rules-yinyang = 陰陽（0–9、重複あり）
rules-rygb = かんたんカラー（4色）
rules-pegs = カラー（6色）
rules-super = スーパーカラー（8色）
mode-normal = ノーマル
mode-hard = ハード：手がかりに合う予想しかできない
mode-evil = いじわる：正解が予想から逃げ回る
level-easy = よわい
level-normal = ふつう
level-perfect = 最強

## Codes and feedback

feedback = { $notation ->
    [yinyang] { $hits }陽{ $pseudo_hits }陰
   *[other] { $hits }ヒット{ $pseudo_hits }ブロー
}
# For a board's rows, which have room for five letters.
feedback-short = { $notation ->
    [yinyang] { $hits }陽{ $pseudo_hits }陰
   *[other] { $hits }H{ $pseudo_hits }B
}
legend-ab =
    H ヒット：数字も位置も同じ
    B ブロー：位置だけ違う
legend-yinyang =
    陽：数字も位置も同じ
    陰：位置だけ違う
legend-hits =
    H ヒット：位置まで同じ
    B ブロー：位置だけ違う
shape-different = 正解は { $alphabet } の数字{ $length }桁（重複なし）。
shape-repeating = 正解は { $alphabet } の数字{ $length }桁（重複あり）。
shape-colours =
    正解は次の色から{ $length }つ（重複あり）：
    { $alphabet }
colour = { $letter }{ $letter ->
    [R] 赤
    [Y] 黄
    [G] 緑
    [B] 青
    [O] 橙
    [P] 紫
    [W] 白
   *[K] 黒
}

## People

everyone = みんな
erased-player = （削除済み）
list-separator = 、
name-separator = 、
someone = あるプレイヤー
here = ここ
in-channel = {" "}<#{ $channel }>{" "}
in-dm = ボットとの DM{" "}
in-private-chat = 別のチャット

## Before play

invitation = ⚔️ { $opponent } さん、{ $starter } さんから対戦の申し込みです！お互いに正解を決めて、交互に相手の正解を予想します。
open-invitation = ⚔️ { $starter } さんが対戦相手を募集中！最初に「**受ける**」を押した人と対戦します。お互いに正解を決めて、交互に相手の正解を予想します。
invitation-spent = ⚔️ { $starter } さんが対戦を申し込みました。
called-off-by = { $player } さんが、開始前にゲームを取りやめました。
secret-request-spent = -# 🔐 <#{ $channel }> のゲームの正解は、もう送らなくて大丈夫です。
declined = { $player } さんが対戦を断りました。もう一度誘うには `/対戦` をどうぞ。
withdrawn = { $player } さんが申し込みを取り下げました。もう一度誘うには `/対戦` をどうぞ。
duel-is-on = ⚔️ { $starter } さんと { $opponent } さんの対戦が決まりました。
choosing = 🔐 { $setter } さんが問題を考えています。回答：{ $guesser }
how-to-set = { $setters } さん：正解をボットに DM で送るか、「**正解を決める**」か「**おまかせ**」を押してください。
how-to-set-by-form = { $setters } さん：「**正解を決める**」か「**おまかせ**」を押してください。入力した内容はほかの人には見えません。
lapses = -# 返答の期限：{ $when }
called-off = ⌛ { $starter } さんのゲームは中止になりました。
secret-request = 🔐 **ここに正解を返信してください。**
    { $game }（<#{ $channel }>）
    { $shape }
    `{ $example }` のように、正解だけを送ってください。
dms-closed = DM を送れませんでした。受信をオフにしているかもしれません。代わりに「**正解を決める**」を押してください。入力した内容はほかの人には見えません。
secret-set = ✅ 正解を { $secret } に決めました。
secret-awaits-other = 相手も正解を決めたら、対戦開始です。
back-to-game = ゲームに戻る：{ $link }
gave-way = -# 止まっていた前のゲームは終了しました。正解は { $secret } でした。

## In play

opening-shared = 🎯 みんなで当てよう！
opening-solo = 🎯 正解を当てよう！
opening-challenge = 🎯 問題ができました！
opening-duel = ⚔️ 対戦開始！
opening-daily = 📅 今日の問題
opening-own-race = 🏁 スタート！
shown-elsewhere = 完了しました。{ $where }でお知らせしています。
game-is-newer = そのゲームは終了しました。いま進行中なのはこちらです。
explain-hard = ハードモード：これまでの手がかりすべてに合う予想しかできません。
explain-evil = いじわるモード：正解をこっそり変え続けます。ただし、うそはつきません。
how-to-guess = `/予想 { $example }`（`/guess`） と入力するか、「**予想する**」を押してください。
your-challenge = { $player } さんへの問題です。
your-turn = { $player } さんの番です。期限：{ $deadline }
last-chance = 相手に当てられました！この1回で当て返せば引き分けです。
cast-solo = ソロ：{ $guesser }
cast-challenge = 出題：{ $setter }、回答：{ $guesser }
cast-daily = デイリー { $day }
guesses-left = { $left ->
    [1] **ラスト1回！**
   *[other] 残り **{ $left }** 回
}
cracked = **正解！**
tag-hard = ハード
tag-evil = いじわる
tag-custom = カスタム
tag-hinted = 💡 ヒント使用
tag-unranked = ランク対象外
tag-rated = レート戦
tag-unrated = レート変動なし

## Endings

won = 🎉 { $winner } さんが{ $turns }回目で正解！
duel-won = 🏆 { $winner } さんの勝ち！{ $ending ->
    [gave_up] { $loser } さんがギブアップしました。
    [claimed] { $loser } さんは時間切れです。
   *[played_out] {""}
}
drawn = 🤝 引き分けです。
unrated-too-many = -# 同じ相手とのレート戦は1日5回までなので、今回はレートが変わりません。
ended-played_out = 💥 **回数切れ**です。今回は当たりませんでした。
ended-gave_up = 🏳️ { $player } さんがギブアップしました。
ended-abandoned = 💤 **時間切れで、ゲームは途中で終了しました。**
trophy-won = 🏺 すべて陽！トロフィー「若返りの水」を獲得しました。`/戦績` で見られます。
secret-was = { $kind ->
    [duel] 相手の正解は
    [slow_duel] 相手の正解は
   *[other] 正解は
} { $secret }
rating-change = { $rating }（{ $change }）
rating-change-provisional = { $rating }?（{ $change }、暫定）

## The daily

daily-done = 今日の問題は挑戦済みなので、いまの予想は数えていません。
daily-is-new = 日付が変わり、新しい問題になりました！前の問題への予想かもしれないので、いまの予想は数えていません。
daily-others = みんなの結果
daily-streak = 🔥 { $current }日連続（最高{ $best }日）
daily-next = 次の問題：{ $when }
daily-ready = 今日の問題が出ています。`/デイリー` で挑戦しましょう。
grid-heading =
    📅 { $player }
    デイリー { $day } · **{ $score }**
grid-invitation = -# 🟩 ヒット · 🟨 ブロー · `/デイリー`（`/daily`） で挑戦

## Buttons and forms

button-start = スタート
button-guess = 予想する
button-give_up = ギブアップ
button-confirm_give_up = ギブアップする
button-again = もう一度
button-secret = 正解を決める
button-accept = 受ける
button-decline = 断る
button-claim = 時間切れ勝ち
button-review = 振り返り
button-share_review = シェア
button-share_grid = シェア
button-previous = 前へ
button-next = 次へ
button-delete = 削除する
button-cancel = キャンセル
button-pick = おまかせ
button-change_secret = 正解を変える
button-play_race = 参加する
button-places = 全員の順位
button-play_daily = 挑戦する
button-recap_off = まとめをオフにする
button-choose_guess = 予想する
button-choose_hint = ヒント
button-choose_board = 盤面
button-open = { button-choose_board }
button-choose_give_up = ギブアップ
form-guess = 予想する
form-secret = 正解を決める
form-field = 答え
form-too-late = 入力欄を開くのが間に合いませんでした。もう一度ボタンを押してください。
daily-counts-there = -# 記録は、前回デイリーを遊んだサーバーにつきます。
channel-gone = そのゲームのチャンネルがなくなったため、勝敗なしで終了しました。
duel-unplayed = ⌛ { $player } さんが一度も予想しなかったため、この対戦は記録されません。
duel-lapsed = ⌛ { $player } さんの正解が時間内に届かなかったため、対戦は中止です。
how-to-guess-by-form = 「**予想する**」を押して遊べます。
forced-private = ここではボットの返信があなたにしか表示されないため、ゲームを取り消しました。みんなで遊ぶには「外部のアプリを使用」と「埋め込みリンク」の権限が必要です。
button-start_solo = ひとりで遊ぶ
folded = { $guesser } 対 { $setter }
how-to-guess-bare = `{ $example }` のようにそのまま送るか、「**予想する**」を押してください。
start-with = { $code } でスタート
challenge-opened = 🔐 { $setter } さんが出題しました。
no-secret-came = ⌛ { $starter } さんの正解が時間内に届かなかったため、中止になりました。
told-by-dm = -# { $gone ->
    [1] このゲームのチャンネルがなくなったため、こちらでお知らせします。
    *[0] { $where }に投稿できなかったため、こちらでお知らせします。
    }
called-off-by-erasing = プレイヤーがデータを削除したため、このゲームは勝敗なしで中止になりました。
ended-stopped = 🛑 モデレーターの { $player } さんが終了しました。勝敗はつきません。
ended-by-setter = 🛑 出題した { $player } さんが終了しました。勝敗はつきません。
tag-restored = バックアップから復元（記録対象外）
daily-streak-lost = 連続記録は途切れています（最高{ $best }日）
daily-left = -# 前回の問題は時間切れになりました。答えは { $secret } でした。
cast-shared = チャンネルのゲーム
reminder = ⏰ **まだお待ちしています。** 締切：{ $when }
turns-slow = -# どちらかが不在なら、{ $when }にゆっくり対戦へ切り替わり、数日待ちます。
secret-request-done = -# 🔐 <#{ $channel }> のゲームの正解を設定しました。
form-notes = メモ（任意）
form-notes-about = あなただけに見え、ゲーム終了時に消えます。{ $most }文字まで。
title-open-duel = あなたの対戦募集
choosing-for-separate-boards = 🔐 { $setter } さんが問題を考えています。全員が自分だけの盤面で解きます。
daily-is-yesterdays = -# これはまだ昨日の問題です。解き終わるか時間切れ（{ $when }）になると、今日の問題を遊べます。
notes-saved = 📝 メモを保存しました。予想は入力していません。
