"""Recognizes a header row, and what each of its headings means, however it is worded."""

import re
from collections.abc import Sequence

from .names import DATE, EMAIL, key
from .shapes import Meaning, Row

_PERSON = (
    r"player|partner|team ?mate|mate|member|captain|person|participant|attendee|entrant|friend|buddy|spouse"
    r"|guest|single|individual|p(?= \d)|joueur|partenaire|spieler|jugador"
)
_TEAM = r"team|squad|crew|equipe|equipo|mannschaft"
_WITH = r"play(?:ing)? with|other half|plus one"
_TEAM_NAME = r"group name|call yourselves"
# The first that matches decides: "Partner's email" is an email, and "Team captain" a player.
_MEANINGS = [
    (
        r"emergency|sub|substitute|alternate|notes?|comments?|paid|favou?rite|referred|status",
        Meaning.IGNORE,
    ),
    (r"e ?mails?|mail|courriel|username|contact(?! name| person)", Meaning.EMAIL),
    (r"phones?|telephone|tel|mobile|cell|whatsapp", Meaning.PHONE),
    (r"^(?:do|does|are|is|have|has|would|need|needs|looking)|address|city|date|time", Meaning.IGNORE),
    (r"(?:last|surname)(?: name)? first", Meaning.SURNAME_FIRST),
    (r"first (?:and )?last|full name|name and surname", Meaning.PLAYER),
    (r"(?:first|given|fore|f) ?name|first(?: \d)?$|prenom|vorname", Meaning.FIRST_NAME),
    (r"(?:last|family|sur|l) ?name|last(?: \d)?$|nachname|nom de famille|apellido", Meaning.LAST_NAME),
    (
        rf"(?:{_PERSON})s(?! name$| full| \d)|both|pairs?|duo|couple|people|on (?:your|the) team",
        Meaning.PLAYERS,
    ),
    (rf"(?:{_PERSON})s?|{_WITH}", Meaning.PLAYER),
    (rf"(?:{_TEAM})s?(?:name)?|{_TEAM_NAME}", Meaning.TEAM),
    (r"names", Meaning.PLAYERS),
    (r"(?:full|your)?name|who|you$|with$|nom|nombre", Meaning.PLAYER),
]
_SECOND_PLAYER = re.compile(
    r"\b(?:[2-9]|two|second|b|partner\w*|team ?mates?|friends?|other|with|spouse|guest)\b"
)
_HEADING_WORD = re.compile(
    rf"(?:{_PERSON}|{_TEAM}|p|name|pair|email|phone|note|comment|contact)s?|\d|[ab]|first|last|second|full|given"
    r"|family|surname|(?:first|last|full|team|f|l)name|your|of|the|and|one|two|e|mail|address|number|no|who|both"
    r"|timestamp|date|paid|cell|mobile|what|whats|whos|is|are|you|called|nom|prenom|people|duo|couple"
)
_SUBJECT = rf"\b(?:(?:{_PERSON}|{_TEAM})s?|your|{_WITH}|{_TEAM_NAME})\b"
_NUMBERED_TEAM = re.compile(r"team #?(?:\d+|\w|one|two)", re.IGNORECASE)
_ROWS_SEARCHED = 30


def meaning_of(heading: str) -> Meaning | None:
    """None for a heading that says nothing known."""
    if re.search(r"\(last,? first\)", heading, re.IGNORECASE):
        return Meaning.SURNAME_FIRST
    words = _words(heading)
    return next((meaning for pattern, meaning in _MEANINGS if re.search(rf"\b(?:{pattern})\b", words)), None)


def qualifier_of(heading: str) -> str:
    """The words that make a heading less than certain: "event" in "Event name". With none, it is certain."""
    after_the_subject = re.split(_SUBJECT, _words(heading))[-1].split()
    return " ".join(
        word for word in after_the_subject if not (_HEADING_WORD.fullmatch(word) or meaning_of(word))
    )


def is_about_the_partner(heading: str) -> bool:
    words = _words(heading)
    return bool(_SECOND_PLAYER.search(words)) and not re.search(r"\b(?:1|one)\b", words)


def is_plain_header(row: Row) -> bool:
    """Made of nothing but headings' words, so it is no sign-up wherever it stands."""
    return all(_is_plain(cell) for cell in row.filled if key(cell)) and _strength(row) > 0


def find_header(rows: Sequence[Row]) -> Row | None:
    """The row near the top that names the most columns, completed from a row of group names above it."""
    candidates = [row for row in rows[:_ROWS_SEARCHED] if _strength(row)]
    if not candidates:
        return None
    header = max(candidates, key=_strength)
    # A second table lower down may be the wider one.
    first = next(row for row in candidates if _strength(row) > 1 or row is header)
    if header.number > first.number + 2 and is_plain_header(first):
        header = first
    by_number = {row.number: row for row in candidates if is_plain_header(row)}
    lower = by_number.get(header.number + 1, header)
    upper = by_number.get(lower.number - 1)
    if upper is None or len(upper.filled) < 2 or not any(meaning_of(cell) for cell in lower.filled):
        return header
    return Row(lower.number, tuple(cell or upper.cell(index) for index, cell in enumerate(lower.cells)))


def _strength(row: Row) -> int:
    """How many columns the row names, or 0 if it reads as a sign-up or a title."""
    cells = row.filled
    if any(EMAIL.search(cell) or DATE.match(cell) or _NUMBERED_TEAM.fullmatch(cell) for cell in cells):
        return 0
    meanings = [meaning for cell in cells if (meaning := meaning_of(cell))]
    plain = [cell for cell in cells if _is_plain(cell)]
    asked = [cell for cell in cells if cell.endswith(("?", ":")) and meaning_of(cell)]
    named = [cell for cell in cells if re.search(r"\bnames?\b", key(cell))]
    about_people = any(meaning.names_a_player or meaning is Meaning.TEAM for meaning in meanings)
    if len(cells) == 1:
        return int(about_people and bool(plain))
    # "The A Team" and "Partner" turn up in sign-ups too, beside cells that are no headings.
    telling = [cell for cell in plain if not re.fullmatch(r"(?:the )?(?:\w )?team(?: \w+)?", key(cell))]
    if any(key(cell) in {"team", "team name", "name"} for cell in plain):
        return len(meanings)
    sure = len({*telling, *asked, *named})
    return len(meanings) if about_people and sure and (len(meanings) > 1 or sure > 1) else 0


def _is_plain(cell: str) -> bool:
    words = _words(cell).split()
    return meaning_of(cell) is not None and all(_HEADING_WORD.fullmatch(word) for word in words)


def _words(heading: str) -> str:
    """Without its instructions: "Team name (if you have a partner)" is about the team."""
    asked = re.sub(
        r"\((?!(?:first|last|\d)\)).*?\)|(?<=\?).*| - (?:leave|if|put).*", " ", heading, flags=re.I
    )
    asked = re.sub(r"^if [^,]*,|(?<=\w)[ ,]+if .*", " ", asked, flags=re.IGNORECASE)
    return key(re.sub(r"(?<=[a-z\d])(?=[A-Z][a-z])|(?<=[A-Za-z])(?=\d(?![\da-z]))", " ", asked))
