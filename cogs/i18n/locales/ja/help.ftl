help-example-last-wrong = 最後だけ違う
help-page-strategy = コツ
strategy-opening =
    ### 最初の一手
    おすすめは { $guess } です。まず何が入っているかを調べ、位置はその後で探します。
    その後は、すべての行に合う予想をしましょう。ただし候補がよく似ているときは、当たらなくても候補を見分けられる**探りの一手**のほうが良いこともあります。
strategy-count = 行の2つの数を足して、当たりがどれなのかを考えます。
strategy-hits = その行のヒットがどの位置にありうるかを考えます。
strategy-last = ほかがすべて消えたら、残ったひとつが答えです。
strategy-compare = 似た2行では、替えたところが結果の差になります。
strategy-suppose = ほかに手がなければ、ひとつ仮定して、どれかの行と矛盾しないか調べます。
strategy-practice = 練習するには `/パズル` に答えてから「**解き方**」を押してください。
