## The scoreboard

race-round = 🏁 레이스: { $round }/{ $rounds } 라운드
race-running = **참가**를 누르면 내 게임판이 열려요. 라운드 종료: { $when }
race-all-done = 모두 끝났어요. **참가**를 누르는 사람이 더 없으면 라운드가 일찍 끝나요: { $when }
race-paused = 정답: { $secret } · 다음 라운드: { $when }
race-round-over = { $round }, 정답: { $secret }
race-empty = 아직 참가자가 없어요.
race-more = …외 { $racers }명
race-legend =
    순위, 이번 라운드 추측 횟수, 점수
    ✏️ 도전 중 · ✅ 정답
    ❌ 실패 · 💤 불참
    맞히면 { $most }점, 틀릴 때마다 1점 감점

## The podium

race-over = 🏁 레이스 종료!
race-stopped = { $player } 님이 중단해서 기록에 남지 않아요.
race-unplayed = { $round }라운드에는 아무도 추측하지 않았어요.
race-last-secret = { $round }라운드 정답: { $secret }
race-places-legend =
    순위, 점수, 맞히는 데 걸린 시간
    동점이면 더 빠른 사람이 앞서요.
race-review-which = 어느 라운드를 복기할까요?
race-review-round = { $round }라운드

## A racer's board

cast-own-race = 레이스 { $round }라운드
race-board-ends = -# 라운드 마감: { $when }
race-board-closed = ⌛ 라운드가 끝났어요.
race-board-result = { $points ->
    [0] 이번 라운드는 점수가 없어요.
   *[other] 🎉 정답! **{ $points }**점을 얻었어요!
}
race-board-waits = { $solved ->
    [1] 라운드가 끝날 때까지 비밀로 해 주세요.
    *[0] 정답은 라운드가 끝나면 공개돼요.
    }
race-too-few = -# 개인 전적에는 들어가지만, 레이스 랭킹에는 3명 이상이 필요해요.
button-next_round = 다음으로
refusal-race_under_way = 이미 맞힌 사람이 있어서 이제 관리자만 중단할 수 있어요. 아무도 추측하지 않는 라운드가 나오면 저절로 끝나요.
race-lobby = 🏁 { $starter } 님이 레이스 참가자를 모으고 있어요
race-lobby-shape = 총 { $rounds }라운드, 라운드마다 { $minutes }분이에요.
race-lobby-starts = **참가**를 누르면 시작할 때 알려 드려요. 시작: { $when }
race-joined = ✅ 참가했어요. 첫 라운드는 기다려 드려요. 시작: { $when }
button-join = 참가
button-start_now = 지금 시작
refusal-race_not_begun = 레이스가 아직 시작되지 않았어요. 시작: { $until }
refusal-may_not_start = 레이스를 연 사람만 일찍 시작할 수 있어요. **참가**를 눌러 주세요.
refusal-starts_out_of_range = `몇분뒤`에는 1~{ $most }분을 넣어 주세요. 비워 두면 바로 시작해요.
