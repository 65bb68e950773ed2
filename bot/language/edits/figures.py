"""Which metrics a message asks for."""

from dataclasses import replace
from itertools import pairwise

from bot.common.words import singular
from bot.definitions.bound import BoundMetric, Formula
from bot.definitions.metrics import LESS, PER, SHARE_OF
from bot.language.doubt import Doubt, Misfit, NoMetric
from bot.language.edits.events import by_verb, require_one_event
from bot.language.edits.harmless import require_harmless
from bot.language.edits.implied import implied_metrics, worth_of
from bot.language.edits.money import is_earnings
from bot.language.edits.parse import Parse
from bot.language.parser import Part, grammar_words
from bot.language.phrases import names_of
from bot.language.terms import Term
from bot.language.verbs import GAINING, is_participle, lemma, lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS, key
from bot.request import Request, RunningTotal

DURATIONS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
MAX_CHOICES = 5


def edit_metrics(parse: Parse, request: Request) -> Request:
    figure, doing, tested = parse.one("metric"), parse.take("verb"), parse.terms("test", "METRIC", "ITEM")
    if not figure and ((not doing and parse.take("own_measure")) or not request.metrics):
        request = request.replace(metrics=implied_metrics(parse))
    if figure and (more := parse.take("qualifier")):
        figure = figure._replace(terms=(_completed(parse, figure.terms[0], more),))
    noun = figure.terms[0] if figure else None
    for part in (part for part in parse.take("folk") if parse.words(part)[0] not in LISTS["folk"]):
        raise parse.misfit(part)
    if parse.take("how_long") or (doing and not noun and parse.holds("longest shortest")):
        named = [_duration(parse, noun, doing)]
    elif rate := _rate(parse, noun, doing):
        named = [rate]
    elif doing and (noun or not tested):
        named = [by_verb(parse, noun, verb) for verb in doing]
        if len(set(named)) > 1 and (doing[2:] or parse.before_it(doing[1]) not in ("and", "vs", "or")):
            raise parse.misfit(doing[1])
        require_one_event(parse, noun, parse.definitions.metrics[named[0]], doing[0])
    else:
        named = [_plainly(parse, figure)] if figure else []
        for verb in doing:
            require_harmless(parse, verb, parse.definitions.metrics[tested[0].name])
    named += [_plainly(parse, part) for part in parse.take("further")]
    if divisor := parse.one("divisor whole"):
        named = [_ratio(parse, name, divisor) for name in named or request.metrics]
    if less := parse.one("less"):
        named = [_difference(parse, name, less) for name in named or request.metrics]
    names = [*request.metrics, *named] if parse.has("also") else named or request.metrics
    is_of_one = parse.has("degree") and parse.terms("metric", "ITEM")  # "The value of the largest order".
    is_worth = parse.has("worth sum") or parse.roles - {"present"} == {"how_much", "that"}
    if len(names) == 1 and is_worth and not is_of_one and (worth := worth_of(parse, names[0])):
        parse.take("worth sum")
        names = [worth]
    return request.replace(metrics=tuple(dict.fromkeys(names or [term.name for term in tested[:1]])))


def is_currency(currency: str, metric: BoundMetric) -> bool:
    return currency == metric.unit or (currency == "USD" and metric.unit in LISTS["dollars"])


def is_a_wait(metric: BoundMetric) -> bool:
    """The wait before a call is not how long the call is."""
    return bool(lemmas(metric.name) & listed_lemmas("waits"))


