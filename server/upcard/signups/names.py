"""What is a name, what only stands in for one, and when two names are one person's."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import count

from upcard.basics import limits

EMAIL = re.compile(r"(?:mailto:)?[\w.+'%-]{1,64}@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w/:-])(?!\d{4}-\d\d-\d\d)\+?\(?\d(?:[ .()-]{0,2}\d){6,14}(?![\w/:])")
DAY = r"\d{1,4}[/.-]\d\d?[/.-]\d{1,4}"
DATE = re.compile(rf"{DAY}|\d\d?:\d\d")

# Joiners (U+200C, U+200D) stay: emoji and several scripts need them.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    "\ud800-\udfff\ufffe\uffff]"
)
_UNDECIDED = (
    r"t ?b ?[dac]|n ?a|(?:none|not sure|(?:i )?do ?n[o ]?t know)(?: yet)?|null|nil|blank|unknown|x+|0"
    r"|undecided|pending|idk|dunno|to be \w+ed|info requested|(?:open ended )?response"
)
_NO_TEAM_NAME = re.compile(rf"{_UNDECIDED}|no (?:team )?name yet|no team(?: name| yet)?")
WANTS_A_PARTNER = (
    r"(?:i(?:['’ ]?m| am)? )?(?:still )?(?:needs?|needing|wants?|looking for|seeking|without"
    r"|(?:has |have )?no|do(?:es)? ?n[o'’ ]?t have) (?:an? )?(?:partners?|team ?mate|team|one)"
    r"(?: yet| please| pls)?"
    r"|(?:partner|team ?mate) (?:needed|wanted|tb[dac])|singles?(?: players?)?|solo|free agents?|individuals?"
    r"|unpaired|looking|on \w+ own|by myself|just me|alone"
)
_NO_PLAYER = re.compile(
    rf"{_UNDECIDED}|{WANTS_A_PARTNER}|no|nope|not yet|not applicable|nobody|no ?one|any(?:one|body)?|whoever"
    r"|some(?:one|body)|open|vacant|empty|random(?: partner)?|same|self|me|myself|needed|partner|yes"
    r"|true|false|(?:please )?(?:(?:pair|match|find|put|surprise) me|assign)\b.*|(?:looking|needs?) .*"
)
_CHATTER = re.compile(
    r"\b(?:i|im|we|us|our|you|your|my|me|is|are|am|was|be|it|its|the|this|that|there|here|what|when|who|how"
    r"|in|out|for|of|at|on|up|not|cant|by|if|but|thanks|thank|thx|please|sorry|lol|haha|ok|okay|yes"
    r"|yeah|yay|hi|hey|hello|cheers|great|awesome|nice|cool|sounds|everyone|guys|all|welcome|omitted"
    r"|deleted|joined|euchre|league|sign|signups?|roster|list|teams?|players?|names?|season|week"
    r"|tonight|today|yesterday|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|total|updated|count)\b"
)
_PARTICLES = {"de", "del", "der", "den", "di", "da", "dos", "du", "la", "le", "van", "von", "bin", "y"}
_MOST_WORDS = 6
_LONGEST_MADE_UP = limits.NAME_LENGTH - 5  # leaves room for a number


def tidy(text: str) -> str:
    """One line, with single spaces, composed accents and nothing invisible."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """Equal for two spellings that differ only in case, accents, spacing or punctuation."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("&", " and ")
    bare = re.sub("[\u0300-\u036f'’‘`]", "", letters)
    spaced = "".join(" " if unicodedata.category(char)[0] == "P" else char for char in bare)
    return " ".join(spaced.split())


def is_full_name(name: str) -> bool:
    """Two Mikes are ordinary in a league. Two Mike Novaks are more likely one, listed twice."""
    return " " in key(name)


def could_be_one_person(one: str, other: str) -> bool:
    """True of "Bo", "Bo L." and "bo lindqvist"."""
    ours, theirs = key(one).split(), key(other).split()
    return ours[:1] == theirs[:1] and all(
        a == b or (a[0] == b[0] and 1 in (len(a), len(b)) and a.isalpha() and b.isalpha())
        for a, b in zip(ours[1:], theirs[1:], strict=False)
    )


def name_after(players: Sequence[str], taken: Container[str]) -> str:
    """A team's name from its players', numbered if another has it. `taken` holds the other names' keys."""
    name = " & ".join(players)
    if len(name) > _LONGEST_MADE_UP:
        name = " & ".join(player.split()[0] for player in players)[:_LONGEST_MADE_UP].strip()
    if key(name) not in taken:
        return name
    return next(numbered for number in count(2) if key(numbered := f"{name} {number}") not in taken)


def is_no_team_name(text: str, alone: bool) -> bool:
    """True of "TBD". Two singles who both put "Solo" for their team are not partners either."""
    means_single = alone and any(map(str.isalpha, text)) and is_no_player(text)
    return means_single or not key(text) or bool(_NO_TEAM_NAME.fullmatch(key(text)))


def is_no_player(text: str) -> bool:
    """True of "TBD", "N/A", "-", "need a partner" and the like."""
    return not any(char.isalnum() for char in text) or bool(_NO_PLAYER.fullmatch(key(text)))


def could_be_a_name(text: str) -> bool:
    """The test for a column that is known to hold names."""
    words = key(text).split()
    return (
        any(char.isalpha() for char in text)
        and len(words) <= _MOST_WORDS
        and not re.search(r"[?@]|://", text)
        and not DATE.search(text)
        and not (len(words) > 2 and len(_CHATTER.findall(key(text))) > 1)
    )


def could_be_two_names(text: str) -> bool:
    return sum(len(word) > 1 and word not in _PARTICLES and word[-1] != "." for word in text.split()) > 3


def looks_like_a_name(text: str) -> bool:
    """The stricter test for text that may be anything: a title, a remark or a team's name."""
    if not could_be_a_name(text) or re.search(r"[!:=<>#$%*_{}\[\]]|\d\d|^\d", text):
        return False
    words = [word for word in text.split() if word not in _PARTICLES and word[0].isalpha()]
    some_lower = any(word.islower() for word in words)
    written_as_a_sentence = some_lower and (text != text.lower() or len(words) > 2 or text.endswith("."))
    without_initials = re.sub(r"(?<= )\w$", "", key(text))
    return len(words) <= 4 and not written_as_a_sentence and not _CHATTER.search(without_initials)
