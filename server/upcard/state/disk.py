"""Telling the organizer that nothing can be saved."""

from upcard.storage.database import disk_is_full

from .notices import Notice

FULL = (
    "The disk on Upcard's computer is full, so nothing can be saved. Free some space there. "
    "Phones keep their hands, and will send them again by themselves."
)


def full_disk_notice() -> Notice | None:
    return Notice("disk_full", FULL) if disk_is_full() else None