def _completed(parse: Parse, head: Term, more: list[Part]) -> Term:
    """ "Cases of oil in stock" holds all the words of the name "cases in stock"."""
    small, metrics = listed_lemmas("function") - {"per", "list"}, parse.definitions.metrics.values()
    word = parse.typed(
        more[0]
    ).lower()  # "Staff attrition" is staff turnover, which is also called attrition.
    if head.kind == "METRIC" and [p.end for p in more] == [head.start]:
        is_its_own = word in key(head.name) or more[0].of("ITEM") == [
            replace(more[0].terms[0], name=head.name)
        ]
        if (singular(word) == word and is_its_own) or _is_a_rate_of(parse, head, word):
            return head
    places = [head.start, *(part.start for part in more)]
    typed = parse.lattice.said(min(places), max(places) + 1)
    is_had = {"with", "have", "has"} & set(typed) and not {"in", "on"} & set(typed)
    if is_had or {"vs", "against", "than", "compared"} & set(typed):
        raise parse.misfit(more[0])  # "Revenue in May vs June's target", and "bookings with children".
    words = lemmas(" ".join([parse.typed(head), *map(parse.typed, more)])) - small
    found = [
        metric.name for metric in metrics if any(name - small == words for name in verbs_of(metric).names)
    ]
    if (
        len(found) != 1
        or (head.kind != "NOUN" and found == [head.name])
        or any(p.terms[0].values for p in more)
    ):
        raise parse.misfit(more[0])
    is_an_order = not min(places) and all(
        singular(word) == word and not is_participle(word) for word in typed
    )
    # "Off-hire that machine" is something to be done, and the "items in stock" are not the stock items.
    metric = parse.definitions.metrics[found[0]]
    if metric.is_count and (is_an_order or ("in" in typed and not metric.is_timed)):
        raise parse.misfit(more[0])
    if "on" in typed and metric.is_timed and not metric.is_level:  # "Books on loan" are not all the loans.
        raise parse.misfit(more[0])
    # "The value of the invoices" is not the invoice value, which is an average.
    if parse.holds("value amount") and not (metric.is_total or parse.holds("average")):
        raise parse.misfit(more[0])
    return replace(head, kind="METRIC", name=found[0])


def _is_a_rate_of(parse: Parse, head: Term, word: str) -> bool:
    """The "quote win rate" is the win rate, where that is taken over the quotes."""
    metric = parse.definitions.metrics[head.name]
    if not (isinstance(metric, Formula) and metric.is_quotient and metric.unit == "%"):
        return False
    return len({leaf.table for leaf in metric.leaves}) == 1 and lemmas(word) <= lemmas(metric.parts[-1].name)


def _plainly(parse: Parse, part: Part) -> str:
    """A word of some metrics' names stands for one only where the rest of the question leaves no other."""
    if (term := part.terms[0]).kind != "NOUN":
        return term.name
    named = [
        m for m in parse.definitions.metrics.values() if any(lemma(term.name) in n for n in verbs_of(m).names)
    ]
    having = [m.name for m in named if m.target]
    if parse.has("goal on_track") and len(having) == 1 and not parse.named_by(term):
        return having[0]  # "Did the yard make budget?"
    own = [m.name for m in named if [m.name] == [old.target for old in parse.metrics(parse.old)]]
    if own and term.name in grammar_words("goal"):
        return own[0]  # "And the target?"
    of_its_table = [m for m in parse.definitions.metrics.values() if m.table in term.values and m.counts_rows]
    levels = list({m.name for m in (*named, *of_its_table) if m.is_level and m.is_count and not m.filter})
    levels = [name for name in levels if lemma(term.name) in lemmas(parse.definitions.metrics[name].table)]
    on_a_day = any(p.mention and p.mention.period().grain == "day" for p in parse.find("period"))
    is_held = parse.has("have now at_end") or (on_a_day and parse.holds("have had"))
    if parse.has("counted which") and is_held and not parse.has("verb") and len(levels) == 1:
        return levels[0]  # "How many drivers do we have?"
    if parse.has("currency") and len(sums := [m.name for m in named if m.sums_money]) == 1:
        return sums[0]  # "How much stock do we have, in euros?"
    stocks = [m.name for m in named if m.is_level and m.counts_things and term.name == "stock"]
    if parse.has("how_many") and parse.before_it(part) == "in" and len(stocks) == 1:
        return stocks[0]  # "How many beds are in stock?"
    summed = [
        m.name for m in named if m.is_total and m.measured and lemmas(m.measured.name) == {lemma(term.name)}
    ]
    if len(summed) == 1 and parse.has("by_metric") and is_earnings(parse.definitions.metrics[summed[0]]):
        return summed[0]  # "By fees", where the revenue is the sum of a column called fee.
    names = [name for metric in named for name in names_of(metric)]
    is_done = any(name[0] == term.name and is_participle(name[-1]) for name in names if len(name) == 2)
    is_done &= not any(
        GAINING & verbs_of(metric).own for metric in named
    )  # "Customers" are not the new ones.
    if len(named) == 1 and is_done and parse.has("by_metric period again") and not parse.has("have now keep"):
        return named[0].name  # "By units", where only the units sold are defined.
    labels = [metric.label for metric in named if metric.counts_things or not parse.has("counted")]
    is_a_thing = parse.has("keep drop") and parse.lattice.twins(term, "THING") and not parse.has("counted")
    if not labels or is_a_thing or term.name in grammar_words() or parse.lattice.twins(term, "METRIC"):
        raise parse.misfit(part)
    choices = parse.reworded(part, *labels[:MAX_CHOICES])
    raise Misfit(f'"{parse.typed(part)}" is not a metric by itself. Which do you mean?', choices)


