"""The Area C example, as its README tells it. The model and the web search are scripted."""

import math
import shutil
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from aiohttp import web

from config.loader import load_config
from config.settings import LookupSettings
from testkit.bots import converse, make_service, run_here
from testkit.fakes.loopback import Loopback
from testkit.fakes.model import FakeModel, call, prompt, say
from testkit.shared_data import ROOT, data

EXAMPLE = ROOT / "examples" / "areac"
BUSIEST = "Which gate had the most diesel entries in August 2020, without service vehicles?"
NEAREST = """
SELECT b.des_label FROM xtdpl1_varchi a, xtdpl1_varchi b WHERE a.des_label = '{}' AND b.id_amat <> a.id_amat
ORDER BY POWER((a.num_x_4326 - b.num_x_4326) * COS(RADIANS(a.num_y_4326)), 2)
    + POWER(a.num_y_4326 - b.num_y_4326, 2) LIMIT 3
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("areac")
    gates = data("areac/ingressi_areac_varchi.csv")
    subprocess.run([sys.executable, EXAMPLE / "build.py", gates, "--output", folder / "areac.db"], check=True)
    shutil.copy(EXAMPLE / "askbi.yml", folder)
    return folder


@pytest.fixture
def direct(folder):
    with closing(sqlite3.connect(folder / "areac.db")) as connection:
        yield lambda sql: connection.execute(sql).fetchall()


@pytest.fixture
def busiest(direct):
    """From the detail table, which the metric does not read."""
    return direct("""SELECT des_label, COUNT(*)
        FROM xtdpl1_ingressi_detailed JOIN xtdpl1_varchi USING (id_amat)
        WHERE dat_transito LIKE '2020-08%' AND cod_alim = 2 AND cod_tipo IN (1, 2)
        GROUP BY 1 ORDER BY 2 DESC""")[0]


@pytest.fixture
def august_2019(direct):
    return direct("SELECT COUNT(*) FROM xtdpl1_ingressi_detailed WHERE dat_transito LIKE '2019-08%'")[0][0]


@pytest.fixture
def model():
    with FakeModel() as model:
        yield model


@pytest.fixture
def ask(folder, model):
    def run(*questions, **settings):
        config = load_config(folder / "askbi.yml").model_copy(update=settings)
        return converse(stack.enter_context(closing(make_service(config, model.url))), *questions)

    with ExitStack() as stack:
        yield run


def test_the_busiest_gate_is_a_governed_metric(ask, model, busiest):
    (answer,) = ask(BUSIEST)
    assert (answer.approach, answer.rows, model.requests) == ("metric", [list(busiest)], [])
    assert "xtdpl1_ingressi_aggregated" in answer.sql


def test_the_nearest_gates_follow_up(ask, model, busiest, direct):
    model.script(call("run_sql", sql=NEAREST.format(busiest[0])), say("These are the nearest gates."))
    _, answer = ask(BUSIEST, "the three gates nearest to it")
    gates = {
        name: (x * math.cos(math.radians(45.47)), y)
        for _, name, x, y in direct("SELECT * FROM xtdpl1_varchi")
    }
    by_distance = sorted(gates, key=lambda name: math.dist(gates[name], gates[busiest[0]]))
    assert [name for (name,) in answer.rows] == by_distance[1:4]
    assert (answer.approach, answer.model_calls, answer.warnings) == ("generated", 2, [])
    # What a real model would need is in its first prompt.
    assert all(needed in prompt(model.requests[0]) for needed in (busiest[0], "num_x_4326", "Longitude"))


def test_the_nearest_stop_comes_from_the_web(ask, model, busiest, direct):
    searches = []

    async def search(request):
        searches.append(request.query["q"])
        return web.json_response(
            {"organic_results": [{"title": "Tram stop", "link": "https://stops.example"}]}
        )

    def build():
        app = web.Application()
        app.router.add_get("/", search)
        return app

    place = f"SELECT num_y_4326, num_x_4326 FROM xtdpl1_varchi WHERE des_label = '{busiest[0]}'"
    near = "{:.5f},{:.5f}".format(*direct(place)[0])
    look_up = call("look_up_web", search="public transport stop", near=near)
    model.script(call("run_sql", sql=place), look_up, say("A tram stop."))
    with Loopback(build) as server:
        lookup = LookupSettings(api_key="key", url=server.url)
        _, answer = ask(BUSIEST, "the nearest public transport stop to it", lookup=lookup)
    assert searches == [answer.lookup.search] and near in searches[0]
    assert answer.lookup.sources == ["https://stops.example"]
    assert "tram" in answer.lookup.text.lower() and "tram" not in answer.text.lower()


def test_before_the_aggregates_history_it_says_so(ask, august_2019):
    entries, passages = ask("How many entries in August 2019?", "How many passages in August 2019?")
    assert "no_data_in_period" in [finding.code for finding in entries.warnings]
    assert "2020" in entries.text and not any(cell for row in entries.rows for cell in row)
    assert (passages.approach, passages.rows) == ("metric", [[august_2019]])


def test_a_model_that_takes_the_aggregate_is_sent_back_to_the_detail(ask, model, august_2019):
    model.script(
        call(
            "run_sql",
            sql="SELECT SUM(num_transiti) FROM xtdpl1_ingressi_aggregated WHERE dat_year_month = 201908",
        ),
        call("query_metric", metrics=["passages"], period="August 2019"),
        say("Here is the count."),
    )
    (answer,) = ask("How many vehicles drove into the zone in August 2019?")
    assert "covers 1 Jan to 31 Dec 2020" in model.requests[1]["messages"][-1]["content"]
    assert (answer.rows, answer.warnings) == ([[august_2019]], [])


def test_doctor_finds_nothing_wrong(folder):
    done = run_here("doctor", "--config", folder / "askbi.yml")
    assert done.returncode == 0
    assert "warning Dimension" not in done.stdout
