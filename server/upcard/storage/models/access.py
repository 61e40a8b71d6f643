"""What lets someone write: organizers, their tokens and links, and tables' passes."""

from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from upcard.storage.tables import Base, Numbered, belongs_to


class Install(Base):
    """One row, for what belongs to no league."""

    __tablename__ = "install"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    public_address: Mapped[str | None]  # set by the owner
    machine_address: Mapped[str | None]  # where phones reach this machine today, if it is a laptop
    known_address: Mapped[str | None]  # where they reached it when the owner last looked
    spent_setup_code: Mapped[str | None]  # hashed


class Organizer(Numbered):
    """Someone with a password: the owner, or a co-organizer."""

    __tablename__ = "organizers"

    name: Mapped[str]
    folded_name: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    owner: Mapped[bool] = mapped_column(default=False)


class Appointment(Base):
    """Makes someone a co-organizer of one league."""

    __tablename__ = "appointments"

    organizer_id: Mapped[int] = belongs_to("organizers", primary_key=True)
    league_id: Mapped[int] = belongs_to("leagues", primary_key=True)


class Token(Numbered):
    """A browser's sign-in, or with no organizer a script's token, which has the owner's rights."""

    __tablename__ = "tokens"

    digest: Mapped[str] = mapped_column(unique=True)
    organizer_id: Mapped[int | None] = belongs_to("organizers", index=True)
    label: Mapped[str]
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime | None]


class Link(Numbered):
    """Works once. It invites a co-organizer, or with no league lets the owner choose a password."""

    __tablename__ = "links"

    digest: Mapped[str] = mapped_column(unique=True)
    league_id: Mapped[int | None] = belongs_to("leagues", index=True)
    name: Mapped[str | None]  # of whoever is invited
    expires_at: Mapped[datetime]


class Pass(Numbered):
    """Lets a phone keep score. It is stored as it is, because it has to be printed again."""

    __tablename__ = "passes"

    league_id: Mapped[int] = belongs_to("leagues", index=True)
    team_id: Mapped[int | None] = belongs_to("teams", index=True)
    token: Mapped[str] = mapped_column(unique=True)
    code: Mapped[str] = mapped_column(unique=True)


class Guess(Numbered):
    """A recent wrong password or code. It is kept here so that every worker counts the same ones."""

    __tablename__ = "guesses"

    source: Mapped[str] = mapped_column(index=True)
    at: Mapped[datetime] = mapped_column(index=True)
