"""What a message ranks, and in which direction."""

from itertools import takewhile
from typing import cast

from bot.common.periods import STEP
from bot.common.words import singular
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.figures import DURATIONS
from bot.language.edits.implied import is_named_by
from bot.language.edits.money import is_earnings
from bot.language.edits.parse import Parse
from bot.language.edits.thresholds import row_measure
from bot.language.parser import Part
from bot.language.verbs import lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS
from bot.request import DATE_PARTS, Growth, Ranking, Request

DEFAULT_COUNT = 10
_SIZES = {"biggest": "$", "largest": "$", "smallest": "$", "longest": "hour", "shortest": "hour"}
"""The words that rank single rows, and the unit of what each goes by."""


def edit_ranking(parse: Parse, request: Request) -> Request:
    old, subject, extreme, number = request.ranking, *map(parse.one, ("subject", "extreme", "count recount"))
    count = cast(int, number.terms[0].values[0]) if number else None
    is_retold = old and old.within and count and extreme and not parse.has("split grain metric change")
    if not subject and (
        is_retold or (parse.has("each per") and parse.old.splits and (old or (extreme and count)))
    ):
        return _in_each(parse, request, count)
    if old and old.count and subject and subject.name not in parse.old.splits and parse.has("that those"):
        raise Doubt("That points at those that the ranking found. Please name them.")
    axes = (*request.splits, *filter(None, [request.grain]))
    if not (parse.take("rank") or extreme):
        return request.replace(ranking=_kept(parse, request, number, len(axes)))
    if not request.metrics:
        raise NoMetric
    if request.records and request.metrics != parse.old.metrics and parse.has("by_metric"):
        raise Doubt("I can't rank those rows by another metric.")
    is_of_each = parse.has("each") or (_is_of_one(parse) and parse.has("split") and not count)
    is_of_each &= parse.has("degree") and not subject and not parse.holds("average mean")
    is_counted = parse.metrics(request)[0].is_count
    if (not axes or (is_of_each and not is_counted)) and (is_counted or not request.records):
        return _extreme_row(parse, request, extreme, count)
    if extreme and axes:
        _require_figure(parse, extreme, parse.metrics(request)[0])
    if subject and extreme:
        _require_subject(parse, subject, extreme, request)
    return request.replace(ranking=_ranking(parse, request, count, axes))


def _is_of_one(parse: Parse) -> bool:
    """ "Salary" may be the total salary, or one person's."""
    return any(term.cost and parse.lattice.twins(term, "MEASURE") for term in parse.terms("metric", "METRIC"))


def _ranking(parse: Parse, request: Request, count: int | None, axes: tuple[str, ...]) -> Ranking:
    old, subject, extreme = request.ranking, parse.one("subject"), parse.one("extreme")
    if len(axes) > 1 and not subject:
        raise Doubt(f"I can't tell which to rank: {' or '.join(map(parse.definitions.label, axes))}.")
    if count and parse.has("per each") and not subject:
        raise Misfit("I can't tell what to rank in each of those.")
    count = count or _unsaid_count(parse, request, subject)
    lowest, by = _direction(parse, extreme, request, old.by if old and not subject else "figure")
    parse.take("which who list")
    within = tuple(axis for axis in axes if subject and axis != subject.name)
    if subject and extreme and within and not parse.has("each which"):
        _require_within(parse, subject, extreme)
    if parse.pinned(request) & (set(axes) - set(within)):  # "Is Germany our top country?"
        raise Doubt("That leaves only one to rank. Please ask for the ranking of them all.")
    if by == "figure" and isinstance(request.calculation, Growth) and not parse.has("metric"):
        by = "growth"  # After the growth in each month, "which was highest?".
    period = request.period
    if parse.has("verdict") and period and period.holds(parse.calendar.today) and not period.to_date:
        raise parse.extended("That period is not over, so the largest would seem furthest behind.", "to date")
    merit = extreme.name if extreme and extreme.name in ("best", "worst") and by == "figure" else None
    ranking = {"count": count, "lowest": lowest, "by": by, "within": within, "merit": merit}
    together = old and old.together and count and not parse.has("subject which metric")  # "And the top 10?"
    return Ranking.model_validate(ranking | {"together": bool(together)})


