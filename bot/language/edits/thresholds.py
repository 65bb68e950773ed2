"""Tests against a number, of each group or of each row."""

import re
from typing import cast

from bot.common.periods import Period
from bot.common.values import Grain
from bot.common.words import singular
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.figures import DURATIONS, is_a_wait, is_currency
from bot.language.edits.harmless import other_events
from bot.language.edits.implied import whole_amounts
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.terms import Term
from bot.language.verbs import is_participle, lemma, lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS
from bot.request import Request, Threshold


def edit_thresholds(parse: Parse, request: Request) -> Request:
    passing = _passing(parse, request)
    tests: dict[str, tuple[Threshold, ...]] = {"thresholds": tuple(passing)} if passing else {}
    if passing and request.against_target and request.period and request.period.holds(parse.calendar.today):
        request = request.replace(period=_finished(parse, request.period, request.grain))
    if parse.old.against_target != request.against_target:  # The test was of a comparison that is gone.
        request = request.replace(thresholds=tuple(t for t in request.thresholds if t.by == "figure"))
    for part in parse.take("test") if not passing or passing[0].by == "target" else ():
        kind, found = _tests(parse, part, request)
        tests[kind] = (*tests.get(kind, ()), *found)
    if parse.has("test") and "thresholds" in tests:
        tests["thresholds"] = (*_still_standing(parse, request, tests["thresholds"]), *tests["thresholds"])
    if again := parse.one("retest"):  # "Make it 60k".
        if len(old := (*request.thresholds, *request.row_thresholds)) != 1 or old[0].by != "figure":
            raise parse.misfit(again)
        if parse.take("above") and old[0].operator != ">":
            raise parse.misfit(again)
        value = _in_units(again.terms[0], parse.definitions.metrics[old[0].metric], again.name)
        tests["thresholds" if request.thresholds else "row_thresholds"] = (
            old[0].model_copy(update={"value": value}),
        )
    is_ranked = request.ranking and request.ranking.count and request.ranking == parse.old.ranking
    # A floor on the figure that is ranked gives the same rows before the ranking as after it.
    floor = (request.metrics[:1], "<" if request.ranking and request.ranking.lowest else ">")
    is_other = any(((one.metric,), one.operator[0]) != floor for one in tests.get("thresholds", ()))
    if is_ranked and parse.has("test") and parse.has("those") and is_other:
        raise Doubt("I test all of them before I rank, and can't test just those that the ranking found.")
    if is_ranked and parse.has("test") and not parse.has("only those extreme"):
        raise parse.extended("Does that narrow the ranking? If not, please ask it whole.", "only")
    shapes = {(one.splits, one.grain) for one in (request, parse.old)}
    is_regrouped = (
        len(shapes) > 1 or (parse.old.against and not request.against)
    ) and not request.count_groups
    if (
        request.thresholds
        and "thresholds" not in tests
        and parse.old.thresholds
        and (is_regrouped or request.metrics != parse.old.metrics)
    ):
        raise Doubt("I can't tell how that goes with the threshold. Please ask the whole question.")
    return request.replace(**tests)


def _still_standing(parse: Parse, request: Request, new: tuple[Threshold, ...]) -> list[Threshold]:
    """After "over 10k", "but under 20k" adds a test, and "and over 20k?" takes its place."""
    if (parse.has("subject grain") and not parse.has("those")) or parse.holds("about instead"):
        return []
    is_added = parse.has("those that also") or parse.holds("and but with")
    return [
        old
        for old in request.thresholds
        if old.by == "figure" and is_added and not any(_replaces(one, old) for one in new)
    ]


def _replaces(new: Threshold, old: Threshold) -> bool:
    low, high = sorted((new, old), key=lambda test: test.value)
    return new.metric == old.metric and not (
        low.operator[0] + high.operator[0] == "><" and low.value < high.value
    )


