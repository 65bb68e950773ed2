"""Which metrics a message asks for."""

from dataclasses import replace

from bot.common.words import singular
from bot.definitions.bound import BoundMetric, Formula
from bot.definitions.metrics import PER, SHARE_OF
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.events import by_verb, require_harmless
from bot.language.edits.implied import implied_metrics, worth_of
from bot.language.edits.said import Said
from bot.language.parser import Part, grammar_words
from bot.language.terms import Term
from bot.language.verbs import GAINING, is_participle, lemma, lemmas, listed_lemmas, verbs_of
from bot.language.vocabulary import names_of
from bot.language.words import LISTS, key
from bot.request import Request, RunningTotal

DURATIONS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
MAX_CHOICES = 5


def edit_metrics(said: Said, request: Request) -> Request:
    figure, doing, tested = said.one("metric"), said.take("verb"), said.terms("test", "METRIC", "ITEM")
    if not figure and ((not doing and said.take("own_measure")) or not request.metrics):
        request = request.replace(metrics=implied_metrics(said))
    if figure and (more := said.take("qualifier")):
        figure = figure._replace(terms=(_completed(said, figure.terms[0], more),))
    noun = figure.terms[0] if figure else None
    for part in (part for part in said.take("folk") if said.words(part)[0] not in LISTS["folk"]):
        raise said.misfit(part)
    if said.take("how_long") or (doing and not noun and said.holds("longest shortest")):
        named = [_duration(said, noun, doing)]
    elif rate := _rate(said, noun, doing):
        named = [rate]
    elif doing and (noun or not tested):
        named = [by_verb(said, noun, verb) for verb in doing]
        if len(set(named)) > 1 and (doing[2:] or said.before_it(doing[1]) not in ("and", "vs", "or")):
            raise said.misfit(doing[1])
    else:
        named = [_plainly(said, figure)] if figure else []
        for verb in doing:
            require_harmless(said, verb, said.definitions.metrics[tested[0].name])
    named += [_plainly(said, part) for part in said.take("further")]
    if divisor := said.one("divisor whole"):
        named = [_ratio(said, name, divisor) for name in named or request.metrics]
    if less := said.one("less"):
        named = [_difference(said, name, less) for name in named or request.metrics]
    names = [*request.metrics, *named] if said.has("also") else named or request.metrics
    is_of_one = said.has("degree") and said.terms("metric", "ITEM")  # "The value of the largest order".
    is_worth = said.has("worth sum") or said.roles - {"present"} == {"how_much", "that"}
    if len(names) == 1 and is_worth and not is_of_one and (worth := worth_of(said, names[0])):
        said.take("worth sum")
        names = [worth]
    return request.replace(metrics=tuple(dict.fromkeys(names or [term.name for term in tested[:1]])))


def is_currency(said: str, metric: BoundMetric) -> bool:
    return said == metric.unit or (said == "USD" and metric.unit in LISTS["dollars"])


def is_a_wait(metric: BoundMetric) -> bool:
    """The wait before a call is not how long the call is."""
    return bool(lemmas(metric.name) & listed_lemmas("waits"))


def _completed(said: Said, head: Term, more: list[Part]) -> Term:
    """ "Cases of oil in stock" holds all the words of the name "cases in stock"."""
    small, metrics = listed_lemmas("function") - {"per", "list"}, said.definitions.metrics.values()
    word = said.typed(more[0]).lower()  # "Staff attrition" is staff turnover, which is also called attrition.
    if (
        head.kind == "METRIC"
        and [p.end for p in more] == [head.start]
        and singular(word) == word in key(head.name)
    ):
        return head
    if head.kind == "METRIC" and [p.end for p in more] == [head.start] and _is_a_rate_of(said, head, word):
        return head
    places = [head.start, *(part.start for part in more)]
    typed = said.lattice.said(min(places), max(places) + 1)
    is_had = {"with", "have", "has"} & set(typed) and not {"in", "on"} & set(typed)
    if is_had or {"vs", "against", "than", "compared"} & set(typed):
        raise said.misfit(more[0])  # "Revenue in May vs June's target", and "bookings with children".
    words = lemmas(" ".join([said.typed(head), *map(said.typed, more)])) - small
    found = [
        metric.name for metric in metrics if any(name - small == words for name in verbs_of(metric).names)
    ]
    if (
        len(found) != 1
        or (head.kind != "NOUN" and found == [head.name])
        or any(p.terms[0].values for p in more)
    ):
        raise said.misfit(more[0])
    is_an_order = not min(places) and all(
        singular(word) == word and not is_participle(word) for word in typed
    )
    # "Off-hire that machine" is something to be done, and the "items in stock" are not the stock items.
    metric = said.definitions.metrics[found[0]]
    if metric.is_count and (is_an_order or ("in" in typed and not metric.is_timed)):
        raise said.misfit(more[0])
    # "The value of the invoices" is not the invoice value, which is an average.
    if said.holds("value amount") and not (metric.is_total or said.holds("average")):
        raise said.misfit(more[0])
    return replace(head, kind="METRIC", name=found[0])


