"""What a message ranks, and in which direction."""

from itertools import takewhile
from typing import cast

from bot.common.periods import STEP
from bot.common.words import singular
from bot.definitions.bound import BoundMetric
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.figures import DURATIONS, MAX_CHOICES
from bot.language.edits.groups import is_a_doer
from bot.language.edits.said import Said
from bot.language.edits.thresholds import row_measure
from bot.language.parser import Part
from bot.language.verbs import lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS, texts
from bot.request import DATE_PARTS, Ranking, Request

DEFAULT_COUNT = 10
_SIZES = {"biggest": "$", "largest": "$", "smallest": "$", "longest": "hour", "shortest": "hour"}
"""The words that rank single rows, and the unit of what each goes by."""


def edit_ranking(said: Said, request: Request) -> Request:
    old, subject, extreme, number = request.ranking, *map(said.one, ("subject", "extreme", "count recount"))
    count = cast(int, number.terms[0].values[0]) if number else None
    axes = (*request.splits, *filter(None, [request.grain]))
    if not (said.take("rank") or extreme):
        return request.replace(ranking=_kept(said, request, number, len(axes)))
    if not request.metrics:
        raise NoMetric
    if request.records and request.metrics != said.old.metrics and said.has("by_metric"):
        raise Doubt("I can't rank those rows by another metric.")
    is_of_each = said.has("each") and said.has("degree") and not subject and not said.holds("average mean")
    if (not axes or (is_of_each and not said.metrics(request)[0].is_count)) and not request.records:
        return _extreme_row(said, request, extreme, count)
    if extreme and axes:
        _require_figure(said, extreme, said.metrics(request)[0])
    if subject and extreme:
        _require_subject(said, subject, extreme, request)
    if old and old.within and count and not (subject or said.has("split grain metric change")):
        lowest = _direction(said, extreme, said.metrics(request)[0], old.by)[0]  # "Make it top 3".
        return request.replace(ranking=old.model_copy(update={"count": count, "lowest": lowest}))
    if len(axes) > 1 and not subject:
        raise Doubt(f"I can't tell which to rank: {' or '.join(map(said.definitions.label, axes))}.")
    if count and said.has("per each") and not subject:
        raise Misfit("I can't tell what to rank in each of those.")
    count = count or _unsaid_count(said, request, subject)
    lowest, by = _direction(
        said, extreme, said.metrics(request)[0], old.by if old and not subject else "figure"
    )
    said.take("which who list")
    within = tuple(axis for axis in axes if subject and axis != subject.name)
    if subject and extreme and within and not said.has("each which"):
        _require_within(said, subject, extreme)
    if said.pinned(request) & (set(axes) - set(within)):  # "Is Germany our top country?"
        raise Doubt("That leaves only one to rank. Please ask for the ranking of them all.")
    return request.replace(
        ranking=Ranking.model_validate({"count": count, "lowest": lowest, "by": by, "within": within})
    )


def _unsaid_count(said: Said, request: Request, subject: Part | None) -> int | None:
    """ "Top products" are ten, "the top product" is one, and "rank by fees instead" keeps the last number."""
    old = request.ranking
    if said.has("rank"):
        return old.count if old and not subject and said.has("by_metric") else None
    if not subject and said.has("split") and request.splits:
        raise Doubt('I can\'t tell if you want the first of them or all in order. Try "top 1" or "rank".')
    words = list(takewhile(lambda word: word != "of", said.words(subject) if subject else []))
    is_plural = words and singular(words[-1]) != words[-1]  # "Days of the week", unlike "sales rep".
    return DEFAULT_COUNT if is_plural else (old and not said.has("subject grain") and old.count) or 1


def _kept(said: Said, request: Request, number: Part | None, axes: int) -> Ranking | None:
    """The ranking before goes on, unless the message names new groups for a new figure."""
    is_new = said.has("subject") and (said.has("metric test") or not said.has("again"))
    old = None if is_new else request.ranking
    if number and (not old or said.has("subject")):
        raise said.misfit(number)
    is_of_them = said.has("metric split grain per keep") or (
        said.has("period") and said.holds("they those did")
    )
    said.take("their" if said.old.filters and not said.old.splits else "")
    points = said.has("that those") or said.holds("their its split breakdown")
    is_of_one = old and old.count == 1 and not old.within and said.has("split how_many why")
    if old and old.count and (is_of_one or (points and is_of_them and not said.has("share"))):
        raise Doubt("That points at those that the ranking found. Please name them.")
    if old and axes != 1 + len(old.within) and not (request.records or said.has("rows")):
        raise Doubt("I can't tell how that goes with the ranking. Please ask the whole question.")
    if old and said.pinned(request) & (set(request.splits) - set(old.within)):
        return None  # "What about Canada?" asks for its figure, and it is not the top country.
    return old.model_copy(update={"count": number.terms[0].values[0]}) if old and number else old


def _require_subject(said: Said, subject: Part, extreme: Part, request: Request) -> None:
    """ "The highest priority" and "the largest size" are values of their own, unless "by" says otherwise."""
    if subject.name == "day" and said.has("present") and not (request.period or said.has("all_time")):
        raise Doubt(
            "Do you mean a day of the week, or a date?", said.reworded(subject, "day of the week", "day ever")
        )
    if said.has("premise") and (
        said.has("relative") or (said.has("which") and said.has("count") and said.holds("of"))
    ):
        raise Doubt("I can rank them, or keep those that rose or fell, but not both at once.")
    if any(said.before_it(p) == "who" and p.end <= subject.start for p in said.find("verb metric")):
        raise said.misfit(subject)  # "Who borrowed the most books" ranks no books.
    word, describes = said.words(subject)[-1], said.has("ranked") or extreme.end == subject.start
    follows = singular(word) == word and any(part.end <= subject.start for part in said.find("metric"))
    if (
        describes
        and (said.has("degree") or follows)
        and not (said.has("by_metric") or subject.name in (*STEP, *DATE_PARTS))
        and (said.has("metric") or said.old.metrics or not said.has("measure"))
    ):
        raise said.misfit(subject) if said.has("metric") else NoMetric()


