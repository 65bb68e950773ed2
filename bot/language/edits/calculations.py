"""Shares, growth, statistics and the other calculations that a message asks for."""

from itertools import pairwise, product
from typing import cast

from bot.common.periods import STEP
from bot.common.words import plural
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.filters import conditions
from bot.language.edits.parse import Parse
from bot.language.parser import Part
from bot.language.phrases import names_of
from bot.language.verbs import lemmas, verbs_of
from bot.language.words import LISTS
from bot.request import MAX_WINDOW, Growth, MovingAverage, Request, RunningTotal, Share

_PREDICATES = ("is", "are", "was", "were", "had", "have", "has", "did", "do", "does", "took")


def edit_statistics(parse: Parse, request: Request) -> Request:
    statistics = tuple(p.name if p.name == "average" else float(p.name) for p in parse.take("statistic"))
    is_of_units = any(parse.before_it(unit, 2) == "median" for unit in parse.find("grain"))
    if statistics and (request.per or parse.has("per") or is_of_units):
        raise Doubt("I can take a median or a percentile of rows, but not of days or groups.")
    if not request.per and parse.take("of_one"):  # "Average invoice value", where that names no metric.
        item = parse.find("metric")[0]
        if any((t.kind, t.end) == ("METRIC", item.end + 1) for t in parse.lattice.starting[item.start]):
            raise parse.misfit(item)
        parse.take("average")
        return request.replace(statistics=statistics or ("average",))
    is_bare = parse.roles <= LISTS["hints"] | {"average"} and parse.has("average")
    if is_bare and (request.grain or request.splits) and all(m.is_total for m in parse.metrics(request)):
        is_a_series = request.grain not in (None, "week") and not (request.ranking or request.calculation)
        if not is_a_series or any(metric.is_level for metric in parse.metrics(request)):
            raise Doubt('Say what to average over, as in "average per month", or name the average.')
        parse.take("average")  # After a series, "what's the average?"
        return request.replace(per=request.grain, grain=None)
    if parse.has("average") and not statistics:
        _require_a_mean(parse, request)
    is_averaged = parse.take("average") and not request.per
    if statistics or (is_averaged and any(m.is_total or m.is_distinct for m in parse.metrics(request))):
        request = request.replace(
            metrics=tuple(_averaged(parse, metric) for metric in parse.metrics(request))
        )
    goes_on = all(metric.measured and not metric.is_total for metric in parse.metrics(request))
    goes_on |= request.metrics == parse.old.metrics and not parse.has("metric verb total")
    goes_on &= not (is_averaged or parse.holds("average mean"))
    return request.replace(statistics=statistics or (request.statistics if goes_on else ()))


def _require_a_mean(parse: Parse, request: Request) -> None:
    """ "Average" adds nothing to a mean or a rate, unless it asks for the mean of several of those."""
    period, units = request.period, [part for part in parse.find("grain per") if part.name in STEP]
    is_long = period and period.start and period.end and period.start + STEP["month"] < period.end
    for metric in (m for m in parse.metrics(request) if not (m.is_total or m.is_distinct)):
        if units or (is_long and not request.grain and any(leaf.is_level for leaf in metric.leaves)):
            raise Doubt(f'I can give {metric.label} "by month" or "by week", but not the mean of those.')
    for mark, noun in product(parse.find("average"), parse.find("thing subject described")):
        if mark.end == noun.start and parse.before_it(mark) == "average":  # "What the average rep sells".
            raise Doubt(f'Say "on average per {parse.typed(noun)}" for the mean of them.')


def _averaged(parse: Parse, metric: BoundMetric) -> str:
    """ "The median fee" is of the column that the average fee is."""
    last = [parse.words(part)[-1] for part in parse.find("metric")]
    is_one = any(plural(word) == name[-1] != word for word in last for name in names_of(metric))
    for other in (metric, *parse.definitions.metrics.values()):
        is_of_it = any(
            name - lemmas("average mean") in verbs_of(metric).names for name in verbs_of(other).names
        )
        is_alike = (other.measured, other.filter, other.time) == (metric.measured, metric.filter, metric.time)
        is_of_it = (is_of_it and other.measured == metric.measured) or (is_alike and is_one)
        if other.measured and not other.is_total and (other is metric or is_of_it):
            return other.name
    if metric.averaged and parse.has("statistic"):
        return metric.name
    unit = "month" if metric.is_level else "day"
    hint = (
        f'Say over what, as in "average {metric.label} per {unit}".' if metric.is_total else "It has no rows."
    )
    raise Doubt(f"I can't take that of {metric.label}. {hint}")


