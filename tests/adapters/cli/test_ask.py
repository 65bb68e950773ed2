"""The commands and JSON fields that users' scripts rely on."""

import json
import subprocess
import sys

import pytest

from testkit.bots import run_cli, run_here
from testkit.needs import nobody
from testkit.shared_data import ROOT

DEMO = ("--demo", "--today", "2026-06-15")
FIELDS = (
    "id thread question status approach text sql columns rows truncated source warnings options model_calls"
)


def test_ask_sql_and_verify_across_processes():
    done = run_cli("ask", "How many new customers did we get last month?", "and in April?", "--json", *DEMO)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, "")
    assert list(first)[:14] == FIELDS.split()
    assert (first["approach"], first["source"], first["thread"]) == (
        "metric",
        ["new_customers"],
        second["thread"],
    )

    assert run_cli("sql", "--thread", first["thread"], *DEMO).stdout == second["sql"] + "\n"
    verified = json.loads(run_cli("verify", first["id"], "--json", *DEMO).stdout)
    assert (verified["changed"], verified["rows"]) == (False, first["rows"])
    assert verified["text"].startswith("Re-ran: same result")


def test_chat_takes_numbers_for_choices_and_ends_with_its_input():
    done = run_cli("chat", *DEMO, input="sales last month\n2\nsql\nverify\n")
    assert done.returncode == 0
    assert all(
        part in done.stdout for part in ("Units sold in May 2026", "SUM(order_lines.quantity)", "same result")
    )


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["ask", "x"], 2, "askbi init"),
        (["ask", "x", "--db", "sqlite:///missing.db"], 2, "missing.db"),
        (["ask", "x", "--db", f"postgresql://u:hunter2@{nobody()}/db"], 2, "127.0.0.1"),
        (["ask", "x", "--demo", "--db", "sqlite://"], 2, "Leave out"),
        (["ask", "x", "--demo", "--today", "tomorrow"], 2, "--today"),
        (["ask", "x", "--role", "boss", *DEMO], 2, "no role"),
        (["verify", "nope", *DEMO], 1, "don't have an answer"),
    ],
)
def test_a_fault_is_one_message_and_an_exit_status(arguments, status, message):
    done = run_here(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.slow
def test_a_failed_answer_exits_with_1():
    done = run_here("ask", "why?", "--json", *DEMO, env={"OPENAI_BASE_URL": f"http://{nobody()}/v1"})
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "failed")


def test_a_covered_question_imports_no_model_or_chat_library():
    run_here("ask", "total orders", *DEMO)
    done = run_cli(
        "ask",
        "total orders",
        *DEMO,
        env={"PYTHONPROFILEIMPORTTIME": "1", "OPENAI_BASE_URL": f"http://{nobody()}/v1"},
    )
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "sqlglot" in imported
    assert not imported & {
        "langchain",
        "langchain_core",
        "openai",
        "slack_bolt",
        "botbuilder",
        "aiohttp",
        "alembic",
    }


@pytest.mark.slow
def test_the_built_wheel_holds_every_file_and_runs_outside_the_checkout(home):
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    subprocess.run([*pip, "--target", home / "site", ROOT], check=True, capture_output=True)
    packaged = {path.relative_to(home / "site") for path in (home / "site").rglob("*")}
    sources = [path for name in ("adapters", "bot", "config") for path in (ROOT / name).rglob("*")]
    assert {path.relative_to(ROOT) for path in sources if "__pycache__" not in path.parts} <= packaged
    done = run_cli("ask", "total orders", "--json", *DEMO, env={"PYTHONPATH": str(home / "site")})
    assert json.loads(done.stdout)["status"] == "answered"
