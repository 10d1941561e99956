## The code

refusal-too_long = { $limit }자를 넘었어요. 더 짧게 다시 입력해 주세요.
refusal-wrong_length = 길이가 맞지 않아요 (입력: { $found }개). { $rules }
    다시 입력해 주세요.
refusal-unknown_symbol = 이 게임에서 쓸 수 없는 글자예요: “{ $symbol }”. { $rules }
    다시 입력해 주세요.
refusal-no_zero = 이 게임은 1–9만 써서 **0**이 없어요. 다시 입력해 주세요. 0을 넣고 싶다면 다음 게임에서 “{ $length ->
    [3] { rules-hitblow }
   *[other] { rules-bulls }
}” 규칙을 고르세요.
refusal-repeated_symbol = 겹치는 숫자가 있어요: **{ $symbol }**. 이 게임에서는 숫자가 모두 달라야 해요. 다시 입력해 주세요.
refusal-already_guessed = `{ $code }`: { $turn }회차에 이미 나온 추측이에요(**{ feedback }**). 기회는 줄지 않았으니 다른 답을 내 보세요.
refusal-breaks_clue = 하드 모드: { $turn }번째 추측 `{ $clue }`의 결과(**{ feedback }**) 때문에 `{ $code }` 쪽은 정답일 수 없어요. 모든 단서에 맞는 답을 내 주세요.
refusal-contradiction = { $turn }번째 추측 `{ $code }`의 결과에 맞는 정답이 없어요. `/포기`로 게임을 끝내 주세요.

## The moment

refusal-no_game = 여기에는 아직 게임이 없어요. **시작**을 누르거나 `/시작`을 입력하세요.
refusal-game_over = 그 게임은 끝났고, 기회는 줄지 않았어요. `/현황`으로 결과를 보거나 **시작**을 눌러 새로 시작하세요.
refusal-game_elsewhere = 그 게임은 { $where }에 있어요. 거기서 이어 하거나 끝내 주세요. 여기서 새로 하려면 `/시작`을 쓰세요.
refusal-not_started = 정답이 아직 정해지지 않아 게임이 시작되지 않았어요. 게임판이 나오면 추측해 주세요.
refusal-still_running = 정답이 드러날 수 있어요. 게임이 끝난 뒤에 다시 해 주세요.
refusal-lapsed = 그 게임은 시작 전에 기한이 지났거나 취소됐어요. `/출제`나 `/대결`로 다시 시작하세요.
refusal-not_accepted = 상대가 아직 수락하지 않았어요. 수락한 뒤에 정답을 보내 주세요.
refusal-not_your_turn = 지금은 상대 차례예요. 상대의 기한: { $until }. 기한이 지나면 게임판의 **시간승 선언**을 누를 수 있어요.
refusal-too_soon = 다른 사람에게도 기회를 주세요. 누군가 추측한 뒤나 { $until }에 다시 추측할 수 있어요.
refusal-claim_too_early = 상대의 시간이 아직 남았어요. { $until }에 시간승을 선언할 수 있어요.
refusal-already_accepted = 이미 성사된 대결이에요. `/대결`로 새로 신청하거나, 내 대결이라면 `/현황`으로 확인하세요.
refusal-no_secret_wanted = 정답을 기다리는 게임이 없어요. `/현황`으로 상황을 보거나 `/출제`로 문제를 내 보세요.
refusal-nothing_to_review = 아직 복기할 내 추측이 없어요. 한 판 한 뒤에 `/복기`를 쓰세요.
private-game-elsewhere = 하던 게임이 { $where }에 있어서 방금 입력은 반영하지 않았어요. **추측하기**를 누르면 여기서 이어 할 수 있어요.
refusal-secret_in_play = 이미 게임이 시작돼서 정답을 바꿀 수 없어요. 진행은 `/현황`으로 볼 수 있어요.
refusal-newer_game = 그 게임은 끝났고 새 게임이 시작됐어요. `/현황`으로 확인하세요.
refusal-already_shared = 이미 공유했어요.
refusal-between_rounds = 그 라운드는 끝났어요. 다음 라운드가 열리면 **참가**를 누르세요.
refusal-round_done = 이번 라운드는 이미 마쳤어요. 끝나는 시간은 점수판에 나와 있어요.

## The person