def edit_calculation(parse: Parse, request: Request) -> Request:
    in_percent = parse.has("change moved") and all(
        parse.words(part) in (["%"], ["%", "terms"], ["%", "wise"]) for part in parse.find("share")
    )
    kinds = sum(map(parse.has, ("share", "running", "window", "change")))
    if kinds > 1 + (in_percent and parse.has("share")) and not parse.has("against"):
        raise Misfit("I can do one calculation at a time.")
    if parse.take("running"):
        return request.replace(calculation=RunningTotal())
    if window := parse.one("window"):
        return request.replace(
            calculation=MovingAverage(units=min(cast(int, window.terms[0].values[0]), MAX_WINDOW))
        )
    if parse.has("why unusual goal") or (request.ranking and request.ranking.is_of_change):
        is_relative = request.ranking and request.ranking.by == "growth" and parse.holds("terms %")
        parse.take("share" if is_relative and not parse.holds("total of share") else "")
        return request.replace(calculation=None) if parse.take("change moved") else request
    # After a comparison, "as a percentage?" asks for the growth.
    is_relative = in_percent and parse.has("share") and bool(request.against)  # "Up on May, in percent".
    if (
        parse.has("change")
        or is_relative
        or (parse.has("share") and parse.old.against and not parse.has("metric split keep"))
    ):
        if request.per and parse.has("average") and parse.holds("growth") and not parse.has("against"):
            raise Doubt('I can give the growth in each month, as in "MoM growth", but not its average.')
        parse.take("change compare share")
        if isinstance(request.calculation, Share) and not parse.has("metric"):
            parse.take("over")
            return request  # It is the share that is to be set beside the earlier one.
        over = (part := parse.one("over")) and (request.grain or part.name == "year") and part.name
        return request.replace(
            calculation=Growth.model_validate({"over": over or None}), against_target=False
        )
    is_asked = parse.left & set(parse.find("share portion"))
    request = _share(parse, request) if is_asked else _part_moved(parse, request)
    if (
        request.part
        and request.ranking
        and parse.has("extreme rank")
        and (is_asked or not parse.has("metric"))
    ):
        return request.replace(ranking=request.ranking.model_copy(update={"by": "share"}))
    return request


def _share(parse: Parse, request: Request) -> Request:
    word, figure = (parse.take("share") + parse.take("portion"))[0], parse.one("metric")
    if not request.metrics:
        raise NoMetric
    if parse.has("currency"):  # "How much of it was Leeds, in pounds" asks for no share.
        raise parse.misfit(word)
    request = request.replace(
        splits=tuple(name for name in request.splits if name not in parse.pinned(request))
    )
    is_split = bool(request.splits or request.buckets)
    is_suffix = figure and word.start == figure.end and parse.words(word) == ["%"]
    is_its_unit = is_suffix or (parse.words(word) == ["%"] and parse.before_it(word) == "in")
    if is_its_unit and all(metric.unit == "%" for metric in parse.metrics(request)):
        return request
    if not all(metric.is_total or metric.is_distinct for metric in parse.metrics(request)):
        raise Misfit("I can take a share only of a sum or a count.")
    if figure and is_suffix and not parse.holds("total whole all"):
        choices = parse.reworded(
            figure._replace(end=word.end), f"share of {parse.typed(figure)}"
        )  # "Profit %" and "returns %" may be rates of their own.
        raise Doubt(f'I have no "{parse.typed(figure)} %". Do you mean its share of the total?', choices)
    are_several = request.thresholds or (request.ranking and request.ranking.count not in (1, None))
    is_joint = parse.has("those") and parse.has("makes_up together") and not parse.has("each apart")
    if (are_several and (parse.has("that") or is_joint)) or (
        parse.has("extreme") and not parse.has("by_metric which")
    ):
        return _share_together(parse, request)
    if figure and figure.name not in request.metrics and not (figure.of("NOUN") and parse.holds("we")):
        raise Doubt(
            "I can take the share of a value or a segment, but not of those with an event of their own."
        )
    picks = _picks(parse, word, figure or word, is_split)
    filters, segments = conditions(parse, [part for part in picks if part.role != "test"])
    is_narrowed = request.filters or request.segments
    if (
        is_split
        and is_narrowed
        and parse.has("that")
        and parse.holds("is was")
        and not (picks or request.ranking)
    ):
        raise Doubt("I can't tell if you mean each group's share, or that of all of them together.")
    tests = request.row_thresholds if any(part.role == "test" for part in picks) else ()
    if not picks and not (is_split or (request.grain and not request.filters)):
        filters, segments = request.filters, request.segments
        tests = request.row_thresholds if not (filters or segments) else ()
        if len(filters) + len(segments) + len(tests) != 1:
            raise Misfit("I can't tell which part you want the share of.")
    if request.count_groups:
        raise Doubt("I can count the groups that pass, but not give their share of all the groups.")
    return request.replace(
        records=False,
        ranking=request.ranking and request.ranking.model_copy(update={"together": False}),
        calculation=Share(filters=filters, segments=segments, row_thresholds=tests),
        splits=tuple(name for name in request.splits if all(name != w.dimension for w in filters)),
        filters=tuple(wanted for wanted in request.filters if wanted not in filters),
        segments=tuple(wanted for wanted in request.segments if wanted not in segments),
        row_thresholds=() if tests else request.row_thresholds,
    )


