"""The addresses outside the API, and how long a browser may keep each."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from flask import Blueprint, Response, current_app, request
from werkzeug.exceptions import NotFound

import upcard_frontend

from .asset import Asset
from .dead_ends import not_found_page, offline_page
from .precache import precache_list, service_worker
from .release import Release
from .shells import SHELLS, Shell

FRONTEND = Path(upcard_frontend.__file__).parent

FOR_GOOD = "public, max-age=31536000, immutable"
FOR_A_DAY = "public, max-age=86400"
# On plain http the browser's own cache is all that can reopen a page with the server down. A league
# may skip a week or three. The page itself fetches a newer shell over this one (app/plain-http.js).
FOR_A_MONTH = "private, max-age=2592000"
ASK_EACH_TIME = "no-cache"

blueprint = Blueprint("pages", __name__, template_folder="templates")


@cache
def _release_in(folder: Path) -> Release:
    return Release(folder)


def _release() -> Release:
    return _release_in(current_app.config.get("FRONTEND_FOLDER", FRONTEND))


@cache
def _built(build: Callable[[Release], Asset], release: Release) -> Asset:
    return build(release)


def _send(asset: Asset | None, cache_control: str) -> Response:
    if asset is None:
        return _not_found()
    response = asset.response(cache_control)
    # A phone that is precaching checks this, so that it never keeps a mixture of two releases.
    response.headers["Upcard-Release"] = _release().hash
    return response


def _not_found() -> Response:
    return Response(_built(not_found_page, _release()).body, status=404, mimetype="text/html")


def _route(shell: Shell) -> None:
    def page(rest: str = "") -> Response:
        return _send(_built(shell.render, _release()), FOR_A_MONTH if shell.offline else ASK_EACH_TIME)

    for path in shell.paths:
        blueprint.add_url_rule(path.replace("*", "<path:rest>"), shell.folder, page, strict_slashes=False)


for _shell in SHELLS:
    _route(_shell)


@blueprint.get("/static/<release_hash>/<path:name>")
def static_file(release_hash: str, name: str) -> Response:
    """A page from before an upgrade gets today's file, which must not be kept under the old hash.

    A redirect would be worse: the page would load a second copy of every module.
    """
    release = _release()
    shell = next((shell for shell in SHELLS if shell.stylesheet == name), None)
    asset = _built(shell.styles, release) if shell else release.files.get(name)
    return _send(asset, FOR_GOOD if release_hash == release.hash else "no-store")


@blueprint.get("/icons/<name>")
@blueprint.get("/apple-touch-icon.png", endpoint="apple_icon", defaults={"name": "apple.png"})
@blueprint.get("/favicon.ico", endpoint="favicon", defaults={"name": "192.png"})
def icon(name: str) -> Response:
    """Outside the hash, since Android treats a moved icon as a changed one."""
    return _send(_release().files.get(f"app/icons/{name}"), FOR_A_DAY)


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    return _send(_release().files.get("app/manifest.webmanifest"), FOR_A_DAY)


@blueprint.get("/service-worker.js")
def worker() -> Response:
    return _send(_built(service_worker, _release()), ASK_EACH_TIME)


@blueprint.get("/offline")
def offline() -> Response:
    return _send(_built(offline_page, _release()), ASK_EACH_TIME)


@blueprint.get("/release.json")
def release_listing() -> Response:
    return _send(_built(precache_list, _release()), ASK_EACH_TIME)


@blueprint.before_app_request
def unknown_page() -> Response | None:
    """People get a page. The API keeps its own error envelope."""
    if isinstance(request.routing_exception, NotFound) and not request.path.startswith("/api/"):
        return _not_found()
    return None
