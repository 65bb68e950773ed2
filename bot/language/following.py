"""Whether a message goes on from the answer before it, and from which part of that answer."""

from dataclasses import replace
from datetime import date

from bot.common.periods import STEP
from bot.language.edits.said import Said
from bot.language.words import LISTS
from bot.request import DATE_PARTS, Filter, Request
from bot.state import ThreadState


def leans(said: Said, old: Request | None) -> bool:
    """Whether it goes on from the message before. A metric alone does only with a question mark."""
    is_recounted = {"how_many", "metric"} <= said.roles
    if said.has("again also that those") or said.terms("period", "SHIFT") or is_recounted:
        return True
    if not said.has("metric"):
        is_whole = said.has("list count_groups have") or said.terms("test", "METRIC", "ITEM")
        asks_names = {"which", "present"} <= said.roles and not said.has("extreme premise")
        return not (said.has("subject") and (is_whole or asks_names))
    is_kept = old and said.find("metric")[0].name in old.metrics
    if old and said.has("only") and not said.has("period") and (is_kept or not said.has("keep drop split")):
        return True  # "Only urgent tickets" after the tickets of a month, and "just show the rate".
    is_plain = said.roles <= {"asks", "present", "how_much", "metric", "counted"}
    if old and ((old.period and is_plain and said.holds("was were target budget")) or said.holds("its")):
        return True  # "What was the rating" and "what is the target" are of the period in hand.
    is_bare = said.roles <= {"metric", "further", "thanks", "greeting"}
    is_bare &= "?" in said.lattice.question or said.holds(" ".join(LISTS["correcting"]))
    is_asked_again = is_bare or (said.has("why forecast unusual") and not said.has("period"))
    is_reranked = said.has("by_metric") and not said.has("subject split grain beside keep period")
    return is_reranked or (is_asked_again and any(answer.sql for answer in said.turn.history[-1:]))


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
        return replace(said, parts=tuple(part for part in said.parts if part.role != "metric"))
    if is_marked or (said.has("keep") and (said.has("again") or "?" in said.lattice.question)):
        reason = f"Does that narrow the last question? If it asks for {noun.label}, please ask it whole."
        raise said.extended(reason, *["only"] * (said.has("keep") and not words[1:]))
    return said


def require_one_period(said: Said, old: Request | None, request: Request) -> None:
    """After May's figure, "how many orders did we get?" and "what is our stock?" may or may not be May's."""
    metrics, is_plain = said.metrics(request), said.roles <= LISTS["hints"] | {"metric", "counted", "verb"}
    is_split = (
        said.has("apart") and old and old.metrics == request.metrics
    )  # "Split EMEA revenue by country".
    if not (
        old
        and old.period
        and (is_plain or is_split)
        and said.has("metric")
        and all(m.is_timed for m in metrics)
    ):
        return
    is_level, name = all(metric.is_level for metric in metrics), said.calendar.name(old.period)
    if is_level:
        is_unsure = request.period and said.holds("our we") and not said.holds("was were did had")
    else:
        is_unsure = not (request.period or said.has("present")) and said.has("counted how_much apart")
    if is_unsure and not (is_level and old.period.holds(said.calendar.today)):
        raise said.extended(
            "For which period do you mean that?", f"in {name}", "now" if is_level else "all time"
        )


def pointed_at(said: Said, before: ThreadState, old: Request) -> ThreadState:
    """What a message goes on from.

    "Did we hit target in March?" lacks only its metric, and takes no more than that. After "why?", "that"
    and "which" point at the slice that was found, and its series covers both periods. A comparison, as in
    "is that more than last year?", is of the whole figure.
    """
    is_a_sentence = said.has("goal on_track verb") and (said.holds("we") or said.has("which"))
    if is_a_sentence and said.terms("period", "PERIOD") and not said.has("again also that those how_many"):
        return ThreadState(request=Request(metrics=old.metrics))
    if winner := _winner(said, old):
        plain = ThreadState(request=winner.replace(calculation=None, against=None, against_target=False))
        return before.replace(request=winner) if said.has("why") else plain
    if not (before.driver and said.has("that those which rows")) or said.has("why against"):
        return before
    kept = [w for w in old.filters if all(w.dimension != own.dimension for own in before.driver)]
    old = old.replace(filters=(*kept, *before.driver), splits=(), ranking=None)
    is_series = said.has("trend") or any(part.name in STEP for part in said.find("split grain"))
    if is_series and old.period and old.against and old.against.end == old.period.start:
        both = old.period.model_copy(update={"start": old.against.start, "grain": None})
        return before.replace(request=old.replace(period=both, against=None, calculation=None), relation=None)
    return before.replace(request=old)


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