def _tests(parse: Parse, part: Part, request: Request) -> tuple[str, list[Threshold]]:
    """A test is of each row where the question counts rows and tests their measure, and else of groups."""
    if not request.metrics or parse.has("against"):
        raise parse.misfit(part)
    amounts, first = part.of("AMOUNT"), parse.metrics(request)[0]
    name, unit = (*(term.name for term in part.of("METRIC", "ITEM")), "")[0], amounts[-1].name
    tested = parse.definitions.metrics[name] if name else first
    # "The total of accounts with over 10k" and "what share of accounts have over 10k" ask for no list.
    is_led = any(
        figure.end <= subject.start for figure in parse.find("metric") for subject in parse.find("subject")
    )
    if (request.metrics[1:] and not name) or (parse.has("subject") and (is_led or parse.has("share total"))):
        raise parse.misfit(part)
    # A bare number goes on from a test of rows, and after "missed target by" it is the gap.
    if not name and (
        parse.has("verdict") or (parse.old.row_thresholds and not (unit or parse.has("subject")))
    ):
        raise parse.misfit(part)
    hows = {how.name if how.of("VERB") else lemma(how.name) for how in parse.take("how")} - {"take"}
    _require_one_date(parse, part, first)
    # "Patients over 60 with no-shows" are of an age.
    folk = [
        p
        for p in parse.find("subject")
        if p.end == part.start and singular(parse.words(p)[-1]) in LISTS["people"]
    ]
    if (
        folk
        and not (name or unit)
        and parse.words(part)[0] in ("over", "under")
        and cast(float, amounts[0].values[0]) < 100
    ):
        raise parse.misfit(part)
    # "Customers with orders over 1000" may have that many, or one of that size.
    is_named_first = any(term.end <= amounts[0].start for term in part.of("METRIC"))
    is_theirs = any(singular(parse.words(p)[-1]) in LISTS["people"] for p in parse.find("subject"))
    if (
        is_named_first
        and is_theirs
        and not unit
        and tested.counts_rows
        and lemmas(name) & listed_lemmas("priced_rows")
    ):
        raise Doubt(f'Say "more than 5 {tested.label}" to test their number, or name the amount to test.')
    is_of_groups = {"by_metric", "subject"} <= parse.roles or bool(request.splits and parse.old.thresholds)
    is_of_groups |= parse.has("subject") and len(parse.find("test")) > 1 and not parse.has("metric")
    is_measure = tested.measured and tested.table == first.table and not is_of_groups
    # "Open for more than 48 hours" is the age of a state, and not the time that the row's measure took.
    is_an_age = any(part.start - 1 <= state.end <= part.start for state in parse.find("keep drop"))
    # "The share of tickets resolved within a day" may be of all tickets, or of the resolved ones.
    is_of_either = parse.has("share") and is_participle(parse.before_it(part))
    if (
        not name
        and unit in DURATIONS
        and (is_of_either or (is_an_age and not parse.holds("took take lasted")))
    ):
        raise parse.misfit(part)
    is_money = bool(re.search(r"\d[km]$", parse.words(part)[-1]) or hows & lemmas("salary price"))
    is_money |= parse.holds("worth") or (
        first.counts_rows and lemmas(first.name) - {"count"} <= listed_lemmas("priced_rows")
    )
    if is_money and not (name or unit or request.splits or request.grain):
        unit = "$"  # "Invoices over 10k".
    of_rows = parse.counts_each_row(first) and (is_measure if name else unit)
    if of_rows and parse.has("subject") and any(f.start == part.end + 1 for f in parse.find("metric")):
        raise parse.misfit(part)  # "Parks that took over £5k in bookings" tests no single booking.
    if of_rows and not name:
        name = (tested := row_measure(parse, first, unit, hows)).name
        hows |= _states_after(parse, part) if unit in DURATIONS else set()
    if not (of_rows or request.splits or request.grain) or not hows <= verbs_of(tested).own:
        raise Misfit(
            f'I can\'t tell what "{parse.typed(part)}" tests. Try "regions with revenue over 1,000".'
        )
    operators = [p.name for p in parse.take("operator") if part.start < p.start <= part.end]
    values = [_in_units(amount, tested, unit) for amount in amounts]
    tests = [
        {"metric": name or request.metrics[0], "operator": o, "value": v}
        for o, v in zip(operators, values, strict=True)
    ]
    if (
        not of_rows
        and tested.counts_things
        and (operators, values) in ((["<"], [1]), (["="], [0]), (["<="], [0]))
    ):
        raise Doubt(f'To find those that have none, ask for those "with no {tested.label}".')
    return "row_thresholds" if of_rows else "thresholds", list(map(Threshold.model_validate, tests))


def _states_after(parse: Parse, part: Part) -> set[str]:
    """In "over 5 days late", the measure must be one of lateness."""
    return {word for p in parse.find("keep") if p.start == part.end for word in lemmas(parse.typed(p))}


def _require_one_date(parse: Parse, part: Part, first: BoundMetric) -> None:
    """The faults that took "over 48 hours to fix in May" may have been reported then, or fixed then."""
    deeds = {how.name for how in parse.find("how") if how.end == part.start}
    dated = {period.start - 1 for period in parse.find("period")}
    measures = [m for m in parse.definitions.metrics.values() if m.measured and m.table == first.table]
    events = {event for measure in measures for event in verbs_of(measure).event}
    deeds |= {how.name for how in parse.find("how") if how.end in dated} & events
    if parse.has("period") and deeds & other_events(parse, first):
        raise Doubt(f"I can't tell which of the dates of {first.label} that period is of.")


