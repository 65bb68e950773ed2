"""Which rows a message keeps or leaves out."""

from bot.common.formatting import listed
from bot.common.periods import STEP
from bot.common.words import singular
from bot.definitions.binding import bound_columns
from bot.definitions.bound import BoundField
from bot.language.doubt import Choice, Doubt, Misfit
from bot.language.edits.harmless import has_its_own_date, other_events
from bot.language.edits.parse import Parse
from bot.language.edits.things import require_of_the_whole, require_own_things, require_whose
from bot.language.parser import Part
from bot.language.verbs import is_participle, lemma, lemmas, listed_lemmas, verbs_of
from bot.language.words import LISTS, is_a_status, key
from bot.request import Bucket, Buckets, Filter, Request, SegmentFilter, fixed_by


def edit_filters(parse: Parse, request: Request) -> Request:
    _require_filters(parse, request)
    if others := parse.one("others"):  # After one value's figure, "and everywhere else?".
        held: list[Filter | SegmentFilter] = [*request.filters, *request.segments]
        if len(held) != 1 or held[0].exclude or parse.has("keep drop"):
            raise parse.misfit(others)
        turned = (held[0].model_copy(update={"exclude": True}),)
        return request.replace(**{"filters" if request.filters else "segments": turned})
    new, segments = conditions(parse, parse.take("keep drop"))
    request = _without_rivals(parse, request)
    is_added = len(new) == 1 and new[0].exclude and parse.has("also") and not segments
    gone = (w for w in request.filters if w.exclude and w.dimension == new[0].dimension)
    if is_added and (old := next(gone, None)):  # "Take tools out as well".
        more = old.model_copy(update={"values": tuple(dict.fromkeys(old.values + new[0].values))})
        return request.replace(filters=tuple(more if w is old else w for w in request.filters))
    dropped = [wanted.dimension for wanted in new] + [part.name for part in parse.take("unfiltered")]
    if len(set(dropped)) < len(dropped):
        raise Misfit(f"I can't tell how those values of {parse.definitions.label(dropped[-1])} go together.")
    # After London's figure, "by region" asks for every region.
    dropped += [part.name for part in parse.find("split per") if part.name in fixed_by(request.filters)]
    dropped += ["weekday", "weekend"] * bool({"weekday", "weekend"} & set(dropped))
    kept = [wanted for wanted in request.filters if wanted.dimension not in dropped]
    had = {wanted.segment for wanted in request.segments}
    _require_one_sense(parse, new, kept, {wanted.segment for wanted in segments}, had)
    by_name = {wanted.segment: wanted for wanted in (*request.segments, *segments)}
    return _beside(parse, request.replace(filters=(*kept, *new), segments=tuple(by_name.values())))


def conditions(parse: Parse, parts: list[Part]) -> tuple[tuple[Filter, ...], tuple[SegmentFilter, ...]]:
    filters, segments = [], []
    for part in parts:
        exclude, values = part.role == "drop", part.of("VALUE", "PLAIN")
        names = dict.fromkeys(term.name for term in values)
        if len({term.name for term in part.terms}) > (len(names) if exclude and values else 1):
            raise Misfit(f'I can\'t filter by "{parse.typed(part)}": those are not values of one dimension.')
        for name in names:
            held = dict.fromkeys(value for term in values if term.name == name for value in term.values)
            filters.append(Filter(dimension=name, values=tuple(held), exclude=exclude))
        if not values:
            segments.append(SegmentFilter(segment=part.name, exclude=exclude != bool(part.terms[0].values)))
    return tuple(filters), tuple(segments)


def _require_filters(parse: Parse, request: Request) -> None:
    """The words may be those of a filter, and still mean something else."""
    definitions, metrics = parse.definitions, parse.metrics(request)
    for part in parse.take("unsure"):
        word, value = parse.typed(part), f"{definitions.label(part.name)}: {part.terms[0].values[0]}"
        without = Choice(f'without "{word}"', parse.reworded(part, "")[0].question)
        choices = parse.reworded(part, value) + [without] * (
            parse.before_it(part) not in ("in", "for", "from")
        )
        raise Misfit(f'Does "{word}" stand for {value} here?', choices)
    for part in parse.find("unfiltered") if parse.has("metric verdict") else ():
        if parse.has("premise") and parse.before_it(part, 2) != "across" and not parse.has("why total"):
            raise Doubt(f'To see each one, ask "which {parse.typed(part)} fell".')
        if parse.has("verdict"):
            raise Doubt(f'To see each one, ask "which {parse.typed(part)} missed target".')
        if parse.before_it(part, 2) == "for":
            choices = parse.reworded(part, f"by {parse.typed(part)}", "in total", back=2)
            raise Doubt("Do you want each of them, or the total?", choices)
    for part in (
        parse.find("unfiltered")
        if parse.has("show") and not (request.splits or parse.has("total together"))
        else ()
    ):
        raise Doubt(f'Say "by {parse.typed(part)}" for each of them, or "overall" for the total.')
    require_own_things(parse, metrics)
    _require_the_one_met(parse)
    for part in parse.find("keep drop"):
        if field := parse.field_of(part.terms[0]):
            _require_filter(parse, part, field, request)
        elif parse.before_it(part) == "to":  # "Friday to Sunday" is no day that is also a Sunday.
            raise parse.misfit(part)


