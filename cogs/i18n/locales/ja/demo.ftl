## What `codebreaker demo` itself says, apart from the bot

demo-player = プレイヤー{ $number }
demo-guide = デモ案内
demo-topic = Discord は模擬、ボットは本物
demo-welcome =
    ## ヒット&ブローで遊ぼう
    1. 下の欄に `/出題` と入力すると、ボットから DM が届きます。
    2. `/dm 4821` で、友だちに当ててもらう正解を返信します。
    3. 上の **Viewing as** でプレイヤー2になり、`1243` と入力するだけで予想できます。

    ひとりなら `/スタート` のあと数字を入力。`/対戦`、`/レース`、`/ヘルプ` もあります。`/早送り 1日` で1日進みます。

    -# データがこのパソコンの外に出ることはなく、デモを終了すると消えます。
demo-chat = ボットは雑談として受け取りました。公開ゲームで予想できるときは、数字だけで予想になります。まずは `/スタート` をどうぞ。正解は `/dm` で送ります。
demo-unknown-command = そのコマンドはありません。使えるのは { $commands } です。
demo-not-allowed = サーバー管理者用のコマンドです。プレイヤー1に切り替えてください。
demo-usage =
    このコマンドの使い方：
    `{ $usage }`
demo-skip = 早送り
demo-skipped = ⏩ 時間を{ $duration }進めました。
demo-yes = はい
demo-no = いいえ
demo-skip-usage = { $most }日までの時間を指定してください：`/早送り 5分`、`/早送り 2時間`、`/早送り 3日`
demo-minutes = { $count }分
demo-hours = { $count }時間
demo-days = { $count }日
demo-minutes-typed = 分 分間
demo-hours-typed = 時間
demo-days-typed = 日 日間
demo-dm = dm
demo-dm-text = 内容
demo-dm-about = デモ専用：ボットに DM を送る
demo-dm-how = デモでは DM をここに表示します。返信は `/dm 4821` のように入力します。
demo-dm-from = 📩 Codebreaker からの DM
demo-dm-to = 📤 あなたの DM
