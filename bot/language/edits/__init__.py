"""A message is a run of edits, each of one part of a request. A whole question edits the empty request."""

from collections.abc import Callable

from bot.common.periods import STEP
from bot.language.doubt import Doubt, Misfit
from bot.language.edits import calculations, figures, filters, groups, listing, thresholds, times
from bot.language.edits.said import Said
from bot.request import Analysis, Request, Share

Edit = Callable[[Said, Request], Request]
_CARRIED = dict.fromkeys(
    ("forecast", "on_track", "run_rate"),
    ("split", "grain", "that", "show", "apart", "goal", "compare", "asks"),
)
"""After an estimate, "by region" asks for the estimate by region."""


def _require_no_correction(said: Said, request: Request) -> Request:
    """In "by country, sorry, by channel", one part is withdrawn, and it is not certain how much of it."""
    places = [part.start for part in said.parts if part.terms]
    between = f" {' '.join(said.lattice.said(min(places, default=0), max(places, default=0)))} "
    if any(f" {words} " in between for words in ("sorry", "oops", "i mean", "meant")):
        raise Doubt("I can't tell which part you are correcting. Please ask it again.")
    return request


def _require_sense(said: Said, request: Request) -> Request:
    axes, period, units = request.splits or request.buckets or request.grain, request.period, list(STEP)
    said.take("apart compare" if axes else "")
    said.take("compare more" if request.metrics[1:] or request.against_target else "")
    if said.has("by_metric") and not (axes or request.records or said.holds("on")):
        raise Misfit("I can't tell what to rank or split by that.")
    is_closed = all(said.before_it(part) != "from" for part in said.find("period"))  # "From May, by month".
    is_said = {"period", "grain"} <= said.roles or (said.has("split") and not is_closed)
    if (
        is_said
        and period
        and period.grain
        and request.grain in units[units.index(period.grain) + is_closed :]
    ):
        raise Misfit(f"{said.calendar.name(period)} can't be split by {request.grain}.")
    # Those that were approved in May are not those of May's that were approved.
    rows = {(metric.table, metric.time) for metric in (*said.metrics(said.old), *said.metrics(request))}
    narrows = said.has("those") or (said.has("how_many") and said.holds("was were"))
    if narrows and said.old.metrics and len(rows) > 1:
        raise Doubt("I can't narrow those down by another metric's rows.")
    if said.has("that") and said.has("counted") and any(m.unit == "%" for m in said.metrics(said.old)):
        raise Doubt("I can't tell if you mean the part or the whole of that rate. Please ask it whole.")
    if request.calculation == Share() and request.splits and set(request.splits) <= said.pinned(request):
        raise Doubt("That would be its share of itself. Please ask for its share of the total.")
    is_pair = request.metrics[1:] or any(
        w.values[1:] for w in request.filters if w.dimension in request.splits
    )
    is_gap = is_pair and said.holds("difference delta much") and not (said.old.against or said.has("further"))
    is_gap = is_gap or (said.old.against_target and not said.has("metric"))
    if is_gap and said.has("change") and not said.has("premise over against other extreme"):
        raise Doubt("I can't tell if you mean the gap between the figures, or a change over time.")
    return (
        request.replace(records=False, ranking=None) if request.records and said.has("how_many") else request
    )


EDITS: tuple[Edit, ...] = (
    _require_no_correction,
    figures.edit_metrics,
    figures.edit_target,
    filters.edit_filters,
    times.edit_period,
    groups.edit_groups,
    times.edit_comparison,
    groups.edit_ranking,
    listing.edit_listing,
    filters.settle_lists,
    thresholds.edit_thresholds,
    calculations.edit_statistics,
    calculations.edit_calculation,
    figures.require_kind,
    _require_sense,
)


def analysis_of(said: Said, request: Request) -> Analysis | None:
    """A follow-up that only names another metric, period or value asks the same of that."""
    kinds = [kind for kind in ("run_rate", "on_track", "why", "unusual", "forecast") if said.take(kind)]
    today = said.calendar.today
    is_over = request.period and request.period.end and request.period.end <= today
    kinds += ["forecast"] * bool(said.take("lands") and not is_over)
    if last := said.before.analysis:
        if request.against and last.kind in _CARRIED and not (kinds or is_over or said.has("to_date")):
            kinds = ["run_rate" if last.kind == "run_rate" else "forecast"]
        same = {"again", "metric", "period", "keep", "from", "only", *_CARRIED.get(last.kind, ())}
        is_spent = (request.grain and last.kind == "run_rate") or (is_over and last.kind == "forecast")
        kinds = [last.kind] if said.roles <= same and not is_spent else kinds
    if not kinds:
        return None
    if "why" in kinds and set(kinds) - {"why", "unusual"}:
        raise Doubt("I can explain a change that has happened, but not a forecast.")
    kind = "on_track" if set(kinds) == {"forecast"} and request.against_target else kinds[0]
    if kind == "run_rate" and not (request.period or said.holds("at")):
        raise Doubt('Say which period to carry forward, as in "revenue this month at the current run rate".')
    premises = {part.name.replace("met", "beat") for part in said.find("premise verdict") if kind == "why"}
    premise = premises.pop() if len(premises) == 1 else None
    return Analysis.model_validate({"kind": kind, "request": request, "premise": premise})