def _require_the_one_met(parse: Parse) -> None:
    """In "I'm meeting Acme today. What were our sales?", Acme may be only the reason for asking."""
    is_of_all = parse.has("overall total which") or parse.holds("we our firm company business")
    if parse.has("met_with") and is_of_all and not parse.holds("they them their he she him"):
        raise Doubt('Say "their" if that is about the one whom you are meeting, or else leave that name out.')


def _require_filter(parse: Parse, part: Part, field: BoundField, request: Request) -> None:
    definitions, metrics, word = parse.definitions, parse.metrics(request), parse.words(part)[0]
    marks = {mark.role for mark in parse.find("to from with cause payment") if mark.start == part.end}
    # "Orders cancelled in May" go by the day of cancelling, and not by the metric's own time.
    is_a_verb = is_participle(word) or parse.lattice.twins(part.terms[0], "VERB")
    is_dated = any(verbs_of(metric).event & lemmas(parse.lattice.question) for metric in metrics)
    ends = listed_lemmas("decisions") if word in LISTS["decided"] and not is_dated else frozenset()
    is_event = bool(is_a_verb) and any(
        has_its_own_date(parse, metric, lemma(word)) or ends & other_events(parse, metric)
        for metric in metrics
    )
    is_event |= is_participle(word) and parse.words(part)[1:] in (["in"], ["out"])  # "Checked out in May".
    is_timed = parse.has("period grain") or any(unit.name in STEP for unit in parse.find("split"))
    is_event &= is_timed and not marks and all(p.end <= part.start for p in parse.find("metric")[:1])
    is_event &= parse.before_it(part) not in ("on", "from", "for", "via")  # "Refunds on paid social".
    is_event |= "payment" in marks and any(has_its_own_date(parse, metric, "pay") for metric in metrics)
    is_verdict = parse.typed(part) in LISTS["verdicts"] and parse.lattice.text(0) in LISTS["asking"] - {"how"}
    # "New orders" are those that came in, though the goods in them may be new or used.
    is_verdict |= (
        parse.typed(part) == "new"
        and not is_a_status(field.name)
        and any(
            figure.start == part.end
            and metrics[0].is_count
            and not field.tables & {metrics[0].table, *things}
            for figure in parse.find("metric")
            for things in [parse.tables_of(figure.terms[0])]
        )
    )
    is_lacking = part.role == "drop" and parse.before_it(part) in ("a", "an")  # "Without a sales rep".
    is_lacking &= bool(parse.lattice.twins(part.terms[0], "DIMENSION"))
    # "By manager" is a split, though Manager is a job title.
    is_a_split = parse.before_it(part) == "by" and _is_one_post(parse, part, field)
    if (
        is_event
        or is_verdict
        or is_lacking
        or is_a_split
        or not all(_is_on_side(field, side) for side in marks - {"with"})
    ):
        raise parse.misfit(part)
    is_planned = parse.has("goal") or any(metric.is_plan for metric in metrics)
    costs = (
        m for m in definitions.metrics.values() if m.sums_money and verbs_of(m).own & lemmas("spend cost")
    )
    if is_planned and any(lemma(word) in verbs_of(metric).own for metric in costs):
        raise Doubt(f'I have no plan for what is spent on "{parse.typed(part)}".')  # "Marketing budget".
    # "The claims that were open in July" are not those of July that are open today.
    dated = [p for p in parse.find("period") if all(p.end > figure.start for figure in parse.find("metric"))]
    is_then = dated and parse.holds("was were had have") and not (parse.has("now verb") or parse.holds("are"))
    is_then = is_then or (parse.has("against") and not parse.has("verb"))
    if is_then and word in LISTS["states"] and not any(metric.is_level for metric in metrics):
        raise Doubt(f'I know only which are "{parse.typed(part)}" now, and not which were so then.')
    require_of_the_whole(parse, part, field, metrics)
    require_whose(parse, part, field, metrics)
    if parse.has("only") and any(definitions.is_finer(field, metric) for metric in metrics):
        raise Doubt(f'I can find those with any "{parse.typed(part)}", but not those with nothing else.')


