## Which game

which-last-ended = 那一局（{ $game }）已經結束了。
button-choose_secret = 設為我的謎底
which-other = 還是要猜另一局？
which-choose_guess = 「{ $code }」要猜哪一局？
which-choose_hint = 要哪一局的提示？
which-choose_board = 要看哪一局？
which-choose_give_up = 你在這裡不只一局，要放棄哪一局？
title-shared = { $place ->
    [alone] 私訊裡的單人遊戲
    *[shared] 頻道的遊戲
    }
title-solo = 你的單人遊戲
title-challenge = { $role ->
    [starter] 你出給 { $opponent } 的題
    [named] { $opponent } 出給你的題
    *[other] { $opponent } 出給大家的題
    }
title-duel = 和 { $opponent } 的對戰
title-daily = 每日一題
title-race = 競速賽
title-own-race = 競速賽的這一回合

## Whether to go ahead

sure-to-give-up = 確定要結束{ $where }的這一局嗎？結束後就不能繼續了。
stakes-daily = 不能重來，連續紀錄也會中斷。
stakes-duel = 這樣就算對手獲勝。
stakes-race = 所有人都會停止比賽，這場不算數。
stakes-own-race = 這回合不得分，下一回合還可以參加。
cancelled = 已取消，一切照舊。
question-answered = -# ✅ 好了。
which-bare = 這是要猜嗎？請選一局。
which-only = 要在這一局猜「{ $code }」嗎？
hint-costs-challenge = - 就算你猜中，也不會算進「破解朋友的謎底」排行榜。
which-secret = 「{ $code }」是你的謎底，還是要用來猜的？
which-secret-only = 要把「{ $code }」設為你的謎底嗎？
which-bare-private = 那一局只有你看得到，所以我還沒幫你猜。按下按鈕就會猜在那一局。
which-bare-secret = 我沒有把這個當成你的謎底。
seen-code = -# ⚠️ 在這裡打的字大家都看得到。用 `/猜` 或「**猜猜看**」按鈕就不會被看到。
seen-secret = ⚠️ 大家都看得到這則訊息。如果那是你的謎底，請換一個，再按「**設定謎底**」。