def _require_figure(said: Said, extreme: Part, metric: BoundMetric) -> None:
    """The customer with the biggest invoice is not the one with the most invoices."""
    is_sized = said.before_it(extreme) in _SIZES and any(p.start == extreme.end for p in said.find("metric"))
    is_one = said.terms("metric", "ITEM") and said.has("degree") and said.has_money(metric)
    is_twice = said.find("extreme")[1:] and said.holds("max maximum min minimum")
    if (metric.is_count and (is_sized or is_one) and not said.holds("count number volume")) or is_twice:
        raise Doubt("I can rank groups by a figure, or single rows by their size, but not groups by one row.")


def _require_within(said: Said, subject: Part, extreme: Part) -> None:
    """ "Monthly revenue of the top 3 products" keeps the same three in every month."""
    if any(part.end <= extreme.start or part.start == subject.end for part in said.find("metric")):
        raise Doubt('I can rank within each group, as in "top 3 in each month", but not split the top ones.')


def _direction(said: Said, extreme: Part | None, metric: BoundMetric, by: str) -> tuple[bool, str]:
    """Whether the lowest come first, and by what."""
    word = extreme.name if extreme else "high"
    if said.has("change verdict") or {"moved", "premise"} <= said.roles:
        if not said.has("premise verdict improved over"):
            raise Doubt("I can rank by the biggest rise or the biggest drop. Please say which.")
        fell = any(part.name in ("fell", "missed") for part in said.take("premise verdict change"))
        fell |= said.has("improved") and not _is_good_when_high(said, metric)
        is_relative = word in ("fast", "slow") or said.has("over") or said.holds("growth %")
        return fell != (word in ("low", "worst", "slow")), "growth" if is_relative else "change"
    if word in ("fast", "slow") and by == "growth":
        return word == "slow", by
    if word == "slow" and metric.is_total and any(part.name in STEP for part in said.find("subject")):
        return True, by  # The slowest month for sales.
    if word in ("fast", "slow") and singular(metric.unit or "") not in DURATIONS:
        raise Misfit(f"I can't tell what is fast or slow for {metric.label}.")
    if word in ("best", "worst"):
        if said.old.against and by == "figure" and not said.has("metric"):
            raise Doubt(
                'Do you mean by the figure or by its change? Ask "which is highest" or "which grew most".'
            )
        by = "growth" if said.old.against_target and not said.has("metric") else by
        return _is_good_when_high(said, metric) == (word == "worst"), by
    return word in ("low", "fast"), by


def _is_good_when_high(said: Said, metric: BoundMetric) -> bool:
    is_good = metric.better or verbs_of(metric).own & listed_lemmas("good")
    if metric.definition.better or (is_good and not listed_lemmas("bad") & lemmas(metric.name)):
        return metric.better != "lower"
    choices = [c for part in said.find("extreme") for c in said.reworded(part, "top", "bottom", back=1)]
    raise Doubt(f"I don't know whether high or low is better for {metric.label}.", choices)


def _extreme_row(said: Said, request: Request, extreme: Part | None, count: int | None) -> Request:
    """With no groups, "the largest invoice" is a record and "the longest resolution time" a statistic."""
    metric, word = said.metrics(request)[0], said.before_it(said.find("extreme")[-1]) if extreme else ""
    unit = _SIZES.get(word)
    if unit and said.has("metric") and metric.counts_rows:
        measure = row_measure(said, metric, unit, set())
        ranking = Ranking(
            count=count or (1 if said.terms("metric", "ITEM") else DEFAULT_COUNT), lowest=word[0] == "s"
        )
        if (measure.time, measure.filter) == (metric.time, metric.filter):
            said.take("list which")
            return request.replace(metrics=(measure.name,), records=True, ranking=ranking)
    if said.holds("who"):
        raise _whom(said, metric)
    for term in said.terms("metric", "METRIC"):  # "The highest salary" is one salary, and not their total.
        if term.cost and (measures := said.lattice.twins(term, "MEASURE")):
            metric = said.definitions.metrics[measures[0].name]
            request = request.replace(metrics=(metric.name, *request.metrics[1:]))
    if (
        not extreme
        or count
        or metric.is_total
        or not metric.measured
        or said.has("which average statistic further")
        or said.holds("which ones")
    ):
        raise Misfit('I can\'t tell what to rank. Name it, as in "top 5 products by revenue".')
    return request.replace(statistics=("min" if _direction(said, extreme, metric, "figure")[0] else "max",))


def _whom(said: Said, metric: BoundMetric) -> Misfit:
    reached = (f.label for f in said.definitions.dimensions.values() if said.definitions.reaches(metric, f))
    people = [label for label in reached if is_a_doer(label) or label in LISTS["people"]][:MAX_CHOICES]
    at = texts(said.lattice.words).index("who")
    choices = said.reworded(Part("who", at, at + 1), *(f"which {label}" for label in people))
    return Misfit('Whom do you want ranked? Name them, as in "which customer".', choices)
