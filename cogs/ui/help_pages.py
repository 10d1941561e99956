"""The text of the pages of /help that teach one game's rules, and how to play it well."""

from codebreaker import engine
from codebreaker.rules import Rules
from codebreaker.scoring import Code, score
from cogs.i18n.words import Words
from cogs.ui import markup
from cogs.ui.solutions import write_step


def write_first_steps(rules: Rules, words: Words) -> str:
    """Write how to start playing, with one guess as an example."""
    secret = _secret(rules)
    guess = _last_two_swapped(secret)
    answer = markup.compact(score(guess, secret), rules.notation, words)
    glance = words("help-glance", secret=f"`{secret}`", guess=f"`{guess}`", answer=answer)
    return markup.lines(
        words("help-steps", shape=markup.shape(rules, words), example=markup.example(rules)),
        _legend(rules, words),
        "\n" + glance,  # without the empty line, Discord would make this a part of the list
    )


def write_rules(rules: Rules, words: Words) -> str:
    """Write the rules, with a game of four guesses as an example."""
    secret = _secret(rules)
    examples = [
        _first_example(secret, rules),
        (secret[1:] + secret[0], "help-example-2"),
        (_last_two_swapped(secret), "help-example-3"),
        (secret, "help-example-4"),
    ]
    rows = []
    for guess, key in examples:
        answer = markup.compact(score(guess, secret), rules.notation, words)
        remark = words(key, first=secret[0], one=secret[-1], other=secret[-2])
        rows.append(f"`{guess}` {answer} {remark}")
    return markup.lines(
        words("help-rules", guesses=rules.max_guesses, shape=markup.shape(rules, words)),
        _legend(rules, words),
        "\n" + words("help-secret", secret=markup.boxed(secret)),
        *rows,
        words("help-others"),
    )


def write_strategy(rules: Rules, words: Words) -> str:
    """Write the best first guess, and each technique with an example. This is slow."""
    from codebreaker.engine.examples import examples  # imported late, because it loads numpy

    opening = markup.boxed(engine.hint(rules, []).guess)
    parts = [words("strategy-opening", guess=opening), f"\n{words('steps-legend')}"]
    for clues, step in examples(rules):
        example = write_step(step, clues, rules, words)
        parts.append(
            markup.lines(
                f"### {words(f'technique-{step.technique}')}",
                words(f"strategy-{step.technique}"),
                *(f"> {line}" for line in example.split("\n")),
            )
        )
    parts.append(f"\n{words('strategy-practice')}")
    return markup.lines(*parts)


def _legend(rules: Rules, words: Words) -> str:
    return markup.lines(*(f"- {line}" for line in words(f"legend-{rules.notation}").split("\n")))


def _secret(rules: Rules) -> Code:
    """Make a secret for the examples. Its first symbol appears only once."""
    return (rules.symbols + rules.symbols[1:])[: rules.length]


def _first_example(secret: Code, rules: Rules) -> tuple[Code, str]:
    """Return a guess that gets hits but no pseudo-hits, and the key of the remark about it."""
    wrong = secret[0] * rules.length if rules.repeats else rules.symbols[rules.length :]
    if len(wrong) < rules.length - 1:  # a long code leaves too few digits to get only one right
        return secret[:-1] + wrong[0], "help-example-last-wrong"
    return secret[0] + wrong[: rules.length - 1], "help-example-1"


def _last_two_swapped(code: Code) -> Code:
    return code[:-2] + code[-1] + code[-2]
