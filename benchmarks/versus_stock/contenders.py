"""askbi and the stock agent, each a process that reads questions and prints answers, timed from outside."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.versus_stock import script
from benchmarks.versus_stock.data import rows_of
from testkit.bots import TODAY
from testkit.fakes.model import size
from testkit.shared_data import ROOT
from testkit.telltale import model_env

STOCK_PYTHON = ROOT / ".venv-stock/bin/python"


@dataclass(frozen=True)
class Asked:
    seconds: float
    since_start: float
    calls: int
    characters: int
    """Of all its requests together: messages, tool calls and tool descriptions."""


class Contender:
    """A context manager. It starts at its first question, in an empty home: no cache, and no store."""

    def __init__(self, model, url):
        self.model, self.url = model, url
        self._home = tempfile.TemporaryDirectory()
        self._process = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._process:
            self._process.communicate(timeout=60)
        self._home.cleanup()

    def ask(self, case, delay=0):
        """A wrong answer ends the benchmark, since failing is quick."""
        figure = rows_of(self.url, f"SELECT * FROM ({case.sql}) AS asked LIMIT 1")[0][-1]
        self.model.respond = partial(script.respond, case=case, figure=figure, delay=delay)
        self.model.requests.clear()
        asked_at = time.perf_counter()
        answer = self.send(case.question)
        now = time.perf_counter()
        requests = self.model.requests
        right = answer["text"] == script.closing(figure) if requests else answer["rows"] == [[figure]]
        assert right, f"{type(self).__name__}, asked {case.question!r}, should have found {figure}: {answer}"
        return Asked(now - asked_at, now - self._started_at, len(requests), sum(map(size, requests)))

    def send(self, text):
        if not self._process:
            self._start()
        print(text, file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline() or sys.exit(f"{type(self).__name__} has ended."))

    def cpu_seconds(self):
        """Of all its threads. Python has no clock_getcpuclockid, so this is Linux's number for that clock."""
        return time.clock_gettime(~self._process.pid << 3 | 2)

    def peak_megabytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024

    def _start(self):
        # Nothing else is inherited, so that no key, proxy or tracing setting of the shell's takes part.
        env = {"PATH": os.defpath, "HOME": self._home.name, "PYTHONPATH": str(ROOT), **model_env(self.model)}
        self._started_at = time.perf_counter()
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(self.command(), env=env, cwd=self._home.name, text=True, **pipes)


class Askbi(Contender):
    config = ROOT / "config/demo/askbi.yml"

    def command(self):
        options = ["--config", self.config, "--db", self.url, "--today", str(TODAY)]
        return [sys.executable, "-m", "askbi", "chat", "--json", *options]


class Stock(Contender):
    def command(self):
        return [STOCK_PYTHON, Path(__file__).with_name("stock_agent.py"), self.url]


class LazyStock(Stock):
    """Not its default: it reflects a table only when the model asks for its schema."""

    def command(self):
        return [*super().command(), "lazy"]


class Bare(Contender):
    """No rival, but the floor: what askbi would cost if all its own code took no time."""

    def command(self):
        return [sys.executable, Path(__file__).with_name("bare_agent.py"), self.url]
