"""Whether a metric is of the rows that a message means, given the answer that it goes on from."""

from bot.definitions.binding import bound_columns
from bot.definitions.bound import BoundMetric, LifeSpan
from bot.language.doubt import Doubt, Misfit
from bot.language.edits.parse import Parse
from bot.language.verbs import GAINING, LOSING, lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import is_of_people
from bot.language.words import LISTS, is_a_status, key
from bot.request import Request, fixed_by


def require_same_rows(parse: Parse, request: Request) -> None:
    """Those that were approved in May are not those of May's that were approved."""
    metrics = (*parse.metrics(parse.old), *parse.metrics(request))
    is_loss = any(LOSING & verbs_of(metric).own for metric in metrics)
    # After the new customers, "how many placed an order?" and "how many are still members?" are of them.
    is_of_counted = {"how_many", "metric"} <= parse.roles and parse.has("verb present")
    is_of_counted &= all(m.is_count for m in parse.metrics(parse.old)) and not parse.holds("we there")
    rows = {(m.time, m.is_level if parse.has("that") else m.table) for m in metrics}
    rows |= {(m.time, m.is_level) for m in metrics if is_of_counted and m.is_level != metrics[0].is_level}
    narrows = parse.has("how_many how_much") and not (
        parse.holds("we") or is_loss or parse.has("metric period")
    )
    narrows = narrows or (parse.has("how_many") and parse.holds("was were"))
    narrows = narrows or (parse.has("how_many") and parse.holds("have") and not parse.holds("we"))
    # After July's sign-ups or bookings, "how many cancelled?" may be of those, or of July.
    is_gain = any(
        not m.is_level and (GAINING & verbs_of(m).own or (m.counts_rows and m.table == metrics[-1].table))
        for m in parse.metrics(parse.old)
    )
    narrows = narrows or (
        is_gain and is_loss and parse.roles <= {"how_many", "verb"} and not parse.holds("we")
    )
    narrows = narrows and not {verb.name for verb in parse.find("verb")} & listed_lemmas("openings")
    narrows = narrows or is_of_counted or parse.has("those") or {"that", "counted"} <= parse.roles
    is_of_them = parse.has("metric") and any(metric.counts_rows for metric in parse.metrics(parse.old))
    is_of_them = is_of_them and not parse.has("also further compare period") and not parse.holds("same")
    is_of_it = parse.has("how_much") and parse.has("verb") and parse.holds("of")
    narrows = narrows or (parse.has("that") and (is_of_them or is_of_it))
    if (
        {"that", "against", "metric"} <= parse.roles
        and parse.old.metrics
        and request.metrics != parse.old.metrics
    ):
        raise Doubt("I can compare one metric over two periods, but not two metrics over one each.")
    if narrows and parse.old.metrics and len(rows) > 1 and not _is_of_one_party(parse):
        raise Doubt("I can't narrow those down by another metric's rows.")
    if parse.has("that") and parse.has("counted") and any(m.unit == "%" for m in parse.metrics(parse.old)):
        raise Doubt("I can't tell if you mean the part or the whole of that rate. Please ask it whole.")
    for metric in parse.metrics(request):
        _require_present_fields(parse, metric, request.of_part())
    for figure, found in zip(parse.find("metric"), parse.metrics(request), strict=False):
        # "How many of May's trials converted" follows those trials, and is not the conversions of May.
        nouns = [t.name for t in parse.lattice.starting[figure.start] if t.kind == "METRIC"]
        others = [m for name in nouns if (m := parse.definitions.metrics[name]).time]
        verb = max((part.start for part in parse.find("verb")), default=0)
        is_theirs = any(p.end == figure.start or figure.end <= p.start < verb for p in parse.find("period"))
        if is_theirs and parse.has("counted which") and any(found.time not in (m.time, None) for m in others):
            raise Doubt(f"I can count {found.label} by their own date, but not follow one period's rows.")


def require_own_plan(parse: Parse, request: Request) -> None:
    """After the food cost, "and the budget?" is not the budget for sales."""
    is_bare = any(" ".join(parse.words(part)) in LISTS["goals"] for part in parse.find("metric"))
    old = [leaf for metric in parse.metrics(parse.old) for leaf in (metric, *metric.leaves)]
    theirs = {name for metric in old for name in (metric.name, metric.target)}
    for plan in (leaf for metric in parse.metrics(request) for leaf in metric.leaves if leaf.is_plan):
        if is_bare and old and plan.name not in theirs:
            hints = [f"{old[0].label} vs target"] * bool(old[0].target)
            raise Misfit(
                f"The {plan.label} is not set for {old[0].label}. Please ask for it whole.", hints=hints
            )


def require_whole_rate(parse: Parse, request: Request) -> None:
    """After the cancelled bookings, "and the cancellation rate?" would be 100%."""
    rates = [m for m in parse.metrics(request) if m.unit == "%" and m.name not in parse.old.metrics]
    tested = {column for m in rates if m.expression for column in bound_columns(m.expression)}
    kept = (wanted.dimension for wanted in request.filters if wanted in parse.old.filters)
    for field in filter(None, map(parse.definitions.dimensions.get, kept)):
        if tested & set(bound_columns(field.expression)):
            raise Doubt(f"That rate is worked out from the {field.label}. Please ask for it whole.")


def _is_of_one_party(parse: Parse) -> bool:
    """After what Acme spent, "they" are Acme."""
    old = parse.old
    fields = [parse.definitions.dimensions.get(name) for name in fixed_by(old.filters)]
    is_one = len(old.filters) == len(fields) == 1 and not (old.splits or old.segments or old.row_thresholds)
    is_money = all(metric.sums_money for metric in parse.metrics(old))
    is_subject = parse.holds("they") and not (parse.holds("of") or (parse.has("present") and old.period))
    return is_one and is_money and is_subject and all(field and is_of_people(field) for field in fields)


def _require_present_fields(parse: Parse, metric: BoundMetric, request: Request) -> None:
    """A segment of today has no history, and a reason for leaving is none of those who stay."""
    definitions, period = parse.definitions, request.period
    is_past = request.against or request.grain or (period and not period.holds(parse.calendar.today))
    for segment in (definitions.segments[w.segment] for w in request.segments if metric.is_level and is_past):
        if ":today" in segment.text or (isinstance(metric, LifeSpan) and metric.until.column in segment.text):
            raise Doubt(f'I know only which are "{segment.label}" now, and not which were so then.')
    for wanted in request.filters if isinstance(metric, LifeSpan) and is_past else ():
        ended = [value for value in wanted.values if lemmas(str(value)) & (LOSING | lemmas("win close"))]
        if ended and is_a_status(wanted.dimension) and not wanted.exclude:  # "Lost pipeline in April".
            raise Doubt(f'I know only which are "{ended[0]}" now, and not which were so then.')
    spans = {m.table for m in definitions.metrics.values() if isinstance(m, LifeSpan)}
    for name in (*request.splits, *(wanted.dimension for wanted in request.filters)):
        field = definitions.dimensions.get(name)
        is_for_leaving = field and "reason" in key(name) and field.tables <= spans
        has_a_level = any(leaf.is_level for leaf in metric.leaves)
        if field and is_for_leaving and (has_a_level or metric.table not in field.tables):
            raise Misfit(f"A {field.label} is one of those who left. Please ask for those.")
