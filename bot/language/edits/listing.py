""" "List", "which" and "who" ask for records or names, and never for a bare count."""

from bot.common.words import plural, singular
from bot.definitions.binding import bound_columns
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.language.doubt import Choice, Doubt, Misfit, NoMetric
from bot.language.edits.parse import Parse
from bot.language.edits.rankings import DEFAULT_COUNT
from bot.language.parser import Part
from bot.language.phrases import names_of
from bot.language.verbs import LOSING, is_participle, lemmas, listed_lemmas
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS
from bot.request import Ranking, Request, Threshold


def edit_listing(parse: Parse, request: Request) -> Request:
    subject, figure = parse.one("subject"), parse.one("metric")
    if len({(one.metrics, one.splits, one.grain) for one in (request, parse.old)}) > 1:
        request = request.replace(thresholds=tuple(t for t in request.thresholds if t.operator != "!="))
    if parse.has("who"):
        _require_doer(parse, subject, request)
    if not request.metrics:
        return _names(parse, request, subject)
    if subject:
        return _groups(parse, request, subject)
    if figure and parse.has("further") and not parse.has("counted total") and _is_of_things(parse, figure):
        choices = parse.reworded(parse.find("further")[0], f"their {parse.typed(parse.find('further')[0])}")
        raise Doubt(f"Do you want that for each of the {parse.typed(figure)}?", choices)
    if parse.has("premise verdict test") and (request.splits or request.grain) and parse.take("which who"):
        parse.take("list" if parse.has("who") else "")
        return request  # "Which ones are down?" picks among the groups in hand.
    metric, is_shaped = parse.metrics(request)[0], request.splits or request.grain or request.per
    is_bare = not (is_shaped or request.against or request.against_target or parse.has("share extreme rank"))
    is_whole = set(request.splits) <= parse.pinned(request) and not (request.grain or request.against)
    if (
        is_whole
        and metric.is_count
        and metric.records
        and {"show", "keep"} <= parse.roles
        and parse.holds("ones")
    ):
        return _rows(parse, request, is_bare=True)  # "Show me the urgent ones".
    if parse.has("rows") or (
        parse.left & set(parse.find("list which")) and not parse.has("metric keep split verb")
    ):
        parse.take("rows list who which")
        return _rows(parse, request, is_bare)
    if figure and parse.has("which"):
        _require_things(parse, figure, metric)
    if (
        parse.has("list who_is")
        and is_bare
        and (metric.is_count or metric.records or (metric.measured and not parse.has("which")))
    ):
        parse.take("list which who who_is")
        if request.metrics[1:]:
            raise Doubt("I can list the rows of one metric, but not another figure beside each.")
        return request.replace(records=True, splits=tuple(part.name for part in parse.take("shown")))
    parse.take("" if parse.has("who which") else "list")
    return _shown(parse, request, metric, figure) if is_bare and figure else request


def _is_of_things(parse: Parse, figure: Part) -> bool:
    """Such as "products", which are there at no one time, and have names."""
    metric, word = parse.definitions.metrics.get(figure.name), parse.words(figure)[-1]
    is_lasting = metric and metric.is_count and metric.records and not metric.is_timed
    return bool(is_lasting and singular(word) != word and parse.lattice.twins(figure.terms[0], "DIMENSION"))


def _require_doer(parse: Parse, subject: Part | None, request: Request) -> None:
    """ "Who sold" asks for the staff, whom the rows of the sales may not name, and "who spent" for others."""
    verbs = {verb.name for verb in parse.find("verb")} | lemmas(
        " ".join(map(parse.typed, parse.find("metric")))
    )
    who = parse.find("who")[0]
    if not (subject and subject.of("WHO")):
        if not (subject or request.splits) and listed_lemmas("selling") & {
            v.name for v in parse.find("verb")
        }:
            raise parse.misfit(who)
        return
    names = {name[-1] for name in names_of(parse.definitions.dimensions[subject.name])}
    others = LISTS["people"] if verbs & listed_lemmas("selling") else frozenset[str]()
    others |= LISTS["staff"] if verbs & listed_lemmas("buying") else frozenset[str]()
    is_bought = lemmas(" ".join(map(parse.typed, parse.find("verb")))) & lemmas("buy order place spend")
    others |= {"seller"} if is_bought else frozenset[str]()
    if names & others or not request.metrics:
        raise parse.misfit(who) if request.metrics else NoMetric()
    parse.take("who")


