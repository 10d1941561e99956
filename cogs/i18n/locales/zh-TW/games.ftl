## Rule sets and other choices

rules-1a2b = 1A2B（1–9）
rules-bulls = 1A2B（0–9）
rules-baseball = 三位數 1A2B（1–9）
rules-hitblow = 三位數 1A2B（0–9）
rules-mastermind = 數字珠璣妙算（0–9，可重複）
rules-yinyang = 陰陽密碼（0–9，可重複）
rules-rygb = 入門珠璣妙算（4 色）
rules-pegs = 經典珠璣妙算（6 色）
rules-super = 超級珠璣妙算（8 色）
mode-normal = 一般
mode-hard = 困難：每次都要符合所有線索
mode-evil = 魔王：謎底會閃躲你的猜測
level-easy = 簡單
level-normal = 普通
level-perfect = 完美

## Codes and feedback

feedback = { $notation ->
    [ab] { $hits }A{ $pseudo_hits }B
    [yinyang] { $hits }陽{ $pseudo_hits }陰
   *[hits] { $hits } 個全對、{ $pseudo_hits } 個半對
}
# For a board's rows, which have room for five letters.
feedback-short = { $notation ->
    [ab] { $hits }A{ $pseudo_hits }B
    [yinyang] { $hits }陽{ $pseudo_hits }陰
   *[hits] { $hits }✓ { $pseudo_hits }⇄
}
legend-ab =
    A：數字對，位置也對
    B：數字對，位置不對
legend-yinyang =
    陽：數字對，位置也對
    陰：數字對，位置不對
legend-hits =
    ✓ 全對：有猜到，位置也對
    ⇄ 半對：有猜到，位置不對
shape-different = 從 { $alphabet } 選 { $length } 個數字，不能重複。
shape-repeating = 從 { $alphabet } 選 { $length } 個數字，可以重複。
shape-colours =
    從這些顏色選 { $length } 個，可以重複：
    { $alphabet }
colour = { $letter }{ $letter ->
    [R] 紅
    [Y] 黃
    [G] 綠
    [B] 藍
    [O] 橘
    [P] 紫
    [W] 白
   *[K] 黑
}

## People

everyone = 大家
erased-player = （已刪除）
list-separator = 、
name-separator = 、
someone = 有人
here = 這裡
in-channel = {" "}<#{ $channel }>{" "}
in-dm = 我們的私訊裡
in-private-chat = 另一個聊天室

## Before play

invitation = ⚔️ { $opponent }，{ $starter } 邀請你對戰！雙方各出一個謎底，輪流猜對方的。
open-invitation = ⚔️ { $starter } 正在找人對戰！先按「**接受**」的人上場。雙方各出一個謎底，輪流猜對方的。
invitation-spent = ⚔️ { $starter } 發起了對戰。
called-off-by = { $player } 在開始前取消了這一局。
secret-request-spent = -# 🔐 <#{ $channel }> 的那一局已經不用再等你的謎底了。
declined = { $player } 婉拒了這場對戰。想再約一場，請用 `/對戰`。
withdrawn = { $player } 撤回了邀請。想再約一場，請用 `/對戰`。
duel-is-on = ⚔️ { $starter } 和 { $opponent } 準備對戰。
choosing = 🔐 { $setter } 正在出題，要給 { $guesser } 猜。
how-to-set = { $setters }：請把謎底私訊給我，或按「**設定謎底**」、「**幫我選**」。
how-to-set-by-form = { $setters }：請按「**設定謎底**」或「**幫我選**」，別人看不到你輸入的內容。
lapses = -# 回覆期限：{ $when }
called-off = ⌛ { $starter } 開的這一局已經取消。
secret-request = 🔐 **請直接在這裡回覆你的謎底。**
    { $game }，在 <#{ $channel }>
    { $shape }
    只要傳謎底就好，例如 `{ $example }`。
dms-closed = 我沒辦法私訊你，可能是你關閉了私訊。請改按「**設定謎底**」，別人看不到你輸入的內容。
secret-set = ✅ 你的謎底是 { $secret }。
secret-awaits-other = 等對手也出好題，對戰就開始。
back-to-game = 回到遊戲：{ $link }
gave-way = -# 上一局閒置太久，已經結束，謎底是 { $secret }。

## In play

opening-shared = 🎯 大家一起來猜！
opening-solo = 🎯 來猜我的謎底！
opening-challenge = 🎯 題目出好了！
opening-duel = ⚔️ 對戰開始！
opening-daily = 📅 每日一題
opening-own-race = 🏁 開跑！
shown-elsewhere = 好了，我已經在{ $where }公告。
game-is-newer = 那一局已經結束了。現在進行的是這一局：
explain-hard = 困難模式：每次猜的答案都要符合目前所有線索。
explain-evil = 魔王模式：我會一直偷換謎底，但絕不說謊。
how-to-guess = 輸入 `/猜 { $example }`（`/guess`），或按「**猜猜看**」。
your-challenge = { $player }，這題是出給你的。
your-turn = { $player }，輪到你了。期限：{ $deadline }
last-chance = 你的謎底被猜中了！這次也猜中就能打成平手。
cast-solo = 單人：{ $guesser }
cast-challenge = 出題：{ $setter }，猜題：{ $guesser }
cast-daily = 每日一題 { $day }
guesses-left = { $left ->
    [1] **最後一次機會！**
   *[other] 還可以猜 **{ $left }** 次
}
cracked = **猜中了！**
tag-hard = 困難模式
tag-evil = 魔王模式
tag-custom = 自訂
tag-hinted = 💡 用過提示
tag-unranked = 不計排名
tag-rated = 計積分
tag-unrated = 不計積分

