"""Calling the front end's pure modules, with no browser or server."""

import json
import subprocess
from pathlib import Path

import playwright

import upcard_frontend

# Playwright brings its own Node, so the tests need none installed.
NODE = Path(playwright.__file__).with_name("driver") / "node"
FRONTEND = Path(upcard_frontend.__file__).parent


class JavaScript:
    """One Node process. Arguments and results travel as JSON, so `undefined` arrives as None."""

    def __init__(self):
        command = [NODE, Path(__file__).with_suffix(".mjs")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(command, env={"TZ": "America/Detroit", "LANG": "en_US"}, **pipes)

    def run(self, module, function, *arguments):
        """`run("league/score.js", "(m, all) => all.map(m.flipped)", lines)`: `m` is the module."""
        question = {"url": (FRONTEND / module).as_uri(), "source": function, "given": arguments}
        print(json.dumps(question), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer.get("result")

    def call(self, module, name, *arguments):
        """`call("league/score.js", "flipped", line)`"""
        return self.run(module, f"(m, ...given) => m.{name}(...given)", *arguments)

    def close(self):
        self.process.communicate()
