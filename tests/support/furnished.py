"""An install with one of everything in it, and a request for each route that makes sense there."""

from tests.support.api import Api
from tests.support.install import forget_answers
from tests.support.league import League
from tests.support.signing_in import PASSWORD, browser, co_organizer, secret_of
from upcard.access.owner import password_link
from upcard.access.tokens import issue_token
from upcard.storage.database import snapshot, transaction
from upcard.storage.tables import Base

CONTACT, COMPLAINT, NOTE = "555-0142", "Tapping the table for trump", "Agreed at the bar"


def unchanging(signed_in):
    """The same browser, but it keeps this sign-in whatever it is later told."""
    cookie = {"Cookie": signed_in.send.cookies()}
    return Api(lambda method, path, data, headers: signed_in.send(method, path, data, cookie | headers))


class Furnished:
    """Week 1 is closed, week 2 is in its first round, and week 3 is cancelled."""

    def __init__(self, app):
        self.app, stranger, clock = app, Api.in_process(app), app.extensions["upcard.clock"]
        with app.app_context():
            owner = stranger.holding(issue_token())
        self.league = league = League(owner, clock, "ABCDE", games_per_night=1)
        self.names = {"L": league.path, "W": f"{league.path}/weeks/2", "slug": league.slug, **league.ids}
        self._cast(stranger, League(owner, clock, "YZ", name="Another League"))
        self._fill_the_roster()
        self._play(clock)
        self._judge()
        self._saved, self._time = self.rows(), clock.time

    def _cast(self, stranger, another):
        league, owners_browser = self.league, browser(stranger)
        owners_browser.post("/api/v1/setup", {"secret": self._console_secret(), "password": PASSWORD})
        passes = [league.issue_pass("A"), league.issue_pass("C"), another.issue_pass()]
        self.cast = {
            "stranger": stranger,
            "team's pass": stranger.holding(passes[0]["token"]),
            "rival's pass": stranger.holding(passes[1]["token"]),
            "another league's pass": stranger.holding(passes[2]["token"]),
            "owner": unchanging(owners_browser),
            "co-organizer": unchanging(co_organizer(league, "Sam")),
            "another league's co-organizer": unchanging(co_organizer(another, "Kit")),
        }
        invitation = league.api.post(f"{league.path}/invitations", {"name": "Jo"})
        self.names |= {
            "pass": passes[0]["id"],
            "code": passes[0]["code"],
            "invitation": invitation["id"],
            "invitation_secret": secret_of(invitation["url"]),
            "console_secret": self._console_secret(),
            "organizer": league.api.get(f"{league.path}/organizers")["organizers"][0]["id"],
            "token": league.api.get("/api/v1/tokens")["tokens"][-1]["id"],
        }
        secrets = [each[key] for each in passes for key in ("token", "code")]
        secrets += [self.names[key] for key in ("invitation_secret", "console_secret")]
        self.private = [CONTACT, COMPLAINT, NOTE, PASSWORD, league.api.token, "scrypt", "disqualif", *secrets]

    def _console_secret(self):
        with self.app.app_context():
            return secret_of(password_link("http://localhost"))

    def _fill_the_roster(self):
        api, path = self.league.api, self.league.path
        singles = [
            api.post(f"{path}/singles", {"name": name, "contact": CONTACT})["id"] for name in ("Ann", "Bo")
        ]
        player, replaced = (each["id"] for each in api.get(f"{path}/teams")["teams"][0]["players"])
        api.ok("PATCH", f"{path}/players/{player}", {"contact": CONTACT})
        api.put(f"{path}/weeks/2/substitutes/{player}", {"name": "Cy"})
        api.post(f"{path}/players/{replaced}/replacement", {"name": "Di", "contact": CONTACT, "week": 2})
        api.put(f"{path}/teams/{self.names['E']}/withdrawal", {"week": 2})
        self.names |= {
            "single": singles[0],
            "other_single": singles[1],
            "player": player,
            "replaced": replaced,
        }

    def _play(self, clock):
        first, second = self.league.night(1), self.league.night(2)
        first.draw(1, "AB", "CD", bye="E")
        first.card(1, "A", "B").taps("a4 b4 a4 b4 a2").send()
        ruled = first.beats(1, "C", "D")
        self.league.rule(ruled, score={"a": 10, "b": 9}, note=NOTE)
        first.close()
        self.league.api.post(f"{self.league.path}/weeks/3/cancel")

        second.draw(1, "AB", "CD")
        second.clock(1, "start")
        kept, clashing = second.card(1, "A", "B").taps("a2"), second.card(1, "B", "C").taps("a1")
        game = kept.send()["game"]
        clashing.send()
        clock.advance(hours=1)
        self.names |= {
            "G": f"/api/v1/games/{game['id']}",
            "game": game["id"],
            "ruled": ruled["id"],
            "card": kept.id,
            "clashing": clashing.id,
            "notice": second.read()["needs_attention"][-1]["key"],
        }

    def _judge(self):
        api, path, team = self.league.api, self.league.path, self.names["D"]
        complaint = {"about": team, "text": COMPLAINT}
        self.cast["team's pass"].post(f"{path}/complaints", complaint)
        conduct = api.post(f"{path}/disqualifications", {"team": team, "week": 1})
        (judged,) = (each for each in conduct["teams"] if each["team"] == team)
        self.cast["team's pass"].post(f"{path}/complaints", complaint)
        prize = api.get(f"{path}/prizes")["prizes"][0]["key"]
        api.put(f"{path}/prizes/{prize}/handover", {})
        self.names |= {
            "complaint": judged["complaints"][0]["id"],
            "disqualification": judged["disqualifications"][0]["id"],
            "prize": prize,
        }

    def rows(self):
        with self.app.app_context(), snapshot() as connection:
            return {
                table: connection.execute(table.select().order_by(*table.primary_key)).mappings().all()
                for table in Base.metadata.sorted_tables
            }

    def put_back(self):
        """Undoes every write since the install was furnished."""
        with self.app.app_context(), transaction() as connection:
            for table in reversed(self._saved):
                connection.execute(table.delete())
            for table, rows in self._saved.items():
                if rows:
                    connection.execute(table.insert(), rows)
        self.league.clock.time = self._time
        forget_answers(self.app)
