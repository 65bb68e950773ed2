"""The definitions and questions of the pizza data, with no model."""

import json

import pytest

from testkit.bots import converse, make_service, run_cli
from testkit.shared_data import data


@pytest.fixture(params=["pizza_file", "pizza_postgres_file"])
def pizza(request):
    return make_service(request.getfixturevalue(request.param))


def test_the_figures_that_a_forgotten_quantity_gets_wrong(pizza):
    def ask(question):
        [answer] = converse(pizza, question)
        assert (answer.approach, answer.model_calls) == ("metric", 0)
        return answer

    assert ask("What was the total revenue in Q2 2015?").text == "Revenue in Q2 2015 was $208,369.75."
    assert "$6,722.25" in ask("How much revenue came from pizzas with pineapple in March 2015?").text
    assert ask("vegetarian revenue per month in 2015").rows[0] == ["2015-01-01", pytest.approx(17055.40)]
    assert [row[0][5:7] for row in ask("Top 5 months by pizzas sold").rows] == ["07", "05", "11", "03", "01"]


@pytest.mark.slow
def test_no_question_is_answered_wrongly_and_most_covered_ones_are_answered(pizza_file):
    done = run_cli("eval", data("pizza/questions.yml"), "--config", pizza_file, "--json")
    summary = json.loads(done.stdout)
    covered = summary["by_kind"]["covered"]
    assert (summary["wrong"], summary["failed"]) == (0, 0)
    assert covered["right"] / covered["questions"] >= 0.85
