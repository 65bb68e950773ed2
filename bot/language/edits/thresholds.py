"""Tests against a number, of each group or of each row."""

import re
from typing import cast

from bot.common.periods import Period
from bot.common.values import Grain
from bot.common.words import singular
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.figures import DURATIONS
from bot.language.edits.said import Said
from bot.language.parser import Part
from bot.language.terms import Term
from bot.language.verbs import is_participle, lemma, listed_lemmas, verbs_of
from bot.request import Request, Threshold


def edit_thresholds(said: Said, request: Request) -> Request:
    passing = _passing(said, request)
    tests: dict[str, tuple[Threshold, ...]] = {"thresholds": tuple(passing)} if passing else {}
    if passing and request.against_target and request.period and request.period.holds(said.calendar.today):
        request = request.replace(period=_finished(said, request.period, request.grain))
    if said.old.against_target != request.against_target:  # The test was of a comparison that is gone.
        request = request.replace(thresholds=tuple(t for t in request.thresholds if t.by == "figure"))
    for part in said.take("test") if not passing or passing[0].by == "target" else ():
        kind, found = _tests(said, part, request)
        tests[kind] = (*tests.get(kind, ()), *found)
    if again := said.one("retest"):  # "Make it 60k".
        if len(old := (*request.thresholds, *request.row_thresholds)) != 1 or old[0].by != "figure":
            raise said.misfit(again)
        if said.take("above") and old[0].operator != ">":
            raise said.misfit(again)
        value = _in_units(again.terms[0], said.definitions.metrics[old[0].metric], again.name)
        tests["thresholds" if request.thresholds else "row_thresholds"] = (
            old[0].model_copy(update={"value": value}),
        )
    is_regrouped = request.splits != said.old.splits and not request.count_groups
    if (
        request.thresholds
        and "thresholds" not in tests
        and (is_regrouped or request.metrics != said.old.metrics)
    ):
        raise Doubt("I can't tell how that goes with the threshold. Please ask the whole question.")
    return request.replace(**tests)


def _tests(said: Said, part: Part, request: Request) -> tuple[str, list[Threshold]]:
    """A test is of each row where the question counts rows and tests their measure, and else of groups."""
    if not request.metrics or said.has("against"):
        raise said.misfit(part)
    amounts, first = part.of("AMOUNT"), said.metrics(request)[0]
    name, unit = (*(term.name for term in part.of("METRIC", "ITEM")), "")[0], amounts[-1].name
    tested = said.definitions.metrics[name] if name else first
    # "The total of accounts with over 10k" and "what share of accounts have over 10k" ask for no list.
    is_led = any(
        figure.end <= subject.start for figure in said.find("metric") for subject in said.find("subject")
    )
    if (request.metrics[1:] and not name) or (said.has("subject") and (is_led or said.has("share total"))):
        raise said.misfit(part)
    hows = {how.name if how.of("VERB") else lemma(how.name) for how in said.take("how")} - {"take"}
    is_measure = (
        tested.measured and tested.table == first.table and not {"by_metric", "subject"} <= said.roles
    )
    # "Open for more than 48 hours" is the age of a state, and not the time that the row's measure took.
    is_an_age = any(part.start - 1 <= state.end <= part.start for state in said.find("keep drop"))
    # "The share of tickets resolved within a day" may be of all tickets, or of the resolved ones.
    is_of_either = said.has("share") and is_participle(said.before_it(part))
    if (
        not name
        and unit in DURATIONS
        and (is_of_either or (is_an_age and not said.holds("took take lasted")))
    ):
        raise said.misfit(part)
    if not (name or unit or request.splits or request.grain) and re.search(r"\d[km]$", said.words(part)[-1]):
        unit = "$"  # "Invoices over 10k".
    of_rows = first.counts_rows and (is_measure if name else unit)
    if of_rows and not name:
        name = (tested := row_measure(said, first, unit, hows)).name
    if not (of_rows or request.splits or request.grain) or not hows <= verbs_of(tested).own:
        raise Misfit(f'I can\'t tell what "{said.typed(part)}" tests. Try "regions with revenue over 1,000".')
    operators = [p.name for p in said.take("operator") if part.start < p.start <= part.end]
    values = [_in_units(amount, tested, unit) for amount in amounts]
    tests = [
        {"metric": name or request.metrics[0], "operator": o, "value": v}
        for o, v in zip(operators, values, strict=True)
    ]
    return "row_thresholds" if of_rows else "thresholds", list(map(Threshold.model_validate, tests))