def _rate(parse: Parse, noun: Term | None, doing: list[Part]) -> str | None:
    """ "What percent of trials converted" is the ratio of converted trials to trials, if it is defined."""
    if noun and len(doing) == 1 and parse.has("share") and not parse.has("test"):
        formulas = (m for m in parse.definitions.metrics.values() if isinstance(m, Formula))
        for metric in (metric for metric in formulas if metric.is_quotient):
            above, below = metric.parts[0].name, metric.parts[-1].name
            if below == noun.name and doing[0].name in lemmas(above) - lemmas(below) and parse.take("share"):
                return metric.name
    return None


def _ratio(parse: Parse, above: str, below: Part) -> str:
    """ "Revenue per order" is the team's ratio of those two, or else one that is made for the question."""
    metrics = parse.definitions.metrics
    for metric in (m for m in metrics.values() if m.definition.ratio and m.parts[0].name == above):
        is_named = any(list(name[-2:]) == ["per", *parse.words(below)] for name in names_of(metric))
        if is_named or metric.parts[-1].name == below.name:
            return metric.name
    if above not in metrics or above == below.name:
        raise parse.misfit(below)
    # "Products per order" are not all the products over all the orders.
    if metrics[above].is_count and metrics[below.name].is_timed and not metrics[above].is_timed:
        raise parse.misfit(below)
    if below.role == "whole":
        # In "late loads as a % of deliveries", "late" is not meant of both.
        is_narrowed = any(
            p.end == figure.start for p in parse.find("keep drop") for figure in parse.find("metric")
        )
        is_narrowed |= bool(parse.old.segments or parse.old.row_thresholds)
        part, whole = metrics[above], metrics[below.name]
        if part.unit != whole.unit or not (part.is_total and whole.is_total) or is_narrowed:
            raise parse.misfit(below)
        return f"{above}{SHARE_OF}{below.name}"
    is_a_group = parse.lattice.twins(below.terms[0], "DIMENSION") and not parse.has("average")
    if is_a_group and (metrics[above].is_count or parse.holds("total sum each")):
        raise parse.misfit(below)  # "Titles per author" asks for each author's.
    if parse.has("counted") and not metrics[above].counts_things:
        raise Misfit(f"I have {metrics[above].label}, but not as a number of things.")
    if metrics[above].unit == "%":
        raise Misfit(f"I have {metrics[above].label} as a rate, and not as an amount for each.")
    is_an_average = not metrics[above].is_total and metrics[above].table == metrics[below.name].table
    is_an_average &= metrics[below.name].is_count  # A trip's duration is no duration per mile.
    if metrics[above].measured and not (metrics[above].is_total or is_an_average):
        raise Misfit(f"I have {metrics[above].label}, but no total to divide by {metrics[below.name].label}.")
    return above if is_an_average else f"{above}{PER}{below.name}"


