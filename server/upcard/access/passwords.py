"""Signing in with a password, and changing it. Each of these gives the token for the browser's cookie."""

from sqlalchemy import select
from werkzeug.security import check_password_hash, generate_password_hash

from upcard.basics.refusals import Conflict, Forbidden, Unauthorized
from upcard.storage.database import db
from upcard.storage.models import Organizer

from .actors import UPCARD
from .install import changing_install
from .links import end_password_links
from .tokens import THE_OWNER, end_sign_ins, start_sign_in

HASH_METHOD = "scrypt"

# The activity log uses these, so no co-organizer may.
RESERVED_NAMES = {name.casefold() for name in (UPCARD.name, THE_OWNER, "A table")}


def hash_password(password: str) -> str:
    return generate_password_hash(password, HASH_METHOD)


def the_owner() -> Organizer | None:
    return db.session.scalar(select(Organizer).where(Organizer.owner))


def organizer_named(name: str) -> Organizer | None:
    return db.session.scalar(select(Organizer).where(Organizer.folded_name == name.casefold()))


def name_taken(name: str) -> Conflict:
    return Conflict(f"Someone here already signs in as {name}. Choose another name.", code="name_taken")


def sign_in(name: str | None, password: str, device: str) -> str:
    """Sign in by name or, with none, as the owner."""
    wrong = Unauthorized(
        "That name and password do not match." if name else "That is not the owner’s password.",
        code="wrong_password",
    )
    organizer = organizer_named(name) if name else the_owner()
    if organizer is None:
        hash_password(password)  # as slow as a wrong password, so that names cannot be found out
        raise wrong
    organizer_id, checked = organizer.id, organizer.password_hash
    # Hashing is slow on purpose, so it is done before the lock that every table's write waits for.
    if not check_password_hash(checked, password):
        raise wrong
    with changing_install():
        unchanged = select(Organizer).where(Organizer.id == organizer_id, Organizer.password_hash == checked)
        if organizer := db.session.scalar(unchanged):
            return start_sign_in(organizer, device)
        raise wrong


def change_password(organizer_id: int | None, current: str, new: str, device: str) -> str:
    """Change a password, and sign other browsers out. With no organizer, as for a script, the owner's."""
    organizer = db.session.get(Organizer, organizer_id) if organizer_id else the_owner()
    if organizer is None or not check_password_hash(organizer.password_hash, current):
        raise Forbidden("That is not your current password.", code="wrong_password")
    password_hash = hash_password(new)
    with changing_install():
        organizer.password_hash = password_hash
        if organizer.owner:
            end_password_links()
        end_sign_ins(organizer)
        return start_sign_in(organizer, device)
