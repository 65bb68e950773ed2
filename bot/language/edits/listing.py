""" "List", "which" and "who" ask for records or names, and never for a bare count."""

from bot.common.words import singular
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.rankings import DEFAULT_COUNT
from bot.language.edits.said import Said
from bot.language.parser import Part
from bot.language.verbs import LOSING, is_participle, lemmas, listed_lemmas
from bot.language.vocabulary import is_of_people, names_of
from bot.language.words import LISTS
from bot.request import Filter, Ranking, Request, Threshold


def edit_listing(said: Said, request: Request) -> Request:
    subject, figure = said.one("subject"), said.one("metric")
    if len({(one.metrics, one.splits, one.grain) for one in (request, said.old)}) > 1:
        request = request.replace(thresholds=tuple(t for t in request.thresholds if t.operator != "!="))
    if said.has("who"):
        _require_doer(said, subject, request)
    if not request.metrics:
        return _names(said, request, subject)
    if subject:
        return _groups(said, request, subject)
    if figure and said.has("further") and not said.has("counted total") and _is_of_things(said, figure):
        choices = said.reworded(said.find("further")[0], f"their {said.typed(said.find('further')[0])}")
        raise Doubt(f"Do you want that for each of the {said.typed(figure)}?", choices)
    if said.has("premise verdict test") and (request.splits or request.grain) and said.take("which who"):
        said.take("list" if said.has("who") else "")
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
        if request.metrics[1:]:
            raise Doubt("I can list the rows of one metric, but not another figure beside each.")
        return request.replace(records=True, splits=tuple(part.name for part in said.take("shown")))
    said.take("" if said.has("who which") else "list")
    return _shown(said, request, metric, figure) if is_bare and figure else request


def _is_of_things(said: Said, figure: Part) -> bool:
    """Such as "products", which are there at no one time, and have names."""
    metric, word = said.definitions.metrics.get(figure.name), said.words(figure)[-1]
    is_lasting = metric and metric.is_count and metric.records and not metric.is_timed
    return bool(is_lasting and singular(word) != word and said.lattice.twins(figure.terms[0], "DIMENSION"))


def _require_doer(said: Said, subject: Part | None, request: Request) -> None:
    """ "Who sold" asks for the staff, whom the rows of the sales may not name, and "who spent" for others."""
    verbs = {verb.name for verb in said.find("verb")} | lemmas(" ".join(map(said.typed, said.find("metric"))))
    who = said.find("who")[0]
    if not (subject and subject.of("WHO")):
        if not (subject or request.splits) and listed_lemmas("selling") & {v.name for v in said.find("verb")}:
            raise said.misfit(who)
        return
    names = {name[-1] for name in names_of(said.definitions.dimensions[subject.name])}
    others = LISTS["people"] if verbs & listed_lemmas("selling") else frozenset[str]()
    others |= LISTS["staff"] if verbs & listed_lemmas("buying") else frozenset[str]()
    is_bought = lemmas(" ".join(map(said.typed, said.find("verb")))) & lemmas("buy order place spend")
    others |= {"seller"} if is_bought else frozenset[str]()
    if names & others or not request.metrics:
        raise said.misfit(who) if request.metrics else NoMetric()
    said.take("who")


def _names(said: Said, request: Request, subject: Part | None) -> Request:
    """ "Who owns Acme?" and "list the products" need no metric."""
    twins = said.lattice.twins(subject.terms[0], "METRIC") if subject else []
    if subject and any(said.definitions.metrics[twin.name].records for twin in twins):
        raise said.misfit(subject)
    for part in said.find("keep described") if not said.has("who which") else ():
        if subject and part.end < subject.start and said.lattice.text(part.end) in ("for", "from", "of"):
            raise said.misfit(subject)  # "The overdue invoices for French buyers" are no buyers.
    is_asked = said.take("list which") or said.has("asks show")
    if request.count_groups:
        is_asked = said.has("present have keep drop")
    if said.absent or request.absence:
        return _of_those_who_stay(said, request, subject) if subject else request
    points_back = said.has("those") or (said.holds("that") and not said.has("keep"))
    if (
        points_back
        or said.holds("sitting")
        or (subject and request.count_groups and _has_a_level(said, subject))
    ):
        raise NoMetric
    if not (subject and is_asked and len(request.splits) == 1) or request.period or request.grain:
        raise NoMetric
    if said.holds("did was were") and (said.turn.history or not said.has("keep drop")):
        raise NoMetric  # "Which did?" and "how many were cats?" are about some figure.
    field = said.definitions.dimensions.get(subject.name)
    is_everyone = field and lemmas(" ".join(field.tables)) & lemmas("employee")
    if is_everyone and lemmas(said.typed(subject)) & listed_lemmas("staff") and not said.has("keep"):
        raise NoMetric  # The employees are "reps" to the sales, but not all of them are reps.
    said.take("who keeps")
    return request if said.has("who") else _of_those_who_stay(said, request, subject)


