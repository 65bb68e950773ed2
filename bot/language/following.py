"""Whether a message goes on from the answer before it, and from which part of that answer."""

from datetime import date

from bot.common.periods import STEP, Period
from bot.language.doubt import Choice, Doubt, Misfit
from bot.language.edits.said import Said
from bot.language.edits.times import in_hand
from bot.language.words import LISTS
from bot.request import DATE_PARTS, Filter, Request, fixed_by
from bot.state import ThreadState

_PLAIN = LISTS["hints"] | {"metric", "counted", "verb"}
_DIFFERENCE = LISTS["hints"] | {"change", "moved", "growth", "premise", "share"}


def leans(said: Said, old: Request | None) -> bool:
    """Whether it goes on from the message before. A metric alone does only with a question mark."""
    is_recounted = {"how_many", "metric"} <= said.roles
    if said.has("again also that those") or said.terms("period", "SHIFT") or is_recounted or amends(said):
        return True
    if not said.has("metric"):
        is_whole = said.has("list count_groups have") or bool(
            said.terms("test", "METRIC", "ITEM") or said.absent
        )
        is_whole &= not said.has("goal")
        asks_names = {"which", "present"} <= said.roles and not said.has("extreme premise goal test")
        return not (said.has("subject") and (is_whole or asks_names))
    is_kept = old and said.find("metric")[0].name in old.metrics
    if old and said.has("only") and not said.has("period") and (is_kept or not said.has("keep drop split")):
        return True  # "Only urgent tickets" after the tickets of a month, and "just show the rate".
    is_plain = said.roles <= {"asks", "present", "how_much", "metric", "counted"}
    if old and ((old.period and is_plain and said.holds("was were target budget")) or said.holds("its")):
        return True  # "What was the rating" and "what is the target" are of the period in hand.
    is_bare = said.roles <= {"metric", "further", "thanks", "greeting"}
    is_bare &= "?" in said.lattice.question
    is_asked_again = is_bare or (said.has("why forecast unusual") and not said.has("period"))
    is_reranked = said.has("by_metric") and not said.has("subject split grain beside keep period")
    return is_reranked or (is_asked_again and any(answer.sql for answer in said.turn.history[-1:]))


def amends(said: Said) -> bool:
    """ "Sorry, I meant orders" and "only urgent tickets" amend a message even if that got no answer."""
    if not said.turn.history or not said.roles <= {"metric", "further", "keep", "only", "thanks", "greeting"}:
        return False
    if said.has("keep only"):
        return said.has("only") and not said.turn.history[-1].sql
    return said.holds(" ".join(LISTS["correcting"]))


def without_noun(said: Said, old: Request | None) -> Said:
    """After revenue, "Enterprise customers only" narrows it, although "customers" is a metric too."""
    figures = said.find("metric")
    is_fragment = said.roles <= {"metric", "keep", "drop", "only", "again", "from", "greeting", "thanks"}
    if not (old and is_fragment and len(figures) == 1 and figures[0].of("METRIC")):
        return said
    noun, words = said.definitions.metrics[figures[0].name], said.words(figures[0])
    tables = [leaf.table for metric in said.metrics(old) for leaf in metric.leaves]
    is_theirs = any(noun.table in said.definitions.joins.coarser(table) for table in tables)
    is_marked = said.has("drop") or (said.holds("for from among only just") and not said.holds("same"))
    if (
        noun.name in old.metrics
        or not (noun.is_count and is_theirs)
        or not (said.has("keep drop") or words[1:])
    ):
        return said
    if is_marked and said.has("keep drop") and not words[1:]:
        return said.without(figures)
    if is_marked or (said.has("keep") and (said.has("again") or "?" in said.lattice.question)):
        reason = f"Does that narrow the last question? If it asks for {noun.label}, please ask it whole."
        raise said.extended(reason, *["only"] * (said.has("keep") and not words[1:]))
    return said


