"""Being signed in, as a browser is."""

from http.cookies import SimpleCookie

from tests.support.api import Api
from upcard.api.guard import SIGN_IN_COOKIE

PASSWORD = "right bower, left bower"
QUICK_HASH = "scrypt:256:8:1"  # real scrypt, at a cost that lets a test make a hundred guesses


def signed_in(page, server):
    """Makes a page's browser the owner's, and gives the page. Call it before opening anything."""
    cookie = {"name": SIGN_IN_COOKIE, "value": server.api.token, "httpOnly": True, "path": "/"}
    page.context.add_cookies([{**cookie, "domain": host} for host in ("127.0.0.1", "pub.test")])
    return page


class _Browser:
    def __init__(self, send, make):
        self.send, self.make, self.jar = send, make, SimpleCookie()

    def cookies(self):
        return "; ".join(f"{name}={cookie.value}" for name, cookie in self.jar.items() if cookie.value)

    def __call__(self, method, path, data, headers):
        own = {"Cookie": self.cookies(), "X-Upcard": "1", "User-Agent": self.make}
        answer = self.send(method, path, data, own | headers)
        for name, value in answer.headers.items():
            if name == "Set-Cookie":
                for each in value.split("SameSite=Lax, "):  # requests joins repeated headers
                    self.jar.load(each)
        return answer


def browser(api, make="Safari"):
    """A new browser on one of Upcard's own pages: it keeps its cookies, and sends the header against CSRF."""
    return Api(_Browser(api.send, make))


def secret_of(link):
    return link.rpartition("=")[2]


def co_organizer(league, name="Sam", password=PASSWORD):
    """The browser of someone who has been invited to a league and has accepted."""
    secret = secret_of(league.api.post(f"{league.path}/invitations", {"name": name})["url"])
    theirs = browser(league.api)
    theirs.post("/api/v1/invitations/accept", {"secret": secret, "name": name, "password": password})
    return theirs
