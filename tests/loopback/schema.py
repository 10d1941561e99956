"""Checking a request's body against Discord's published OpenAPI description.

That is specs/openapi.json in the repository discord/discord-api-spec. It covers shapes and the size
of each field, and leaves out totals, the spelling of command names, unknown keys and rules between
fields. Checking is slow: keep it out of benchmarks.
"""

from __future__ import annotations

import functools
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError


def mismatches(spec: Path, method: str, path: str, body: Any) -> list[str]:
    """What is wrong with `body`. `path` is a template, such as "/channels/{channel_id}/messages".

    A route for which the description gives no JSON body has none.
    """
    validator = _validator(spec, method.lower(), path)
    if validator is None:
        return []
    errors = _causes(validator.iter_errors(body))
    return [f"{method} {path}: {error.json_path}: {_describe(error)}" for error in errors]


@functools.cache
def _read(file: Path) -> Any:
    spec = json.loads(file.read_bytes())
    # The one allowance: the description wants ids as strings, and discord.py sends some as numbers.
    spec["components"]["schemas"]["SnowflakeType"] |= {"type": ["string", "integer"], "minimum": 0}
    return spec


@functools.cache
def _validator(spec: Path, method: str, path: str) -> Draft202012Validator | None:
    try:
        content = _read(spec)["paths"][path][method]["requestBody"]["content"]["application/json"]
    except KeyError:
        return None
    return Draft202012Validator(content["schema"] | {"components": _read(spec)["components"]})


def _causes(errors: Iterable[ValidationError]) -> Iterator[ValidationError]:
    """In place of a failed union, the errors of the member that the body was meant to be."""
    for error in errors:
        members: dict[object, list[ValidationError]] = defaultdict(list)
        for cause in error.context or ():
            members[cause.relative_schema_path[0]].append(cause)
        meant = [causes for causes in members.values() if not any(map(_is_other_kind, causes))]
        meant.sort(key=len)
        yield from _causes(meant[0]) if meant else [error]


def _is_other_kind(error: ValidationError) -> bool:
    return list(error.relative_path) == ["type"] or error.validator_value == "null"


def _describe(error: ValidationError) -> str:
    if error.validator in ("oneOf", "anyOf"):
        return "is none of the kinds allowed here"
    if error.validator == "required":
        return str(error.message)
    return f"breaks {error.validator} {error.validator_value}"
