"""Whether `upcard start` lets phones in. That is about this machine, so it is in a file and in no backup."""

from upcard.basics.settings import Settings

FILE = "let-phones-in.txt"


def phones_are_let_in(settings: Settings) -> bool | None:
    """None until the owner has been asked."""
    file = settings.data_dir / FILE
    return {b"yes": True, b"no": False}.get(file.read_bytes().strip()) if file.exists() else None


def let_phones_in(settings: Settings, allowed: bool) -> None:
    settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    (settings.data_dir / FILE).write_bytes(b"yes" if allowed else b"no")
