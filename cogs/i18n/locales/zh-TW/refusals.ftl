## The code

refusal-too_long = 超過 { $limit } 個字了，請輸入短一點再試一次。
refusal-wrong_length = 長度不對：你輸入了 { $found } 個，但這局要{ $rules }
    請再試一次。
refusal-unknown_symbol = 這局沒有「{ $symbol }」。這局要{ $rules }
    請再試一次。
refusal-no_zero = 這局沒有 **0**，只能用 1–9，請再試一次。想玩有 0 的，下一局請選「{ $length ->
    [3] { rules-hitblow }
   *[other] { rules-bulls }
}」規則。
refusal-repeated_symbol = **{ $symbol }** 重複了，這局每個數字都要不一樣。請再試一次。
refusal-already_guessed = `{ $code }` 在第 { $turn } 次已經猜過了，結果是 **{ feedback }**。換一個吧，這次不扣次數。
refusal-breaks_clue = 困難模式：第 { $turn } 次猜 `{ $clue }` 的結果是 **{ feedback }**，所以謎底不可能是 `{ $code }`。請猜一個符合所有線索的答案。
refusal-contradiction = 第 { $turn } 次 `{ $code }` 的結果和其他線索矛盾。請用 `/放棄` 結束這局。

## The moment

refusal-no_game = 這裡還沒有你能玩的遊戲。按「**開始**」或用 `/開始` 開一局吧。
refusal-game_over = 那一局已經結束了，這次不扣次數。用 `/盤面` 看結果，或按「**開始**」開新的一局。
refusal-game_elsewhere = 那一局在{ $where }。請到那裡繼續或結束，或用 `/開始` 在這裡另開一局。
refusal-not_started = 這局還在等謎底，還沒開始。等盤面出現再猜吧。
refusal-still_running = 這樣會洩漏謎底，請等這局結束再試。
refusal-lapsed = 那一局還沒開始就逾時或取消了。請用 `/出題` 或 `/對戰` 再開一局。
refusal-not_accepted = 對手還沒接受邀請，等對方接受後再傳謎底給我。
refusal-not_your_turn = 還沒輪到你。對手的期限：{ $until }。期限過後，就可以按盤面上的「**逾時判勝**」。
refusal-too_soon = 留點機會給別人吧。等別人猜過，或是{ $until }，你就可以再猜。
refusal-claim_too_early = 對手還有時間，{ $until }才能判勝。
refusal-already_accepted = 這場對戰已經有人接受了。可以用 `/對戰` 自己開一場；如果是你的對戰，請用 `/盤面` 查看。
refusal-no_secret_wanted = 目前沒有遊戲在等你的謎底。用 `/盤面` 看看狀況，或用 `/出題` 自己出一題。
refusal-nothing_to_review = 你在這裡還沒有可以覆盤的紀錄。先玩一局，再用 `/覆盤`。
private-game-elsewhere = 你的遊戲在{ $where }，所以這次沒有算。按「**猜猜看**」就能在這裡繼續。
refusal-secret_in_play = 這局已經開始，謎底不能再改了。可以用 `/盤面` 看進度。
refusal-newer_game = 你指的那一局已經結束，現在是新的一局。請用 `/盤面` 查看。
refusal-already_shared = 這個已經分享過了。
refusal-between_rounds = 那一回合已經結束了。下一回合開始時請按「**參加**」。
refusal-round_done = 這一回合你已經玩完了，結束時間請看計分板。

## The person

