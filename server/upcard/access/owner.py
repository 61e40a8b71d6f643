"""Choosing the owner's password: on the first run, or when it is forgotten.

It takes proof of control of the machine: a link from its console, or the set-up code in its environment.
"""

import secrets
import unicodedata

from werkzeug.security import check_password_hash

from upcard.basics import limits
from upcard.basics.page_addresses import setup_page
from upcard.basics.refusals import Unauthorized
from upcard.basics.settings import current_settings
from upcard.storage.database import db
from upcard.storage.models import Install, Organizer

from .install import changing_install
from .links import add_link, end_password_links, find_link
from .passwords import hash_password, name_taken, organizer_named, the_owner
from .tokens import THE_OWNER, digest, end_sign_ins, start_sign_in


def needs_setup() -> bool:
    return the_owner() is None


def password_link(site: str) -> str:
    """A link for the console. The password that is set now works until the link is used."""
    with changing_install():
        _, secret = add_link()
        return setup_page(site, secret)


def choose_password(secret: str, name: str | None, password: str, device: str) -> str:
    """Set the owner's password and sign in. Every link, the set-up code and other sign-ins stop working."""
    with changing_install() as install:
        link = find_link(secret)
        if not (link and link.league_id is None):
            _check_setup_code(secret, install)
        owner = the_owner() or Organizer(owner=True, name=THE_OWNER)
        name = name or owner.name
        if organizer_named(name) not in (None, owner):
            raise name_taken(name)
        owner.name, owner.folded_name = name, name.casefold()
        owner.password_hash = hash_password(password)
        db.session.add(owner)
        db.session.flush()
        end_password_links()
        if code := _setup_code():
            install.spent_setup_code = hash_password(code)
        end_sign_ins(owner)
        return start_sign_in(owner, device)


def _setup_code() -> str:
    """The environment's set-up code, tidied in the same way as one that is typed."""
    return " ".join(unicodedata.normalize("NFC", current_settings().setup_code).split())


def _check_setup_code(given: str, install: Install) -> None:
    code = _setup_code()
    if len(code) < limits.SHORTEST_SETUP_CODE or not secrets.compare_digest(digest(given), digest(code)):
        raise Unauthorized(
            "That link or set-up code does not work. A link works once, for a week; "
            f"a set-up code has at least {limits.SHORTEST_SETUP_CODE} characters.",
            code="wrong_link",
        )
    if install.spent_setup_code and check_password_hash(install.spent_setup_code, code):
        raise Unauthorized(
            "That set-up code has been used. Give UPCARD_SETUP_CODE a new value, then type that.",
            code="wrong_link",
        )
