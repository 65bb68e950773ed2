"""Each recipe's rows and definitions give the answers that its table shows."""

import re
import sqlite3
from contextlib import closing

import pytest
import yaml

from bot.answer import Asker
from bot.common.formatting import cell_text
from bot.onboarding.checkup import check_bot
from bot.onboarding.start import draft_config
from config.environment import Environment
from config.loader import load_config
from testkit.bots import TODAY, converse, make_service
from testkit.shared_data import ROOT, metricflow_project

PAGE = (ROOT / "docs/recipes.md").read_text()
RECIPES = dict(re.findall(r"^## (\w+)\n(.*?)(?=^##|\Z)", PAGE, re.MULTILINE | re.DOTALL))


def block(recipe, language):
    return re.search(rf"```{language}\n(.*?)```", RECIPES[recipe], re.DOTALL)[1]


def check(recipe, config, file):
    file.write_text(yaml.safe_dump(config))
    rows = [line.strip("| ").split(" | ") for line in RECIPES[recipe].splitlines() if line.startswith("| ")]
    assert rows[1:]
    with closing(make_service(file, today=TODAY)) as service:
        for question, *role, shown in rows[1:]:
            (answer,) = converse(service, question, asker=Asker(role=role[0] if role else None))
            if shown == "Declined":
                assert answer.sql is None, question
                continue
            cells = [
                cell_text(*pair) for row in answer.rows for pair in zip(row, answer.formats, strict=True)
            ]
            assert answer.approach == "metric", answer.text
            assert [cell for cell in cells if cell in shown.split(", ")] == shown.split(", "), (
                question,
                cells,
            )


@pytest.mark.parametrize("recipe", ["MRR", "Churn", "Targets", "Conversion", "Roles"])
def test_a_recipe_gives_its_answers(recipe, home):
    with closing(sqlite3.connect(home / "data.db")) as connection:
        connection.executescript(block(recipe, "sql"))
    config = yaml.safe_load(block(recipe, "yaml")) | {"warehouse": {"url": "sqlite:///data.db"}}
    check(recipe, config, home / "askbi.yml")


@pytest.mark.slow
def test_the_dbt_recipe_gives_its_answers(home):
    pytest.importorskip("metricflow")
    (home / "target").mkdir()
    folder = metricflow_project(home / "target")
    manifest = (folder / "manifest.json").rename(folder / "semantic_manifest.json")
    draft = draft_config(f"duckdb:///{folder}/rentals.db", manifest, [], home)
    written, recipe = yaml.safe_load(draft.text()), yaml.safe_load(block("dbt", "yaml"))
    assert written["dbt"] == recipe["dbt"]
    assert "main.mf_time_spine" in written["warehouse"]["include"]
    assert "and 1 more, which the warehouse does not have" in draft.left_out[0]
    check("dbt", written | recipe, home / "askbi.yml")
    checked = list(check_bot(load_config(home / "askbi.yml"), Environment(), TODAY))
    assert {health.subject: health.state for health in checked}["Metric bookings_mom"] == "ok"
    assert not any("?." in health.message for health in checked)
    assert not any("askbi.yml" in health.message for health in checked if health.state == "error")
    assert [health.state for health in checked if health.subject == "Entity of dim_users"] == ["warning"]
