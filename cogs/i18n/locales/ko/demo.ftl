## What `codebreaker demo` itself says, apart from the bot

demo-player = 플레이어{ $number }
demo-guide = 데모 안내
demo-topic = 가상의 Discord, 진짜 봇
demo-welcome =
    ## 숫자야구 한 판!
    아래에 `/시작` 입력 후 Enter를 누르세요. 이어서 `/추측 1243`도 해 보세요.
    - **혼자서 세 명 역할을 해요.** 맨 위 **Viewing as**에서 바꿀 수 있어요.
    - `/출제 @플레이어2`: 내가 문제를 내요. 데모에는 DM이 없으니 **정답 정하기**를 누르세요.
    - `/대결 @플레이어2` 또는 `/대결 @Codebreaker`: 서로의 정답을 번갈아 추측해요.
    - `/레이스`: 제한 시간 안에 모두 같은 정답을 맞혀요. `/빨리감기`로 1분, `/빨리감기 60`으로 1시간을 건너뛰어요.
    - `/시작 색깔야구`는 색깔 맞히기예요. `/힌트`, `/오늘의문제`, `/순위`, `/도움말`도 있어요.

    -# 데이터는 이 컴퓨터 밖으로 나가지 않고, 데모를 끝내면 사라져요.
demo-chat = 봇은 채팅이 아니라 명령어만 읽어요. `/시작` 다음에 `/추측 1243`을 입력해 보세요.
demo-unknown-command = 그런 명령어는 없어요. 쓸 수 있는 명령어: { $commands }
demo-not-allowed = 서버 관리자용 명령어예요. 플레이어1로 바꿔 주세요.
demo-usage =
    이 명령어는 이렇게 써요:
    `{ $usage }`
demo-skip = 빨리감기
demo-skipped = ⏩ { $minutes }분을 건너뛰었어요.
demo-yes = 예
demo-no = 아니요
