"""Recognizes a header row, and what each of its headings means, however it is worded."""

import re
from collections.abc import Sequence

from .names import DATE, EMAIL, key
from .shapes import PLAYERS, Meaning, Row

_PERSON = (
    r"player|partner|team ?mate|mate|member|captain|person|participant|attendee|entrant|friend|buddy|spouse"
    r"|guest|single|individual|p(?= \d)|play(?:ing)? with|other half|plus one"
    r"|joueur|partenaire|spieler|jugador"
)
_TEAM = r"team|squad|crew|equipe|equipo|mannschaft|group name|call yourselves"
# The first that matches decides: "Partner's email" is an email, and "Team captain" a player.
_MEANINGS = [
    (r"emergency|sub|substitute|alternate|notes?|comments?|paid|favou?rite|referred|status", Meaning.IGNORE),
    (r"e ?mails?|mail|courriel|username|contact(?! name| person)", Meaning.EMAIL),
    (r"phones?|telephone|tel|mobile|cell|whatsapp", Meaning.PHONE),
    (r"^(?:do|does|are|is|have|has|would|need|needs|looking)|address|city|date|time", Meaning.IGNORE),
    (r"(?:last|surname)(?: name)? first", Meaning.SURNAME_FIRST),
    (r"first (?:and )?last|full name|name and surname", Meaning.PLAYER),
    (r"(?:first|given|fore|f) ?name|first(?: \d)?$|prenom|vorname", Meaning.FIRST_NAME),
    (r"(?:last|family|sur|l) ?name|last(?: \d)?$|nachname|nom de famille|apellido", Meaning.LAST_NAME),
    (rf"(?:{_PERSON})s(?! name$| full| \d)|both|pairs?|duo|couple|people|on \w+ team", Meaning.PLAYERS),
    (rf"(?:{_PERSON})s?", Meaning.PLAYER),
    (rf"(?:{_TEAM})s?(?:name)?", Meaning.TEAM),
    (r"names", Meaning.PLAYERS),
    (r"(?:full|your)?name|who|you$|with$|nom|nombre", Meaning.PLAYER),
]
_SECOND_PLAYER = re.compile(
    r"\b(?:[2-9]|two|second|b|partner\w*|team ?mates?|friends?|other|with|spouse|guest)\b"
)
_FILLER = re.compile(
    r"[abep\d]|one|two|second|full|given|family|your|of|the|and|number|no|whats?|whos|is|are|called"
    r"|date|address|paid|notes?|comments?"
)
_SUBJECT = rf"\b(?:{_PERSON}|{_TEAM}|your)s?\b"
_A_TEAM = re.compile(r"team #?(?:\d+|\w|one|two)|(?:the )?\w.team", re.IGNORECASE)  # and no heading
_ASKS = re.compile(r"[?:]$|\bnames?\b", re.IGNORECASE)
_INSTRUCTIONS = re.compile(
    r"(?i)\((?!(?:first|last|last,? first|\d)\)).*?\)|(?<=\?).*| - (?:leave|put).*|^if [^,]*,|[ ,]if .*"
)
_ROWS_SEARCHED = 30
NO_HEADER = Row(0, ())


def meaning_of(heading: str) -> Meaning | None:
    """None for a heading that says nothing known."""
    words = _words(heading)
    return next((meaning for pattern, meaning in _MEANINGS if re.search(rf"\b(?:{pattern})\b", words)), None)


def qualifier_of(heading: str) -> str:
    """The words that make a heading less than certain: "event" in "Event name". With none, it is certain."""
    last_words = re.split(_SUBJECT, _words(heading))[-1].split()
    return " ".join(word for word in last_words if not _is_a_headings_word(word))


def is_about_the_partner(heading: str) -> bool:
    words = _words(heading)
    return bool(_SECOND_PLAYER.search(words)) and not re.search(r"\b(?:1|one)\b", words)


def is_surname_beside(heading: str, other: str) -> bool:
    """French and German say just "Nom" and "Name" for a surname that has "Prénom" or "Vorname" beside it."""
    without_prefix, found = re.subn(r"\b(?:pre(?=nom)|vor(?=name))", "", _words(other))
    return bool(found) and without_prefix == _words(heading)


def is_plain_header(row: Row) -> bool:
    """Made of nothing but headings' words, so it is no sign-up wherever it stands."""
    return all(_is_plain(cell) for cell in row.filled if key(cell)) and _strength(row) > 0


def find_header(rows: Sequence[Row]) -> Row:
    """The row near the top that names the most columns, completed from a row of group names above it."""
    candidates = [row for row in rows[:_ROWS_SEARCHED] if _strength(row)]
    plain = {row.number: row for row in candidates if len(row.filled) > 1 and is_plain_header(row)}
    # A second table lower down may be the wider one.
    first_table = [row for row in candidates if row.number <= min(plain, default=row.number) + 2]
    header = max(first_table, key=_strength, default=NO_HEADER)
    lower = plain.get(header.number + 1, header)
    upper = plain.get(lower.number - 1, NO_HEADER)
    return Row(lower.number, tuple(cell or upper.cell(index) for index, cell in enumerate(lower.cells)))


def _strength(row: Row) -> int:
    """How many columns the row names, or 0 if it reads as a sign-up or a title."""
    cells = row.filled
    if any(EMAIL.search(cell) or DATE.match(cell) or _A_TEAM.fullmatch(cell) for cell in cells):
        return 0
    meanings = [meaning for cell in cells if (meaning := meaning_of(cell))]
    if len(meanings) > 1 or len(cells) == 1:
        is_header = any(_is_plain(cell) or (len(cells) > 1 and _ASKS.search(cell)) for cell in cells)
    else:
        is_header = any(key(cell) in {"team", "team name", "name"} for cell in cells)
    return len(meanings) if is_header and {*PLAYERS, Meaning.TEAM}.intersection(meanings) else 0


def _is_plain(cell: str) -> bool:
    return meaning_of(cell) is not None and all(map(_is_a_headings_word, _words(cell).split()))


def _is_a_headings_word(word: str) -> bool:
    return bool(_FILLER.fullmatch(word)) or meaning_of(word) not in (None, Meaning.IGNORE)


def _words(heading: str) -> str:
    """Without its instructions: "Team name (if you have a partner)" is about the team."""
    asked = _INSTRUCTIONS.sub(" ", heading)
    return key(re.sub(r"(?<=[a-z\d])(?=[A-Z][a-z])|(?<=[A-Za-z])(?=\d(?![\da-z]))", " ", asked))
