"""A filter for rows that the metric itself leaves out would give a 0 that is not true of the business."""

from sqlglot import exp

from bot.common.formatting import listed
from bot.definitions.bound import BoundMetric
from bot.definitions.model import Definitions
from bot.errors import Refusal
from bot.request import Filter, Request


def require_counted(request: Request, definitions: Definitions) -> None:
    if request.absence:
        require_counted(request.absence.request, definitions)
    kept = [w for w in request.of_part().filters if not w.exclude and w.dimension in definitions.dimensions]
    for metric in (definitions.metrics[name] for name in request.metrics):
        for wanted in kept:
            if wanted.values and all(_leaves_out(leaf, wanted, definitions) for leaf in metric.leaves):
                label, values = definitions.label(wanted.dimension), listed([*map(str, wanted.values)], "or")
                raise Refusal(
                    f"The definition of {metric.label} leaves out the rows whose {label} is {values}, "
                    "so it can't give a figure for them."
                )


def _leaves_out(leaf: BoundMetric, wanted: Filter, definitions: Definitions) -> bool:
    if not leaf.filter:
        return False
    columns = [place.expression for place in definitions.dimensions[wanted.dimension].places]
    whole = leaf.filter.unnest()
    tests = list(whole.flatten()) if isinstance(whole, exp.And) else [whole]
    return all(any(_fails(test, columns, str(value)) for test in tests) for value in wanted.values)


def _fails(test: exp.Expr, columns: list[exp.Expr], value: str) -> bool:
    """Only =, <> and IN with text are judged. Some engines ignore letter case, so a match may too."""
    inner = test.this.unnest() if isinstance(test, exp.Not) else test
    if not isinstance(inner, exp.EQ | exp.NEQ | exp.In) or inner.this not in columns:
        return False
    texts = inner.expressions if isinstance(inner, exp.In) else [inner.expression]
    if not (texts and all(text.is_string for text in texts)):
        return False
    if isinstance(test, exp.Not) != isinstance(inner, exp.NEQ):
        return value in (text.name for text in texts)
    return value.casefold().strip() not in (text.name.casefold().strip() for text in texts)
