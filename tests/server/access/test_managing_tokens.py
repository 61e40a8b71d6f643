from tests.support.signing_in import PASSWORD, browser, secret_of
from upcard.storage.database import snapshot
from upcard.storage.tables import Base

TOKENS = "/api/v1/tokens"


def test_tokens_and_sign_ins_are_listed_and_revoked(stranger, owners_browser):
    phone = browser(stranger, "Mozilla/5.0 (iPhone)")
    phone.post("/api/v1/session", {"password": PASSWORD})
    script = stranger.holding(owners_browser.post(TOKENS, {"name": "Website"})["token"])

    listed = script.get(TOKENS)["tokens"]
    assert [(each["label"], each["organizer"], each["current"]) for each in listed] == [
        ("Website", None, True),
        ("iPhone", "Olive", False),
        ("A browser", "Olive", False),
    ]
    for each in listed[:2]:
        owners_browser.delete(f"{TOKENS}/{each['id']}")
    assert [api.call("GET", TOKENS).status for api in (script, phone, owners_browser)] == [401, 401, 200]


def test_the_database_holds_no_token_link_or_password(app, owners_browser, league, console_secret):
    invitation = league.api.post(f"{league.path}/invitations", {"name": "Sam"})
    secrets = [league.api.token, PASSWORD, console_secret(), secret_of(invitation["url"])]
    with app.app_context(), snapshot() as connection:
        everything = str([connection.execute(table.select()).all() for table in Base.metadata.sorted_tables])
    assert "Olive" in everything
    assert [secret for secret in secrets if secret in everything] == []
