import shlex
import shutil
import sqlite3
from contextlib import closing

import pytest
import yaml

from testkit.bots import run_here
from testkit.shared_data import data

TABLE = "CREATE TABLE sales (amount int, region text); INSERT INTO sales VALUES (1, 'N'), (2, 'N'), (40, 'S')"


@pytest.fixture
def url(home):
    with closing(sqlite3.connect(home / "shop.db")) as connection:
        connection.executescript(TABLE)
    return "sqlite:///shop.db"


def follow_the_advice(done, **options):
    assert done.returncode == 0, done.stderr
    program, *arguments = shlex.split(done.stdout.splitlines()[-1])
    assert program == "askbi"
    return run_here(*arguments, **options)


def test_the_last_line_is_a_command_that_answers(url, home):
    (home / "my bot").mkdir()
    asked = follow_the_advice(run_here("init", "--db", url, "--config", "my bot/askbi.yml"))
    assert "40" in asked.stdout
    assert "Guessed definition" in asked.stdout


def test_it_never_overwrites(url, home):
    (home / "askbi.yml").write_text("mine")
    done = run_here("init", "--db", url)
    assert (done.returncode, (home / "askbi.yml").read_text()) == (2, "mine")
    assert "--config" in done.stderr


def test_a_password_goes_nowhere(postgres, home):
    url = postgres.create(TABLE).replace("postgres@", "postgres:hunter2@")
    done = run_here("init", "--db", url)
    assert "hunter2" not in done.stdout + done.stderr + (home / "askbi.yml").read_text()
    assert "Set ASKBI_WAREHOUSE_URL" in done.stdout
    assert "40" in follow_the_advice(done, env={"ASKBI_WAREHOUSE_URL": url}).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((), "--db URL"), (("--db", "sqlite:///typo.db"), "typo.db"), (("--dbt", "x"), "dbt parse")],
)
def test_a_failure_leaves_no_file(home, arguments, cause):
    done = run_here("init", *arguments)
    assert done.returncode == 2
    assert cause in done.stderr
    assert not [*home.glob("*.yml"), *home.glob("*.db")]


def test_dbt_alone_is_read_live(home):
    pytest.importorskip("metricflow")
    (home / "bot").mkdir()
    shutil.copy(data("dbt/semantic_manifest.json"), home)
    done = run_here("init", "--dbt", "semantic_manifest.json", "--config", "bot/askbi.yml")
    assert done.returncode == 0, done.stderr
    written = yaml.safe_load((home / "bot/askbi.yml").read_text())
    assert written["dbt"] == {"manifest": "../semantic_manifest.json"}
    assert "dbt_kcoapman.metricflow_time_spine" in written["warehouse"]["include"]
    assert "metrics" not in written


@pytest.mark.slow
def test_the_first_questions_pass_and_are_never_overwritten(url, home):
    assert "askbi eval questions.yml" in run_here("init", "--db", url).stdout
    assert run_here("eval", "questions.yml", "--min", "100%").returncode == 0
    (home / "askbi.yml").unlink()
    (home / "questions.yml").write_text("mine")
    assert "questions.yml exists" in run_here("init", "--db", url).stdout
    assert (home / "questions.yml").read_text() == "mine"