## Endings

won = 🎉 { $winner } 在第 { $turns } 次猜中了！
duel-won = 🏆 { $winner } 贏得對戰{ $ending ->
    [gave_up] ：{ $loser } 認輸了。
    [claimed] ：{ $loser } 超過時間了。
   *[played_out] ！
}
drawn = 🤝 雙方平手。
unrated-too-many = -# 同一組對手每天只有五場計積分，所以這場不計。
ended-played_out = 💥 **次數用完了**，這次沒猜中。
ended-gave_up = 🏳️ { $player } 放棄了這一局。
ended-abandoned = 💤 **時間到了，這局沒有玩完。**
trophy-won = 🏺 全陽！獲得「不老之泉水」，可以在 `/戰績` 看到。
secret-was = { $kind ->
    [duel] 要猜的謎底是
    [slow_duel] 要猜的謎底是
   *[other] 謎底是
} { $secret }
rating-change = { $rating }（{ $change }）
rating-change-provisional = { $rating }?（{ $change }，暫定）

## The daily

daily-done = 今天的題目你已經玩過了，所以這次不算。
daily-is-new = 新的一天，換新題目了！剛才的答案可能是要猜上一題的，所以沒有算進去。
daily-others = 這裡其他人的成績
daily-streak = 🔥 連續 { $current } 天（最佳 { $best } 天）
daily-next = 下一題：{ $when }
daily-ready = 今天的新題目已經出來了，用 `/每日一題` 開始玩。
grid-heading =
    📅 { $player }
    每日一題 { $day } · **{ $score }**
grid-invitation = -# 🟩 A · 🟨 B · 你也用 `/每日一題`（`/daily`） 試試看

## Buttons and forms

button-start = 開始
button-guess = 猜猜看
button-give_up = 放棄
button-confirm_give_up = 確定放棄
button-again = 再玩一局
button-secret = 設定謎底
button-accept = 接受
button-decline = 婉拒
button-claim = 逾時判勝
button-review = 覆盤
button-share_review = 分享
button-share_grid = 分享
button-previous = 上一頁
button-next = 下一頁
button-delete = 刪除
button-cancel = 取消
button-pick = 幫我選
button-change_secret = 更改謎底
button-play_race = 參加
button-places = 所有名次
button-play_daily = 玩今天的
button-recap_off = 關閉每日回顧
button-choose_guess = 猜猜看
button-choose_hint = 提示
button-choose_board = 盤面
button-open = { button-choose_board }
button-choose_give_up = 放棄
form-guess = 猜猜看
form-secret = 設定你的謎底
form-field = 答案
form-too-late = 我來不及打開表單，請再按一次按鈕。
daily-counts-there = -# 成績會算在你上次玩每日一題的伺服器。
channel-gone = 那一局的頻道已經不在了，所以直接結束，不算輸贏。
duel-unplayed = ⌛ { $player } 一次都沒猜，這場對戰不算。
duel-lapsed = ⌛ { $player }，時間到了還沒收到你的謎底，這場對戰取消。
how-to-guess-by-form = 按「**猜猜看**」就能玩。
forced-private = 在這裡，Discord 只讓你一個人看到我的回覆，別人看不到這一局，所以我收回了。要公開玩，你需要「使用外部應用程式」和「嵌入連結」權限。
button-start_solo = 自己玩
folded = { $guesser } 猜 { $setter } 的題
how-to-guess-bare = 直接輸入就能猜，例如 `{ $example }`，或按「**猜猜看**」。
start-with = 開一局，先猜 { $code }
challenge-opened = 🔐 { $setter } 出了一題。
no-secret-came = ⌛ { $starter } 沒有在時限內設定謎底，這一題已經取消。
told-by-dm = -# { $gone ->
    [1] 這一局的頻道已經不在了，所以在這裡通知你。
    *[0] 我沒辦法在{ $where }發訊息，所以在這裡通知你。
    }
called-off-by-erasing = 有玩家刪除了自己的資料，所以這一局取消，不算輸贏。
ended-stopped = 🛑 管理員 { $player } 結束了這一局，不算輸贏。
ended-by-setter = 🛑 出題的 { $player } 結束了這一局，不算輸贏。
tag-restored = 從備份還原，不列入紀錄
daily-streak-lost = 目前沒有連續紀錄（最佳 { $best } 天）
daily-left = -# 你上次的每日一題時間到了，謎底是 { $secret }。
cast-shared = 頻道的遊戲
reminder = ⏰ **還在等喔。** 截止：{ $when }
turns-slow = -# 如果有人不在，會在{ $when }改成慢速對戰，可以等上幾天。
secret-request-done = -# 🔐 <#{ $channel }> 那一局的謎底已設定。
form-notes = 你的筆記（選填）
form-notes-about = 只有你看得到，這局結束就刪除。最多 { $most } 字。
title-open-duel = 你的公開對戰
choosing-for-separate-boards = 🔐 { $setter } 正在出題，大家會在自己的盤面上各猜各的。
daily-is-yesterdays = -# 這還是昨天的題目。猜完這題，或時間到（{ $when }）之後，就能玩今天的。
notes-saved = 📝 筆記已儲存，這次沒有猜。