def _of_those_who_stay(said: Said, request: Request, subject: Part) -> Request:
    """Where some members have left, "the companies in Dublin" are those that are members today."""
    dimensions, coarser = said.definitions.dimensions, said.definitions.joins.coarser
    named = said.tables_of(subject.terms[0])
    filtered = {
        t for w in request.filters if w.dimension in dimensions for t in dimensions[w.dimension].tables
    }
    for level in (m for m in said.definitions.metrics.values() if isinstance(m, LifeSpan) and m.is_count):
        if level.table in named and level.records:
            return request.replace(metrics=(level.name,), splits=(), records=True)
        if level.table in named or (
            level.table in filtered and named & coarser(level.table) and subject.name in LISTS["people"]
        ):
            raise NoMetric
    return request


def _has_a_level(said: Said, subject: Part) -> bool:
    """ "How many do we have" counts no names where some of the drivers have left, or panels are in stock."""
    levels, word = [m for m in said.definitions.metrics.values() if m.is_level], lemmas(said.typed(subject))
    tables = said.tables_of(subject.terms[0])
    have_left = any(isinstance(metric, LifeSpan) and metric.table in tables for metric in levels)
    return have_left or any(not metric.is_count and word < lemmas(metric.table) for metric in levels)


def _groups(said: Said, request: Request, subject: Part) -> Request:
    """A noun is the groups only if something is asked of them. After "why?", they are ranked by change."""
    leads = any(p.start > subject.start for p in said.find("by_metric test verdict")) and not said.has(
        "counted how_much"
    )
    if not (said.take("which list") or said.has("extreme rank count_groups") or leads):
        raise said.misfit(subject)
    is_second = any(
        said.before_it(p) in ("which", "what") and p.end < subject.start for p in said.find("metric")
    )
    owners = [
        p for p in said.find("keep") if p.end == subject.start and said.before_it(p) in ("which", "what")
    ]
    is_second |= any(said.typed(p).endswith(("'s", "’s")) for p in owners)  # "Which rep's customers".
    if is_second or said.before_it(subject) in ("that", "this"):  # "Which customer rented the most films".
        raise said.misfit(subject)
    if request.count_groups and not (said.has("test") or said.holds("different distinct unique")):
        _require_different(said, subject, said.metrics(request)[0])
    if not (request.ranking or said.has("test")):
        _require_own_fate(said, subject, said.metrics(request)[0])
    if subject.name in said.pinned(request) and not said.has("keep"):
        raise said.misfit(subject)  # It could only name the value in hand again.
    first, is_tested = said.metrics(request)[0], request.ranking or said.has("test goal change moved against")
    may_be_nothing = first.is_total and not (first.counts_every_row or first.is_distinct)
    may_be_nothing |= bool(first.measured and request.count_groups)
    is_whether = (
        first.is_count or request.count_groups or (said.has("which") and not said.has("by_metric share"))
    )
    if may_be_nothing and is_whether and not (is_tested or said.old.splits):
        # The customers with arrears, or with quotes won, are not all those with loans or with quotes.
        return request.replace(thresholds=(Threshold(metric=first.name, operator="!=", value=0),))
    if request.ranking or not said.has("which") or said.has("metric verb test goal change moved"):
        return request
    if request.against and (analysis := said.before.analysis):
        drivers = said.turn.history[-1].drivers if said.turn.history else []
        fell = drivers[0].change < 0 if drivers else analysis.premise == "fell"
        return request.replace(ranking=Ranking(count=DEFAULT_COUNT, lowest=fell, by="change"))
    if said.has("present have") or request.grain:
        raise said.misfit(subject)
    return request