refusal-not_your_game = 這是別人的遊戲。你可以用 `/開始` 自己開一局（頻道有人在玩就選「單人」），或用 `/對戰` 找朋友玩。
refusal-not_invited = 這個邀請要由受邀的人回覆。請等對方，或用 `/對戰`、`/開始` 另外開一局。
refusal-own_secret = 這題是你出的，所以不能猜。可以用 `/盤面` 看進度。
refusal-claim_on_own_turn = 現在輪到你，不能判勝。請按「**猜猜看**」。
refusal-may_not_end = 只有開局的人、被指名的對手或管理員可以替大家結束這局。
refusal-no_hints = 積分對戰、慢速對戰、各猜各的、競速賽、推理題和每日一題不能用提示。
refusal-starter_hints = 用了提示，大家這局都不計排名，所以只有開局的人可以用。結束後可以用 `/覆盤`。
refusal-against_oneself = 不能和自己玩。請選一位朋友，或是選我。
refusal-against_other_bot = 其他機器人不會玩這個遊戲。請選一位朋友，或是選我。
refusal-opponent_gone = 對手已經刪除自己的資料了。請用 `/對戰` 或 `/出題` 重新邀請。
refusal-level_needs_bot = 「難度」只有和我對戰時才能選。請把對手選成我；和朋友對戰則不要填。
refusal-needs_manage_server = 需要「管理伺服器」權限才能使用設定，請找有權限的人幫忙。
refusal-needs_moderator = 需要「管理訊息」權限才能這麼做，請找管理員幫忙。
refusal-needs_server = 私訊裡沒有其他人，請到伺服器裡再試。在這裡可以用 `/開始` 自己玩，或選我當對手。

## The options

refusal-out_of_range = 「長度」請選 3 到 6，「次數」請選 1 到 30。
refusal-unknown_timezone = 我不確定「{ $zone }」是哪個時區。請輸入國家或地區（例如「台灣」）再從清單中選擇，或輸入 `UTC+8` 這樣的時差。
refusal-may_not_post = 我不能在 <#{ $channel }> 發言，所以沒有更改設定。請給我「檢視頻道」、「發送訊息」和「嵌入連結」權限，或改選別的頻道。

## The bot

refusal-slow_down = 指令下得太快了，這次沒有執行。請在{ $until }再試。
refusal-engine_busy = 我現在忙不過來，這次沒有執行。請稍後再試。
refusal-restarting = 我正在重新啟動，這次沒有執行。遊戲進度都還在，請稍後再試。
refusal-out_of_date = 我不認得這個按鈕或指令。請重新開啟 Discord，或看看 `/說明`。
command-left-over = 這個指令是別的程式留下的，我無法執行。架設機器人的人可以移除它。我的指令請看 `/說明`。
refusal-not_allowed = 你不能在這裡使用這個指令。
refusal-question_expired = 這個問題已經過期，一切照舊。請再下一次指令。
storage-failed = 資料庫暫時無法使用，這次可能沒有算進去。請稍後用 `/盤面` 確認，再試一次。
our-fault = 我這邊出了點問題。請用 `/盤面` 確認後再試一次；如果一直發生，請通知架設這個機器人的人。
refusal-needs_bot = 這個伺服器只裝了指令，沒有加入機器人，所以我沒辦法發文。請用邀請連結加入機器人，再選一次頻道。
refusal-already_tried = 這個謎底你已經猜過了，刪除資料也不能再猜一次。
refusal-others_game = 這裡的這一局是 { $players } 的。按「**開始**」開一局你能玩的。
answer-dropped = 連線剛才中斷，上一則訊息可能沒有送到。紀錄都還在，用 `/盤面` 就能看到。

## Another game is in the way

in-the-way-channel = 這裡已經有下面這一局了。請到別的頻道開局，或用 `/開始` 並選「單人」自己玩。
in-the-way-personal = 你在{ $where }已經有一局了。請先玩完，或按「**放棄**」。
in-the-way-daily = 你的每日一題還沒玩完，請先完成。
in-the-way-challenger = 你已經在{ $where }出了一題給對方。請等那一題結束，或按「**放棄**」。
in-the-way-challenged = 對方在{ $where }還有一題你出的題目。
refusal-not_your_question = 這是在問別人喔。
refusal-notes_too_long = 筆記最多 { $limit } 字，所以這次沒有猜。請縮短後再試。
refusal-several_secrets = 別的地方有好幾局在等你的謎底。請私訊給我，或到那一局的頻道設定。
in-the-way-open_challenge = 你出給大家的題還沒結束，盤面在下面。要出新的題，請先按「**{ button-give_up }**」。
