"""What "all time" takes in, where some rows are still waiting for the date that a metric goes by."""

from bot.common.periods import DAY, Period
from bot.definitions.bound import BoundMetric, Flow
from bot.language.verbs import BEGINNINGS, events_of, verbs_of
from bot.query import coverage
from bot.request import Request
from bot.turn import Turn


def so_far(request: Request, turn: Turn) -> Request:
    """An invoice with no paid date has brought no cash yet, so all the cash is that up to today."""
    leaves = [leaf for name in request.metrics for leaf in turn.definitions.metrics[name].leaves]
    is_of_flows = all(isinstance(leaf, Flow) and leaf.time and not leaf.is_plan for leaf in leaves)
    if request.period or request.against_target or not is_of_flows:
        return request
    waiting = (leaf for leaf in leaves if _takes_in_waiting_rows(leaf, turn))
    return (
        request.replace(period=Period(start=None, end=turn.calendar.today + DAY)) if any(waiting) else request
    )


def _takes_in_waiting_rows(leaf: BoundMetric, turn: Turn) -> bool:
    """A row with no date for its first step, such as its order date, is a fault in the data and counts."""
    assert leaf.time
    is_a_later_step = verbs_of(leaf).event - BEGINNINGS and events_of(turn.definitions.other_times(leaf.time))
    takes_all = leaf.is_total and not leaf.filter and leaf.time.column not in leaf.text
    return bool(is_a_later_step and takes_all) and coverage.has_blanks(
        leaf, turn.definitions, turn.connection
    )
