"""Starting gunicorn, or a command, from a process that has Upcard loaded already."""

import multiprocessing
import os
import runpy
import sys

from upcard.cli import main
from upcard.hosting.serving import gunicorn_command, listen

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    ["tests.support.shifted_app", __name__, "alembic.command", "gunicorn.app.wsgiapp"]
)


class Forked(_forks.Process):
    """Gunicorn, in a session of its own. It answers to the same words as a `subprocess.Popen`."""

    def __init__(self, port, workers, application, environment, log):
        super().__init__(target=_serve, args=(port, workers, application, environment, log), daemon=True)
        self.start()

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)


def race(count, environment, *arguments):
    """Runs an `upcard` command in so many processes at one moment, and gives their exit codes."""
    start = _forks.Barrier(count)
    racers = [_forks.Process(target=_run, args=(start, environment, arguments)) for _ in range(count)]
    for racer in racers:
        racer.start()
    for racer in racers:
        racer.join()
    return [racer.exitcode for racer in racers]


def _run(start, environment, arguments):
    os.environ.clear()
    os.environ.update(environment)
    start.wait()
    main(arguments)


def _serve(port, workers, application, environment, log):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment, UPCARD_LISTENING=f"127.0.0.1:{port}")
    with log.open("a") as output:
        for stream in (1, 2):
            os.dup2(output.fileno(), stream)
    listener = listen("127.0.0.1", port)
    _python, _m, *sys.argv = gunicorn_command(listener, workers, "info", application)
    listener.detach()
    runpy.run_module("gunicorn", run_name="__main__")