def _difference(parse: Parse, first: str, less: Part) -> str:
    """ "Revenue after refunds" is the team's formula for just that, or else one that is made for it."""
    metrics = parse.definitions.metrics
    for metric in metrics.values():
        if isinstance(metric, Formula) and metric.difference == (first, less.name):
            return metric.name
    whole, part = metrics[first], metrics[less.name]
    kinds = {(m.is_total, m.unit, m.counts_things, m.is_level, m.is_timed, m.is_plan) for m in (whole, part)}
    # "Cash after refunds" takes them off, and "returns after deliveries" tells of a time.
    is_arithmetic = parse.before_it(less) != "after" or (whole.sums_money and not is_earnings(part))
    if _may_be_off(part, whole):
        raise Misfit(f"The metric {whole.label} may already allow for {part.label}, so I won't take it off.")
    if first in metrics and whole.is_total and len(kinds) == 1 and is_arithmetic:
        return f"{first}{LESS}{less.name}"
    raise Misfit(f'I have no metric that takes "{parse.typed(less)}" off {whole.label}.')


def _may_be_off(part: BoundMetric, whole: BoundMetric) -> bool:
    """Whether the whole's definition speaks of the part, or is net of something in the same rows."""
    own = (whole, *whole.leaves)
    said = key(" ".join(f"{m.text} {m.definition.filter or ''} . {m.definition.description}" for m in own))
    words = frozenset(lemma(word) for last, word in pairwise(("", *said)) if last != "before")
    words = words.union(*(verbs_of(metric).own for metric in own))
    is_net = "net" in words and part.table in {metric.table for metric in own}
    return is_net or part in own or any(name <= words for name in verbs_of(part).names)


def _duration(parse: Parse, noun: Term | None, doing: list[Part]) -> str:
    """ "How long does it take to resolve a ticket?"."""
    for part in parse.find("list") if parse.holds("how") else ():
        raise parse.misfit(part)  # "How long is the waiting list" asks for no wait.
    wanted, metrics = {verb.name for verb in doing} - {"take"}, parse.definitions.metrics
    named = metrics.get(noun.name) if noun else None
    wanted |= {lemma(noun.name)} if noun and not named else set()  # "Deliveries", of the delivery time.
    found = [m for m in metrics.values() if singular(m.unit or "") in DURATIONS and wanted <= verbs_of(m).own]
    table = named.table if named and named.is_count and not named.filter else None
    found = [m for m in found if not m.is_total and (m is named or m.table == table if named else wanted)]
    found = [m for m in found if wanted or m is named or not is_a_wait(m)]
    if len(found) != 1:
        raise NoMetric
    return found[0].name


def edit_target(parse: Parse, request: Request) -> Request:
    """Settles "vs target", whose metric may go unsaid."""
    metrics, names = parse.definitions.metrics, request.metrics
    is_listed = any({"and", ","} & {parse.before_it(p), parse.before_it(p, 2)} for p in parse.find("further"))
    targets = {metric.target for metric in metrics.values()}
    if parse.has("further") and not is_listed and len(names) == 2 and names[1] in targets:
        if metrics[names[0]].target != names[1]:
            raise Misfit(f"I have no such target for {metrics[names[0]].label}.")
        names = names[:1]
    elif not (parse.take("goal") or parse.has("on_track")):
        return request
    parse.take("unsaid_goal" if parse.old.against_target else "")
    plans = {term.name for term in parse.terms("goal", "PLAN")}
    having = tuple(name for name, metric in metrics.items() if metric.target and plans <= {metric.target})
    is_in_hand = parse.has("that") or not parse.has("period") or set(names) <= set(having)
    if not parse.has("metric") and not (names and is_in_hand):
        if len(having) != 1:
            raise NoMetric if having else Doubt("No metric has a target, so I have nothing to compare with.")
        # In "members vs target", the members are no filter on the one metric that has a target.
        names = (
            tuple(name for term in parse.terms("keep", "VALUE") for name in parse.named_by(term)) or having
        )
    if lacking := [name for name in names if name not in having]:
        hints = [f"{metrics[name].label} vs target" for name in having[:2]]
        raise Misfit(f"I have no such target for {metrics[lacking[0]].label}.", hints=hints)
    parse.relation = None
    running = request.calculation if isinstance(request.calculation, RunningTotal) else None
    return request.replace(
        metrics=names, against_target=True, against=None, calculation=running, records=False
    )
