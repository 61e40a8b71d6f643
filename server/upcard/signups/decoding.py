"""Turns a file's bytes into text, and recognizes files that are no list at all."""

import re

import chardet

from .shapes import UnreadableList

SAVE_AGAIN = "Save the list as CSV UTF-8 or XLSX, or paste the names."

_OTHER_FILES = {
    rb"%PDF": "a PDF",
    rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF": "a picture or a recording",
    rb"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    rb"\{\\rtf": "a rich text document",
    rb"\W*<(?i:!doctype|\?xml|html|head|meta|table|body|div)\b": "a web page or XML",
    rb'\W*(?:\{\s*"|\[\s*[\["])': "JSON",
    rb"BEGIN:V": "a calendar or contact card",
}
# What Excel calls CSV, CSV (Macintosh) and CSV (MS-DOS).
OLD_ENCODINGS = {"windows": "cp1252", "mac": "mac-roman", "dos": "cp850"}
_CONTROLS = re.compile(r"[\x01-\x08\x0e-\x19]")


def decode(data: bytes, chosen: str | None = None) -> tuple[str, str | None]:
    """The file's text, and the encoding that its accents were read in, if it is not Unicode."""
    for opening, kind in _OTHER_FILES.items():
        if re.match(opening, data[:400].replace(b"\x00", b"")):  # UTF-16 has a NUL beside each letter
            raise UnreadableList(f"This is {kind}, not a list of names. {SAVE_AGAIN}")
    found = chardet.detect(data, prefer_superset=True, compat_names=False, max_bytes=len(data) + 1)
    codec = OLD_ENCODINGS[chosen] if chosen else found["encoding"] or OLD_ENCODINGS["windows"]
    text = data.decode(codec, "replace").lstrip("\ufeff")
    if len(_CONTROLS.findall(text)) > len(text) / 50:
        raise UnreadableList(f"This file is not text, so it is not a list of names. {SAVE_AGAIN}")
    if codec.startswith("utf") or data.isascii():
        return text, None
    # A list that was added to on another computer can have some lines in UTF-8.
    text = "".join(repair(line, codec) for line in text.splitlines(keepends=True))
    return text, next((name for name, each in OLD_ENCODINGS.items() if each == codec), codec)


def repair(text: str, read_as: str = OLD_ENCODINGS["windows"]) -> str:
    """Undoes "ZoÃ«", which is what Excel makes of "Zoë" when it opens UTF-8 as Windows text."""
    try:
        return text.encode(read_as).decode()
    except UnicodeError:
        return text
