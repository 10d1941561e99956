## Which game

which-last-ended = 那一局（{ $game }）已经结束了。
button-choose_secret = 设为我的答案
which-other = 还是想猜另一局？
which-secret-awaited = 这里有一局正在等你设置答案。
which-choose_guess = “{ $code }”要猜哪一局？
which-choose_hint = 要哪一局的提示？
which-choose_board = 要看哪一局？
which-choose_give_up = 你在这里不止一局，要放弃哪一局？
title-shared = 频道的游戏
title-solo = 你的单人游戏
title-challenge = { $role ->
    [starter] 你出给 { $opponent } 的题
   *[other] { $opponent } 出的题
}
title-duel = 和 { $opponent } 的对战
title-daily = 每日一题
title-race = 竞速赛
title-race_board = 竞速赛的这一轮

## Whether to go ahead

sure-to-give-up = 确定要结束{ $where }的这一局吗？结束后就不能继续了。
stakes-daily = 不能重来，连续记录也会中断。
stakes-duel = 这样就算对手获胜。
stakes-race = 所有人都会停止比赛，这场不算数。
stakes-race_board = 这轮不得分，下一轮还可以参加。
cancelled = 已取消，没有任何改动。
question-answered = -# ✅ 好了。
which-bare = 这是要猜吗？请选一局。
which-only = 要在这一局猜“{ $code }”吗？
hint-costs-challenge = - 就算你猜中，也不会算进“破解朋友的题”排行榜。
