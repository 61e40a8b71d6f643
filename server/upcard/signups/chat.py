"""Reads free text, such as a list pasted from a group chat, a line at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from upcard.basics.pacing import paced

from .headings import is_plain_header, meaning_of
from .names import WANTS_A_PARTNER, is_no_player, key, looks_like_a_name, tidy
from .people import CommaUnclear, people_in, without_contacts, without_remarks
from .shapes import Entry, Meaning, Person, Row
from .standing import SINGLES, section_named, why_out

_DAY = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}"
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_STAMP = re.compile(rf"\[(?:{_DAY},? )?{_TIME}(?:,? {_DAY})?\] ?|(?:{_DAY},? )?{_TIME} [-–] ", re.IGNORECASE)
_BULLET = re.compile(r"(?:#?\d{1,3}(?:[.):]| [-–]) ?(?!\d)|#\d{1,3} |[-–—*>]+ |[-•·◦▪‣]|\d\ufe0f?\u20e3) ?")
_EMOJI_AT_THE_ENDS = re.compile(
    r"^(?:{0}| )+|(?:{0}| |!)+$".format("[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]")
)
_OPENING = re.compile(
    r"(?:please )?(?:add|sign up|put down|count|it['’]?s|we['’]?re|we are|team name(?: is|:)|team:) ",
    re.IGNORECASE,
)
_CLOSING = re.compile(r"(?: (?:are|is|am))? (?:in|playing|too|please|again)\.*$|(?<=\w{3})\.$")
_LABELLED = re.compile(r"(?P<left>.+?)(?P<mark>: ?| [-–—=]+>? |—| ?\| ?)(?P<right>.+)")
_BRACKETED = re.compile(r'(?P<left>.+?) ?(?P<mark>[(\[“"])(?P<right>.+)[)\]”"]')
_CALLED = re.compile(r"(?P<right>.+?)(?P<mark>,? (?:as|aka|team name:?|team:) |, team )(?P<left>.+)")
_NO_NAMES = "It does not read as a player’s name or a pair of names."
# A line with more than this is talk, however it might be parsed.
_LONGEST_LINE = 250
_MARK = re.compile(r"[:(&]| - ")
_MOST_MARKS = 10
_ME = {"me", "i", "myself"}


def is_chat_line(text: str) -> bool:
    """Whether text that comes before a comma is the start of a sentence, and not a cell."""
    starts_a_stamp = re.fullmatch(rf"\[{_DAY}|\[{_TIME}|\d\d?/\d\d?/\d\d", text)
    bulleted = _BULLET.match(text) and any(map(str.isalpha, text))
    return bool(
        starts_a_stamp or bulleted or _STAMP.match(text) or re.search(r"\w: \w| [-–—] \w|\([^)]*$", text)
    )


def read_chat(rows: Sequence[Row]) -> Iterator[Entry]:
    section, commas = "", Meaning.PLAYERS
    for row, team in paced(_under_team_names(rows)):
        sender, text = _message(tidy(row.cells[0].replace("\n", " & ")))
        label, _, rest = text.partition(":")
        if is_plain_header(Row(row.number, (text,))):
            section, commas = key(text), meaning_of(text) or commas
        elif section_named(label) and not rest.strip():
            section = section_named(label)
        elif section_named(label):
            yield from _read_section(row, section_named(label), rest.strip())
        elif why_out(row, [], section) or (SINGLES.fullmatch(section) and "," in text):
            yield from _read_section(row, section, text)
        elif found := _read_line(row.number, text, sender, commas):
            yield replace(found, team=found.team or team)
        elif row is not rows[0] or re.search(r"[&+]| and ", text):  # otherwise it is the list's title
            yield Entry((row.number,), why=_NO_NAMES)


def _read_section(row: Row, section: str, text: str) -> list[Entry]:
    """A line such as "Singles: Dee, Gus", or one that stands under such a heading."""
    if SINGLES.fullmatch(section) and _are_names(people := people_in(text)):
        return [Entry((row.number,), "", (person,)) for person in people]
    entry = _read_line(row.number, text, "", Meaning.PLAYERS) or Entry((row.number,), why=_NO_NAMES)
    return [replace(entry, why=why, optional=True) if (why := why_out(row, [], section)) else entry]


def _under_team_names(rows: Sequence[Row]) -> Iterator[tuple[Row, str]]:
    """Each line with the name above it, where a team's name has a line of its own over its players."""
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row.number > blocks[-1][-1].number + 1 or row.cells[0].endswith(":"):
            blocks.append([])
        blocks[-1].append(row)
    shaped = [_is_a_name_over_two_players(block) for block in blocks]
    usual = sum(shaped) > 1 and sum(shaped) >= len(blocks) / 2
    for block, is_team in zip(blocks, shaped, strict=True):
        if is_team and (usual or (block[0].cells[0].endswith(":") and block[0] is not rows[0])):
            yield from ((row, _message(tidy(block[0].cells[0]))[1].rstrip(":")) for row in block[1:])
        else:
            yield from ((row, "") for row in block)


