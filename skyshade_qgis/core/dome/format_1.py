"""From the keys of dome format 1, whose notes were English sentences, to those of format 2."""

import re
from typing import Any

import msgspec

# The sentences that a later step can settle or replace. Any other is kept word for word.
CODES = {
    r"The mask is doubtful\..*": "doubtful_mask",
    r"The lens's rim is hard to see\..*": "doubtful_rim",
    r"The photo is from the leafless season.*": "leafless",
    r"A photo cannot show what stands behind.*": "hidden_behind",
    r"crowns in leaf \((?P<months>.*)\)": "in_leaf",
}


def migrated(keys: dict[str, Any]) -> dict[str, Any]:
    """Format 1 recorded no spreads, and they stay unknown."""
    optics = dict(msgspec.convert(keys.get("optics", {}), dict))
    notes, changes = (msgspec.convert(keys.get(key, []), list[str]) for key in ("notes", "what_if"))
    north_note = msgspec.convert(keys.get("north_note", ""), str)
    is_horizon = not optics and keys.get("north_from") == "user"
    own_sun_deg = keys.get("heading_deg") if keys.get("north_from") == "sun" else None
    return {key: value for key, value in keys.items() if key != "north_note"} | {
        "source": "horizon" if is_horizon else "photo",
        "sun_heading_deg": optics.pop("sun_heading_deg", own_sun_deg),
        "optics": optics,
        "notes": [_coded(note) for note in notes if not note.startswith("What if:")],
        "north_notes": [_coded(north_note)] if north_note else [],
        "what_if": [_coded(change) for change in changes],
    }


def _coded(sentence: str) -> dict[str, Any]:
    for pattern, code in CODES.items():
        if match := re.fullmatch(pattern, sentence):
            return {"code": code, "values": match.groupdict()}
    return {"code": "remark", "values": {"text": sentence}}
