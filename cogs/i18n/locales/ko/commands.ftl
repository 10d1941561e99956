# Discord's command menu. The English is in the commands' own docstrings.

option-board = 부문
option-boards = 판
option-channel = 채널
option-minutes = 제한시간
option-starts = 몇분뒤
option-rounds = 라운드
option-code = 답
option-guesses = 횟수
option-language = 언어
option-length = 자릿수
option-level = 난이도
option-mode = 모드
option-opponent = 상대
option-pace = 속도
option-period = 기간
option-player = 플레이어
option-rules = 규칙
option-solo = 혼자
option-timezone = 시간대

command-start = 시작
about-start = 게임을 시작해요. 봇이 정한 정답을 /추측 명령어로 맞혀 보세요
about-start-rules = 플레이할 규칙. 비워 두면 서버 기본 규칙
about-start-length = 자릿수. 어느 프리셋과도 맞지 않으면 랭크에서 제외돼요
about-start-guesses = 추측할 수 있는 횟수. 바꾸면 랭크 제외
about-start-solo = 채널의 게임과 별개로 혼자 비공개로 플레이
about-start-mode = 하드 또는 악마 모드. 비워 두면 일반

command-guess = 추측
about-guess = 정답을 추측하고 스트라이크와 볼을 확인해요
about-guess-code = 내 추측. 예: 9876, 빨노초파

command-board = 현황
about-board = 지금까지의 게임 진행을 나에게만 보여 줘요

command-giveup = 포기
about-giveup = 게임을 끝내고 정답을 보거나, 낸 문제를 취소해요

command-challenge = 출제
about-challenge = 내가 정답을 정하고 친구나 모두, 또는 봇이 맞혀요
about-challenge-opponent = 맞힐 사람. 비워 두면 모두. 봇도 고를 수 있어요
about-challenge-rules = 플레이할 규칙. 비워 두면 서버 기본 규칙
about-challenge-length = 정답의 자릿수
about-challenge-guesses = 추측할 수 있는 횟수
about-challenge-boards = '따로'를 고르면 각자 자기 판에서 3일 안에 풀어요

command-secret = 정답설정
about-secret = 출제나 대결에 쓸 정답을 정해요. 다른 사람에게는 보이지 않아요
about-secret-code = 상대가 맞힐 정답. 예: 9876, 빨노초파

command-duel = 대결
about-duel = 친구나 봇과 대결해요. 각자 정답을 정하고 번갈아 추측해요
about-duel-opponent = 친구와는 레이팅전, 봇과는 연습. 비워 두면 상대 모집
about-duel-rules = 플레이할 규칙. 비워 두면 서버 기본 규칙
about-duel-level = 봇과 대결할 때 봇의 실력
about-duel-pace = '느긋하게'를 고르면 차례 없이 3일 안에 각자 풀어요

command-daily = 오늘의문제
about-daily = 오늘의 문제를 비공개로 풀어요. 모두 같은 문제이고 도전은 하루 한 번이에요
about-daily-code = 내 추측. 예: 9876. 비워 두면 현황 보기

command-hint = 힌트
about-hint = 가장 좋은 다음 수와 그 이유를 봐요. 게임은 랭크에서 제외돼요

command-review = 복기
about-review = 지난 게임의 실력과 운, 더 좋았던 수를 살펴봐요

command-puzzle = 퍼즐
about-puzzle = 단서 몇 개로 하나뿐인 정답을 추리해요. 비공개이고 기회는 한 번이에요
about-puzzle-level = 문제의 난이도. 비워 두면 내 기록에 맞춰요
about-puzzle-rules = 플레이할 규칙. 비워 두면 서버 기본 규칙

command-leaderboard = 순위
about-leaderboard = 이 서버의 상위 플레이어와 내 순위를 봐요
about-leaderboard-board = 순위를 매길 기준. 비워 두면 한눈에 보기
about-leaderboard-period = 집계할 기간
about-leaderboard-rules = 평균 횟수를 볼 규칙

command-stats = 전적
about-stats = 나 또는 다른 사람의 게임 수, 승리, 연승, 트로피를 봐요
about-stats-player = 전적을 볼 사람. 비워 두면 나

command-unrank = 순위제외
about-unrank = 부정행위를 한 사람을 이 서버의 순위에서 빼거나 되돌려요
about-unrank-player = 빼거나 되돌릴 사람

command-settings = 설정
about-settings = 서버의 언어, 기본 규칙, 시간대, 요약 채널을 보거나 바꿔요
about-settings-language = 모두에게 보이는 메시지의 언어
about-settings-rules = 규칙을 고르지 않았을 때 쓸 규칙
about-settings-timezone = 하루, 한 주, 한 달이 바뀌는 기준. 나라나 도시를 입력하세요. 예: 서울
about-settings-channel = 오늘의 문제 요약을 매일 올릴 채널

command-privacy = 개인정보
about-privacy = 내 데이터를 받거나 삭제해요
command-export = 내보내기
about-export = 저장된 내 데이터를 모두 파일로 받아요
command-delete = 삭제
about-delete = 저장된 내 데이터를 모두 삭제해요. 먼저 확인을 거쳐요

command-help = 도움말
about-help = 1분 만에 규칙을 배우고 모든 명령어를 봐요

command-race = 레이스
about-race = 레이스를 시작해요. 모두가 같은 정답을 각자의 게임판에서 동시에 맞혀요
about-race-rounds = 문제 수. 비워 두면 3
about-race-minutes = 라운드당 제한 시간(분). 비워 두면 3
about-race-starts = 참가자를 모으도록 몇 분 뒤에 시작할지. 비워 두면 바로 시작
about-race-rules = 플레이할 규칙. 비워 두면 서버 기본 규칙

command-games = 내게임
about-games = 나를 기다리는 게임과 최근 결과를 봐요