def _is_a_rate_of(said: Said, head: Term, word: str) -> bool:
    """The "quote win rate" is the win rate, where that is taken over the quotes."""
    metric = said.definitions.metrics[head.name]
    if not (isinstance(metric, Formula) and metric.is_quotient and metric.unit == "%"):
        return False
    return len({leaf.table for leaf in metric.leaves}) == 1 and lemmas(word) <= lemmas(metric.parts[-1].name)


def _plainly(said: Said, part: Part) -> str:
    """A word of some metrics' names stands for one only where the rest of the question leaves no other."""
    if (term := part.terms[0]).kind != "NOUN":
        return term.name
    named = [
        m for m in said.definitions.metrics.values() if any(lemma(term.name) in n for n in verbs_of(m).names)
    ]
    if said.has("goal on_track") and len(having := [m.name for m in named if m.target]) == 1:
        return having[0]  # "Did the yard make budget?"
    own = [m.name for m in named if [m.name] == [old.target for old in said.metrics(said.old)]]
    if own and term.name in grammar_words("goal"):
        return own[0]  # "And the target?"
    levels = [m.name for m in named if m.is_level and m.is_count and not m.filter]
    levels = [name for name in levels if lemma(term.name) in lemmas(said.definitions.metrics[name].table)]
    if said.has("counted") and said.has("have now") and not said.has("verb") and len(levels) == 1:
        return levels[0]  # "How many drivers do we have?"
    stocks = [m.name for m in named if m.is_level and m.counts_things and term.name == "stock"]
    if said.has("how_many") and said.before_it(part) == "in" and len(stocks) == 1:
        return stocks[0]  # "How many beds are in stock?"
    names = [name for metric in named for name in names_of(metric)]
    is_done = any(name[0] == term.name and is_participle(name[-1]) for name in names if len(name) == 2)
    is_done &= not any(
        GAINING & verbs_of(metric).own for metric in named
    )  # "Customers" are not the new ones.
    if len(named) == 1 and is_done and said.has("by_metric period") and not said.has("have now keep"):
        return named[0].name  # "By units", where only the units sold are defined.
    labels = [metric.label for metric in named if metric.counts_things or not said.has("counted")]
    is_a_thing = said.has("keep drop") and said.lattice.twins(term, "THING") and not said.has("counted")
    if not labels or is_a_thing or term.name in grammar_words() or said.lattice.twins(term, "METRIC"):
        raise said.misfit(part)
    choices = said.reworded(part, *labels[:MAX_CHOICES])
    raise Misfit(f'"{said.typed(part)}" is not a metric by itself. Which do you mean?', choices)


def _rate(said: Said, noun: Term | None, doing: list[Part]) -> str | None:
    """ "What percent of trials converted" is the ratio of converted trials to trials, if it is defined."""
    if noun and len(doing) == 1 and said.has("share") and not said.has("test"):
        formulas = (m for m in said.definitions.metrics.values() if isinstance(m, Formula))
        for metric in (metric for metric in formulas if metric.is_quotient):
            above, below = metric.parts[0].name, metric.parts[-1].name
            if below == noun.name and doing[0].name in lemmas(above) - lemmas(below) and said.take("share"):
                return metric.name
    return None


