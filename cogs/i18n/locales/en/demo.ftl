## What `codebreaker demo` itself says, apart from the bot

demo-player = Player { $number }
demo-guide = Demo guide
demo-topic = Simulated Discord, real bot
demo-welcome =
    ## Crack the code
    Type `/start` below and press Enter. Then try `/guess 1243`.
    - **Be all three players.** Switch with **Viewing as**, at the top.
    - `/challenge @Player 2`: you set the secret. There are no DMs here, so press **Set secret**.
    - `/duel @Player 2` or `/duel @Codebreaker`: take turns to crack each other's.
    - `/race`: everyone cracks the same code, against the clock. To save waiting, `/skip` jumps a minute, and `/skip 60` an hour.
    - `/start pegs` has colours. Also `/hint`, `/daily`, `/leaderboard` and `/help`.

    -# Nothing leaves this computer, and the games go when the demo stops.
demo-chat = The bot reads commands, not chat. Try `/start`, then `/guess 1243`.
demo-unknown-command = There is no such command. There are { $commands }.
demo-not-allowed = That command is for whoever runs the server. Here, view as Player 1.
demo-usage =
    That command goes like this:
    `{ $usage }`
demo-skip = skip
demo-skipped = ⏩ The clock has jumped { $minutes } min.
demo-yes = yes
demo-no = no