def _is_one_post(parse: Parse, part: Part, field: BoundField) -> bool:
    word = parse.words(part)[-1]
    return singular(word) == word and key(field.name)[-1] in ("job", "title", "position", "role")


def _is_on_side(field: BoundField, side: str) -> bool:
    """ "To Leeds" is a destination or a buyer's place, and never an origin or a branch of one's own."""
    if side == "payment":
        return not LISTS["payments"].isdisjoint(key(field.name))
    if (tells_why := not LISTS["causes"].isdisjoint(key(field.name))) or side == "cause":
        return tells_why
    words = set(key(field.definition.description)) - {"from", "to"}
    words |= set(
        key(f"{field.name} {field.definition.via or ''} {field.text} {' '.join(field.definition.synonyms)}")
    )
    own = {name for name in ("from", "to") if LISTS[name] & words}
    return side in own if own else side == "from" or bool(LISTS["receivers"] & set(map(singular, words)))


def _require_one_sense(
    parse: Parse, new: tuple[Filter, ...], kept: list[Filter], segments: set[str], had: set[str]
) -> None:
    """A follow-up's filter may replace an earlier one, narrow it or add to it. It must be clear which."""
    old, tables = parse.old, {name: field.tables for name, field in parse.definitions.dimensions.items()}
    own = {name: field.tables for name, field in parse.definitions.segments.items()}
    # A segment of the customers stands beside their sectors, as one of the orders does not.
    own = {name: held for name, held in own.items() if held.isdisjoint(m.table for m in parse.metrics(old))}
    added = [*(tables.get(w.dimension) for w in new), *map(own.get, segments - had)]
    staying = [*(tables.get(w.dimension) for w in kept), *map(own.get, had - segments)]
    is_rival = set(filter(None, added)) & set(staying)
    replaces = len(kept) < len(old.filters)
    if (is_rival or (segments and had - segments)) and not parse.has("drop that those only"):
        raise parse.extended("Does that narrow the last question? If not, please ask it whole.", "only")
    # After the tickets that are open, "how many came in last week?" may be of those or of all.
    is_a_state = had or any(is_a_status(wanted.dimension) for wanted in kept)
    if is_a_state and {"verb", "period"} <= parse.roles and not (old.period or parse.has("those that")):
        raise parse.extended(
            "Is that only of those in the last answer? If not, please ask it whole.", "of those"
        )
    if new and kept and not replaces and parse.holds("instead"):
        raise Doubt("I can't tell which filter that takes the place of. Please ask the whole question.")
    adds = parse.has("drop that those also") or (parse.has("together") and not any(w.values[1:] for w in new))
    turned = {wanted.model_copy(update={"exclude": not wanted.exclude}) for wanted in new}
    adds &= not (parse.holds("non outside other but except") and turned <= set(old.filters))
    if replaces and new and adds and not parse.has("compare"):
        raise Doubt("I can't tell if that adds to the filter or narrows it. Please ask the whole question.")
    replaces |= bool(had & segments)
    turns = any(w.exclude for w in old.filters) or any(w.exclude for w in old.segments)
    turns &= parse.has("keep") and not parse.has("only") and (replaces or parse.has("again also"))
    if parse.has("with") and parse.has("compare") and new:
        raise parse.misfit(parse.find("with")[0])
    if turns or (
        parse.has("with") and old.metrics and (replaces or (new and not parse.has("metric those only")))
    ):
        raise Doubt('Without an "only", I can\'t tell if that is to be left out, put back or shown alone.')
    is_all = parse.has("overall") or any(parse.before_it(part) == "all" for part in parse.find("metric"))
    is_all &= parse.has("metric") and not (parse.has("share portion") or new or segments)
    lifts_a_segment = parse.has("unfiltered") and had - segments  # After "online", "all channels?"
    if (is_all and (old.filters or old.segments or old.row_thresholds)) or (lifts_a_segment and not replaces):
        raise Doubt("I can't tell which filters that takes away. Please ask the whole question.")
    shown = {*old.splits, *(wanted.dimension for wanted in (old.part.filters if old.part else ()))}
    if any(part.name in shown for part in parse.find("unfiltered")) and (old.ranking or not replaces):
        raise Doubt("I can't tell if you want all of them listed, or added up.")


