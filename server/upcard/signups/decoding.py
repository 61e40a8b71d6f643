"""Turns a file's bytes into text, and recognises files that are no list at all."""

import codecs
import re
import unicodedata

from .shapes import UnreadableList

SAVE_AGAIN = "Save the list as CSV UTF-8 or XLSX, or paste the names."

_OTHER_FILES = {
    (b"%PDF",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"): "a picture or a recording",
    (b"\xd0\xcf\x11\xe0",): "an old or password-protected Office file",
    (b"{\\rtf",): "a rich text document",
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"): "a compressed archive",
}
_OTHER_TEXTS = {
    r"<(?:!doctype|\?xml|html|head|meta|table|body|div)\b": "a web page or XML",
    r'\[?\s*\{\s*"|\[\s*[\["]': "JSON",
    r"BEGIN:V": "a calendar or contact card",
}
# UTF-32's marks come first: one of them begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS). The first wins a tie.
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_LIKELY_ACCENT = re.compile(
    r"(?<=[^\W\d_])[à-öø-ÿßœšž](?![A-Z])"  # Zoë
    r"|\b[À-ÖØ-Ý](?=[a-z])|(?<=[A-Z])[ÄÇÉÈËÑÖÜ](?![A-Z]?[a-z])"  # Émile, RENÉE
    r"|(?<=\w)’(?=\w)|(?<= )[–—](?= )"
)
_ANOTHER_ALPHABET = re.compile(rb"[\x80-\xff]{4}|(?:[\x81-\x9f\xe0-\xef][\x40-\xfc]){3}[\x81-\x9f]")
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x19]")


def decode(data: bytes) -> tuple[str, list[str]]:
    """The file's text, and a note if its encoding had to be guessed."""
    for signatures, kind in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise UnreadableList(f"This is {kind}, not a list of names. {SAVE_AGAIN}")
    text, notes = _text_of(data)
    text = text.lstrip("\ufeff")
    if len(_CONTROLS.findall(text)) > len(text) / 50:
        raise UnreadableList(f"This file is not text, so it is not a list of names. {SAVE_AGAIN}")
    for opening, kind in _OTHER_TEXTS.items():
        if re.match(opening, text.lstrip()[:200], re.IGNORECASE):
            raise UnreadableList(f"This is {kind}, not a list of names. {SAVE_AGAIN}")
    return text, notes


def _text_of(data: bytes) -> tuple[str, list[str]]:
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide), []
        except UnicodeDecodeError:
            raise UnreadableList(f"This file's text is damaged or cut short. {SAVE_AGAIN}") from None

    # Line by line, since a list that was added to on two computers can hold two encodings.
    lines = data.splitlines(keepends=True)
    legacy = b"".join(line for line in lines if not _is_utf8(line))
    if not legacy:
        return data.decode(), []
    if _ANOTHER_ALPHABET.search(legacy):
        raise UnreadableList(f"This file does not say which encoding its letters are in. {SAVE_AGAIN}")
    encoding = max(_LEGACY_ENCODINGS, key=lambda name: _likely_accents(legacy, name))
    text = "".join(line.decode("utf-8" if _is_utf8(line) else encoding, "replace") for line in lines)
    return text, ["This file does not say how its accents are stored. Check that they look right."]


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows as a zero in every other byte.
    even, odd = data[0:400:2], data[1:400:2]
    if odd.count(0) > len(odd) / 2 and even.count(0) < len(even) / 10:
        return "utf-16-le"
    if even.count(0) > len(even) / 2 and odd.count(0) < len(odd) / 10:
        return "utf-16-be"
    return None


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _likely_accents(data: bytes, encoding: str) -> int:
    return len(_LIKELY_ACCENT.findall(data.decode(encoding, "replace")))


def repair(text: str) -> str:
    """Undoes "ZoÃ«", which is what Excel makes of "Zoë" when it opens UTF-8 as Windows text."""
    try:
        return unicodedata.normalize("NFC", text.encode("cp1252").decode())
    except UnicodeError:
        return text