def row_measure(parse: Parse, counted: BoundMetric, unit: str, hows: set[str]) -> BoundMetric:
    """The one column of the counted rows that a metric measures in this unit. A fee is not an amount."""
    found = [m for m in parse.definitions.metrics.values() if m.measured and m.table == counted.table]
    found = [metric for metric in found if hows <= verbs_of(metric).own and _scale(unit, metric)]
    found = found if hows or unit.islower() or unit == "%" else whole_amounts(counted, found)
    found = [m for m in found if hows or unit not in DURATIONS or parse.holds("waited") or not is_a_wait(m)]
    # A stay of "over 3 days" is not one that was booked so far ahead.
    found = [m for m in found if hows or parse.holds("took take") or "lead" not in lemmas(m.name)]
    found = [m for m in found if hows != {lemma("price")} or not lemmas(m.name) & lemmas("buy purchase")]
    found = [metric for metric in found if singular(metric.unit or "") == unit] or found
    found = [metric for metric in found if hows and not metric.is_total] or found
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
    is_money = (unit == "$" and own.isupper()) or (
        (unit == "$" or unit.isupper()) and not (own or metric.counts_things)
    )
    return 1 if is_money or is_currency(unit, metric) or unit in ("", own, singular(own.lower())) else None


def _in_units(amount: Term, metric: BoundMetric, unit: str) -> float:
    if not (scale := _scale(amount.name or unit, metric)):
        raise Misfit(f"I don't have {metric.label} in {amount.name or unit or 'plain numbers'}.")
    return round(cast(float, amount.values[0]) * scale, 12)


def _passing(parse: Parse, request: Request) -> list[Threshold]:
    """ "Which regions missed target?" and "which fell by over 5%?" keep the groups that did so."""
    verdict, premise = parse.one("verdict"), parse.find("premise")
    if {"subject", "against"} <= parse.roles and not premise:  # "Which clinics had fewer than in May".
        premise = [part for part in parse.find("more") if part.name != "more"]
    is_which = parse.has("which who relative count_groups")
    is_picked = is_which or (verdict and parse.has("subject"))
    is_yes_or_no = parse.lattice.text(0) in ("did", "do", "have", "are", "were") and not parse.has("extreme")
    if is_picked and is_yes_or_no and not is_which:
        subject = parse.find("subject")[0]
        choices = parse.reworded(subject, f"which {parse.typed(subject)}", "did we", back=subject.start)
        raise Doubt("Do you want those that did, or all of them together?", choices)
    if (verdict or premise) and not is_picked and parse.holds("ever those ones"):
        raise Doubt('To pick out those that did so, ask as in "which months missed target".')
    if not (is_picked and (verdict or premise) and request.metrics) or request.ranking or parse.has("why"):
        return []
    test = {"metric": request.metrics[0], "value": 0.0}
    if verdict and (request.splits or request.grain):
        is_turned = parse.metrics(request)[0].better == "lower" and parse.holds(
            "hit meet met beat missed miss"
        )
        sign = "<" if (verdict.name == "missed") != is_turned else ">"
        return [
            Threshold.model_validate(
                test | {"by": "target", "operator": sign + "=" * (verdict.name == "met")}
            )
        ]
    if (
        premise[1:]
        or request.grain
        or not request.splits
        or parse.holds("we spike spiked surge surged slump")
    ):
        raise Doubt(
            'I can rank by change, as in "which grew the most", or keep the groups that rose or fell.'
        )
    if premise[0].name == "merit":
        raise Doubt("I can keep those that are higher, or those that are lower. Please say which.")
    parse.take("premise")
    fell, operator, test["by"] = premise[0].name == "fell", ">", "change"
    if size := parse.one("test"):
        (amount, *more), operator = size.terms, parse.take("operator")[0].name
        if more or ">" not in operator or size.start < premise[0].start:
            raise parse.misfit(size)
        is_part = amount.name == "%" and parse.metrics(request)[0].unit != "%"
        value = (
            cast(float, amount.values[0]) / 100
            if is_part
            else _in_units(amount, parse.metrics(request)[0], "")
        )
        test |= {"by": "growth" if is_part else "change", "value": -value if fell else value}
    return [Threshold.model_validate(test | {"operator": operator.replace(">", "<" if fell else ">")})]


def _finished(parse: Parse, period: Period, grain: Grain | None) -> Period:
    """A target is missed only once its period is over."""
    end = parse.calendar.floor(parse.calendar.today, grain) if grain else None
    if not (end and period.start and period.start < end):
        raise Doubt('That period is not over. To see how far each has come, ask for it "vs target".')
    return Period(start=period.start, end=end)
