""" "List", "which" and "who" ask for records or names, and never for a bare count."""

from bot.common.words import singular
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.language.doubt import Doubt, NoMetric
from bot.language.edits.rankings import DEFAULT_COUNT
from bot.language.edits.said import Said
from bot.language.parser import Part
from bot.language.verbs import is_participle, lemmas
from bot.request import Filter, Ranking, Request


def edit_listing(said: Said, request: Request) -> Request:
    subject, figure = said.one("subject"), said.one("metric")
    if not request.metrics:
        return _names(said, request, subject)
    if subject:
        return _groups(said, request, subject)
    if said.has("premise verdict test") and (request.splits or request.grain) and said.take("which who"):
        return request  # "Which ones are down?" picks among the groups in hand.
    metric, is_shaped = said.metrics(request)[0], request.splits or request.grain or request.per
    is_bare = not (is_shaped or request.against or request.against_target or said.has("share extreme rank"))
    is_whole = set(request.splits) <= said.pinned(request) and not (request.grain or request.against)
    if (
        is_whole
        and metric.is_count
        and metric.records
        and {"show", "keep"} <= said.roles
        and said.holds("ones")
    ):
        return _rows(said, request, is_bare=True)  # "Show me the urgent ones".
    if said.has("rows") or (
        said.left & set(said.find("list which")) and not said.has("metric keep split verb")
    ):
        said.take("rows list who which")
        return _rows(said, request, is_bare)
    if figure and said.has("which"):
        _require_things(said, figure, metric)
    if (
        said.has("list who_is")
        and is_bare
        and (metric.is_count or metric.records or (metric.measured and not said.has("which")))
    ):
        said.take("list which who who_is")
        return request.replace(records=True)
    said.take("" if said.has("who which") else "list")
    return _shown(said, request, metric, figure) if is_bare and figure else request


def _names(said: Said, request: Request, subject: Part | None) -> Request:
    """ "Who owns Acme?" and "list the products" need no metric."""
    twins = said.lattice.twins(subject.terms[0], "METRIC") if subject else []
    if subject and any(said.definitions.metrics[twin.name].records for twin in twins):
        raise said.misfit(subject)
    is_asked = said.take("list which") or said.has("asks show")
    if request.count_groups:
        is_asked = said.has("present have keep drop")
    points_back = said.has("those") or (said.holds("that") and not said.has("keep"))
    if (
        points_back
        or said.holds("sitting")
        or (subject and request.count_groups and _has_a_level(said, subject))
    ):
        raise NoMetric
    if not (subject and is_asked and len(request.splits) == 1) or request.period or request.grain:
        raise NoMetric
    said.take("who keeps")
    return request


def _has_a_level(said: Said, subject: Part) -> bool:
    """ "How many do we have" counts no names where some of the drivers have left, or panels are in stock."""
    levels, word = [m for m in said.definitions.metrics.values() if m.is_level], lemmas(said.typed(subject))
    tables = {thing.name for thing in said.lattice.twins(subject.terms[0], "THING")}
    have_left = any(isinstance(metric, LifeSpan) and metric.table in tables for metric in levels)
    return have_left or any(not metric.is_count and word < lemmas(metric.table) for metric in levels)


def _groups(said: Said, request: Request, subject: Part) -> Request:
    """A noun is the groups only if something is asked of them. After "why?", they are ranked by change."""
    leads = any(p.start > subject.start for p in said.find("by_metric test verdict")) and not said.has(
        "counted how_much"
    )
    if not (said.take("which list") or said.has("extreme rank count_groups") or leads):
        raise said.misfit(subject)
    if subject.name in said.pinned(request) and not said.has("keep"):
        raise said.misfit(subject)  # It could only name the value in hand again.
    if request.ranking or not said.has("which") or said.has("metric verb test goal change moved"):
        return request
    if request.against and (analysis := said.before.analysis):
        drivers = said.turn.history[-1].drivers if said.turn.history else []
        fell = drivers[0].change < 0 if drivers else analysis.premise == "fell"
        return request.replace(ranking=Ranking(count=DEFAULT_COUNT, lowest=fell, by="change"))
    if said.has("present have") or request.grain:
        raise said.misfit(subject)
    return request


def _rows(said: Said, request: Request, is_bare: bool) -> Request:
    """ "Which ones?" and "show rows" go on from a figure."""
    if request.count_groups:
        return request.replace(count_groups=False)
    if not (is_bare or said.has("rows")):
        raise Doubt('I can list the rows behind that with "show rows".', hints=["Show rows"])
    filters, ranking, said.relation = request.filters, request.ranking if request.records else None, None
    shown = said.turn.history[-1].rows if said.turn.history and not request.records else []
    if shown and (request.ranking or request.thresholds) and len(request.splits) == 1:  # Of the groups shown.
        others = [wanted for wanted in filters if wanted.dimension != request.splits[0]]
        filters = (*others, Filter(dimension=request.splits[0], values=tuple(row[0] for row in shown)))
    kept = {
        name: getattr(request, name) for name in ("segments", "period", "excluded_periods", "row_thresholds")
    }
    return Request(metrics=request.metrics[:1], records=True, filters=filters, ranking=ranking, **kept)


def _require_things(said: Said, figure: Part, metric: BoundMetric) -> None:
    """ "Which customers churned" asks for records, unless the dimension of that name gives them better."""
    word, is_alone = said.words(figure)[-1], said.turn.history and not said.has("verb keep period")
    has_rival = said.lattice.twins(figure.terms[0], "DIMENSION") and (
        metric.is_distinct or is_alone or not metric.records
    )
    is_done = is_participle(word) and figure.end > figure.start + 1  # "What customers churned".
    are_things = (
        metric.is_count and metric.records and (is_done or (singular(word) != word and said.has("verb keep")))
    )
    if has_rival or (said.has("what") and not are_things):
        raise said.misfit(figure)


def _shown(said: Said, request: Request, metric: BoundMetric, figure: Part) -> Request:
    """ "Show me overdue invoices" asks for them, and "show me invoices last month" for their number."""
    is_plain = figure.terms[0].kind != "ITEM" and figure.end == figure.terms[0].end
    is_a_figure = said.has("counted total further average why forecast divisor")
    # So do "what are our overdue invoices" and "what are the open tickets".
    is_shown = said.has("show send") or (
        said.holds("what") and said.holds("are") and said.terms("keep", "SEGMENT")
    )
    if is_a_figure or not (is_shown and metric.records and metric.is_count and is_plain):
        return request
    is_picked = said.holds("show see") and any(said.before_it(p) == "from" for p in said.find("period"))
    is_picked |= {"pull", "up"} <= set(said.lattice.said(0, figure.start))
    if (
        said.has("relative those")
        or (is_picked and said.holds("the") and said.has("keep"))
        or (said.has("keep drop test") and not (request.period or metric.is_level))
    ):
        return request.replace(records=True)
    if said.has("keep drop test") and said.has("show"):
        raise Doubt(
            "Do you want them listed, or counted?", said.reworded(said.find("show")[0], "list", "number of")
        )
    return request
