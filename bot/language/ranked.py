"""Whether a follow-up to a ranking is about the groups that it found, and not about all of them."""

from datetime import date

from bot.language.doubt import Choice, Doubt
from bot.language.edits.parse import Parse
from bot.request import DATE_PARTS, Request
from bot.state import ThreadState


def ranked_groups(parse: Parse, before: ThreadState, old: Request) -> ThreadState | None:
    """The state narrowed to those groups, if the message points at them."""
    _require_one_scope(parse, old)
    if among := _among(parse, old):
        return before.replace(request=among)
    if winner := _winner(parse, old) or _picked(parse, old):
        plain = ThreadState(request=winner.replace(calculation=None, against=None, against_target=False))
        return before.replace(request=winner) if parse.has("why") else plain
    return None


def has_a_winner(parse: Parse, old: Request) -> bool:
    rows = parse.turn.history[-1].rows if parse.turn.history else []
    return bool(old.ranking and old.ranking.count == len(rows) == len(old.splits) + bool(old.grain) == 1)


def _require_one_scope(parse: Parse, old: Request) -> None:
    """After the top account, "which plan?" and "and the margin?" may be its own, or rank afresh."""
    is_which = parse.roles <= {"subject", "which", "again"} and parse.has("subject")
    if is_which and (old.records or old.statistics) and (old.ranking or set(old.statistics) & {"min", "max"}):
        raise Doubt("I can't tell that of a single row. Please ask the whole question.")
    is_the = parse.roles <= {"again", "metric"} and parse.has("metric") and parse.holds("the")
    if not (has_a_winner(parse, old) and (is_which or is_the)):
        return
    name = parse.typed(parse.find("subject metric")[0])
    own, afresh = (f"split that by {name}", f"top {name}") if is_which else (f"its {name}", f"by {name}")
    choices = [Choice(own, own), Choice(afresh, afresh)]
    raise Doubt("Is that about the one that I named, or shall I rank them all afresh?", choices)


def _among(parse: Parse, old: Request) -> Request | None:
    """After the top 5, "which grew the most?" and "sort by margin" are about those five."""
    last = parse.turn.history[-1] if parse.turn.history else None
    is_plain = len(old.splits) == 1 and not (old.grain or old.stacked or old.records or old.calculation)
    if not (last and last.rows[1:] and is_plain and old.ranking and old.ranking.count) or last.truncated:
        return None
    is_picked = parse.has("which relative") and parse.has("extreme")
    is_picked |= parse.holds("sort sorted") or {"how_much", "keep"} <= parse.roles
    is_picked &= not parse.has("period")
    is_picked |= parse.has("how_many how_much") and parse.has("verb") and not parse.has("metric")
    if not is_picked or parse.has("subject count split grain") or set(old.splits) & set(DATE_PARTS):
        return None
    return old.replace(filters=parse.filters_to_shown(old), ranking=None)


def _winner(parse: Parse, old: Request) -> Request | None:
    """After "which region grew fastest?", "why?" and "its tickets" are about the region that was found."""
    rows, splits = parse.turn.history[-1].rows if parse.turn.history else [], old.splits
    points = (parse.has("that those") or parse.holds("its their")) and parse.has("metric split grain keep")
    is_a_part = parse.has("how_much share") and parse.has("keep")  # "How much was cash?"
    points = points or (is_a_part and not parse.has("metric again"))
    points = points or (parse.roles - {"again"} == {"asks", "metric"} and parse.holds("was were"))
    is_ranked_anew = parse.has("extreme rank subject period") or bool(set(splits) & set(DATE_PARTS))
    is_ranked_anew |= parse.has("share") and not is_a_part
    if (
        not (has_a_winner(parse, old) and (points or parse.has("why how_many")))
        or is_ranked_anew
        or (old.grain and old.against)
    ):
        return None
    plain = old.replace(splits=(), grain=None, ranking=None)
    if old.grain:
        return plain.replace(
            period=parse.calendar.unit(old.grain, around=date.fromisoformat(str(rows[0][0])[:10]))
        )
    return plain.replace(filters=parse.filters_to_shown(old))


def _picked(parse: Parse, old: Request) -> Request | None:
    """After "the top 5 against last year", "why?" is about those five, whose change the reply gave."""
    last = parse.turn.history[-1] if parse.turn.history else None
    picked_by = {one.by for one in (*old.thresholds, old.ranking if old.most_rows else None) if one}
    is_paired = old.against and not (old.stacked or old.grain or old.count_groups) and len(old.splits) == 1
    is_bare = parse.has("why") and not parse.has("period against metric keep subject")
    if not (last and last.rows and is_paired and is_bare) or picked_by != {"figure"} or last.truncated:
        return None
    return old.replace(filters=parse.filters_to_shown(old), splits=(), ranking=None, thresholds=())
