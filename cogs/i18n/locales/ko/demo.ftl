## What `codebreaker demo` itself says, apart from the bot

demo-player = 플레이어{ $number }
demo-guide = 데모 안내
demo-topic = 가상의 Discord, 진짜 봇
demo-welcome =
    ## 친구에게 문제 내기
    1. 아래에 `/출제` 입력 후 Enter를 누르면 봇이 DM을 보내요.
    2. `/디엠 4821` 입력으로 정답을 보내세요.
    3. 맨 위 **Viewing as**에서 플레이어2로 바꾸고, `1243`처럼 숫자만 입력해 보세요.

    혼자라면 `/시작` 다음에 숫자를 입력하세요. `/대결`, `/레이스`, `/도움말`도 있어요. `/빨리감기 1일`은 하루를 건너뛰어요.

    -# 데이터는 이 컴퓨터 밖으로 나가지 않고, 데모를 끝내면 사라져요.
demo-chat = 봇이 일반 채팅으로 봤어요. 추측할 수 있는 공개 게임이 있을 때 숫자만 입력하면 추측이 돼요. `/시작`부터 해 보세요. 정답은 `/디엠`으로 보내요.
demo-unknown-command = 그런 명령어는 없어요. 쓸 수 있는 명령어: { $commands }
demo-not-allowed = 서버 관리자용 명령어예요. 플레이어1로 바꿔 주세요.
demo-usage =
    이 명령어는 이렇게 써요:
    `{ $usage }`
demo-skip = 빨리감기
demo-skipped = ⏩ { $duration }을 건너뛰었어요.
demo-yes = 예
demo-no = 아니요
demo-skip-usage = { $most }일 이내로 입력해 주세요: `/빨리감기 5분`, `/빨리감기 2시간`, `/빨리감기 3일`
demo-minutes = { $count }분
demo-hours = { $count }시간
demo-days = { $count }일
demo-minutes-typed = 분
demo-hours-typed = 시간
demo-days-typed = 일
demo-dm = 디엠
demo-dm-text = 내용
demo-dm-about = 데모 전용: 봇에게 DM 보내기
demo-dm-how = 데모에서는 DM이 여기에 보여요. `/디엠 4821`처럼 답장하세요.
demo-dm-from = 📩 Codebreaker의 DM
demo-dm-to = 📤 내가 보낸 DM
