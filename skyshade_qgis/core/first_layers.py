"""The notes of rows that releases up to 0.2.0 wrote, which have no copy to be held against."""

import re

from skyshade_qgis.core.dome.provenance import Provenance

# All that those releases said of a row with a dome, beside the sentences kept in the dome itself.
OUR_SENTENCES = re.compile(
    "|".join(
        [
            r"\d+% of the sky is outside the photo .*? count it as open\.",
            r"What if: .*?\.(?= |$)",
            r"The mask is doubtful\. .*? if need be\.",
            r"The lens's rim is hard to see\. .*? with DISK\.",
            r"The photo is from the leafless season .*? what-if of Obstacles\.",
            r"A photo cannot show what stands behind .*? gain less\.",
            r"\S+ is for a place \d+ km away\. Use nearer weather\.",
            r"\S+ has \d+ missing hours; .*? stand in for them\.",
            r"\S+ lacks the .*? Use complete weather\.",
            r"\S+ often has daylight .*? Check its time zone\.",
            r"(The battery's figures|A battery cannot) .*? (larger|real weather)\.",
            r"No battery lasts here: .*? its losses\.",
        ]
    )
)


def own_words(note: str, made: Provenance) -> str:
    """What a person must have typed into the note."""
    for said in (*made.north_notes, *made.notes):
        if "text" in said.values:
            note = note.replace(str(said.values["text"]), "")
    return " ".join(OUR_SENTENCES.sub("", note).split())