def _share_together(parse: Parse, request: Request) -> Request:
    """ "What share comes from the top 5" is one figure, and so is "what share is that" after them."""
    is_pointed_at = (parse.has("that") and parse.holds("is was")) or parse.has("those")
    is_pointed_at &= not parse.has("extreme each apart")
    is_source = parse.has("source makes_up") and parse.has("count") and not parse.has("each apart")
    ranking, figures = request.ranking, {figure.start for figure in parse.find("metric")}
    is_plain = not (request.thresholds or request.part or parse.has("drop test"))
    is_plain &= not (is_pointed_at and (request.filters or request.segments) and parse.holds("total all"))
    is_plain &= all(
        part.end in figures and not is_pointed_at for part in parse.find("keep")
    )  # "Of wholesale revenue".
    if not (ranking and (ranking.count or 0) > 1 and is_plain and (is_pointed_at or is_source)):
        raise Doubt('Ask for "each as a share of the total", or "what share comes from the top 5".')
    return request.replace(calculation=Share(), ranking=ranking.model_copy(update={"together": True}))


def _picks(parse: Parse, word: Part, figure: Part, is_split: bool) -> list[Part]:
    """The conditions that pick the part: those after the verb, or else those before the word "share"."""
    found = parse.find("keep drop test")
    if parse.has("mix") or (is_split and all("vs" in parse.words(part) for part in found)):
        return []
    verbs = {at for at, other in enumerate(parse.lattice.words) if other.text in _PREDICATES}
    verbs |= {part.start - (not part.terms) for part in parse.find("verb how makes_up relative")}
    sources = [part for part in found if any(mark.start == part.end for mark in parse.find("from"))]
    after = [part for part in found if any(figure.end <= at <= part.start for at in verbs)]
    after = after or [
        p for p in sources if (parse.has("extreme") or not is_split) and word.end <= figure.start < p.start
    ]
    before = [
        part for part in found if part.end <= word.start and (not is_split or figure.start > word.start)
    ]
    # In "share of urgent tickets by team" they may pick the part or the whole.
    first = min((part.start for part in parse.find("split subject")), default=0)
    is_unclear = (
        is_split
        and not (after or before)
        and any(part.start < first or (parse.has("extreme") and part.end == figure.start) for part in found)
    )
    picks = after or before or ([] if is_split else found)
    # In "as a % of Wales", Wales is the whole.
    is_unclear |= parse.holds("as") and any(
        p.start == word.end + 1 and parse.before_it(p) == "of" for p in picks
    )
    if is_unclear or any(one.end != other.start for one, other in pairwise(picks)):
        raise Doubt('I can\'t tell the part from the whole. Try "what share of ... came from ...".')
    return picks


def _part_moved(parse: Parse, request: Request) -> Request:
    """After "what share came from Enterprise?", "and SMB?" names another part, and not another whole."""
    share = request.calculation
    own = {wanted.dimension for wanted in share.filters} if isinstance(share, Share) else set()
    moved = tuple(w for w in request.filters if w.dimension in own and w not in parse.old.filters)
    is_bare = any(parse.before_it(part) in ("and", "about", "") for part in parse.find("keep"))
    is_bare &= not {part.name for part in parse.find("keep")} <= {w.dimension for w in parse.old.filters}
    # After EMEA's share, "and Enterprise?".
    if request.part and is_bare and not moved and not parse.has("only"):
        raise Doubt('That may be another part or another whole. Say "within" it, or ask the whole question.')
    if not share or not (moved or own & set(request.splits)):
        return request
    filters = tuple(wanted for wanted in request.filters if wanted not in moved)
    return request.replace(filters=filters, calculation=share.model_copy(update={"filters": moved}))


def require_one_sense(parse: Parse, request: Request) -> None:
    """A share must have a whole that is more than its part, and a difference must be between known sides."""
    new = request.calculation
    if new == Share() and request.splits and set(request.splits) <= parse.pinned(request):
        raise Doubt("That would be its share of itself. Please ask for its share of the total.")
    listed = {wanted.dimension for wanted in request.filters if wanted.values[1:] and not wanted.exclude}
    listed = set() if parse.has("mix") else listed  # The mix of A and B is among those two.
    is_nested = request.splits[1:] and not (request.ranking or parse.holds("total and"))
    if new == Share() and parse.has("share") and (is_nested or listed & set(request.splits)):
        raise Doubt('I can\'t tell which whole you mean. Try one split, as in "share of revenue by region".')
    if parse.old.part and not (isinstance(new, Share) or parse.has("metric total")):
        raise Doubt("I can't tell if that is of the part or of the whole. Please ask the whole question.")
    is_pair = request.metrics[1:] or any(
        w.values[1:] for w in request.filters if w.dimension in request.splits
    )
    is_gap = (
        is_pair and parse.holds("difference delta much") and not (parse.old.against or parse.has("further"))
    )
    is_gap = is_gap or (parse.old.against_target and not parse.has("metric"))
    is_gap = is_gap or bool(parse.old.ranking and parse.holds("much") and not parse.old.against)  # Its lead.
    if is_gap and parse.has("change") and not parse.has("premise over against other extreme"):
        raise Doubt("I can't tell if you mean the gap between the figures, or a change over time.")
