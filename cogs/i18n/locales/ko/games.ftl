# A particle depends on the sound before it, so none that varies follows a code or a bare name.

## Rule sets and other choices

rules-1a2b = 숫자야구 4자리 (1–9)
rules-bulls = 숫자야구 4자리 (0–9)
rules-baseball = 숫자야구 3자리 (1–9)
rules-hitblow = 숫자야구 3자리 (0–9)
rules-mastermind = 마스터마인드 (0–9, 중복 허용)
rules-yinyang = 음양 (0–9, 중복 허용)
rules-rygb = 쉬운 색깔야구 (4색)
rules-pegs = 색깔야구 (6색)
rules-super = 슈퍼 색깔야구 (8색)
mode-normal = 일반
mode-hard = 하드: 모든 단서에 맞는 추측만 가능
mode-evil = 악마: 정답이 추측을 피해 도망 다님
level-easy = 쉬움
level-normal = 보통
level-perfect = 최강

## Codes and feedback

feedback = { feedback-short }
# For a board's rows, which have room for five letters.
feedback-short = { $notation ->
    [yinyang] { $hits }양{ $pseudo_hits }음
   *[other] { $hits ->
        [0] { $pseudo_hits ->
            [0] 아웃
           *[other] 0S { $pseudo_hits }B
        }
       *[other] { $hits }S { $pseudo_hits }B
    }
}
legend-ab =
    S 스트라이크: 숫자와 자리 모두 맞음
    B 볼: 숫자는 맞고 자리가 다름
    아웃: 맞는 숫자가 없음
legend-yinyang =
    양: 숫자와 자리 모두 맞음
    음: 숫자는 맞고 자리가 다름
legend-hits =
    S 스트라이크: 자리까지 맞음
    B 볼: 들어 있지만 자리가 다름
    아웃: 맞는 것이 없음
shape-different = 정답은 { $alphabet } 중 서로 다른 숫자 { $length }개예요.
shape-repeating = 정답은 { $alphabet } 중 숫자 { $length }개이고, 중복될 수 있어요.
shape-colours =
    정답은 다음 색 중 { $length }개이고, 중복될 수 있어요:
    { $alphabet }
colour = { $letter }{ $letter ->
    [R] 빨
    [Y] 노
    [G] 초
    [B] 파
    [O] 주
    [P] 보
    [W] 흰
   *[K] 검
}

## People

everyone = 모두
erased-player = (삭제됨)
list-separator = {", "}
name-separator = {", "}
someone = 어느 플레이어
here = 여기
in-channel = <#{ $channel }> 채널
in-dm = 봇과의 DM
in-private-chat = 다른 채팅방

## Before play

