"""A message is a run of edits, each of one part of a request. A whole question edits the empty request."""

from collections.abc import Callable
from functools import reduce

from bot.language.doubt import Doubt, Misfit
from bot.language.edits import (
    calculations,
    comparisons,
    figures,
    filters,
    groups,
    kinds,
    listing,
    rankings,
    same_rows,
    things,
    thresholds,
    times,
)
from bot.language.edits.parse import Parse
from bot.language.verbs import LOSING
from bot.request import Analysis, Request

Edit = Callable[[Parse, Request], Request]
_CARRIED = dict.fromkeys(
    ("forecast", "on_track", "run_rate"),
    ("split", "grain", "that", "show", "apart", "goal", "compare", "asks"),
)
"""After an estimate, "by region" asks for the estimate by region."""


_EDITS: tuple[Edit, ...] = (
    figures.edit_metrics,
    figures.edit_target,
    filters.edit_filters,
    times.edit_period,
    groups.edit_groups,
    comparisons.edit_comparison,
    rankings.edit_ranking,
    listing.edit_listing,
    filters.settle_lists,
    thresholds.edit_thresholds,
    calculations.edit_statistics,
    calculations.edit_calculation,
    times.rank_whole_units,
    groups.keep_members,
    groups.require_groups,
)
_CHECKS = (
    kinds.require_kind,
    same_rows.require_same_rows,
    same_rows.require_own_plan,
    same_rows.require_whole_rate,
    things.require_own_places,
    calculations.require_one_sense,
)


def edited(parse: Parse) -> Request:
    request = reduce(lambda request, edit: edit(parse, request), _EDITS, parse.old)
    try:
        for check in _CHECKS:
            check(parse, request)
    except Misfit as misfit:
        misfit.request = request
        raise
    return request


def analysis_of(parse: Parse, request: Request) -> Analysis | None:
    """A follow-up that only names another metric, period or value asks the same of that."""
    asked = [kind for kind in ("run_rate", "on_track", "why", "unusual", "forecast") if parse.take(kind)]
    today = parse.calendar.today
    is_over = request.period and request.period.end and request.period.end <= today
    is_done = (is_over and parse.holds("finish land")) or (parse.has("unusual") and not parse.has("that"))
    for part in parse.find("lands unusual") if is_done and parse.has("counted") else ():
        raise parse.misfit(part)  # "How many calls did we finish?" and "how many were unusual?"
    asked += ["forecast"] * bool(parse.take("lands") and not is_over)
    if last := parse.before.analysis:
        if request.against and last.kind in _CARRIED and not (asked or is_over or parse.has("to_date")):
            asked = ["run_rate" if last.kind == "run_rate" else "forecast"]
        same = {"again", "metric", "period", "keep", "from", "only", *_CARRIED.get(last.kind, ())}
        is_spent = (request.grain and last.kind == "run_rate") or (is_over and last.kind == "forecast")
        asked = [last.kind] if parse.roles <= same and not is_spent else asked
    if not asked:
        return None
    plans = [
        m.label for m in parse.definitions.metrics.values() if m.is_plan and "forecast" in m.label.lower()
    ]
    if plans and asked == ["forecast"] and parse.holds("forecast forecasted"):
        raise Misfit(f'Say "{plans[0]}" for your team\'s own, or "where will it land" for my estimate.')
    if "why" in asked and (
        parse.has("beside rest") or any("vs" in parse.words(p) for p in parse.find("keep"))
    ):
        raise Doubt("I can explain how a figure changed over time, but not the gap between two groups.")
    is_of_leaving = any(verb.name in LOSING for verb in parse.find("verb")) and not parse.has(
        "premise change against"
    )
    has_reasons = any("reason" in name for name in parse.definitions.dimensions) and not parse.holds("we")
    if "why" in asked and parse.has("verb") and (parse.has("those") or (is_of_leaving and has_reasons)):
        raise Doubt("I can tell where a figure changed, but not people's reasons. Try a split by reason.")
    if (
        "why" in asked
        and has_reasons
        and parse.holds("reason reasons")
        and not parse.has("premise change against")
    ):
        raise Misfit('Ask for it "by reason", or ask why it rose or fell.')
    if "why" in asked and set(asked) - {"why", "unusual"}:
        raise Doubt("I can explain a change that has happened, but not a forecast.")
    kind = "on_track" if set(asked) == {"forecast"} and request.against_target else asked[0]
    if kind == "run_rate" and not (request.period or parse.holds("at")):
        raise Doubt('Say which period to carry forward, as in "revenue this month at the current run rate".')
    if kind != "why" and not parse.has("against other over change moved"):
        request = request.replace(against=None)  # An earlier comparison is not one of the estimate.
    premises = {part.name.replace("met", "beat") for part in parse.find("premise verdict") if kind == "why"}
    premise = premises.pop() if len(premises) == 1 else None
    return Analysis.model_validate({"kind": kind, "request": request, "premise": premise})
