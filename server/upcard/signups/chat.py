"""Reads free text, such as a list pasted from a group chat, a line at a time."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from upcard.basics.pacing import paced

from .headings import is_plain_header, meaning_of
from .names import DAY, WANTS_A_PARTNER, could_be_one_person, is_no_player, key, looks_like_a_name, tidy
from .people import are_names, people_in, without_contacts, without_remarks
from .shapes import Entry, Meaning, Person, Row
from .standing import SINGLES, section_named, why_out

_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?"
_STAMP = rf"\[(?:{DAY},? )?{_TIME}(?:,? {DAY})?\] ?|(?:{DAY},? )?{_TIME} [-–] "
_BULLET = r"(?:#?\d{1,3}(?:[.):]| [-–]) ?(?!\d)|#\d{1,3} |[-–—*>]+ |[-•·◦▪‣]|\d\ufe0f?\u20e3) ?"
_PROMPT = r"(?:team(?: name)?|name|partner|player(?: \d)?): "
_MESSAGE = re.compile(rf"(?:(?:{_STAMP})(?:(.+?): )?)?(?:{_BULLET})?(?:{_PROMPT})?(.*)", re.IGNORECASE)
# Shows that the text before a comma is the start of a chat's line, and not a table's cell.
CHAT = re.compile(rf"(?i)^(?:\[\d|\d\d?/\d\d?/\d\d$|{_STAMP}|{_BULLET}\D)|\w: \w| [-–—] \w|\([^)]*$")
_EMOJI = "[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff !]+"
_OPENING = re.compile(r"(?i)^(?:please )?(?:add|sign up|put down|count|it['’]?s|we['’]?re|we are) ")
_CLOSING = re.compile(r"(?: (?:are|is|am))? (?:in|playing|too|please|again)\.*$|(?<=\w{3})\.$")
_ME = re.compile(r"\b(?:[Mm]e|[Mm]yself)\b|(?:^|(?<=& )|(?<=and ))I\b")
_I_AM_IN = re.compile(rf"(?:im|i am|count me|me) in(?: but| and| too)?|{WANTS_A_PARTNER}")
_LABELED = re.compile(r"(?P<left>.+?)(?P<mark>: ?| [-–—=]+>? |—| ?\| ?)(?P<right>.+)")
_BRACKETED = re.compile(r'(?P<left>.+?) ?(?P<mark>[(\[“"])(?P<right>.+)[)\]”"]')
_CALLED = re.compile(r"(?P<right>.+?)(?P<mark>,? (?:as|aka|team name:?|team:) |, team )(?P<left>.+)")
_NO_NAMES = "It does not read as a player’s name or a pair of names."
_MOST_MARKS = 10  # a line with more is talk, and slow to parse


def read_chat(rows: Sequence[Row]) -> Iterator[Entry]:
    section = ""
    for row, team in paced(_under_team_names(rows)):
        sender, text = _message(row)
        label, _, rest = text.partition(":")
        named = section_named(label)
        if is_plain_header(Row(row.number, (text,))) or (named and not rest):
            section = named or key(text)
            continue
        text, within = (rest.strip(), named) if named else (text, section)
        if SINGLES.fullmatch(within) and (named or "," in text) and are_names(people := people_in(text)):
            yield from (Entry((row.number,), "", (person,)) for person in people)
        elif entry := _read_line(text, sender, meaning_of(within) or Meaning.PLAYERS):
            why = why_out(replace(row, section=within), [])
            yield replace(entry, rows=(row.number,), team=entry.team or team).set_aside(why)
        elif row is not rows[0] or re.search(r"[&+]| and ", text):  # otherwise it is the list's title
            yield Entry((row.number,), why=_NO_NAMES)


def _under_team_names(rows: Sequence[Row]) -> Iterator[tuple[Row, str]]:
    """Each line with the name above it, where a team's name has a line of its own over its players."""
    blocks: list[list[Row]] = []
    for row in rows:
        if not blocks or row.number > blocks[-1][-1].number + 1 or row.filled[0].endswith(":"):
            blocks.append([])
        blocks[-1].append(row)
    names = [_name_over_two_players(block) if len(block) in (2, 3) else "" for block in blocks]
    usual = sum(map(bool, names)) >= max(2, len(blocks) / 2)
    for block, name in zip(blocks, names, strict=True):
        if name and (usual or (name.endswith(":") and block is not blocks[0])):
            yield from ((row, name.rstrip(":")) for row in block[1:])
        else:
            yield from ((row, "") for row in block)