def require_one_context(said: Said, old: Request | None, request: Request) -> None:
    """A whole question starts afresh. After May's figure, "what's the rate?" may or may not be whole."""
    is_named = said.has("metric") or said.terms("test", "METRIC", "ITEM")
    if not (old and is_named) or said.has("period all_time overall") or request.against:
        return
    metrics, is_ours = said.metrics(request), said.holds("we our")
    is_level, is_timed = all(m.is_level for m in metrics), all(m.is_timed for m in metrics)
    is_then = is_level and request.period and not request.period.holds(said.calendar.today)
    if old.period and is_then and is_ours and said.roles <= _PLAIN and not said.holds("was were did had"):
        raise _for_which_period(said, old.period, "now")
    if said.old.metrics or said.has("now") or not _may_lean(said, old, request):
        return
    # "How many customers were hotels?" after the lost customers is not about those whom we have.
    tables = {metric.table for metric in said.metrics(old) if metric.is_count and not metric.is_level}
    is_recount = metrics[0].table in tables and (is_level or not is_timed) and said.has("counted list")
    # Nor is "how many customers?" after last week's tickets.
    theirs = {t for m in said.metrics(old) for t in said.definitions.joins.coarser(m.table) - {m.table}}
    is_bare = said.roles <= {"counted", "metric"} and (is_level or not is_timed)
    if is_bare and old.period and metrics[0].table in theirs:
        raise said.extended("Does that start afresh? If not, please ask the whole question.", "overall")
    if is_recount and old.period and not is_ours:
        raise said.extended('Does that start afresh? To narrow the last answer, say "of those".', "overall")
    if _loses_rows(said, old, request) and not is_ours:
        question = said.lattice.question.strip().rstrip("?.!")
        choices = [Choice("go on", f"and {question}"), Choice("overall", f"{question} overall")]
        raise Doubt("Does that go on from the last answer, or is it about all the data?", choices)
    is_had = said.has("present") and said.has("counted how_much") and said.holds("we our there")
    if old.period and is_timed and not (is_level or request.period or is_had):
        raise _for_which_period(said, old.period, "all time")


def _may_lean(said: Said, old: Request, request: Request) -> bool:
    """A heading such as "revenue by region" does not. A question may, if it is short or of the same rows."""
    tables = [{leaf.table for m in said.metrics(one) for leaf in m.leaves} for one in (old, request)]
    is_near = (
        tables[0] & tables[1] or set(old.splits) & set(request.splits) or said.roles <= _PLAIN | {"keep"}
    )
    is_definite = said.has("asks show list") and said.holds("the") and not said.has("split grain subject")
    return is_definite or bool(is_near and said.has("counted count_groups how_much which share apart"))


def _loses_rows(said: Said, old: Request, request: Request) -> bool:
    """Whether the last answer was narrowed in a way that would apply here, and that is not said anew."""
    definitions, rows = said.definitions, request.of_part()
    named = {*rows.splits, *(wanted.dimension for wanted in rows.filters)}
    fields = [definitions.dimensions.get(w.dimension) for w in old.filters if w.dimension not in named]
    fields += [definitions.segments.get(w.segment) for w in old.segments if not rows.segments]
    is_picked = old.thresholds and said.has("counted list") and not request.thresholds
    return bool(is_picked) or any(
        field and definitions.reaches(request.metrics[0], field) for field in fields
    )


def _for_which_period(said: Said, period: Period, other: str) -> Doubt:
    return said.extended("For which period do you mean that?", f"in {said.calendar.name(period)}", other)


