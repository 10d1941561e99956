# Discord's command menu. The English is in the commands' own docstrings.

option-board = 類別
option-boards = 盤面
option-channel = 頻道
option-minutes = 分鐘
option-starts = 幾分鐘後
option-rounds = 回合
option-code = 答案
option-guesses = 次數
option-language = 語言
option-length = 長度
option-level = 難度
option-mode = 模式
option-opponent = 對手
option-pace = 節奏
option-period = 期間
option-player = 玩家
option-rules = 規則
option-solo = 單人
option-timezone = 時區

command-start = 開始
about-start = 開一局：我出謎底，你用「/猜」來破解
about-start-rules = 要玩哪一種。不填就用伺服器的預設規則
about-start-length = 謎底的長度。改了之後若不符合任何預設規則，就不計排名
about-start-guesses = 最多可以猜幾次。更改後不計排名
about-start-solo = 私下一個人玩，不影響頻道裡的遊戲
about-start-mode = 困難或魔王模式。不填就是一般

command-guess = 猜
about-guess = 猜一次謎底，看看有多接近
about-guess-code = 你猜的答案，例如 9876 或紅黃綠藍

command-board = 盤面
about-board = 查看目前的盤面，只有你看得到

command-giveup = 放棄
about-giveup = 結束這局並公布謎底，或撤回你出的題

command-challenge = 出題
about-challenge = 由你出謎底，讓朋友、大家或是我來猜
about-challenge-opponent = 誰來猜。不填就是大家，也可以選我
about-challenge-rules = 要玩哪一種。不填就用伺服器的預設規則
about-challenge-length = 謎底有幾位
about-challenge-guesses = 最多可以猜幾次
about-challenge-boards = 選「各猜各的」，每個人都有自己的盤面，三天內猜完即可

command-secret = 謎底
about-secret = 為出題或對戰設定謎底，別人看不到
about-secret-code = 要給別人猜的謎底，例如 9876 或紅黃綠藍

command-duel = 對戰
about-duel = 和朋友或我對戰：各出一個謎底輪流猜，看誰先猜中
about-duel-opponent = 選朋友會計積分，選我可以練習。不填就開放給任何人
about-duel-rules = 要玩哪一種。不填就用伺服器的預設規則
about-duel-level = 想和我對戰時，我的實力
about-duel-pace = 選「慢慢來」就不用輪流，三天內各自猜完即可

command-daily = 每日一題
about-daily = 私下挑戰今天的題目。大家同一題，每人只能玩一局
about-daily-code = 你猜的答案，例如 9876。不填就顯示你的盤面

command-hint = 提示
about-hint = 看看下一步怎麼猜最好，以及原因。用了這局就不計排名

command-review = 覆盤
about-review = 回顧這裡的上一局：實力、運氣和更好的猜法

command-puzzle = 推理
about-puzzle = 從幾條線索推出唯一的謎底。私下作答，只有一次機會
about-puzzle-level = 題目的難度。不填就依你的紀錄調整
about-puzzle-rules = 要玩哪一種。不填就用伺服器的預設規則

command-leaderboard = 排行榜
about-leaderboard = 看看這個伺服器的高手，以及你的名次
about-leaderboard-board = 依什麼排名。不填就是總覽
about-leaderboard-period = 要統計哪段期間
about-leaderboard-rules = 要看哪一種規則的平均次數

command-stats = 戰績
about-stats = 查看你或別人的局數、勝場、連勝和獎盃
about-stats-player = 要看誰的。不填就是你自己

command-unrank = 除名
about-unrank = 把作弊的人從這個伺服器的排行榜除名，或恢復排名
about-unrank-player = 要除名或恢復的人

command-settings = 設定
about-settings = 查看或修改伺服器的語言、預設規則、時區和每日回顧的頻道
about-settings-language = 公開訊息使用的語言
about-settings-rules = 沒有指定規則時要玩哪一種
about-settings-timezone = 決定每天、每週、每月何時開始。請輸入城市，例如台北
about-settings-channel = 每天要在哪裡發布每日一題的回顧

command-privacy = 隱私
about-privacy = 取得或刪除你的資料
command-export = 匯出
about-export = 下載我儲存的所有關於你的資料
command-delete = 刪除
about-delete = 刪除我儲存的所有關於你的資料，刪除前會先確認

command-help = 說明
about-help = 一分鐘學會規則，並查看所有指令

## Races

command-race = 競速
about-race = 開一場競速賽：大家同時猜同一個謎底，各用自己的盤面
about-race-rounds = 要比幾題。不填就是 3
about-race-minutes = 每回合最多幾分鐘。不填就是 3
about-race-starts = 幾分鐘後開始，讓大家先報名。不填就是馬上開始
about-race-rules = 要玩哪一種。不填就用伺服器的預設規則

command-games = 我的遊戲
about-games = 看看哪幾局在等你，以及最近的結果
