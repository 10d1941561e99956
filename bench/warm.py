"""Does the part of a bot's start that is the same each time, for the bots that are forked later.

Only bench.crashes imports this, into the process that its bots are forked from.
"""

import gc
from importlib import import_module

from bot.client import EXTENSIONS
from cogs.i18n.languages import LANGUAGES
from cogs.i18n.words import _bundle

for module in (
    *EXTENSIONS,
    "bench.databases",
    "bot.cli.running",
    "codebreaker.engine.puzzles",
    "storage.drivers.postgres.database",
    "tests.process.crashes",
):
    import_module(module)

for language in LANGUAGES:
    bundle = _bundle(language)
    for key in bundle._messages:
        bundle.get_message(key)  # which compiles it

gc.freeze()  # or each bot's collector would walk it all, and so copy it