def _in_each(parse: Parse, request: Request, count: int | None) -> Request:
    """After a ranking or a split of products, "top 3 in each region" ranks them afresh in each."""
    old, extreme = parse.old, parse.one("extreme")
    within = tuple(name for name in (*request.splits, request.grain) if name and name not in old.splits)
    if old.ranking and old.ranking.within and not parse.has("split per"):  # "Make it top 3".
        within = old.ranking.within
    elif old.splits[1:] or old.grain or not within or parse.has("metric that those"):
        raise Doubt("I can't tell how that goes with the ranking. Please ask the whole question.")
    ranking = request.ranking or Ranking()
    if extreme:
        lowest = _direction(parse, extreme, request, ranking.by)[0]
        ranking = Ranking(count=count or ranking.count, lowest=lowest, by=ranking.by)
    splits = tuple(dict.fromkeys((*request.splits, *old.splits)))
    return request.replace(splits=splits, ranking=ranking.model_copy(update={"within": within}))


def _unsaid_count(parse: Parse, request: Request, subject: Part | None) -> int | None:
    """ "Top products" are ten, "the top product" is one, and "rank by fees instead" keeps the last number."""
    old = request.ranking
    if parse.has("rank"):
        return old.count if old and not subject and parse.has("by_metric") else None
    if not subject and parse.has("split") and request.splits:
        raise Doubt('I can\'t tell if you want the first of them or all in order. Try "top 1" or "rank".')
    words = list(takewhile(lambda word: word != "of", parse.words(subject) if subject else []))
    is_plural = words and singular(words[-1]) != words[-1]  # "Days of the week", unlike "sales rep".
    return DEFAULT_COUNT if is_plural else (old and not parse.has("subject grain") and old.count) or 1


def _kept(parse: Parse, request: Request, number: Part | None, axes: int) -> Ranking | None:
    """The ranking before goes on, unless the message names new groups for a new figure."""
    is_new = parse.has("subject") and (parse.has("metric test") or not parse.has("again"))
    old = None if is_new else request.ranking
    if number and (not old or parse.has("subject")):
        raise parse.misfit(number)
    is_of_them = parse.has("metric split grain per keep")
    is_of_them |= parse.has("period") and (
        parse.holds("they those did") or (parse.holds("it") and parse.holds("was"))
    )
    parse.take("their" if parse.old.filters and not parse.old.splits else "")
    points = parse.has("that those") or parse.holds("their its split breakdown")
    is_of_one = old and old.count == 1 and not old.within and parse.has("split how_many why")
    is_among = parse.has("which") and parse.has("keep premise") and not parse.has("subject")
    is_same = parse.has("share") and (request.metrics, request.period) == (
        parse.old.metrics,
        parse.old.period,
    )
    if (
        old
        and old.count
        and (is_of_one or is_among or (points and (is_of_them or parse.has("share")) and not is_same))
    ):
        raise Doubt("That points at those that the ranking found. Please name them.")
    if (
        old
        and old.count
        and parse.has("split")
        and set(request.splits) != set(parse.old.splits)
        and not parse.holds("instead")
    ):
        raise Doubt("I can't tell if that splits those that the ranking found, or ranks others.")
    if old and axes != 1 + len(old.within) and not (request.records or parse.has("rows")):
        raise Doubt("I can't tell how that goes with the ranking. Please ask the whole question.")
    if old and parse.pinned(request) & (set(request.splits) - set(old.within)):
        return None  # "What about Canada?" asks for its figure, and it is not the top country.
    if old and old.merit and request.metrics != parse.old.metrics:
        old = old.model_copy(update={"lowest": _is_good_when_high(parse, request) == (old.merit == "worst")})
    return old and _adjusted(parse, old, number)


def _adjusted(parse: Parse, old: Ranking, number: Part | None) -> Ranking:
    """ "Make it 5", "show them all", and "in percent?" after a ranking of changes."""
    if number or parse.take("every"):
        return old.model_copy(update={"count": number and number.terms[0].values[0]})
    is_relative = parse.old.against and parse.holds("%") and parse.roles <= LISTS["hints"] | {"share"}
    return (
        old.model_copy(update={"by": "growth"})
        if is_relative and (old.is_of_change or parse.holds("by"))
        else old
    )


