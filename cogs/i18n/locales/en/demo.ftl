## What `codebreaker demo` itself says, apart from the bot

demo-player = Player { $number }
demo-guide = Demo guide
demo-topic = Simulated Discord, real bot
demo-welcome =
    ## Set a secret for friends
    1. Type `/challenge` below. The bot sends you a DM.
    2. Answer it with `/dm 4821`.
    3. Become Player 2 with **Viewing as**, at the top, and just type a guess: `1243`.

    On your own, type `/start`, then a code. There are also `/duel`, `/race` and `/help`. `/skip 1d` jumps a day.

    -# Nothing leaves this computer, and the games go when the demo stops.
demo-chat = The bot took that for chat. A code alone is a guess while a public game waits for yours: try `/start`. A secret goes by `/dm`.
demo-unknown-command = There is no such command. There are { $commands }.
demo-not-allowed = That command is for whoever runs the server. Here, view as Player 1.
demo-usage =
    That command goes like this:
    `{ $usage }`
demo-skip = skip
demo-skipped = ⏩ The clock has jumped { $duration }.
demo-yes = yes
demo-no = no
demo-skip-usage = Say how long, up to { $most } days: `/skip 5m`, `/skip 2h` or `/skip 3d`.
demo-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
demo-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
demo-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
# The ways to type each unit after a number, with spaces between them.
demo-minutes-typed = m min minute minutes
demo-hours-typed = h hour hours
demo-days-typed = d day days
# A command's name and its option's: lower case, with no spaces.
demo-dm = dm
demo-dm-text = text
demo-dm-about = Demo only: write to the bot by DM
demo-dm-how = The demo shows your DMs here. Write back with `/dm 4821`.
demo-dm-from = 📩 DM from Codebreaker
demo-dm-to = 📤 Your DM
