"""Noticing that a phone has got through to a laptop, since a firewall or a guest Wi-Fi may stop them all."""

import logging

from flask import current_app, request

from upcard.basics.settings import current_settings

from .browsers import device_name

KEY = "upcard.first_phone"

log = logging.getLogger("upcard.phones")


def first_phone() -> str | None:
    """The kind of the first other device that this process has heard from."""
    return current_app.extensions.get(KEY)


def forget_first_phone() -> None:
    current_app.extensions.pop(KEY, None)


def notice_a_phone() -> None:
    settings, caller = current_settings(), request.remote_addr or "127.0.0.1"
    if first_phone() or settings.is_behind_a_proxy:
        return
    # This computer's own browser calls from the very address that it opened.
    caller = caller.removeprefix("::ffff:")
    if not caller.startswith("127.") and caller not in ("::1", request.host.rpartition(":")[0].strip("[]")):
        current_app.extensions[KEY] = device_name() or "A device"
        if settings.by_start:
            log.setLevel(logging.INFO)  # the one line of news in that window
        log.info("A phone has got through, from %s.", caller)
