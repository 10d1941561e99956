"""Sets of codes as integers, which are small and quick to intersect."""

from collections.abc import Mapping
from functools import reduce
from itertools import accumulate
from operator import and_
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.codes import every_code, is_possible, pack, score_one
from codebreaker.rules import Rules
from codebreaker.scoring import Clue

CodeSet = int
"""A bit for each legal code, in dictionary order."""

K = TypeVar("K")


def code_set(members: NDArray[np.bool_]) -> CodeSet:
    """Turn an array with a boolean for each legal code into a `CodeSet`."""
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def everything(rules: Rules) -> CodeSet:
    """Return the set of all legal codes."""
    return (1 << int(every_code(rules).shape[1])) - 1


def allowed_by(clue: Clue, rules: Rules) -> CodeSet:
    """Find the codes that would have given a clue's answer."""
    if not is_possible(rules, clue.feedback):
        return 0
    return code_set(score_one(rules, clue.code, every_code(rules)) == pack(rules, clue.feedback))


def needed(sets: Mapping[K, CodeSet], given: CodeSet, unwanted: CodeSet) -> list[K]:
    """Return the keys of some `sets` that, with `given`, rule out every `unwanted` code.

    None of the chosen sets is spare. The caller makes sure that all of `sets` together are enough.
    Where there is a choice, the earlier sets are dropped first.
    """
    given &= unwanted
    later = list(accumulate(reversed(list(sets.values())), and_, initial=given))[:-1]
    kept = []
    for key, codes in sets.items():
        if given & later.pop():
            kept.append(key)
            given &= codes
    return kept


def common(given: CodeSet, *sets: CodeSet) -> CodeSet:
    """Return the codes that are in `given` and in every one of `sets`."""
    return reduce(and_, sets, given)