def _name_over_two_players(block: list[Row]) -> str:
    name, *lines = (_message(row)[1] for row in block)
    players = [person for line in lines for person in people_in(line)]
    is_label = name.endswith(":") or (len(people_in(name)) < 2 and not _LABELED.fullmatch(name))
    return name if is_label and not section_named(name) and len(players) == 2 and are_names(players) else ""


def _message(row: Row) -> tuple[str, str]:
    """Who sent the line, if a chat's stamp says, and its words without the stamp, a bullet or a prompt."""
    sender, text = _MESSAGE.findall(tidy(row.filled[0].replace("\n", " & ")))[0]
    return sender.strip("~ "), re.sub(r"\*+([^*]+)\*+", r"\1", text).strip()


def _read_line(text: str, sender: str, commas: Meaning = Meaning.PLAYERS) -> Entry | None:
    if "://" in text or len(re.findall(r"[:(&]| - ", text)) > _MOST_MARKS:
        return None
    plain = _OPENING.sub("", without_remarks(text))
    if sender and _I_AM_IN.fullmatch(key(plain)):
        plain = "me"
    for pattern in (_CALLED, _LABELED, _BRACKETED):
        if (parts := pattern.fullmatch(plain)) and (entry := _read_labeled(parts, sender)):
            return entry
    people = _people(plain, sender, commas)
    if without_contacts(plain).partition(":")[2] or not are_names(people):
        return None
    # Any short reply, such as "Good Luck", looks like one name.
    is_reply = sender and plain == text and len(people) == 1 and not _is_among(sender, people)
    return Entry((), "", tuple(people)).set_aside(f"“{text}” may be only a reply." if is_reply else "")


def _read_labeled(parts: re.Match[str], sender: str) -> Entry | None:
    """One side names the team and the other its players. Which is which?"""
    left, right, mark = parts["left"].strip(), parts["right"].strip(), parts["mark"].strip()
    if not without_contacts(right):
        return None
    speaks = _ME.search(right) or _I_AM_IN.fullmatch(key(right)) or _LABELED.fullmatch(right)
    may_be_the_sender = mark == ":" and not sender and looks_like_a_name(left)
    if may_be_the_sender and (speaks or _is_among(left, people_in(right))):
        return _read_line(right, left)  # "Ann: me and Bo" is a message from Ann

    readings = [(left, _people(right, sender))] + ([] if mark == ":" else [(right, _people(left, sender))])
    readings = [(team, people) for team, people in readings if are_names(people)]
    if not readings:
        return None
    # Of "Left & Right" and "Tia Moreau & Uma Rao", the players have the longer names.
    team, people = max(readings, key=lambda way: (len(way[1]) == 2, sum(" " in each.name for each in way[1])))
    unclear = ""
    if len(people) == 1 and not is_no_player(team) and without_remarks(right) == right:
        unclear = f"It is not clear whether “{left}” and “{right}” are two players, or a team and one player."
    return Entry((), without_contacts(team).strip('"“” '), tuple(people), unclear=unclear)


def _people(text: str, sender: str, commas: Meaning = Meaning.PLAYERS) -> list[Person]:
    text = _CLOSING.sub("", re.sub(f"^{_EMOJI}|{_EMOJI}$", "", text))
    # With no sender "me" stays in a form that is no name, or the partner would pass for a single.
    speaker = sender if looks_like_a_name(sender) else "me?!me"
    return people_in(_ME.sub(lambda _: speaker, text), commas)


def _is_among(name: str, people: list[Person]) -> bool:
    return any(could_be_one_person(name, person.name) for person in people)
