"""Another aggregate of the column that a metric measures, such as the median of an average."""

import re
from dataclasses import replace

from sqlglot import exp

from bot.definitions.aggregates import percentile
from bot.definitions.bound import BoundMetric
from bot.errors import Refusal
from bot.request import Statistic

_AGGREGATES = {"sum": exp.Sum, "count": exp.Count, "average": exp.Avg, "min": exp.Min, "max": exp.Max}
_WORDS: dict[Statistic, str] = {
    "sum": "total",
    "count": "count of",
    "min": "lowest",
    "max": "highest",
    0.5: "median",
}
_OWN_WORD = re.compile(r"^(?:average|avg|mean|median|total)[ _](?=.)", re.IGNORECASE)


def statistic_of(value: exp.Expr, statistic: Statistic) -> exp.Expr:
    if isinstance(statistic, str):
        return _AGGREGATES[statistic](this=value.copy())
    return percentile(value, statistic)


def with_statistic(metric: BoundMetric, statistic: Statistic) -> BoundMetric:
    """A metric over the same rows."""
    if total := metric.averaged:
        written = total.definition.model_copy(update={"label": metric.label, "unit": metric.unit})
        metric = replace(total, name=metric.name, definition=written)
    if not metric.measured:
        word = statistic_word(statistic).removesuffix(" of")
        raise Refusal(f"The metric {metric.label} measures no single column, so it has no {word}.")
    return replace(renamed(metric, statistic), expression=statistic_of(metric.measured, statistic))


def renamed(metric: BoundMetric, statistic: Statistic, suffix: str = "") -> BoundMetric:
    """The metric under the name that its statistic has, such as "median invoice" for "average invoice"."""
    word = statistic_word(statistic)
    name, label = (text if suffix else _OWN_WORD.sub("", text) for text in (metric.name, metric.label))
    written = {"label": f"{word} {label}{suffix}", "unit": None if statistic == "count" else metric.unit}
    name = f"{word} {name}{suffix}".replace(" ", "_").replace(".", "_")
    return replace(metric, name=name, definition=metric.definition.model_copy(update=written))


def statistic_word(statistic: Statistic) -> str:
    return _WORDS.get(statistic) or (statistic if isinstance(statistic, str) else f"p{statistic * 100:g}")