def _is_a_name_over_two_players(block: list[Row]) -> bool:
    if len(block) not in (2, 3):
        return False
    name, *lines = (_message(row.cells[0])[1] for row in block)
    players = [person for line in lines for person in people_in(line)]
    is_label = name.endswith(":") or (len(people_in(name)) < 2 and not _LABELLED.fullmatch(name))
    return is_label and not section_named(name) and len(players) == 2 and _are_names(players)


def _message(line: str) -> tuple[str, str]:
    """Who sent the line, if a chat's stamp says, and its words without the stamp or a bullet."""
    sender = ""
    if stamp := _STAMP.match(line):
        line = line[stamp.end() :]
        if ": " in line:
            sender, line = line.split(": ", 1)
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    return sender.strip("~ "), re.sub(r"\*+([^*]+)\*+", r"\1", line).strip()


def _read_line(number: int, text: str, sender: str, commas: Meaning) -> Entry | None:
    if "://" in text or len(text) > _LONGEST_LINE or len(_MARK.findall(text)) > _MOST_MARKS:
        return None
    plain = without_remarks(text)
    if opening := _OPENING.match(plain):
        plain = plain[opening.end() :]
    if sender and _signs_up_alone(plain):
        plain = "me"
    for pattern in (_CALLED, _LABELLED, _BRACKETED):
        parts = pattern.fullmatch(plain)
        if parts and (entry := _read_labelled(number, parts, sender)):
            return entry
    if without_contacts(plain).partition(":")[2]:
        return None
    try:
        people = _people(plain, sender, commas)
    except CommaUnclear as unclear:
        return Entry((number,), why=str(unclear))
    return Entry((number,), "", tuple(people)) if _are_names(people) else None


def _read_labelled(number: int, parts: re.Match[str], sender: str) -> Entry | None:
    """One side names the team and the other its players. Which is which?"""
    left, right, mark = parts["left"].strip(), parts["right"].strip(), parts["mark"].strip()
    if not without_contacts(right):
        return None
    if mark == ":" and not sender and looks_like_a_name(left):
        # "Ann: me and Bo" is a message from Ann.
        speaks = _ME & set(key(right).split()) or _signs_up_alone(right)
        if speaks or _LABELLED.fullmatch(right) or key(left) in {key(each.name) for each in people_in(right)}:
            return _read_line(number, right, left, Meaning.PLAYERS)

    readings = [(left, _people(right, sender))] + ([] if mark == ":" else [(right, _people(left, sender))])
    readings = [(team, people) for team, people in readings if _are_names(people)]
    if not readings:
        return None
    # Of "Left & Right" and "Tia Moreau & Uma Rao", the players have the longer names.
    team, people = max(
        readings, key=lambda each: (len(each[1]) == 2, sum(" " in one.name for one in each[1]))
    )
    unclear = ""
    if len(people) == 1 and not is_no_player(team) and without_remarks(right) == right:
        unclear = f"It is not clear whether “{left}” and “{right}” are two players, or a team and one player."
    return Entry((number,), without_contacts(team).strip('"“”'), tuple(people), unclear=unclear)


def _signs_up_alone(text: str) -> bool:
    return bool(
        re.fullmatch(rf"(?:(?:im|i am|count me|me) in)(?: but| and| too)?|{WANTS_A_PARTNER}", key(text))
    )


def _people(text: str, sender: str, commas: Meaning = Meaning.PLAYERS) -> list[Person]:
    text = _CLOSING.sub("", _EMOJI_AT_THE_ENDS.sub("", text))
    # With no sender "me" stays in a form that is no name, or the partner would pass for a single.
    speaker = sender if looks_like_a_name(sender) else "me?!me"
    return people_in(
        re.sub(r"\b(?:[Mm]e|[Mm]yself)\b|(?:^|(?<=& )|(?<=and ))I\b", lambda _: speaker, text), commas
    )


def _are_names(people: list[Person]) -> bool:
    return bool(people) and all(looks_like_a_name(_title_case(person.name, people)) for person in people)


def _title_case(name: str, people: list[Person]) -> str:
    """Beside a partner, "Ann reyes" is a slip. On its own, "Sounds good" is a sentence."""
    return name.title() if len(people) > 1 and len(name.split()) < 3 else name