def _without_rivals(parse: Parse, request: Request) -> Request:
    """After the payment method Cash, "and cashless?" is said of the same column, and takes its place."""
    if parse.has("drop that those only also with compare"):
        return request

    def is_replaced(field: BoundField | None, kind: str) -> bool:
        rivals = filter(None, map(parse.field_of, parse.terms("keep", kind)))
        own = set(bound_columns(field.expression)) if field else set()
        return len(own) == 1 and any(set(bound_columns(rival.expression)) == own for rival in rivals)

    dimensions, segments = parse.definitions.dimensions, parse.definitions.segments
    return request.replace(
        filters=tuple(
            w for w in request.filters if w.exclude or not is_replaced(dimensions.get(w.dimension), "SEGMENT")
        ),
        segments=tuple(
            w for w in request.segments if w.exclude or not is_replaced(segments[w.segment], "VALUE")
        ),
    )


def _beside(parse: Parse, request: Request) -> Request:
    """ "Versus the south" sets a value beside the one in hand, and "versus the rest" all the others."""
    if not (part := parse.one("beside rest")):
        return request
    held = [w for w in request.filters if not w.exclude and part.name in ("rest", w.dimension)]
    others = tuple(wanted for wanted in request.filters if wanted not in held)
    if len(held) != 1 or request.ranking or (part.role == "rest" and request.splits):
        raise parse.misfit(part)
    parse.take("compare more")
    name, values = held[0].dimension, held[0].values
    if part.role == "rest":
        bucket = Bucket(label=listed([str(value) for value in values]), filters=(held[0],))
        return request.replace(filters=others, buckets=(Buckets(name=f"{name}_group", buckets=(bucket,)),))
    both = Filter(
        dimension=name, values=tuple(dict.fromkeys(values + conditions(parse, [part])[0][0].values))
    )
    return request.replace(filters=(*others, both), splits=tuple(dict.fromkeys((*request.splits, name))))


def settle_lists(parse: Parse, request: Request) -> Request:
    """Whether "small and medium" is a figure for each, or one for both."""
    listed_together = [w.dimension for w in request.filters if w.values[1:] and not w.exclude]
    if (
        len(listed_together) == 1
        and parse.roles <= {"apart", "again", "show", "those"}
        and parse.take("apart")
    ):
        return request.replace(splits=tuple(dict.fromkeys((*request.splits, *listed_together))))
    for part in parse.find("keep"):
        values, links = part.of("VALUE", "PLAIN"), parse.words(part)
        if len(values) < 2 or part.name in request.splits:
            continue
        if {"vs", "and"} <= set(links):
            raise Doubt(
                'I can set each beside the others, as in "A vs B vs C", but not two together beside one.'
            )
        compares = "vs" in links or (parse.has("compare more which") and not request.against)
        if compares or (parse.has("apart mix") and not parse.has("split grain")):
            parse.take("compare more which apart")
            ranking = request.ranking if request.splits else None  # "The top product in EMEA vs APAC".
            ranking = ranking and ranking.model_copy(update={"within": (*ranking.within, part.name)})
            request = request.replace(splits=(*request.splits, part.name), ranking=ranking or request.ranking)
        elif "or" not in links and _may_have_both(parse, part, request):
            raise Doubt('Without an "or" or a "separately", that may ask for those that have both.')
        elif parse.has("total") and {"+", "plus"} & set(links):
            continue
        elif parse.has("only") and (request.splits or request.grain):
            continue  # It narrows the table in hand.
        elif not (request.ranking or request.records or parse.has("share test together count_groups")):
            raise each_or_together(parse, listed([parse.typed(term) for term in values]))
    return request


def each_or_together(parse: Parse, about: str) -> Doubt:
    reason = f"Do you want {about} each separately, or added together?"
    return parse.extended(reason, "each separately", "added together")


def _may_have_both(parse: Parse, part: Part, request: Request) -> bool:
    """An order may hold two products, and a customer may have bought both, but each has one country."""
    dimensions, coarser = parse.definitions.dimensions, parse.definitions.joins.coarser
    groups = [
        dimensions[p.name] for p in parse.find("subject") if p.name in dimensions and not request.ranking
    ]
    own = (set[str]().union(*map(coarser, group.tables)) for group in groups if part.name in dimensions)
    return parse.definitions.overlaps(part.name, request.metrics) or any(
        tables.isdisjoint(dimensions[part.name].tables) for tables in own
    )
