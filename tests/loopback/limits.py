"""What Discord turns down in a request's body."""

import re

from tests.loopback.world import COMPONENTS_V2, Files, Json, walk


class Refusal(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.code, self.message = status, code, message


def refuse_any(faults: dict[str, bool]) -> None:
    for fault, found in faults.items():
        if found:
            raise Refusal(400, 50035, f"Invalid Form Body: {fault}")


def check_command_names(commands: list[Json]) -> None:
    for node in walk(commands):
        if "description" in node and "name" in node:
            for name in (node["name"], *(node.get("name_localizations") or {}).values()):
                well_spelt = re.fullmatch(r"[-'\w]{1,32}", name) and name == name.lower()
                refuse_any({f"command or option name {name!r}": not well_spelt})


def check_new_message(body: Json, files: Files) -> None:
    if not (files or any(body.get(part) for part in ("content", "embeds", "components"))):
        raise Refusal(400, 50006, "Cannot send an empty message")
    check_sizes(body)


def check_sizes(body: Json) -> None:
    embeds = body.get("embeds") or []
    is_v2 = bool((body.get("flags") or 0) & COMPONENTS_V2)
    limits = {"title": 256, "description": 4096, "name": 256, "value": 1024, "text": 2048}
    sizes = [(key, len(node[key])) for node in walk(embeds) for key in limits if key in node]
    components = [node for node in walk(body.get("components")) if "type" in node]
    ids = [node["custom_id"] for node in components if "custom_id" in node]
    faults = {
        "content over 2000": len(body.get("content") or "") > 2000,
        "embed part too long": any(size > limits[key] for key, size in sizes),
        "embeds over 6000": sum(size for _, size in sizes) > 6000,
        "over 25 fields": any(len(embed.get("fields") or []) > 25 for embed in embeds),
        "over 40 components": len(components) > 40,
        "row over 5 wide": any(n["type"] == 1 and len(n["components"]) > 5 for n in components),
        "text components over 4000": sum(len(n.get("content", "")) for n in components) > 4000,
        "custom_id over 100": any(len(custom_id) > 100 for custom_id in ids),
        "custom_id repeated": len(set(ids)) < len(ids),
        "over 5 rows": not is_v2 and len(body.get("components") or []) > 5,
        "content or embeds beside V2 components": is_v2 and bool(body.get("content") or embeds),
    }
    refuse_any(faults)
