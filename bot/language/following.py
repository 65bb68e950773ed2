"""Whether a message goes on from the answer before it, and from which part of that answer."""

from bot.common.periods import STEP
from bot.language.doubt import Choice, Doubt, Misfit
from bot.language.edits.parse import Parse
from bot.language.edits.times import in_hand
from bot.language.ranked import has_a_winner, ranked_groups
from bot.language.words import LISTS
from bot.request import Filter, Request, fixed_by
from bot.state import ThreadState

_PLAIN = LISTS["hints"] | {"metric", "counted", "verb"}
_DIFFERENCE = LISTS["hints"] | {"change", "moved", "growth", "premise", "share"}


def leans(parse: Parse, old: Request | None) -> bool:
    """Whether it goes on from the message before. A metric alone does only with a question mark."""
    is_recounted = {"how_many", "metric"} <= parse.roles
    if parse.has("again also that those") or parse.terms("period", "SHIFT") or is_recounted or amends(parse):
        return True
    if not parse.has("metric"):
        is_whole = parse.has("list count_groups have") or bool(
            parse.terms("test", "METRIC", "ITEM") or parse.absent
        )
        is_whole &= not parse.has("goal")
        asks_names = {"which", "present"} <= parse.roles and not parse.has("extreme premise goal test")
        return not (parse.has("subject") and (is_whole or asks_names))
    is_kept = old and parse.find("metric")[0].name in old.metrics
    if (
        old
        and parse.has("only")
        and not parse.has("period")
        and (is_kept or not parse.has("keep drop split"))
    ):
        return True  # "Only urgent tickets" after the tickets of a month, and "just show the rate".
    if is_kept and parse.roles <= {"drop", "metric"} and parse.parts[0].role == "drop":
        return True  # "Excluding subscription revenue".
    is_plain = parse.roles <= {"asks", "present", "how_much", "metric", "counted"}
    if old and ((old.period and is_plain and parse.holds("was were target budget")) or parse.holds("its")):
        return True  # "What was the rating" and "what is the target" are of the period in hand.
    is_bare = parse.roles <= {"metric", "further", "thanks", "greeting"}
    is_bare &= "?" in parse.lattice.question or parse.lattice.text(0) == "in"  # "In units".
    is_asked_again = is_bare or (parse.has("why forecast unusual") and not parse.has("period"))
    is_reranked = parse.has("by_metric") and not parse.has("subject split grain beside keep period")
    return is_reranked or (is_asked_again and any(answer.sql for answer in parse.turn.history[-1:]))


def amends(parse: Parse) -> bool:
    """ "Sorry, I meant orders" and "only urgent tickets" amend a message even if that got no answer."""
    if not parse.turn.history or not parse.roles <= {
        "metric",
        "further",
        "keep",
        "only",
        "thanks",
        "greeting",
    }:
        return False
    if parse.has("keep only"):
        return parse.has("only") and not parse.turn.history[-1].sql
    return parse.holds(" ".join(LISTS["correcting"]))


def without_noun(parse: Parse, old: Request | None) -> Parse:
    """After revenue, "Enterprise customers only" narrows it, although "customers" is a metric too."""
    figures = parse.find("metric")
    is_summed = parse.has("total together") and parse.roles <= {"metric", "total", "together", "again"}
    is_summed &= "?" in parse.lattice.question or parse.has("together")
    if old and is_summed and (old.splits or old.grain) and old.metrics == tuple(f.name for f in figures):
        return parse.without(figures)  # After revenue by region, "total revenue?"
    is_fragment = parse.roles <= {"metric", "keep", "drop", "only", "again", "from", "greeting", "thanks"}
    if not (old and is_fragment and len(figures) == 1 and figures[0].of("METRIC")):
        return parse
    noun, words = parse.definitions.metrics[figures[0].name], parse.words(figures[0])
    tables = [leaf.table for metric in parse.metrics(old) for leaf in metric.leaves]
    is_theirs = any(noun.table in parse.definitions.joins.coarser(table) for table in tables)
    is_marked = parse.has("drop") or (parse.holds("for from among only just") and not parse.holds("same"))
    if (
        noun.name in old.metrics
        or not (noun.is_count and is_theirs)
        or not (parse.has("keep drop") or words[1:])
    ):
        return parse
    if is_marked and parse.has("keep drop") and not words[1:]:
        return parse.without(figures)
    if is_marked or (parse.has("keep") and (parse.has("again") or "?" in parse.lattice.question)):
        reason = f"Does that narrow the last question? If it asks for {noun.label}, please ask it whole."
        raise parse.extended(reason, *["only"] * (parse.has("keep") and not words[1:]))
    return parse