refusal-not_your_game = 다른 사람의 게임이에요. `/시작`으로 내 게임을 열거나(채널이 사용 중이면 `혼자` 선택) `/대결`로 친구와 겨뤄 보세요.
refusal-not_invited = 초대받은 사람만 응답할 수 있어요. 응답을 기다리거나 `/대결` 또는 `/시작`으로 게임을 열어 보세요.
refusal-own_secret = 내가 낸 문제는 맞힐 수 없어요. 진행은 `/현황`으로 볼 수 있어요.
refusal-claim_on_own_turn = 지금은 내 차례라 시간승을 선언할 수 없어요. **추측하기**를 누르세요.
refusal-may_not_end = 게임을 시작한 사람, 지목된 상대, 관리자만 모두의 게임을 끝낼 수 있어요.
refusal-no_hints = 레이팅전, 느긋한 대결, 따로 푸는 문제, 레이스, 퍼즐, 오늘의 문제에서는 힌트를 쓸 수 없어요.
refusal-starter_hints = 힌트를 쓰면 모두가 랭크에서 제외되기 때문에 시작한 사람만 쓸 수 있어요. 끝난 뒤에 `/복기`를 써 보세요.
refusal-against_oneself = 자기 자신과는 할 수 없어요. 친구나 저를 골라 주세요.
refusal-against_other_bot = 다른 봇과는 할 수 없어요. 친구나 저를 골라 주세요.
refusal-opponent_gone = 상대가 데이터를 삭제했어요. `/대결`이나 `/출제`로 다른 사람을 초대하세요.
refusal-level_needs_bot = `난이도`는 봇과 대결할 때만 쓸 수 있어요. 상대로 봇을 고르거나, 친구와 대결한다면 비워 두세요.
refusal-needs_manage_server = 설정에는 서버 관리하기 권한이 필요해요. 권한이 있는 사람에게 부탁하세요.
refusal-needs_moderator = 메시지 관리 권한이 필요해요. 관리자에게 부탁하세요.
refusal-needs_server = 이 DM에는 다른 사람이 없으니 서버에서 해 주세요. 여기서는 `/시작`으로 플레이하거나 저를 상대로 고를 수 있어요.

## The options

refusal-out_of_range = `자릿수`는 3~6, `횟수`는 1~30 중에서 골라 주세요.
refusal-unknown_timezone = 어느 시간대인지 모르겠어요: “{ $zone }”. “한국”처럼 나라 이름을 입력하고 목록에서 고르거나, `UTC+9`처럼 시차를 입력해 주세요.
refusal-may_not_post = <#{ $channel }> 채널에 글을 쓸 수 없어서 설정을 바꾸지 않았어요. 봇에게 채널 보기, 메시지 보내기, 링크 첨부 권한을 주거나 다른 채널을 골라 주세요.

## The bot

refusal-slow_down = 명령어를 너무 빨리 보내서 실행하지 않았어요. { $until }에 다시 해 주세요.
refusal-engine_busy = 지금은 바빠서 계산할 수 없어요. 바뀐 건 없으니 잠시 후 다시 해 주세요.
refusal-restarting = 재시작 중이라 실행하지 않았어요. 게임은 저장되어 있으니 잠시 후 다시 해 주세요.
refusal-out_of_date = 알 수 없는 버튼이나 명령어예요. Discord 앱을 다시 켜거나 `/도움말`을 보세요.
command-left-over = 다른 프로그램이 남긴 명령어라서 실행할 수 없어요. 봇 운영자가 지울 수 있어요. 쓸 수 있는 명령어는 `/도움말`을 보세요.
refusal-not_allowed = 여기서는 그 명령어를 쓸 수 없어요.
refusal-question_expired = 응답 시간이 지나서 바뀐 건 없어요. 명령어를 다시 써 주세요.
storage-failed = 지금 데이터베이스를 쓸 수 없어서 반영되지 않았을 수 있어요. 잠시 후 `/현황`을 확인하고 다시 해 주세요.
our-fault = 봇에 문제가 생겼어요. `/현황`을 확인하고 다시 해 주세요. 계속 그러면 봇 운영자에게 알려 주세요.
refusal-needs_bot = 이 서버에는 명령어만 있고 봇이 없어서 글을 올릴 수 없어요. 초대 링크로 봇을 추가한 뒤 채널을 다시 골라 주세요.
refusal-already_tried = 이 문제는 이미 도전했어요. 데이터를 지워도 다시 도전할 수는 없어요.
refusal-others_game = 여기 게임은 { $players } 님의 것이에요. **시작**을 누르면 새로 할 수 있어요.
answer-dropped = 연결이 끊겨서 방금 메시지가 안 보일 수 있어요. 기록은 그대로이니 `/현황`에서 확인하세요.

## Another game is in the way

in-the-way-channel = 여기서는 아래 게임이 진행 중이에요. 다른 채널에서 시작하거나 `/시작`에서 `혼자`를 선택하세요.
in-the-way-personal = 이미 { $where }에서 하던 게임이 있어요. 마저 끝내거나 **포기**를 누르세요.
in-the-way-daily = 오늘의 문제를 아직 풀고 있어요. 먼저 끝내 주세요.
in-the-way-challenger = 그 사람에게는 이미 { $where }에서 문제를 냈어요. 끝나기를 기다리거나 **포기**를 누르세요.
in-the-way-challenged = 그 사람에게 { $where }에서 낸 문제가 아직 남아 있어요.
refusal-not_your_question = 다른 사람에게 묻는 질문이에요.
refusal-notes_too_long = 메모는 { $limit }자까지라서 추측하지 않았어요. 줄여서 다시 해 보세요.
refusal-several_secrets = 다른 곳에서 여러 게임이 정답을 기다리고 있어요. DM으로 보내거나 그 게임의 채널에서 정해 주세요.
in-the-way-open_challenge = 모두에게 낸 문제가 아직 진행 중이에요(아래). 새로 내려면 먼저 **{ button-give_up }** 버튼을 누르세요.
