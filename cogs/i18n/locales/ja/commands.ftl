# Discord's command menu. The English is in the commands' own docstrings.

option-board = 部門
option-boards = 盤面
option-channel = チャンネル
option-minutes = 制限時間
option-starts = 開始まで
option-rounds = ラウンド数
option-code = 答え
option-guesses = 回数
option-language = 言語
option-length = 桁数
option-level = 難易度
option-mode = モード
option-opponent = 相手
option-pace = ペース
option-period = 期間
option-player = プレイヤー
option-rules = ルール
option-solo = ソロ
option-timezone = タイムゾーン

command-start = スタート
about-start = ゲームを始めます。ボットが決めた正解を「/予想」で当てましょう
about-start-rules = 遊ぶルール。省略するとサーバーの標準ルール
about-start-length = 桁数。どのプリセットとも合わなくなるとランク対象外です
about-start-guesses = 予想できる回数。変えるとランク対象外
about-start-solo = チャンネルのゲームとは別に、ひとりで非公開で遊ぶ
about-start-mode = ハードか、いじわる。省略するとノーマル

command-guess = 予想
about-guess = 正解を予想して、ヒットとブローの数を見ます
about-guess-code = あなたの予想。例：9876、赤黄緑青

command-board = 盤面
about-board = ここまでの経過を、自分にだけ表示します

command-giveup = ギブアップ
about-giveup = ゲームをやめて正解を見ます。出題の取り下げもできます

command-challenge = 出題
about-challenge = あなたが正解を決めて、友達やみんな、ボットに当ててもらいます
about-challenge-opponent = 当てる人。省略すると全員。ボットも選べます
about-challenge-rules = 遊ぶルール。省略するとサーバーの標準ルール
about-challenge-length = 正解の桁数
about-challenge-guesses = 予想できる回数
about-challenge-boards = 「個別」なら、全員が自分の盤面で3日以内に解きます

command-secret = 正解設定
about-secret = 出題や対戦の正解を決めます。ほかの人には見えません
about-secret-code = 相手に当ててもらう正解。例：9876、赤黄緑青

command-duel = 対戦
about-duel = 友達やボットと対戦します。お互いに正解を決めて、交互に予想します
about-duel-opponent = 友達ならレート戦、ボットなら練習。省略すると相手を募集
about-duel-rules = 遊ぶルール。省略するとサーバーの標準ルール
about-duel-level = ボットと対戦するときの強さ
about-duel-pace = 「ゆっくり」なら手番はなく、3日以内に各自で解きます

command-daily = デイリー
about-daily = 今日の問題に非公開で挑戦します。全員同じ問題で、挑戦は1日1回
about-daily-code = あなたの予想。例：9876。省略すると盤面を表示

command-hint = ヒント
about-hint = 次の最善手とその理由を見ます。ゲームはランク対象外になります

command-review = 振り返り
about-review = 直前のゲームの実力と運、より良かった手を確認します

command-puzzle = パズル
about-puzzle = 手がかりから、ただひとつの正解を推理します。非公開で、回答は1回だけ
about-puzzle-level = 問題の難しさ。省略すると成績に合わせます
about-puzzle-rules = 遊ぶルール。省略するとサーバーの標準ルール

command-leaderboard = ランキング
about-leaderboard = このサーバーの上位プレイヤーと、自分の順位を見ます
about-leaderboard-board = 何のランキングか。省略すると一覧
about-leaderboard-period = 集計する期間
about-leaderboard-rules = どのルールの平均回数を見るか

command-stats = 戦績
about-stats = 自分やほかの人のプレイ数、勝利数、連勝、トロフィーを見ます
about-stats-player = 戦績を見たい人。省略すると自分

command-unrank = 除外
about-unrank = 不正をした人をこのサーバーのランキングから外します。戻すこともできます
about-unrank-player = 外す人、または戻す人

command-settings = 設定
about-settings = サーバーの言語、標準ルール、タイムゾーン、まとめの投稿先を確認・変更します
about-settings-language = 全員に見えるメッセージの言語
about-settings-rules = ルールの指定がないときに遊ぶルール
about-settings-timezone = 日・週・月が切り替わる基準。国や都市を入力します。例：東京
about-settings-channel = デイリーのまとめを毎日投稿するチャンネル

command-privacy = プライバシー
about-privacy = 自分のデータを取得・削除します
command-export = エクスポート
about-export = 保存されている自分のデータを、すべてファイルで受け取ります
command-delete = 削除
about-delete = 保存されている自分のデータを、確認のうえすべて削除します

command-help = ヘルプ
about-help = 1分でわかる遊び方と、コマンドの一覧

command-race = レース
about-race = レースを始めます。全員が同じ正解を、それぞれの盤面で一斉に当てます
about-race-rounds = 問題の数。省略すると3
about-race-minutes = 1ラウンドの制限時間（分）。省略すると3
about-race-starts = 参加者を集めるため、何分後に始めるか。省略するとすぐ開始
about-race-rules = 遊ぶルール。省略するとサーバーの標準ルール

command-games = マイゲーム
about-games = あなたを待っているゲームと、最近の結果を見る
