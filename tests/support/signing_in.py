"""Being signed in, as a browser is."""

from http.cookies import SimpleCookie

from tests.support.api import Api
from upcard.api.guard import SIGN_IN_COOKIE

PASSWORD = "right bower, left bower"


def signed_in(page, server):
    """Makes a page's browser the owner's, and gives the page. Call it before opening anything."""
    cookie = {"name": SIGN_IN_COOKIE, "value": server.api.token, "httpOnly": True, "path": "/"}
    page.context.add_cookies([{**cookie, "domain": host} for host in ("127.0.0.1", "pub.test")])
    return page


def browser(api, make="Safari"):
    """A new browser on one of Upcard's own pages: it keeps its cookies, and sends the header against CSRF."""
    jar = SimpleCookie()

    def send(method, path, data, headers):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in jar.items() if cookie.value)
        answer = api.send(
            method, path, data, {"Cookie": cookies, "X-Upcard": "1", "User-Agent": make} | headers
        )
        for name, value in answer.headers.items():
            if name == "Set-Cookie":
                for each in value.split("SameSite=Lax, "):  # requests joins repeated headers
                    jar.load(each)
        return answer

    return Api(send)


def secret_of(link):
    return link.rpartition("=")[2]


def co_organizer(league, name="Sam", password=PASSWORD):
    """The browser of someone who has been invited to a league and has accepted."""
    secret = secret_of(league.api.post(f"{league.path}/invitations", {"name": name})["url"])
    theirs = browser(league.api)
    theirs.post("/api/v1/invitations/accept", {"secret": secret, "name": name, "password": password})
    return theirs