def pointed_at(said: Said, before: ThreadState, old: Request) -> ThreadState:
    """What a message goes on from.

    "Did we hit target in March?" lacks only its metric, and takes no more than that. After "why?", "that"
    and "which" point at the slice that was found, and its series covers both periods. A comparison, as in
    "is that more than last year?", is of the whole figure.
    """
    is_a_sentence = said.has("goal on_track verb") and (said.holds("we") or said.has("which"))
    if is_a_sentence and said.terms("period", "PERIOD") and not said.has("again also that those how_many"):
        return ThreadState(request=Request(metrics=old.metrics))
    if old.part and (said.has("how_many") or said.holds("most fewest much")) and not said.has("share change"):
        return before.replace(request=old.of_part())
    earlier = _earlier(said)
    is_of_two = said.has("change moved last_two") and said.roles <= _DIFFERENCE and not old.against
    if is_of_two and not old.grain and (both := _the_last_two(said, earlier, old)):
        return before.replace(request=both)
    if is_of_two and old.grain and earlier.replace(period=old.period) == old != earlier:
        raise Doubt('To set the two series side by side, ask for the one "vs" the other.')
    if said.has("last_two"):
        raise Misfit("I can't tell which two figures you mean.")
    if said.has("others") and earlier.filters and earlier.filters != old.filters:
        raise Doubt('Name all that is to be left out, as in "excluding A and B".')
    if winner := _winner(said, old):
        plain = ThreadState(request=winner.replace(calculation=None, against=None, against_target=False))
        return before.replace(request=winner) if said.has("why") else plain
    if not (before.driver and said.has("that those which rows")) or said.has("why against"):
        return before
    kept = [w for w in old.filters if all(w.dimension != own.dimension for own in before.driver)]
    old = old.replace(filters=(*kept, *before.driver), splits=(), ranking=None)
    is_series = said.has("trend") or any(part.name in STEP for part in said.find("split grain"))
    if is_series and old.period and old.against and old.against.end == old.period.start:
        span = old.period.model_copy(update={"start": old.against.start, "grain": None})
        return before.replace(request=old.replace(period=span, against=None, calculation=None), relation=None)
    return before.replace(request=old)


def _earlier(said: Said) -> Request:
    """The request before the last."""
    return next((answer.state.request for answer in said.turn.history[-2:-1]), None) or Request()


def _the_last_two(said: Said, earlier: Request, old: Request) -> Request | None:
    """After July's figure and then June's, "what's the difference?" and "are we up?" are of those two."""
    changed = {name for name, value in earlier if value != getattr(old, name)}
    first, second = (in_hand(said, one) if changed == {"period"} else None for one in (earlier, old))
    if first and second and (first.grain == second.grain or all(m.is_level for m in said.metrics(old))):
        return old.replace(period=second, against=first)
    pair = [w for w in (*earlier.filters, *old.filters) if (w in old.filters) != (w in earlier.filters)]
    is_a_pair = len(pair) == 2 and len(fixed_by((pair[0],)) & fixed_by((pair[1],))) == 1
    if changed == {"filters"} and is_a_pair and said.has("last_two") and not (old.splits or old.calculation):
        both = Filter(dimension=pair[0].dimension, values=pair[0].values + pair[1].values)
        return old.replace(
            filters=(*(w for w in old.filters if w not in pair), both), splits=(both.dimension,)
        )
    is_a_gap = changed == {"metrics"} or (changed == {"filters"} and earlier.filters)
    if changed == {"period"} or (is_a_gap and not said.has("moved")):
        raise Doubt("I can't tell if you mean the gap between the last two figures, or a change over time.")
    return None


def _winner(said: Said, old: Request) -> Request | None:
    """After "which region grew fastest?", "why?" and "its tickets" are about the region that was found."""
    rows, splits = said.turn.history[-1].rows if said.turn.history else [], old.splits
    is_one = old.ranking and old.ranking.count == len(rows) == len(splits) + bool(old.grain) == 1
    points = (said.has("that those") or said.holds("its their")) and said.has("metric split grain keep")
    is_ranked_anew = said.has("extreme rank subject share period") or set(splits) & set(DATE_PARTS)
    if not (is_one and (points or said.has("why how_many"))) or is_ranked_anew or (old.grain and old.against):
        return None
    plain = old.replace(splits=(), grain=None, ranking=None)
    if old.grain:
        return plain.replace(
            period=said.calendar.unit(old.grain, around=date.fromisoformat(str(rows[0][0])[:10]))
        )
    others = [wanted for wanted in old.filters if wanted.dimension != splits[0]]
    return plain.replace(filters=(*others, Filter(dimension=splits[0], values=(rows[0][0],))))