def _names(parse: Parse, request: Request, subject: Part | None) -> Request:
    """ "Who owns Acme?" and "list the products" need no metric."""
    twins = parse.lattice.twins(subject.terms[0], "METRIC") if subject else []
    if subject and any(parse.definitions.metrics[twin.name].records for twin in twins):
        raise parse.misfit(subject)
    for part in parse.find("keep described") if not parse.has("who which") else ():
        if subject and part.end < subject.start and parse.lattice.text(part.end) in ("for", "from", "of"):
            raise parse.misfit(subject)  # "The overdue invoices for French buyers" are no buyers.
    is_asked = parse.take("list which") or parse.has("asks show")
    if request.count_groups:
        is_asked = parse.has("present have keep drop")
    if parse.absent or request.absence:
        return _of_those_who_stay(parse, request, subject) if subject else request
    points_back = parse.has("those") or (parse.holds("that") and not parse.has("keep"))
    if (
        points_back
        or parse.holds("sitting")
        or (subject and request.count_groups and _has_a_level(parse, subject))
    ):
        raise NoMetric
    if not (subject and is_asked and len(request.splits) == 1) or request.period or request.grain:
        raise NoMetric
    if parse.holds("did was were") and (parse.turn.history or not parse.has("keep drop")):
        raise NoMetric  # "Which did?" and "how many were cats?" are about some figure.
    field = parse.definitions.dimensions.get(subject.name)
    is_everyone = field and lemmas(" ".join(field.tables)) & lemmas("employee")
    if is_everyone and lemmas(parse.typed(subject)) & listed_lemmas("staff") and not parse.has("keep"):
        raise NoMetric  # The employees are "reps" to the sales, but not all of them are reps.
    parse.take("who keeps")
    return request if parse.has("who") else _of_those_who_stay(parse, request, subject)


def _of_those_who_stay(parse: Parse, request: Request, subject: Part) -> Request:
    """Where some members have left, "the companies in Dublin" are those that are members today."""
    dimensions, coarser = parse.definitions.dimensions, parse.definitions.joins.coarser
    named = parse.tables_of(subject.terms[0])
    filtered = {
        t for w in request.filters if w.dimension in dimensions for t in dimensions[w.dimension].tables
    }
    for level in (m for m in parse.definitions.metrics.values() if isinstance(m, LifeSpan) and m.is_count):
        if level.table in named and level.records:
            return request.replace(metrics=(level.name,), splits=(), records=True)
        if level.table in named or (
            level.table in filtered and named & coarser(level.table) and subject.name in LISTS["people"]
        ):
            raise NoMetric
    return request


def _has_a_level(parse: Parse, subject: Part) -> bool:
    """ "How many do we have" counts no names where some of the drivers have left, or panels are in stock."""
    levels, word = [m for m in parse.definitions.metrics.values() if m.is_level], lemmas(parse.typed(subject))
    tables = parse.tables_of(subject.terms[0])
    field = parse.field_of(subject.terms[0])
    have_left = any(
        metric.table in tables or (field and [field.text] == list(metric.definition.records[:1]))
        for metric in levels
        if isinstance(metric, LifeSpan)
    )
    return have_left or any(not metric.is_count and word < lemmas(metric.table) for metric in levels)


