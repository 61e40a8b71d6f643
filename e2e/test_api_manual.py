"""The examples in docs/developer/api.md do what the page says."""

import doctest
import os
import re
import subprocess
from pathlib import Path

MANUAL = Path(__file__).parents[1] / "docs" / "developer" / "api.md"


def block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_curl_example(server):
    environment = os.environ | {"UPCARD": server.url, "TOKEN": server.api.token, "no_proxy": "*"}
    ran = subprocess.run(["sh", "-ec", block("sh")], env=environment, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == (block("text"), "")


def test_the_library_example():
    example = doctest.DocTestParser().get_doctest(block("python"), {}, MANUAL.name, None, 0)
    assert doctest.DocTestRunner().run(example) == (0, 5)