def require_one_context(parse: Parse, old: Request | None, request: Request) -> None:
    """A whole question starts afresh. After May's figure, "what's the rate?" may or may not be whole."""
    is_named = parse.has("metric") or parse.terms("test", "METRIC", "ITEM")
    if not (old and is_named) or parse.has("period all_time overall") or request.against:
        return
    metrics, is_ours = parse.metrics(request), parse.holds("we our")
    is_level, is_timed = all(m.is_level for m in metrics), all(m.is_timed for m in metrics)
    is_then = is_level and request.period and not request.period.holds(parse.calendar.today)
    if old.period and is_then and is_ours and parse.roles <= _PLAIN and not parse.holds("was were did had"):
        raise parse.which_period(old.period, "now")
    if parse.old.metrics or parse.has("now") or not _may_lean(parse, old, request):
        return
    # "How many customers were hotels?" after the lost customers is not about those whom we have.
    tables = {metric.table for metric in parse.metrics(old) if metric.is_count and not metric.is_level}
    is_recount = metrics[0].table in tables and (is_level or not is_timed) and parse.has("counted list")
    # Nor is "how many customers?" after last week's tickets.
    theirs = {t for m in parse.metrics(old) for t in parse.definitions.joins.coarser(m.table) - {m.table}}
    is_bare = parse.roles <= {"counted", "metric"} and (is_level or not is_timed)
    if is_bare and old.period and metrics[0].table in theirs:
        raise parse.extended("Does that start afresh? If not, please ask the whole question.", "overall")
    if parse.roles <= {"counted", "metric"} and has_a_winner(parse, old) and not (is_ours or old.period):
        choices = [
            Choice("its own", f"its {metrics[0].label}"),
            Choice("overall", f"{metrics[0].label} overall"),
        ]
        raise Doubt("Do you mean those of the one that I named, or all of them?", choices)
    if is_recount and old.period and not is_ours:
        raise parse.extended('Does that start afresh? To narrow the last answer, say "of those".', "overall")
    if _loses_rows(parse, old, request) and not is_ours:
        question = parse.lattice.question.strip().rstrip("?.!")
        choices = [Choice("go on", f"and {question}"), Choice("overall", f"{question} overall")]
        raise Doubt("Does that go on from the last answer, or is it about all the data?", choices)
    is_had = parse.has("present") and parse.has("counted how_much") and parse.holds("we our there")
    if old.period and is_timed and not (is_level or request.period or is_had):
        raise parse.which_period(old.period, "all time")


def _may_lean(parse: Parse, old: Request, request: Request) -> bool:
    """A heading such as "revenue by region" does not. A question may, if it is short or of the same rows."""
    tables = [{leaf.table for m in parse.metrics(one) for leaf in m.leaves} for one in (old, request)]
    is_near = (
        tables[0] & tables[1] or set(old.splits) & set(request.splits) or parse.roles <= _PLAIN | {"keep"}
    )
    is_definite = parse.has("asks show list") and parse.holds("the") and not parse.has("split grain subject")
    return is_definite or bool(is_near and parse.has("counted count_groups how_much which share apart"))


