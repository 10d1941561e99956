## Which game

which-last-ended = 그 게임({ $game })은 끝났어요.
button-choose_secret = 내 정답으로 정하기
which-other = 아니면 다른 게임의 추측인가요?
which-choose_guess = “{ $code }”, 어느 게임에 낼까요?
which-choose_hint = 어느 게임의 힌트를 볼까요?
which-choose_board = 어느 게임을 볼까요?
which-choose_give_up = 여기서 하고 있는 게임이 여러 개예요. 어느 게임을 포기할까요?
title-shared = { $place ->
    [alone] DM에서 혼자 하는 게임
    *[shared] 채널 게임
    }
title-solo = 혼자 하는 게임
title-challenge = { $role ->
    [starter] { $opponent }에게 낸 문제
    [named] { $opponent } 님이 나에게 낸 문제
    *[other] { $opponent } 님이 모두에게 낸 문제
    }
title-duel = { $opponent } 님과의 대결
title-daily = 오늘의 문제
title-race = 레이스
title-own-race = 레이스의 이번 라운드

## Whether to go ahead

sure-to-give-up = { $where }에서 하던 게임을 끝낼까요? 다시 이어서 할 수 없어요.
stakes-daily = 다시 도전할 수 없고 연속 기록도 끊겨요.
stakes-duel = 상대가 승리해요.
stakes-race = 모두의 레이스가 중단되고 기록에 남지 않아요.
stakes-own-race = 이번 라운드는 0점이에요. 다음 라운드에는 참가할 수 있어요.
cancelled = 취소했어요. 바뀐 건 없어요.
question-answered = -# ✅ 처리했어요.
which-bare = 추측인가요? 게임을 골라 주세요.
which-only = 이 게임에 “{ $code }” 추측을 낼까요?
hint-costs-challenge = - 맞혀도 ‘친구의 문제’ 랭킹에는 들어가지 않아요.
which-secret = “{ $code }”: 내 정답인가요, 추측인가요?
which-secret-only = “{ $code }”: 내 정답으로 정할까요?
which-bare-private = 그 게임은 비공개라서 아직 추측하지 않았어요. 누르면 그 게임에 내요.
which-bare-secret = 이것은 정답으로 받지 않았어요.
seen-code = -# ⚠️ 여기에 쓰면 모두에게 보여요. `/추측` 명령어나 **추측하기** 버튼은 안 보여요.
seen-secret = ⚠️ 모두에게 보이는 메시지예요. 정답이었다면 다른 것으로 바꿔서 **정답 정하기**를 누르세요.
