## Which game

which-last-ended = 那一局（{ $game }）已經結束了。
button-choose_secret = 設為我的謎底
which-other = 還是要猜另一局？
which-secret-awaited = 這裡有一局正在等你的謎底。
which-choose_guess = 「{ $code }」要猜哪一局？
which-choose_hint = 要哪一局的提示？
which-choose_board = 要看哪一局？
which-choose_give_up = 你在這裡不只一局，要放棄哪一局？
title-shared = 頻道的遊戲
title-solo = 你的單人遊戲
title-challenge = { $role ->
    [starter] 你出給 { $opponent } 的題
   *[other] { $opponent } 出的題
}
title-duel = 和 { $opponent } 的對戰
title-daily = 每日一題
title-race = 競速賽
title-race_board = 競速賽的這一回合

## Whether to go ahead

sure-to-give-up = 確定要結束{ $where }的這一局嗎？結束後就不能繼續了。
stakes-daily = 不能重來，連續紀錄也會中斷。
stakes-duel = 這樣就算對手獲勝。
stakes-race = 所有人都會停止比賽，這場不算數。
stakes-race_board = 這回合不得分，下一回合還可以參加。
cancelled = 已取消，一切照舊。
question-answered = -# ✅ 好了。
which-bare = 這是要猜嗎？請選一局。
which-only = 要在這一局猜「{ $code }」嗎？
hint-costs-challenge = - 就算你猜中，也不會算進「破解朋友的謎底」排行榜。
