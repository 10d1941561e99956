## Leaderboards

ranking-wins = 승리
ranking-average = 평균 횟수
ranking-rating = 대결 레이팅
ranking-daily = 오늘의 문제
ranking-race = 레이스
period-all = 전체 기간
period-month = 이번 달
period-week = 이번 주
period-last-month = 지난달
period-last-week = 지난주
score-wins = { $ranked ->
    [0] 일반 { $others }승
   *[other] 랭크 { $ranked }승{ $others ->
        [0] {""}
       *[other] , 일반 { $others }승
    }
}
score-average = { $score } ({ $times }판 평균 { $average })
score-rating = { $rating } ({ $duels }판)
score-daily = { $times }일, 평균 { $average }회
score-race = 우승 { $won }회, 입상 { $podiums }회
rules-do-not-apply = -# 이 순위는 모든 규칙을 합산해요. 규칙별로 나뉘는 건 평균 횟수뿐이에요.
not-listed = { $player } 님은 이 순위에 없어요.
empty-wins = 아직 이긴 사람이 없어요. `/시작`으로 첫 승리를 차지해 보세요.
empty-average = 이 규칙으로 혼자 5판을 끝낸 사람이 아직 없어요. `/시작`에서 `혼자`를 선택하세요.
empty-rating = 아직 레이팅전을 한 사람이 없어요. `/대결`로 친구를 초대해 보세요.
empty-daily = 여기서 오늘의 문제를 푼 사람이 아직 없어요. `/오늘의문제`로 도전해 보세요.
empty-race = 3명 이상의 레이스에서 입상한 사람이 아직 없어요. `/레이스`로 시작해 보세요.
how-wins = 랭크 승리는 봇이 낸 문제를 자릿수나 횟수를 바꾸지 않고 힌트 없이 맞힌 거예요. 같으면 일반 승리(출제, 대결, 오늘의 문제 등)로 가려요.
how-average = 혼자 5판 이상 한 사람이 대상이고, 적을수록 좋아요. 운만으로 앞서지 않도록 모두에게 평범한 10판을 더해 계산해요. 실패, 포기, 힌트 사용은 제한 횟수+1회로 쳐요.
how-rating = { $period ->
    [all] 모두 1500점에서 시작해요. { provisional }
   *[other] 레이팅전에서 얻은 점수예요.
}
how-daily = 이 서버에서 푼 날이 많은 순서예요. 같으면 횟수가 적은 사람이 앞서요.
how-race = 우승 횟수, 그다음 입상(3위 이내) 횟수 순이에요. 3명 이상이 추측한 레이스만 집계해요.
provisional = “?”는 대결이 5판 미만인 임시 레이팅이에요.
unranked = { $player } 님을 이 서버의 순위에서 뺐어요. `/순위제외`를 다시 쓰면 되돌릴 수 있어요.
ranked-again = { $player } 님을 이 서버의 순위에 되돌렸어요.

## Statistics

stats-heading = 📊 { $player } 님의 전적
stats-empty = 여기서는 아직 전적이 없어요. `/시작`으로 한 판 해 보세요.
stats-games = 게임 수: **{ $games }**
stats-wins = 승리: **{ $wins }**{ $ranked ->
    [0] {""}
   *[other] {" "}(랭크 { $ranked }승)
}
stats-average = 혼자 맞히기까지 평균: **{ $average }**회
stats-streak = 연승: **{ $current }** (최고 { $best })
stats-daily = 여기서 푼 오늘의 문제: **{ $solved }**
stats-rating = 대결 레이팅: **{ $rating }** ({ $duels }판)
stats-races = 레이스: **{ $races }** (우승 { $won }{ $podiums ->
    [0] {""}
   *[other] , 입상 { $podiums }
})
stats-titles = 월간 타이틀: { $titles }개
stats-trophies = 🏺 젊음의 샘물 × **{ $trophies }**
stats-unranked = 관리자가 이 플레이어를 순위에서 제외했어요.
stats-spread = 맞히기까지의 횟수

## Settings

language-auto = 자동 (쓰는 사람에 맞춤)
settings =
    ⚙️ **서버 설정**
    언어: **{ $language }**
    기본 규칙: **{ $rules }**
    시간대: **{ $timezone }** (현재 { $time })
home = 일일 요약: <#{ $channel }> 채널에 올려요
home-none = 일일 요약: **꺼짐**. `채널`을 고르면 켜져요.
home-deleted = ⚠️ 그 채널이 없어져서 요약을 멈췄어요. 다른 `채널`을 골라 주세요.
home-forbidden = ⚠️ 그 채널에 글을 쓸 수 없어서 요약을 멈췄어요. 봇에게 채널 보기, 메시지 보내기, 링크 첨부 권한을 준 다음 `채널`을 다시 골라 주세요.
saved = ✅ 저장했어요.
how-to-change = 바꾸려면 `/설정`에서 해당 항목을 고르세요.

## Privacy

exported = 저장된 데이터는 이게 전부예요. 정답은 끝난 게임의 것만 들어 있어요. 모두 지우려면 `/개인정보 삭제`를 쓰세요.
sure-to-delete =
    ⚠️ **모든 서버에서 내 데이터를 삭제할까요?** 이름, 승리, 레이팅, 연속 기록, 오늘의 문제 기록이 영구히 사라지고, 진행 중인 게임은 포기 처리돼요. 다른 사람의 게임은 내 이름만 빠진 채 남아요.
    사본이 필요하면 먼저 `/개인정보 내보내기`를 쓰세요.