invitation = ⚔️ { $opponent } 님, { $starter } 님이 대결을 신청했어요! 각자 정답을 정하고 번갈아 상대의 정답을 추측해요.
open-invitation = ⚔️ { $starter } 님이 대결 상대를 찾고 있어요! 먼저 **수락**을 누른 사람과 겨뤄요. 각자 정답을 정하고 번갈아 상대의 정답을 추측해요.
invitation-spent = ⚔️ { $starter } 님이 대결을 신청했어요.
called-off-by = { $player } 님이 시작 전에 게임을 취소했어요.
secret-request-spent = -# 🔐 <#{ $channel }> 채널의 게임에는 이제 정답을 보내지 않아도 돼요.
declined = { $player } 님이 대결을 거절했어요. `/대결`로 다시 신청할 수 있어요.
withdrawn = { $player } 님이 신청을 취소했어요. `/대결`로 다시 신청할 수 있어요.
duel-is-on = ⚔️ { $starter } 님과 { $opponent } 님의 대결이 성사됐어요.
choosing = 🔐 { $setter } 님이 문제를 내고 있어요. 도전: { $guesser }
how-to-set = { $setters } 님: 정답을 봇에게 DM으로 보내거나, **정답 정하기** 또는 **자동 선택**을 누르세요.
how-to-set-by-form = { $setters } 님: **정답 정하기** 또는 **자동 선택**을 누르세요. 입력한 내용은 다른 사람에게 보이지 않아요.
lapses = -# 응답 기한: { $when }
called-off = ⌛ { $starter } 님이 연 게임이 취소됐어요.
secret-request = 🔐 **여기에 정답을 답장으로 보내 주세요.**
    { $game } (<#{ $channel }>)
    { $shape }
    `{ $example }`처럼 정답만 보내세요.
dms-closed = DM을 보낼 수 없어요. DM을 막아 두셨을 수도 있어요. 대신 **정답 정하기**를 누르세요. 입력한 내용은 다른 사람에게 보이지 않아요.
secret-set = ✅ 정답을 정했어요: { $secret }
secret-awaits-other = 상대도 정답을 정하면 대결이 시작돼요.
back-to-game = 게임으로 돌아가기: { $link }
gave-way = -# 멈춰 있던 이전 게임은 끝났어요. 정답: { $secret }

## In play

opening-shared = 🎯 다 같이 맞혀 보세요!
opening-solo = 🎯 정답을 맞혀 보세요!
opening-challenge = 🎯 문제가 나왔어요!
opening-duel = ⚔️ 대결 시작!
opening-daily = 📅 오늘의 문제
opening-own-race = 🏁 출발!
shown-elsewhere = 처리했어요. { $where }에 알렸어요.
game-is-newer = 그 게임은 끝났어요. 지금 진행 중인 게임은 이거예요:
explain-hard = 하드 모드: 지금까지 나온 모든 단서에 맞는 추측만 할 수 있어요.
explain-evil = 악마 모드: 정답을 계속 몰래 바꾸지만, 거짓말은 하지 않아요.
how-to-guess = `/추측 { $example }`(`/guess`)처럼 입력하거나 **추측하기**를 누르세요.
your-challenge = { $player } 님에게 낸 문제예요.
your-turn = { $player } 님 차례예요. 기한: { $deadline }
last-chance = 상대가 정답을 맞혔어요! 이번에 맞히면 무승부예요.
cast-solo = 혼자 하기: { $guesser }
cast-challenge = 출제: { $setter }, 도전: { $guesser }
cast-daily = 오늘의 문제 { $day }
guesses-left = { $left ->
    [1] **마지막 기회!**
   *[other] 남은 기회 **{ $left }**번
}
cracked = **정답!**
tag-hard = 하드 모드
tag-evil = 악마 모드
tag-custom = 사용자 설정
tag-hinted = 💡 힌트 사용
tag-unranked = 랭크 제외
tag-rated = 레이팅전
tag-unrated = 친선전

## Endings

won = 🎉 { $winner } 님이 { $turns }번 만에 맞혔어요!
duel-won = 🏆 { $winner } 님 승리!{ $ending ->
    [gave_up] {" "}{ $loser } 님이 포기했어요.
    [claimed] {" "}{ $loser } 님이 시간을 넘겼어요.
   *[played_out] {""}
}
drawn = 🤝 무승부예요.
unrated-too-many = -# 같은 상대와의 레이팅전은 하루 5판까지라 이번 판은 반영되지 않아요.
ended-played_out = 💥 **기회를 다 썼어요.** 이번에는 맞히지 못했네요.
ended-gave_up = 🏳️ { $player } 님이 포기했어요.
ended-abandoned = 💤 **시간이 지나 게임이 도중에 끝났어요.**
trophy-won = 🏺 모두 양! ‘젊음의 샘물’ 트로피를 얻었어요. `/전적`에서 볼 수 있어요.
secret-was = { $kind ->
    [duel] 상대의 정답:
    [slow_duel] 상대의 정답:
   *[other] 정답:
} { $secret }
rating-change = { $rating } ({ $change })
rating-change-provisional = { $rating }? ({ $change }, 임시)

## The daily

daily-done = 오늘의 문제는 이미 도전해서, 방금 추측은 반영하지 않았어요.
daily-is-new = 날짜가 바뀌어 새 문제가 나왔어요! 지난 문제에 대한 추측일 수도 있어서 방금 추측은 반영하지 않았어요.
daily-others = 다른 사람들의 결과
daily-streak = 🔥 { $current }일 연속 (최고 { $best }일)
daily-next = 다음 문제: { $when }
daily-ready = 새 문제가 나와 있어요. `/오늘의문제`로 도전해 보세요.
grid-heading =
    📅 { $player }
    오늘의 문제 { $day } · **{ $score }**
grid-invitation = -# 🟩 S · 🟨 B · `/오늘의문제`(`/daily`)로 도전해 보세요

## Buttons and forms

button-start = 시작
button-guess = 추측하기
button-give_up = 포기
button-confirm_give_up = 포기하기
button-again = 한 판 더
button-secret = 정답 정하기
button-accept = 수락
button-decline = 거절
button-claim = 시간승 선언
button-review = 복기
button-share_review = 공유
button-share_grid = 공유
button-previous = 이전
button-next = 다음
button-delete = 삭제
button-cancel = 취소
button-pick = 자동 선택
button-change_secret = 정답 바꾸기
button-play_race = 참가
button-places = 전체 순위
button-play_daily = 도전하기
button-recap_off = 요약 끄기
button-choose_guess = 추측하기
button-choose_hint = 힌트
button-choose_board = 현황
button-open = { button-choose_board }
button-choose_give_up = 포기
form-guess = 추측하기
form-secret = 정답 정하기
form-field = 답
form-too-late = 입력 창을 제때 열지 못했어요. 버튼을 다시 눌러 주세요.
daily-counts-there = -# 기록은 지난번에 오늘의 문제를 푼 서버에 남아요.
channel-gone = 그 게임의 채널이 없어져서 승패 없이 끝냈어요.
duel-unplayed = ⌛ { $player } 님이 한 번도 추측하지 않아 이 대결은 기록되지 않아요.
duel-lapsed = ⌛ { $player } 님의 정답이 제시간에 오지 않아 대결이 취소됐어요.
how-to-guess-by-form = **추측하기**를 눌러 참여하세요.
forced-private = 여기서는 제 답이 본인에게만 보여서 게임을 취소했어요. 함께 하려면 ‘외부 앱 사용’과 ‘링크 첨부’ 권한이 필요해요.
button-start_solo = 혼자 하기
folded = { $guesser } 대 { $setter }
how-to-guess-bare = `{ $example }`처럼 바로 입력하거나 **추측하기**를 누르세요.
start-with = 첫 추측 { $code }, 바로 시작
challenge-opened = 🔐 { $setter } 님이 문제를 냈어요.
no-secret-came = ⌛ { $starter } 님의 정답이 제시간에 오지 않아 게임이 취소됐어요.
told-by-dm = -# { $gone ->
    [1] 이 게임의 채널이 없어져서 여기로 알려 드려요.
    *[0] { $where }에 올릴 수 없어서 여기로 알려 드려요.
    }