def _loses_rows(parse: Parse, old: Request, request: Request) -> bool:
    """Whether the last answer was narrowed in a way that would apply here, and that is not said anew."""
    definitions, rows = parse.definitions, request.of_part()
    named = {*rows.splits, *(wanted.dimension for wanted in rows.filters)}
    fields = [definitions.dimensions.get(w.dimension) for w in old.filters if w.dimension not in named]
    fields += [definitions.segments.get(w.segment) for w in old.segments if not rows.segments]
    is_picked = old.thresholds and parse.has("counted list") and not request.thresholds
    return bool(is_picked) or any(
        field and definitions.reaches(request.metrics[0], field) for field in fields
    )


def pointed_at(parse: Parse, before: ThreadState, old: Request) -> ThreadState:
    """What a message goes on from.

    "Did we hit target in March?" lacks only its metric, and takes no more than that. After "why?", "that"
    and "which" point at the slice that was found, and its series covers both periods. A comparison, as in
    "is that more than last year?", is of the whole figure.
    """
    is_a_sentence = parse.has("goal on_track verb") and (parse.holds("we") or parse.has("which"))
    if is_a_sentence and parse.terms("period", "PERIOD") and not parse.has("again also that those how_many"):
        return ThreadState(request=Request(metrics=old.metrics))
    if (
        old.part
        and (parse.has("how_many") or parse.holds("most fewest much"))
        and not parse.has("share change")
    ):
        return before.replace(request=old.of_part())
    earlier = _earlier(parse)
    is_of_two = parse.has("change moved last_two") and parse.roles <= _DIFFERENCE and not old.against
    if is_of_two and not old.grain and (both := _the_last_two(parse, earlier, old)):
        return before.replace(request=both)
    if is_of_two and old.grain and earlier.replace(period=old.period) == old != earlier:
        raise Doubt('To set the two series side by side, ask for the one "vs" the other.')
    if parse.has("last_two"):
        raise Misfit("I can't tell which two figures you mean.")
    if parse.has("others") and earlier.filters and earlier.filters != old.filters:
        raise Doubt('Name all that is to be left out, as in "excluding A and B".')
    if found := ranked_groups(parse, before, old):
        return found
    if not (before.driver and parse.has("that those which rows")) or parse.has("why against"):
        return before
    kept = [w for w in old.filters if all(w.dimension != own.dimension for own in before.driver)]
    old = old.replace(filters=(*kept, *before.driver), splits=(), ranking=None)
    is_series = parse.has("trend") or any(part.name in STEP for part in parse.find("split grain"))
    if is_series and old.period and old.against and old.against.end == old.period.start:
        span = old.period.model_copy(update={"start": old.against.start, "grain": None})
        return before.replace(request=old.replace(period=span, against=None, calculation=None), relation=None)
    return before.replace(request=old)


def _earlier(parse: Parse) -> Request:
    """The request before the last."""
    return next((answer.state.request for answer in parse.turn.history[-2:-1]), None) or Request()


def _the_last_two(parse: Parse, earlier: Request, old: Request) -> Request | None:
    """After July's figure and then June's, "what's the difference?" and "are we up?" are of those two."""
    changed = {name for name, value in earlier if value != getattr(old, name)}
    first, second = (in_hand(parse, one) if changed == {"period"} else None for one in (earlier, old))
    if first and second and (first.grain == second.grain or all(m.is_level for m in parse.metrics(old))):
        return old.replace(period=second, against=first)
    pair = [w for w in (*earlier.filters, *old.filters) if (w in old.filters) != (w in earlier.filters)]
    is_a_pair = len(pair) == 2 and len(fixed_by((pair[0],)) & fixed_by((pair[1],))) == 1
    if changed == {"filters"} and is_a_pair and parse.has("last_two") and not (old.splits or old.calculation):
        both = Filter(dimension=pair[0].dimension, values=pair[0].values + pair[1].values)
        return old.replace(
            filters=(*(w for w in old.filters if w not in pair), both), splits=(both.dimension,)
        )
    is_a_gap = changed == {"metrics"} or (changed == {"filters"} and earlier.filters)
    if changed == {"period"} or (is_a_gap and not parse.has("moved")):
        raise Doubt("I can't tell if you mean the gap between the last two figures, or a change over time.")
    return None