def _groups(parse: Parse, request: Request, subject: Part) -> Request:
    """A noun is the groups only if something is asked of them. After "why?", they are ranked by change."""
    leads = any(p.start > subject.start for p in parse.find("by_metric test verdict")) and not parse.has(
        "counted how_much"
    )
    if not (parse.take("which list") or parse.has("extreme rank count_groups") or leads):
        raise parse.misfit(subject)
    is_second = any(
        parse.before_it(p) in ("which", "what") and p.end < subject.start for p in parse.find("metric")
    )
    owners = [
        p for p in parse.find("keep") if p.end == subject.start and parse.before_it(p) in ("which", "what")
    ]
    is_second |= any(parse.typed(p).endswith(("'s", "’s")) for p in owners)  # "Which rep's customers".
    if is_second or parse.before_it(subject) in ("that", "this"):  # "Which customer rented the most films".
        raise parse.misfit(subject)
    if parse.has("count_groups"):
        _require_counted(parse, subject)
    if request.count_groups and not (parse.has("test") or parse.holds("different distinct unique")):
        _require_different(parse, subject, parse.metrics(request)[0])
    if not (request.ranking or parse.has("test")):
        _require_own_fate(parse, subject, parse.metrics(request)[0])
    if subject.name in parse.pinned(request) and not parse.has("keep"):
        raise parse.misfit(subject)  # It could only name the value in hand again.
    first, is_tested = (
        parse.metrics(request)[0],
        request.ranking or parse.has("test goal change moved against"),
    )
    may_be_nothing = first.is_total and not (first.counts_every_row or first.is_distinct)
    may_be_nothing |= bool(first.measured and request.count_groups)
    # With no period, the subscriptions that never ended are among the rows of those that did.
    is_of_a_column = first.counts_rows and first.expression and bound_columns(first.expression)
    may_be_nothing |= bool(is_of_a_column) and not request.period
    is_whether = (
        first.is_count or request.count_groups or (parse.has("which") and not parse.has("by_metric share"))
    )
    if may_be_nothing and is_whether and not (is_tested or parse.old.splits or request.thresholds):
        # The customers with arrears, or with quotes won, are not all those with loans or with quotes.
        return request.replace(thresholds=(Threshold(metric=first.name, operator="!=", value=0),))
    is_picked = request.ranking or (request.thresholds and parse.has("those"))
    if is_picked or not parse.has("which") or parse.has("metric verb test goal change moved"):
        return request
    if request.against and (analysis := parse.before.analysis):
        drivers = parse.turn.history[-1].drivers if parse.turn.history else []
        fell = drivers[0].change < 0 if drivers else analysis.premise == "fell"
        return request.replace(ranking=Ranking(count=DEFAULT_COUNT, lowest=fell, by="change"))
    if parse.has("present have") or request.grain:
        raise parse.misfit(subject)
    return request


def _require_counted(parse: Parse, subject: Part) -> None:
    """ "How many patient visits" counts no patients, and "number of films by length" no long films."""
    if parse.has("beside rest"):
        raise Doubt("I can set two values side by side, but not count where one is ahead of the other.")
    word = parse.words(subject)[-1]
    for figure in parse.find("metric"):
        noun, many = parse.words(figure)[0], plural(word)
        if figure.start == subject.end and many != word == singular(word) and not is_participle(noun):
            wordings = {f"all {noun}": "", f"{many} with {noun}": f"{many} had"}
            choices = [Choice(label, parse.reworded(subject, w)[0].question) for label, w in wordings.items()]
            raise Misfit(f"Do you want the number of {noun}, or of {many}?", choices)
        if parse.before_it(figure) == "by" and not parse.has("test"):
            raise Misfit(f'I have "{parse.typed(figure)}" as a metric, and not as something to split by.')


def _require_own_fate(parse: Parse, subject: Part, metric: BoundMetric) -> None:
    """The sites that "closed" are not those with closed complaints, nor lost clients those with leavers."""
    field, verbs = parse.definitions.dimensions.get(subject.name), parse.find("verb")
    if not (field and verbs) or parse.has("metric") or metric.table in field.tables:
        return
    is_of_staff = lemmas(metric.table) & lemmas("staff employee")
    if verbs[0].name in lemmas("open close issue") or (verbs[0].name in LOSING and is_of_staff):
        raise parse.misfit(verbs[0])


def _require_different(parse: Parse, subject: Part, metric: BoundMetric) -> None:
    """ "How many hats are in stock" and "how many meals did we deliver" may count each kind many times."""
    is_stock = any(parse.before_it(part) == "in" for part in parse.find("metric")) and not metric.is_count
    is_object = parse.has("verb") and (parse.holds("we") or parse.has("thing"))
    field = parse.definitions.dimensions.get(subject.name)
    if field and metric.counts_things and (is_stock or is_object) and not is_of_people(field):
        raise Misfit(
            f'Do you want the {metric.label}? If not, ask "how many different {parse.typed(subject)}".'
        )


