## The code

refusal-too_long = 超过 { $limit } 个字了，请输入短一点再试一次。
refusal-wrong_length = 长度不对：你输入了 { $found } 个，但这局要{ $rules }
    请再试一次。
refusal-unknown_symbol = 这局没有“{ $symbol }”。这局要{ $rules }
    请再试一次。
refusal-no_zero = 这局没有 **0**，只能用 1–9，请再试一次。想玩有 0 的，下一局请选“{ $length ->
    [3] { rules-hitblow }
   *[other] { rules-bulls }
}”规则。
refusal-repeated_symbol = **{ $symbol }** 重复了，这局每个数字都要不一样。请再试一次。
refusal-already_guessed = `{ $code }` 在第 { $turn } 次已经猜过了，结果是 **{ feedback }**。换一个吧，这次不扣次数。
refusal-breaks_clue = 困难模式：第 { $turn } 次猜 `{ $clue }` 的结果是 **{ feedback }**，所以答案不可能是 `{ $code }`。请猜一个符合所有线索的组合。
refusal-contradiction = 第 { $turn } 次 `{ $code }` 的结果和其他线索矛盾。请用 `/放弃` 结束这局。

## The moment

refusal-no_game = 这里还没有你能玩的游戏。点“**开始**”或用 `/开始` 开一局吧。
refusal-game_over = 那一局已经结束了，这次不扣次数。用 `/战况` 看结果，或点“**开始**”开新的一局。
refusal-game_elsewhere = 那一局在{ $where }。请到那里继续或结束，或用 `/开始` 在这里另开一局。
refusal-not_started = 这局还在等答案，还没开始。等出好题再猜吧。
refusal-still_running = 这样会泄露答案，请等这局结束再试。
refusal-lapsed = 那一局还没开始就超时或取消了。请用 `/出题` 或 `/对战` 再开一局。
refusal-not_accepted = 对手还没接受邀请，等对方接受后再把答案发给我。
refusal-not_your_turn = 还没轮到你。对手的截止时间：{ $until }。超时后，就可以点战况下方的“**超时判胜**”。
refusal-too_soon = 留点机会给别人吧。等别人猜过，或者{ $until }，你就可以再猜。
refusal-claim_too_early = 对手还有时间，{ $until }才能判胜。
refusal-already_accepted = 这场对战已经有人接受了。可以用 `/对战` 自己开一场；如果是你的对战，请用 `/战况` 查看。
refusal-no_secret_wanted = 目前没有游戏在等你的答案。用 `/战况` 看看情况，或用 `/出题` 自己出一题。
refusal-nothing_to_review = 你在这里还没有可以复盘的记录。先玩一局，再用 `/复盘`。
private-game-elsewhere = 你的游戏在{ $where }，所以这次没有算。点“**猜一下**”就能在这里继续。
refusal-secret_in_play = 这局已经开始，答案不能再改了。可以用 `/战况` 看进度。
refusal-newer_game = 你指的那一局已经结束，现在是新的一局。请用 `/战况` 查看。
refusal-already_shared = 这个已经分享过了。
refusal-between_rounds = 那一轮已经结束了。下一轮开始时请点“**参加**”。
refusal-round_done = 这一轮你已经玩完了，结束时间请看记分板。

## The person

refusal-not_your_game = 这是别人的游戏。你可以用 `/开始` 自己开一局（频道有人在玩就选“单人”），或用 `/对战` 找朋友玩。
refusal-not_invited = 这个邀请要由受邀的人回复。请等对方，或用 `/对战`、`/开始` 另外开一局。
refusal-own_secret = 这题是你出的，所以不能猜。可以用 `/战况` 看进度。
refusal-claim_on_own_turn = 现在轮到你，不能判胜。请点“**猜一下**”。
refusal-may_not_end = 只有开局的人、被指定的对手或管理员可以替大家结束这局。
refusal-no_hints = 积分对战、慢速对战、各猜各的、竞速赛、推理题和每日一题不能用提示。
refusal-starter_hints = 用了提示，大家这局都不计排位，所以只有开局的人可以用。结束后可以用 `/复盘`。
refusal-against_oneself = 不能和自己玩。请选一位朋友，或者选我。
refusal-against_other_bot = 其他机器人不会玩这个游戏。请选一位朋友，或者选我。
refusal-opponent_gone = 对手已经删除自己的数据了。请用 `/对战` 或 `/出题` 重新邀请。
refusal-level_needs_bot = “难度”只有和我对战时才能选。请把对手选成我；和朋友对战则不要填。
refusal-needs_manage_server = 需要“管理服务器”权限才能使用设置，请找有权限的人帮忙。
refusal-needs_moderator = 需要“管理消息”权限才能这么做，请找管理员帮忙。
refusal-needs_server = 私信里没有其他人，请到服务器里再试。在这里可以用 `/开始` 自己玩，或选我当对手。

## The options

refusal-out_of_range = “位数”请选 3 到 6，“次数”请选 1 到 30。
refusal-unknown_timezone = 我不确定“{ $zone }”是哪个时区。请输入国家或地区（例如“中国”）再从列表中选择，或输入 `UTC+8` 这样的时差。
refusal-may_not_post = 我不能在 <#{ $channel }> 发言，所以没有更改设置。请给我“查看频道”、“发送消息”和“嵌入链接”权限，或改选别的频道。

## The bot

refusal-slow_down = 操作太频繁了，这次没有执行。请在{ $until }再试。
refusal-engine_busy = 我现在忙不过来，这次没有执行。请稍后再试。
refusal-restarting = 我正在重启，这次没有执行。游戏进度都还在，请稍后再试。
refusal-out_of_date = 我不认识这个按钮或命令。请重启 Discord，或看看 `/帮助`。
command-left-over = 这个命令是别的程序留下的，我无法执行。部署机器人的人可以移除它。我的命令请看 `/帮助`。
refusal-not_allowed = 你不能在这里使用这个命令。
refusal-question_expired = 这个问题已经过期，没有任何改动。请重新使用命令。
storage-failed = 数据库暂时无法使用，这次可能没有算进去。请稍后用 `/战况` 确认，再试一次。
our-fault = 我这边出了点问题。请用 `/战况` 确认后再试一次；如果一直发生，请通知这个机器人的维护者。
refusal-needs_bot = 这个服务器只装了命令，没有添加机器人，所以我没办法发消息。请用邀请链接添加机器人，再选一次频道。
refusal-already_tried = 这道题你已经猜过了，删除数据也不能再猜一次。
refusal-others_game = 这里的这一局是 { $players } 的。点“**开始**”开一局你能玩的。
answer-dropped = 连接刚才中断，上一条消息可能没有发出。记录都还在，用 `/战况` 就能看到。

## Another game is in the way

in-the-way-channel = 这里已经有下面这一局了。请到别的频道开局，或用 `/开始` 并选“单人”自己玩。
in-the-way-personal = 你在{ $where }已经有一局了。请先玩完，或点“**放弃**”。
in-the-way-daily = 你的每日一题还没玩完，请先完成。
in-the-way-challenger = 你已经在{ $where }出了一题给对方。请等那一题结束，或点“**放弃**”。
in-the-way-challenged = 对方在{ $where }还有一题你出的题目。
refusal-not_your_question = 这是在问别人哦。
refusal-notes_too_long = 笔记最多 { $limit } 字，所以这次没有猜。请缩短后再试。
refusal-several_secrets = 别的地方有好几局在等你的答案。请私信给我，或到那一局的频道设置。
in-the-way-open_challenge = 你出给大家的题还没结束，盘面在下面。要出新的题，请先点“**{ button-give_up }**”。