called-off-by-erasing = 한 참가자가 데이터를 삭제해서 이 게임은 승패 없이 취소됐어요.
ended-stopped = 🛑 관리자 { $player } 님이 게임을 끝냈어요. 승패는 없어요.
ended-by-setter = 🛑 문제를 낸 { $player } 님이 끝냈어요. 승패는 없어요.
tag-restored = 백업에서 복원됨(기록 제외)
daily-streak-lost = 지금은 연속 기록이 없어요 (최고 { $best }일)
daily-left = -# 지난번 오늘의 문제는 시간이 다 됐어요. 정답: { $secret }
cast-shared = 채널 게임
reminder = ⏰ **아직 기다리고 있어요.** 마감: { $when }
turns-slow = -# 한 명이 자리에 없으면 { $when }에 느긋한 대결로 바뀌어 며칠 동안 기다려요.
secret-request-done = -# 🔐 <#{ $channel }> 게임의 정답을 정했어요.
form-notes = 내 메모(선택)
form-notes-about = 나만 볼 수 있고 게임이 끝나면 지워져요. 최대 { $most }자.
title-open-duel = 내 공개 대결
choosing-for-separate-boards = 🔐 { $setter } 님이 문제를 내고 있어요. 각자 자기만 보는 판에서 따로 풀어요.
daily-is-yesterdays = -# 아직 어제 문제예요. 다 풀거나 시간이 끝나면({ $when }) 오늘 문제를 풀 수 있어요.
notes-saved = 📝 메모를 저장했어요. 추측은 입력하지 않았어요.
