## Options

boards-shared = 공유: 모두가 한 판에서
boards-separate = 따로: 각자 자기 판에서, 3일 안에
pace-live = 실시간: 지금 번갈아 가며
pace-slow = 느긋하게: 3일 안에 각자

## A challenge on separate boards

group-heading = 🔐 { $setter } 님이 모두에게 낸 문제
group-running = 편할 때 **도전**을 눌러 내 판에서 풀어 보세요. 마감: { $when }
group-empty = 아직 끝낸 사람이 없어요.
group-row = { $guesses ->
    [0] ❌ { $player }
   *[other] ✅ { $player } · { $guesses }번
}
group-over = 🔓 { $setter } 님 문제의 결과
group-result = { $tried ->
    [0] { $setter } 님, 이번에는 도전한 사람이 없어요.
   *[other] { $setter } 님, { $tried }명 중 **{ $cracked }**명이 맞혔어요.
}
opening-group_challenge = 🔐 모두를 위한 문제
title-group_challenge = { $role ->
    [starter] 내가 낸 문제(따로)
    *[other] { $opponent } 님의 문제(따로)
    }
stakes-group_challenge = 모두의 도전이 끝나고 정답이 공개돼요.
your-secret-ended = -# { $setter } 님이 낸 문제였어요.

## A slow duel

slow-choosing = 🐢 { $starter } 님이 { $opponent } 님과의 느긋한 대결에 쓸 정답을 정하고 있어요.
slow-invitation = 🐢 { $opponent } 님, { $starter } 님이 느긋한 대결을 신청했어요! 3일 안에 편할 때 각자 상대의 정답을 풀고, 더 적게 추측한 쪽이 이겨요.
slow-accepted = 🐢 { $opponent } 님이 { $starter } 님과의 느긋한 대결을 수락했어요.
slow-heading = 🐢 느긋한 대결: { $one } 대 { $other }
slow-running = 아직 안 끝냈다면 **도전**을 눌러 내 판을 여세요. 둘 다 끝내면 결과가 나와요. 마감: { $when }
slow-over = 🐢 대결 결과: { $one } 대 { $other }
slow-unplayed = 둘 다 추측하지 않아서 기록에 남지 않아요.
slow-lapsed = ⌛ { $one } 님과 { $other } 님의 느긋한 대결은 시작되지 않아서 기록에 남지 않아요.
title-slow_duel = { $opponent } 님과의 느긋한 대결
stakes-slow_duel = 상대가 이기게 돼요.

## One's own board

opening-own_board = 🎯 내 판
title-own_board = 내 판
own-board-ends = -# 마감: { $when }
own-board-waits-group_challenge = 정답은 마감 후에 공개돼요. 그때까지 비밀로 해 주세요.
own-board-waits-slow_duel = 둘 다 끝내면 대결 채널과 `/내게임`에 결과가 나와요.
stakes-own-slow_duel = 못 맞힌 것으로 치고, 다시 도전할 수 없어요.
stakes-own-group_challenge = { stakes-own-slow_duel }
cannot-post-later = -# 여기서는 봇이 먼저 글을 올릴 수 없어요. 결과는 `/내게임`에서 확인하세요.

## One's own games

games-open = 진행 중
games-over = 내 결과
games-more = …외 { $games }개
games-none = 여기에 진행 중인 게임이 없어요.
dm-waiting = 진행 중인 게임이에요. 이어서 할 게임을 고르세요.

## Buttons and refusals

button-play = 도전
button-end = 마감하기
button-confirm_end = { button-end }
button-everyone = 모두 보기
button-result = 결과
button-start_slow = 느긋한 대결로 신청
button-start_separate = 따로 푸는 문제로 내기
refusal-board_done = 그 게임의 내 판은 이미 끝났어요. `/내게임`에서 볼 수 있어요.
refusal-game_full = 이 게임은 정원이 찼어요(최대 { $limit }명).
refusal-too_many_games = 느긋한 대결과 지목 출제는 동시에 { $limit }개까지예요. `/내게임`에서 확인하세요.
refusal-slow_needs_person = 느긋한 대결은 친구를 지목해야 해요. `상대`를 골라 주세요.
refusal-separate_takes_no_opponent = 따로 푸는 문제는 모두를 위한 거예요. `상대`를 비워 두세요. 한 친구에게 내려면 `판`을 비워 두세요.
in-the-way-group = { $where }에 따로 푸는 문제가 이미 있어요. 마감을 기다리거나 직접 마감하세요.
in-the-way-notice = { in-the-way-group }
in-the-way-slow_duel = { $where }에 두 사람의 느긋한 대결이 이미 있어요.
group-ended-by = { $player } 님이 일찍 끝냈어요. 못 끝낸 판은 패배가 아니에요.
group-time-up = 마감 시간이 됐어요.
slow-ran-out = ⌛ { $player } 님은 끝내기 전에 시간이 다 됐어요.
now-slow = -# 한 명이 자리에 없어서 느긋한 대결로 바뀌었어요.
own-board-closed = ⌛ 다 풀기 전에 게임이 끝났어요.
games-yours = 내 차례
games-anyones = 참여할 수 있어요
games-others = 상대 차례
games-until = { $status }, { $when }까지
games-won = 🏆 승리
games-lost = 승리 못 함
games-drawn = 무승부
games-cracked = 정답이 풀렸어요
games-held = 정답을 지켰어요
games-uncounted = 승패 없음
games-called_off = 취소됨
games-guesses = 추측 { $guesses }회
games-no-older = 더 이상 없어요.
button-older = 이전 기록
button-newer = 최근 기록
dm-not-played = 지금 여기서 답을 받을 수 있는 게임이 없어서 아무것도 입력하지 않았어요. 게임을 열어 무엇이 필요한지 확인해 보세요.
end-for-everyone = 모두의 것: { $game }