def row_measure(said: Said, counted: BoundMetric, unit: str, hows: set[str]) -> BoundMetric:
    """The one column of the counted rows that a metric measures in this unit. A fee is not an amount."""
    whole = verbs_of(counted).own | listed_lemmas("whole")
    found = [m for m in said.definitions.metrics.values() if m.measured and m.table == counted.table]
    found = [metric for metric in found if hows <= verbs_of(metric).own and _scale(unit, metric)]
    found = [m for m in found if unit.islower() or unit == "%" or any(n <= whole for n in verbs_of(m).names)]
    found = [metric for metric in found if singular(metric.unit or "") == unit] or found
    if len({metric.measured for metric in found}) != 1:
        raise Misfit(f"I don't have exactly one measure of {counted.label} in that unit.")
    return min(found, key=lambda metric: (metric.time, metric.filter) != (counted.time, counted.filter))


def _scale(unit: str, metric: BoundMetric) -> float | None:
    """What one of this unit is in the metric's. "$" is any currency."""
    own = metric.unit or ""
    if unit in DURATIONS and singular(own) in DURATIONS:
        return DURATIONS[unit] / DURATIONS[singular(own)]
    if own == "%":
        return 0.01 if unit == "%" else None
    is_money = own.isupper() if unit == "$" else unit.isupper() and not (own or metric.counts_things)
    return 1 if is_money or unit in ("", own, singular(own.lower())) else None


def _in_units(amount: Term, metric: BoundMetric, unit: str) -> float:
    if not (scale := _scale(amount.name or unit, metric)):
        raise Misfit(f"I don't have {metric.label} in {amount.name or unit or 'plain numbers'}.")
    return round(cast(float, amount.values[0]) * scale, 12)


def _passing(said: Said, request: Request) -> list[Threshold]:
    """ "Which regions missed target?" and "which fell by over 5%?" keep the groups that did so."""
    verdict, premise = said.one("verdict"), said.find("premise")
    is_which = said.has("which relative count_groups")
    is_picked = is_which or (verdict and said.has("subject"))
    is_yes_or_no = said.lattice.text(0) in ("did", "do", "have", "are", "were") and not said.has("extreme")
    if is_picked and is_yes_or_no and not is_which:
        subject = said.find("subject")[0]
        choices = said.reworded(subject, f"which {said.typed(subject)}", "did we", back=subject.start)
        raise Doubt("Do you want those that did, or all of them together?", choices)
    if (verdict or premise) and not is_picked and said.holds("ever those ones"):
        raise Doubt('To pick out those that did so, ask as in "which months missed target".')
    if not (is_picked and (verdict or premise) and request.metrics) or request.ranking or said.has("why"):
        return []
    test = {"metric": request.metrics[0], "value": 0.0}
    if verdict and (request.splits or request.grain):
        is_turned = said.metrics(request)[0].better == "lower" and said.holds("hit meet met beat missed miss")
        sign = "<" if (verdict.name == "missed") != is_turned else ">"
        return [
            Threshold.model_validate(
                test | {"by": "target", "operator": sign + "=" * (verdict.name == "met")}
            )
        ]
    if premise[1:] or request.grain or not request.splits or said.holds("we spike spiked surge surged slump"):
        raise Doubt(
            'I can rank by change, as in "which grew the most", or keep the groups that rose or fell.'
        )
    fell, operator, test["by"] = said.take("premise")[0].name == "fell", ">", "change"
    if size := said.one("test"):
        (amount, *more), operator = size.terms, said.take("operator")[0].name
        if more or ">" not in operator or size.start < premise[0].start:
            raise said.misfit(size)
        is_part = amount.name == "%" and said.metrics(request)[0].unit != "%"
        value = (
            cast(float, amount.values[0]) / 100
            if is_part
            else _in_units(amount, said.metrics(request)[0], "")
        )
        test |= {"by": "growth" if is_part else "change", "value": -value if fell else value}
    return [Threshold.model_validate(test | {"operator": operator.replace(">", "<" if fell else ">")})]


def _finished(said: Said, period: Period, grain: Grain | None) -> Period:
    """A target is missed only once its period is over."""
    end = said.calendar.floor(said.calendar.today, grain) if grain else None
    if not (end and period.start and period.start < end):
        raise Doubt('That period is not over. To see how far each has come, ask for it "vs target".')
    return Period(start=period.start, end=end)
