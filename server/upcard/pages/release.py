"""The front end's files as they stand in this install, named by one hash of their contents."""

import posixpath
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path

from .asset import MEDIA_TYPES, Asset

TEMPLATES = Path(__file__).with_name("templates")

# An import statement, in tidy or minified code. It passes over import() and JSDoc's @import.
STATIC_IMPORT = re.compile(
    r"""(?:^|[;}])\s*(?:import|export)\s*(?:[\w$*{},\s]+?from\s*)?["'](\.[^"']+)["']""", re.MULTILINE
)
ANY_IMPORT = re.compile(r"""\b(?:from|import\(?)\s*["'](\.[^"']+)["']""")


class Release:
    def __init__(self, folder: Path) -> None:
        paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
        self.files = {
            name: Asset(name, path.read_bytes())
            for name, path in sorted(paths.items())
            if path.suffix in MEDIA_TYPES and path.is_file()
        }
        # Phones keep the shells too, so a changed template is a new release.
        templates = [Asset(path.name, path.read_bytes()) for path in sorted(TEMPLATES.rglob("*.html"))]
        listing = "".join(f"{asset.name} {asset.digest}\n" for asset in [*self.files.values(), *templates])
        self.hash = sha256(listing.encode()).hexdigest()[:12]

    def url(self, name: str) -> str:
        return f"/static/{self.hash}/{name}"

    def matching(self, patterns: Iterable[str]) -> list[str]:
        """The names that match, in the order of the patterns. A `*` reaches into subfolders."""
        names = (name for pattern in patterns for name in self.files if fnmatchcase(name, pattern))
        return list(dict.fromkeys(names))

    def modules(self, entries: Iterable[str], imports: re.Pattern[str] = STATIC_IMPORT) -> list[str]:
        """The entries and every module that they import: by default, before they can run."""
        found: list[str] = []
        waiting = list(entries)
        while waiting:
            name = waiting.pop(0)
            if name in found or name not in self.files:
                continue
            found.append(name)
            for path in imports.findall(self.files[name].body.decode()):
                waiting.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), path)))
        return found
