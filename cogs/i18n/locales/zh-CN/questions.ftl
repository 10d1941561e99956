## Which game

which-last-ended = 那一局（{ $game }）已经结束了。
button-choose_secret = 设为我的答案
which-other = 还是想猜另一局？
which-choose_guess = “{ $code }”要猜哪一局？
which-choose_hint = 要哪一局的提示？
which-choose_board = 要看哪一局？
which-choose_give_up = 你在这里不止一局，要放弃哪一局？
title-shared = { $place ->
    [alone] 私信里的单人游戏
    *[shared] 频道的游戏
    }
title-solo = 你的单人游戏
title-challenge = { $role ->
    [starter] 你出给 { $opponent } 的题
    [named] { $opponent } 出给你的题
    *[other] { $opponent } 出给大家的题
    }
title-duel = 和 { $opponent } 的对战
title-daily = 每日一题
title-race = 竞速赛
title-own-race = 竞速赛的这一轮

## Whether to go ahead

sure-to-give-up = 确定要结束{ $where }的这一局吗？结束后就不能继续了。
stakes-daily = 不能重来，连续记录也会中断。
stakes-duel = 这样就算对手获胜。
stakes-race = 所有人都会停止比赛，这场不算数。
stakes-own-race = 这轮不得分，下一轮还可以参加。
cancelled = 已取消，没有任何改动。
question-answered = -# ✅ 好了。
which-bare = 这是要猜吗？请选一局。
which-only = 要在这一局猜“{ $code }”吗？
hint-costs-challenge = - 就算你猜中，也不会算进“破解朋友的题”排行榜。
which-secret = “{ $code }”是你的答案，还是要用来猜的？
which-secret-only = 要把“{ $code }”设为你的答案吗？
which-bare-private = 那一局只有你能看到，所以我还没帮你猜。点按钮就会猜在那一局。
which-bare-secret = 我没有把这个当成你的答案。
seen-code = -# ⚠️ 在这里打的字大家都能看到。用 `/猜` 或“**猜一下**”按钮就不会被看到。
seen-secret = ⚠️ 大家都能看到这条消息。如果那是你的答案，请换一个，再点“**设置答案**”。
