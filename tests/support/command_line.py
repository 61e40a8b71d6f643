"""Running the `upcard` command on an install, in this process."""

import os

from click.testing import CliRunner

from tests.support.server import environment_for
from upcard.cli import main


def attempt(settings, *arguments, **more):
    environment = dict.fromkeys(os.environ) | environment_for(settings, **more)
    return CliRunner().invoke(main, list(map(str, arguments)), env=environment, catch_exceptions=False)


def upcard(settings, *arguments):
    """Insist on success, and give what it printed."""
    done = attempt(settings, *arguments)
    assert done.exit_code == 0, done.output
    return done.stdout


def complaint(settings, *arguments, **environment):
    """Insist on failure with one line, and give it."""
    done = attempt(settings, *arguments, **environment)
    (line,) = done.output.splitlines()
    assert (done.exit_code, done.stdout) == (1, "")
    return line.removeprefix("Error: ")
