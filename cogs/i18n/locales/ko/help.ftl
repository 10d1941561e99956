help-example-last-wrong = 마지막만 틀림
help-page-strategy = 공략
strategy-opening =
    ### 첫 수
    제 추천은 { $guess }! 먼저 무엇이 들어 있는지 알아내고, 자리는 그다음에 찾아요.
    그 뒤로는 모든 줄에 맞는 답을 내 보세요. 다만 남은 후보가 서로 비슷하다면, 정답은 아니어도 후보를 가려 주는 **탐색용** 수가 더 나을 수 있어요.
strategy-count = 한 줄의 두 수를 더하고, 찾은 것이 무엇일지 생각해요.
strategy-hits = 그 줄의 스트라이크가 어느 자리일 수 있는지 따져요.
strategy-last = 다른 경우가 모두 지워지면 남은 하나가 답이에요.
strategy-compare = 비슷한 두 줄에서는 바뀐 부분이 결과의 차이를 만들어요.
strategy-suppose = 다른 방법이 없으면 하나를 가정하고, 어느 줄과 어긋나는지 봐요.
strategy-practice = 연습하려면 `/퍼즐`을 풀고 **풀이 보기**를 눌러 보세요.