deleted = ✅ 데이터를 삭제했어요. 다시 플레이하면 처음부터 시작해요.

## Help

help-page-start = 게임 방법
help-page-rules = 규칙
help-page-games = 게임 종류
help-page-commands = 명령어
help-steps =
    1️⃣ **게임 열기**: **시작**을 누르거나 `/시작`을 입력하세요. { $shape }
    2️⃣ **추측**: `/추측 { $example }`처럼 입력하세요.
    3️⃣ **결과 읽기**: 각각 몇 개인지 알려 줘요.
help-glance = {""}
    정답이 { $secret }일 때:
    { $guess } → { $answer }

    0을 넣어 세 자리로 하려면:
    `/시작 규칙:숫자야구 3자리 (0–9)`
help-ways-to-play =
    - `/시작`: 채널의 모두가 함께 봇의 문제를 풀어요. `혼자`를 고르면 나만 해요.
    - `/출제`: 친구나 모두에게 내가 문제를 내요. `따로`를 고르면 각자 3일 안에 풀어요.
    - `/대결`: 두 사람이 각자 정답을 정하고 번갈아 추측해요. `느긋하게`를 고르면 3일 안에 각자 풀어요.
    - `/레이스`: 여럿이 같은 문제를 동시에 풀며 점수를 겨뤄요.
    - `/오늘의문제`: 하루 한 문제, 도전은 한 번. 연속 기록이 쌓여요.
    - `/퍼즐`: 주어진 단서로 정답을 추리해요.

    나를 기다리는 게임은 `/내게임`에 있어요. 막히면 `/힌트`를 쓰세요. 끝난 뒤에는 `/복기`로 더 좋았던 수를 볼 수 있어요.
help-rules =
    숨겨진 정답을 { $guesses }번 안에 맞혀 보세요.
    { $shape }
    추측할 때마다 각각 몇 개인지 알려 줘요:
help-secret = {""}
    정답이 { $secret }일 때:
help-example-1 = 맞는 건 { $first } 하나뿐
help-example-2 = 자리가 모두 다름
help-example-3 = { $one }, { $other } 자리가 바뀜
help-example-4 = 정답!
help-others = {""}
    색깔을 맞히는 규칙과 중복을 허용하는 규칙도 있어요. 음양 규칙에서는 양이 스트라이크, 음이 볼이에요. 색깔은 한글, 알파벳, 이모지로 입력할 수 있어요: `빨노초파`, `RYGB`, 🔴🟡🟢🔵
dm-help = 지금 여기서 답을 기다리는 게임은 없어요. **시작**을 눌러 봇과 플레이하거나 `/오늘의문제`에 도전해 보세요.
    - 서버의 게임은 그 채널에서 해요. 서버에서는 `/출제`로 친구에게 문제를 낼 수 있어요.
    - 명령어는 `/`를 입력하면 나오는 메뉴에서 고르세요. 규칙은 `/도움말`에 있어요.

## The recap and the welcome

recap-heading = ### 📅 { $day } 오늘의 문제
recap-cracked = { $players }명 중 **{ $solved }**명이 맞혔어요.
recap-streak = 🔥 이 서버는 **{ $days }**일 연속
welcome-short = 숫자야구를 하려면 **Start**를 누르거나 `/시작`을 입력하세요.
empty-period = 이 기간의 순위에는 아무도 없어요.
home-refused = ⚠️ Discord가 지난 요약을 거부해서 멈췄어요. 채널을 다시 고르면 재개돼요.
recap-playing = ✏️ 도전 중
recap-champions = { $month } 챔피언
welcome =
    👋 숫자야구와 마스터마인드를 할 수 있는 봇이에요. **시작**을 누르거나 `/시작`을 입력한 다음 `/추측 1243`을 해 보세요. 여럿이라면 `/레이스`를 추천해요. 규칙은 `/도움말`에 있어요.
    -# 서버 관리자는 `/설정`에서 날짜가 바뀌는 기준인 `시간대`와 일일 요약을 올릴 `채널`을 정할 수 있어요.
ranking-challenges = 친구의 문제
score-challenges = { $times }문제, 평균 { $average }회
empty-challenges = 친구의 문제를 푼 사람이 아직 없어요. `/출제`로 문제를 내 보세요.
how-challenges = 푼 문제가 많은 순서예요(같은 출제자는 하루에 한 문제). 같으면 횟수가 적은 사람이 앞서요.
overview = 순위표
head-to-head = ⚔️ 상대 전적: { $one } **{ $won } – { $lost }** { $other }{ $drawn ->
    [0] {""}
   *[other] , { $drawn }무
}
stats-daily-streak = 오늘의 문제 연속: **{ $current }**일 (최고 { $best })
stats-secrets = 낸 문제: **{ $secrets }**개 (방어 { $held }개)
stats-secrets-cracked = ↳ 풀리기까지 평균 { $average }회
stats-puzzles =
    푼 퍼즐: **{ $solved }**
    퍼즐 연속 정답: **{ $current }** (최고 { $best })
recap-in = ✅ { $guesses }번 만에
recap-missed = ❌ 실패
recap-row = **{ $heading }**: { $names }
button-recap_here = 요약을 여기에
button-usual_zone = 한국 시간으로
help-privacy = -# [개인정보 처리방침]({ $link })