def _rows(parse: Parse, request: Request, is_bare: bool) -> Request:
    """ "Which ones?" and "show rows" go on from a figure."""
    if request.count_groups:
        return request.replace(count_groups=False)
    if request.ranking and request.is_together:
        return request.replace(ranking=request.ranking.model_copy(update={"together": False}))
    if not (is_bare or parse.has("rows")):
        error = Misfit if parse.has("who") and parse.has("goal") else Doubt  # "Who beat quota?" names groups.
        raise error('I can list the rows behind that with "show rows".', hints=["Show rows"])
    filters, ranking, parse.relation = request.filters, request.ranking if request.records else None, None
    shown = parse.turn.history[-1].rows if parse.turn.history and not request.records else []
    if shown and (request.ranking or request.thresholds) and len(request.splits) == 1:  # Of the groups shown.
        filters = parse.filters_to_shown(request)
    conditions = ("segments", "period", "excluded_periods", "row_thresholds", "absence")
    kept = {name: getattr(request, name) for name in conditions}
    return Request(metrics=request.metrics[:1], records=True, filters=filters, ranking=ranking, **kept)


def _require_things(parse: Parse, figure: Part, metric: BoundMetric) -> None:
    """ "Which customers churned" asks for records, unless the dimension of that name gives them better."""
    word, is_alone = parse.words(figure)[-1], parse.turn.history and not parse.has("verb keep period")
    has_rival = parse.lattice.twins(figure.terms[0], "DIMENSION") and (
        not metric.records or ((metric.is_distinct or is_alone) and not parse.absent)
    )
    is_done = is_participle(word) and figure.end > figure.start + 1  # "What customers churned".
    is_narrowed = parse.has("verb keep") or parse.absent
    are_things = metric.is_count and metric.records and (is_done or (singular(word) != word and is_narrowed))
    if has_rival or (parse.has("what") and not are_things):
        raise parse.misfit(figure)


def _shown(parse: Parse, request: Request, metric: BoundMetric, figure: Part) -> Request:
    """ "Show me overdue invoices" asks for them, and "show me invoices last month" for their number."""
    is_plain = figure.terms[0].kind != "ITEM" and figure.end == figure.terms[0].end
    is_a_figure = parse.has("counted total further average why forecast divisor")
    # So do "what are our overdue invoices" and "what are the open tickets".
    is_shown = parse.has("show send") or (
        parse.holds("what") and parse.holds("are") and parse.terms("keep", "SEGMENT")
    )
    is_asked = parse.has("show") or (parse.holds("what") and parse.holds("are have offer sell carry"))
    if is_asked and is_plain and not is_a_figure and _is_of_things(parse, figure):
        return request.replace(records=True)  # "What products do we have?"
    if (
        parse.has("test")
        and metric.counts_rows
        and not (is_a_figure or is_shown or parse.old.metrics or parse.has("asks how_many"))
    ):
        question = parse.lattice.question  # "Invoices over £1,000 last month".
        choices = [Choice(way, f"{way} {question}") for way in ("list", "number of")]
        raise Misfit("Do you want them listed, or counted?", choices)
    if is_a_figure or not (is_shown and metric.records and metric.is_count and is_plain):
        return request
    is_picked = parse.holds("show see send") and any(
        parse.before_it(p) == "from" for p in parse.find("period")
    )
    is_picked |= {"pull", "up"} <= set(parse.lattice.said(0, figure.start))
    if (
        parse.has("relative those")
        or (is_picked and (parse.holds("the") or parse.lattice.words[figure.start - 1].typed.endswith("'s")))
        or (parse.holds("show see send") and parse.has("test") and parse.before_it(figure) == "the")
        or (parse.holds("show see send") and parse.holds("the") and parse.has("verb") and not metric.is_level)
        or (
            parse.holds("show see send")
            and any(parse.before_it(p) == "the" and p.end == figure.start for p in parse.find("keep"))
        )
        or (parse.has("keep drop test") and not (request.period or metric.is_level))
    ):
        return request.replace(records=True)
    if parse.has("keep drop test") and parse.has("show"):
        raise Doubt(
            "Do you want them listed, or counted?", parse.reworded(parse.find("show")[0], "list", "number of")
        )
    return request
