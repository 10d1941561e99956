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
    return int.from_bytes(np.packbits(members, bitorder="little").tobytes(), "little")


def everything(rules: Rules) -> CodeSet:
    return (1 << int(every_code(rules).shape[1])) - 1


def allowed_by(clue: Clue, rules: Rules) -> CodeSet:
    """Find the codes that would have given a clue's answer."""
    if not is_possible(rules, clue.feedback):
        return 0
    return code_set(score_one(rules, clue.code, every_code(rules)) == pack(rules, clue.feedback))


def needed(sets: Mapping[K, CodeSet], given: CodeSet, unwanted: CodeSet) -> list[K]:
    """Pick sets that with `given` rule out all of `unwanted`, so that none of them is spare.

    All the sets together must do so. The earlier that one comes, the sooner it is dropped.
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
    return reduce(and_, sets, given)