def _require_subject(parse: Parse, subject: Part, extreme: Part, request: Request) -> None:
    """ "The highest priority" and "the largest size" are values of their own, unless "by" says otherwise."""
    if subject.name == "day" and parse.has("present") and not (request.period or parse.has("all_time")):
        raise Doubt(
            "Do you mean a day of the week, or a date?",
            parse.reworded(subject, "day of the week", "day ever"),
        )
    if parse.has("premise") and (
        parse.has("relative") or (parse.has("which") and parse.has("count") and parse.holds("of"))
    ):
        raise Doubt("I can rank them, or keep those that rose or fell, but not both at once.")
    if any(parse.before_it(p) == "who" and p.end <= subject.start for p in parse.find("verb metric")):
        raise parse.misfit(subject)  # "Who borrowed the most books" ranks no books.
    metric, field = parse.metrics(request)[0], parse.definitions.dimensions.get(subject.name)
    is_counted = metric.distinct_columns and lemmas(subject.name) <= lemmas(" ".join(metric.distinct_columns))
    if field and (is_counted or (metric.counts_rows and is_named_by(metric, field))):  # Each would count 1.
        raise NoMetric
    if parse.has("source makes_up") and metric.sums_money:  # The largest customers go by that sum.
        return
    is_led = any(figure.end < extreme.start for figure in parse.find("metric") if figure.end <= subject.start)
    is_led |= parse.has("how_much")  # "How much does our top client owe?"
    is_theirs = (
        is_led
        and parse.holds("top biggest largest best")
        and parse.has("ranked")
        and not parse.has("by_metric")
    )
    if is_theirs and not is_earnings(metric) and any(map(is_earnings, parse.definitions.metrics.values())):
        raise Doubt(
            f'I can rank them "by {metric.label}", but not give it for those that lead by another figure.'
        )
    if field and _is_of_one(parse) and parse.has("degree") and not is_named_by(metric, field):
        raise Doubt("Do you mean by the total or by the average? Please say which.")
    word, describes = parse.words(subject)[-1], parse.has("ranked") or extreme.end == subject.start
    follows = singular(word) == word and any(part.end <= subject.start for part in parse.find("metric"))
    if (
        describes
        and (parse.has("degree") or follows)
        and not (parse.has("by_metric") or subject.name in (*STEP, *DATE_PARTS))
        and (parse.has("metric") or parse.old.metrics or not parse.has("measure"))
        and singular(word) != "spender"
    ):
        raise parse.misfit(subject) if parse.has("metric") else NoMetric()


def _require_figure(parse: Parse, extreme: Part, metric: BoundMetric) -> None:
    """The customer with the biggest invoice is not the one with the most invoices."""
    ranked = [parse.words(part)[-1] for part in parse.find("metric") if part.start == extreme.end]
    is_sized = bool(ranked) and parse.before_it(extreme) in _SIZES
    is_sized |= parse.holds("best top worst") and any(singular(word) in LISTS["people"] for word in ranked)
    is_one = parse.terms("metric", "ITEM") and parse.has("degree") and parse.has_money(metric)
    is_twice = parse.find("extreme")[1:] and parse.holds("max maximum min minimum")
    if (metric.is_count and (is_sized or is_one) and not parse.holds("count number volume")) or is_twice:
        raise Doubt("I can rank groups by a figure, or single rows by their size, but not groups by one row.")


def _require_within(parse: Parse, subject: Part, extreme: Part) -> None:
    """ "Monthly revenue of the top 3 products" keeps the same three in every month."""
    if any(part.end <= extreme.start or part.start == subject.end for part in parse.find("metric")):
        raise Doubt('I can rank within each group, as in "top 3 in each month", but not split the top ones.')


