import pytest

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


@pytest.mark.parametrize(
    "path",
    ["/", "/table", "/organizer", "/service-worker.js", "/nowhere", "/api/v1/session", "/api/v1/tokens"],
)
def test_every_answer_has_the_strict_policy(stranger, path):
    headers = stranger.call("GET", path).headers
    assert (headers["Content-Security-Policy"], headers["X-Content-Type-Options"]) == (POLICY, "nosniff")


def test_pages_are_not_framed_and_insist_on_https_only_once_they_have_it(app):
    plain, secure = (
        app.test_client().get(f"{scheme}://localhost/table").headers for scheme in ("http", "https")
    )
    assert (plain["X-Frame-Options"], plain["Referrer-Policy"]) == ("DENY", "same-origin")
    assert "Strict-Transport-Security" not in plain
    assert secure["Strict-Transport-Security"] == "max-age=31536000"


def test_private_answers_are_never_cached(league):
    assert league.api.call("GET", f"{league.path}/passes").headers["Cache-Control"] == "no-store"
