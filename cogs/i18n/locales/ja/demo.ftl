## What `codebreaker demo` itself says, apart from the bot

demo-player = プレイヤー{ $number }
demo-guide = デモ案内
demo-topic = Discord は模擬、ボットは本物
demo-welcome =
    ## ヒット&ブローで遊ぼう
    下の欄に `/スタート` と入力して Enter。続けて `/予想 1243` を試してみましょう。
    - **1人3役で遊べます**。上の **Viewing as** で切り替えます。
    - `/出題 @プレイヤー2`：あなたが出題します。デモに DM はないので、「**正解を決める**」を押してください。
    - `/対戦 @プレイヤー2` か `/対戦 @Codebreaker`：お互いの正解を交互に予想します。
    - `/レース`：制限時間内に、全員で同じ正解を当てます。`/早送り` で1分、`/早送り 60` で1時間進みます。
    - `/スタート カラー` は色当てです。ほかに `/ヒント`、`/デイリー`、`/ランキング`、`/ヘルプ` もあります。

    -# データがこのパソコンの外に出ることはなく、デモを終了すると消えます。
demo-chat = ボットが読むのはコマンドだけです。`/スタート` のあと、`/予想 1243` と入力してみてください。
demo-unknown-command = そのコマンドはありません。使えるのは { $commands } です。
demo-not-allowed = サーバー管理者用のコマンドです。プレイヤー1に切り替えてください。
demo-usage =
    このコマンドの使い方：
    `{ $usage }`
demo-skip = 早送り
demo-skipped = ⏩ 時間を{ $minutes }分進めました。
demo-yes = はい
demo-no = いいえ