def _direction(parse: Parse, extreme: Part | None, request: Request, by: str) -> tuple[bool, str]:
    """Whether the lowest come first, and by what."""
    word, metric = extreme.name if extreme else "high", parse.metrics(request)[0]
    if parse.has("change verdict") or {"moved", "premise"} <= parse.roles:
        if not parse.has("premise verdict improved over"):
            raise Doubt("I can rank by the biggest rise or the biggest drop. Please say which.")
        fell = any(part.name in ("fell", "missed") for part in parse.take("premise verdict change"))
        fell |= parse.has("improved") and not _is_good_when_high(parse, request)
        is_relative = word in ("fast", "slow") or parse.has("over") or parse.holds("growth %")
        return fell != (word in ("low", "worst", "slow")), "growth" if is_relative else "change"
    if word in ("fast", "slow") and by == "growth":
        return word == "slow", by
    if word == "slow" and metric.is_total and any(part.name in STEP for part in parse.find("subject")):
        return True, by  # The slowest month for sales.
    if word in ("fast", "slow") and singular(metric.unit or "") not in DURATIONS:
        raise Misfit(f"I can't tell what is fast or slow for {metric.label}.")
    if parse.has("goal") and (word in ("best", "worst") or not parse.has("metric")):
        by = "growth"  # The best "against budget" is not simply the biggest.
    if word in ("best", "worst"):
        is_compared = parse.has("against") or (parse.old.against and not parse.has("metric"))
        if is_compared and by == "figure":
            raise Doubt(
                'Do you mean by the figure or by its change? Ask "which is highest" or "which grew most".'
            )
        by = "growth" if parse.old.against_target and not parse.has("metric") else by
        return _is_good_when_high(parse, request) == (word == "worst"), by
    return word in ("low", "fast"), by


def _is_good_when_high(parse: Parse, request: Request) -> bool:
    """Orders are good, and late orders are not. Of any other segment's number nothing is known."""
    metric, rows = parse.metrics(request)[0], request.of_part()
    kept = [str(value) for wanted in rows.filters if not wanted.exclude for value in wanted.values]
    is_good = metric.better or verbs_of(metric).own & listed_lemmas("good")
    is_unsure = listed_lemmas("bad") & lemmas(" ".join([metric.name * (not metric.definition.better), *kept]))
    if metric.better == "lower" and not request.part:
        return False
    if is_good and not (
        is_unsure or request.part or (metric.is_count and (rows.segments or rows.row_thresholds))
    ):
        return True
    choices = [c for part in parse.find("extreme") for c in parse.reworded(part, "top", "bottom", back=1)]
    raise Doubt(f"I don't know whether high or low is better for {metric.label}.", choices)


def _extreme_row(parse: Parse, request: Request, extreme: Part | None, count: int | None) -> Request:
    """With no groups, "the largest invoice" is a record and "the longest resolution time" a statistic."""
    metric, word = parse.metrics(request)[0], parse.before_it(parse.find("extreme")[-1]) if extreme else ""
    unit = _SIZES.get(word) or ("$" if word == "top" and (parse.has("sized") or request.records) else None)
    parse.take("sized" if unit == "$" else "")
    if unit and (parse.has("metric") or request.records) and metric.counts_rows:
        measure = row_measure(parse, metric, unit, set())
        ranking = Ranking(
            count=count or (1 if parse.terms("metric", "ITEM") else DEFAULT_COUNT), lowest=word[0] == "s"
        )
        if (measure.time, measure.filter) == (metric.time, metric.filter):
            parse.take("list which")
            return request.replace(metrics=(measure.name,), records=True, ranking=ranking)
    if parse.holds("who"):
        raise Misfit('Whom do you want ranked? Name them, as in "which customer".')
    for term in parse.terms("metric", "METRIC"):  # "The highest salary" is one salary, and not their total.
        if (term.cost or parse.words(term)[-1] == "amount") and (
            measures := parse.lattice.twins(term, "MEASURE")
        ):
            metric = parse.definitions.metrics[measures[0].name]
            request = request.replace(metrics=(metric.name, *request.metrics[1:]))
    if (
        not extreme
        or count
        or metric.is_total
        or not metric.measured
        or parse.has("which average statistic further")
        or parse.holds("which ones")
    ):
        raise Misfit('I can\'t tell what to rank. Name it, as in "top 5 products by revenue".')
    return request.replace(statistics=("min" if _direction(parse, extreme, request, "figure")[0] else "max",))
