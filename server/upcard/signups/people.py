"""Finds the people in one cell or phrase, such as "Ann Reyes (captain) & Bo <bo@example.com>"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from upcard.basics import limits

from .names import EMAIL, PHONE, WANTS_A_PARTNER, is_no_player, looks_like_a_name, tidy
from .shapes import Meaning, Person

_FEE = r"[$£€] ?\d+(?:[.,]\d\d)?"
_REMARK = (
    rf"{WANTS_A_PARTNER}|tb[dac]|n/a|captain|capt\.?|c|(?:un|not )?paid(?: [^()]*)?|owes [^()]*"
    rf"|{_FEE}(?: (?:paid|owed|due|each|cash))?"
    r"|new|returning|maybe|confirmed|s?he/\w+|they/\w+"
    r"|(?:away|late|out|missing|can['’]?t|only)\b[^()]*(?:week|wk|night|\d)[^()]*"
)
_WISH = rf" (?:is )?(?=\S+ \S)(?:{WANTS_A_PARTNER})"
_REMARKS = re.compile(rf"(?i) ?[(\[] ?(?:{_REMARK}) ?[)\]]|(?:(?: [-–—]|[,:]) (?:{_REMARK})|{_WISH})[.!]*$")
# Only after a player's name: a team may well be called "Well Paid".
_PAYMENT = re.compile(rf"(?: ?[✅✔✓☑💰💵]\ufe0f?| (?:(?:un|not )?paid|{_FEE}))+$", re.IGNORECASE)
_JOINER = re.compile(
    r"(?:, ?| )(?:and|with|plus|w/|['’]n['’]?|et|und|(?-i:n|x)|[-–—]+) |&amp;|[&+/\\;|\n•·＆、]| w/",
    re.IGNORECASE,
)
COMMA = re.compile(r",(?! ?(?:jr|sr|ii|iii|iv)\b)", re.IGNORECASE)
_NOT_APPLICABLE = re.compile(r"#?\bn/a\b", re.IGNORECASE)
_EMPTY_BRACKETS = re.compile(r"[(<\[][ ,;/]*[)>\]]")
_CONTACT = re.compile(f"{EMAIL.pattern}|{PHONE.pattern}")
# Stands where a contact was while the text is split, so that its own + or / joins nobody.
_CONTACT_MARK = "\x00"


def without_remarks(text: str) -> str:
    return _REMARKS.sub("", text).strip()


def without_contacts(text: str) -> str:
    return tidy(_EMPTY_BRACKETS.sub("", _CONTACT.sub("", text)))


def contacts_in(text: str) -> list[str]:
    return [found.removeprefix("mailto:") for found in _CONTACT.findall(text)]


def people_in(text: str, meaning: Meaning = Meaning.PLAYERS) -> list[Person]:
    """Everyone whom the text names, each with any contact details written after the name."""
    if is_no_player(text):
        return []
    contacts = iter(contacts_in(text))
    marked = _NOT_APPLICABLE.sub("", without_remarks(_CONTACT.sub(_CONTACT_MARK, text)))
    people: list[Person] = []
    for piece in (piece for part in _JOINER.split(marked) for piece in _split_at_commas(part, meaning)):
        details = [next(contacts, "") for _ in range(piece.count(_CONTACT_MARK))]
        if name := _name_in(piece):
            people.append(with_contacts(Person(name), details))
        elif people:
            people[-1] = with_contacts(people[-1], details)
    return people


def are_names(people: Sequence[Person]) -> bool:
    """Beside a partner, "Ann reyes" is a slip. On its own, "Sounds good" is a sentence."""
    names = [each.name.title() if people[1:] and each.name.count(" ") < 2 else each.name for each in people]
    return bool(names) and all(map(looks_like_a_name, names))


def names_people(text: str) -> bool:
    return are_names(people_in(text))


def with_contacts(person: Person, details: list[str]) -> Person:
    known = [detail for text in (person.contact, *details) for detail in text.split(", ") if detail]
    return replace(person, contact=", ".join(dict.fromkeys(known))[: limits.CONTACT_LENGTH])


def _split_at_commas(part: str, meaning: Meaning) -> list[str]:
    named = [piece for piece in COMMA.split(part) if _name_in(piece)]
    if len(named) == 2 and meaning is Meaning.SURNAME_FIRST:
        return [f"{named[1]} {named[0]}"]
    if len(named) == 2 and meaning is Meaning.PLAYER and not all(" " in _name_in(each) for each in named):
        return [part]  # "Reyes, Ann" may be one person or two, so the organizer is asked
    return COMMA.split(part)


def _name_in(piece: str) -> str:
    name = without_remarks(tidy(_EMPTY_BRACKETS.sub("", tidy(piece))))
    name = _PAYMENT.sub("", name.strip(" ,:*_-–—").lstrip("@ "))
    return "" if is_no_player(name) else name