def _require_own_fate(said: Said, subject: Part, metric: BoundMetric) -> None:
    """The sites that "closed" are not those with closed complaints, nor lost clients those with leavers."""
    field, verbs = said.definitions.dimensions.get(subject.name), said.find("verb")
    if not (field and verbs) or said.has("metric") or metric.table in field.tables:
        return
    is_of_staff = lemmas(metric.table) & lemmas("staff employee")
    if verbs[0].name in lemmas("open close issue") or (verbs[0].name in LOSING and is_of_staff):
        raise said.misfit(verbs[0])


def _require_different(said: Said, subject: Part, metric: BoundMetric) -> None:
    """ "How many hats are in stock" and "how many meals did we deliver" may count each kind many times."""
    is_stock = any(said.before_it(part) == "in" for part in said.find("metric")) and not metric.is_count
    is_object = said.has("verb") and (said.holds("we") or said.has("thing"))
    field = said.definitions.dimensions.get(subject.name)
    if field and metric.counts_things and (is_stock or is_object) and not is_of_people(field):
        raise Misfit(
            f'Do you want the {metric.label}? If not, ask "how many different {said.typed(subject)}".'
        )


def _rows(said: Said, request: Request, is_bare: bool) -> Request:
    """ "Which ones?" and "show rows" go on from a figure."""
    if request.count_groups:
        return request.replace(count_groups=False)
    if request.ranking and request.is_together:
        return request.replace(ranking=request.ranking.model_copy(update={"together": False}))
    if not (is_bare or said.has("rows")):
        raise Doubt('I can list the rows behind that with "show rows".', hints=["Show rows"])
    filters, ranking, said.relation = request.filters, request.ranking if request.records else None, None
    shown = said.turn.history[-1].rows if said.turn.history and not request.records else []
    if shown and (request.ranking or request.thresholds) and len(request.splits) == 1:  # Of the groups shown.
        others = [wanted for wanted in filters if wanted.dimension != request.splits[0]]
        filters = (*others, Filter(dimension=request.splits[0], values=tuple(row[0] for row in shown)))
    conditions = ("segments", "period", "excluded_periods", "row_thresholds", "absence")
    kept = {name: getattr(request, name) for name in conditions}
    return Request(metrics=request.metrics[:1], records=True, filters=filters, ranking=ranking, **kept)


def _require_things(said: Said, figure: Part, metric: BoundMetric) -> None:
    """ "Which customers churned" asks for records, unless the dimension of that name gives them better."""
    word, is_alone = said.words(figure)[-1], said.turn.history and not said.has("verb keep period")
    has_rival = said.lattice.twins(figure.terms[0], "DIMENSION") and (
        not metric.records or ((metric.is_distinct or is_alone) and not said.absent)
    )
    is_done = is_participle(word) and figure.end > figure.start + 1  # "What customers churned".
    is_narrowed = said.has("verb keep") or said.absent
    are_things = metric.is_count and metric.records and (is_done or (singular(word) != word and is_narrowed))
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
    is_asked = said.has("show") or (said.holds("what") and said.holds("are have offer sell carry"))
    if is_asked and is_plain and not is_a_figure and _is_of_things(said, figure):
        return request.replace(records=True)  # "What products do we have?"
    if is_a_figure or not (is_shown and metric.records and metric.is_count and is_plain):
        return request
    is_picked = said.holds("show see") and any(said.before_it(p) == "from" for p in said.find("period"))
    is_picked |= {"pull", "up"} <= set(said.lattice.said(0, figure.start))
    if (
        said.has("relative those")
        or (is_picked and said.holds("the"))
        or (said.holds("show see") and said.holds("the") and said.has("verb") and not metric.is_level)
        or (
            said.holds("show see")
            and any(said.before_it(p) == "the" and p.end == figure.start for p in said.find("keep"))
        )
        or (said.has("keep drop test") and not (request.period or metric.is_level))
    ):
        return request.replace(records=True)
    if said.has("keep drop test") and said.has("show"):
        raise Doubt(
            "Do you want them listed, or counted?", said.reworded(said.find("show")[0], "list", "number of")
        )
    return request