def _ratio(said: Said, above: str, below: Part) -> str:
    """ "Revenue per order" is the team's ratio of those two, or else one that is made for the question."""
    metrics = said.definitions.metrics
    for metric in (m for m in metrics.values() if m.definition.ratio and m.parts[0].name == above):
        is_named = any(list(name[-2:]) == ["per", *said.words(below)] for name in names_of(metric))
        if is_named or metric.parts[-1].name == below.name:
            return metric.name
    if above not in metrics or above == below.name:
        raise said.misfit(below)
    # "Products per order" are not all the products over all the orders.
    if metrics[above].is_count and metrics[below.name].is_timed and not metrics[above].is_timed:
        raise said.misfit(below)
    if below.role == "whole":
        # In "late loads as a % of deliveries", "late" is not meant of both.
        is_narrowed = any(
            p.end == figure.start for p in said.find("keep drop") for figure in said.find("metric")
        )
        is_narrowed |= bool(said.old.segments or said.old.row_thresholds)
        part, whole = metrics[above], metrics[below.name]
        if part.unit != whole.unit or not (part.is_total and whole.is_total) or is_narrowed:
            raise said.misfit(below)
        return f"{above}{SHARE_OF}{below.name}"
    is_a_group = said.lattice.twins(below.terms[0], "DIMENSION") and not said.has("average")
    if is_a_group and (metrics[above].is_count or said.holds("total sum each")):
        raise said.misfit(below)  # "Titles per author" asks for each author's.
    if said.has("counted") and not metrics[above].counts_things:
        raise Misfit(f"I have {metrics[above].label}, but not as a number of things.")
    if metrics[above].unit == "%":
        raise Misfit(f"I have {metrics[above].label} as a rate, and not as an amount for each.")
    is_an_average = not metrics[above].is_total and metrics[above].table == metrics[below.name].table
    if metrics[above].measured and not (metrics[above].is_total or is_an_average):
        raise Misfit(f"I have {metrics[above].label}, but no total to divide by {metrics[below.name].label}.")
    return above if is_an_average else f"{above}{PER}{below.name}"


def _difference(said: Said, first: str, less: Part) -> str:
    """ "Revenue after refunds" is the team's formula that takes just the one from the other."""
    for metric in said.definitions.metrics.values():
        if isinstance(metric, Formula) and metric.difference == (first, less.name):
            return metric.name
    raise Misfit(
        f'I have no metric that takes "{said.typed(less)}" off {said.definitions.metrics[first].label}.'
    )


def _duration(said: Said, noun: Term | None, doing: list[Part]) -> str:
    """ "How long does it take to resolve a ticket?"."""
    wanted, metrics = {verb.name for verb in doing} - {"take"}, said.definitions.metrics
    named = metrics.get(noun.name) if noun else None
    found = [m for m in metrics.values() if singular(m.unit or "") in DURATIONS and wanted <= verbs_of(m).own]
    table = named.table if named and named.is_count and not named.filter else None
    found = [m for m in found if not m.is_total and (m is named or m.table == table if named else wanted)]
    found = [m for m in found if wanted or m is named or not is_a_wait(m)]
    if len(found) != 1:
        raise NoMetric
    return found[0].name


def edit_target(said: Said, request: Request) -> Request:
    """Settles "vs target", whose metric may go unsaid."""
    metrics, names = said.definitions.metrics, request.metrics
    is_listed = any({"and", ","} & {said.before_it(p), said.before_it(p, 2)} for p in said.find("further"))
    targets = {metric.target for metric in metrics.values()}
    if said.has("further") and not is_listed and len(names) == 2 and names[1] in targets:
        if metrics[names[0]].target != names[1]:
            raise Misfit(f"I have no such target for {metrics[names[0]].label}.")
        names = names[:1]
    elif not (said.take("goal") or said.has("on_track")):
        return request
    said.take("unsaid_goal" if said.old.against_target else "")
    plans = {term.name for term in said.terms("goal", "PLAN")}
    having = tuple(name for name, metric in metrics.items() if metric.target and plans <= {metric.target})
    is_in_hand = said.has("that") or not said.has("period") or set(names) <= set(having)
    if not said.has("metric") and not (names and is_in_hand):
        if len(having) != 1:
            raise NoMetric if having else Doubt("No metric has a target, so I have nothing to compare with.")
        names = having
    if lacking := [name for name in names if name not in having]:
        hints = [f"{metrics[name].label} vs target" for name in having[:2]]
        raise Misfit(f"I have no such target for {metrics[lacking[0]].label}.", hints=hints)
    said.relation = None
    running = request.calculation if isinstance(request.calculation, RunningTotal) else None
    return request.replace(
        metrics=names, against_target=True, against=None, calculation=running, records=False
    )
