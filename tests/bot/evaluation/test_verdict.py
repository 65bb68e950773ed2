import pytest

from bot.answer import Answer, Finding
from bot.evaluation.verdict import judge
from bot.warehouse.result import Result

FRACTION, PERCENT, DOLLARS = "SELECT a / b FROM t", "SELECT 100.0 * a / b FROM t", "SELECT a / 100 FROM t"


def ran(rows, *codes, sql=FRACTION, **fields):
    warnings = [Finding(code=code, message="") for code in codes]
    return Answer(text="", approach="generated", sql=sql, rows=rows, warnings=warnings, **fields)


def said(status):
    return Answer(text="", status=status)


def gives(rows, sql=FRACTION):
    return Result(sql, [], rows)


@pytest.mark.parametrize(
    ("answer", "expected", "verdict"),
    [
        (ran([[5]]), gives([[5]]), "right"),
        (ran([[6]]), gives([[5]]), "wrong"),
        (ran([[6]], "double_counting"), gives([[5]]), "wrong"),
        (ran([[5]], truncated=True), gives([[5]]), "wrong"),
        (ran([[None]], "no_data_in_period"), gives([[5]]), "wrong"),
        (said("clarify"), gives([[5]]), "declined"),
        (said("answered"), gives([]), "declined"),
        (said("failed"), gives([[5]]), "failed"),
        # The reference finds nothing.
        (ran([]), gives([[None]]), "right"),
        (ran([[None]], "no_data_in_period"), gives([[0]]), "right"),
        (ran([[7]], "no_data_in_period"), gives([]), "wrong"),
        # No figure is right.
        (said("declined"), None, "right"),
        (said("clarify"), None, "right"),
        (said("failed"), None, "failed"),
        (ran([]), None, "right"),
        (ran([[None]]), None, "right"),
        (ran([[0]], "unknown_value"), None, "right"),
        (ran([[205, None]], "no_data_in_period"), None, "right"),
        (ran([[0]]), None, "wrong"),
        (ran([[9]], "unknown_value"), None, "wrong"),
        (ran([["Ann"]]), None, "wrong"),
        # Percentages.
        (ran([[0.4589]]), gives([[45.891]], PERCENT), "right"),
        (ran([[45.89]], sql=PERCENT), gives([[0.45891]]), "right"),
        (ran([[4589.0]]), gives([[45.89]], PERCENT), "wrong"),
        (ran([[4589]]), gives([[45.89]], DOLLARS), "wrong"),
    ],
)
def test_verdict(answer, expected, verdict):
    assert judge(answer, expected, "sqlite") == verdict
