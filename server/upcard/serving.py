"""Running the application under gunicorn."""

from typing import Any

from gunicorn.app.base import BaseApplication

from upcard.app import create_app
from upcard.settings import Settings
from upcard.storage.database import db
from upcard.storage.migrate import migrate
from upcard.times import Clock, system_clock


def serve(settings: Settings, host: str, port: int, workers: int = 1, clock: Clock = system_clock) -> None:
    settings.data_dir.mkdir(parents=True, exist_ok=True)
    with create_app(settings).app_context():
        migrate()
        db.engine.dispose()

    class Gunicorn(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            options = {
                "bind": f"{host}:{port}",
                "workers": workers,
                "worker_class": "gevent",
                "worker_connections": 10_000,
                "graceful_timeout": 1,
                "control_socket_disable": True,
            }
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return create_app(settings, clock)

    Gunicorn().run()
