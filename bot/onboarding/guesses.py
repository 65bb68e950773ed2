"""Proposes definitions for a warehouse that has none."""

from datetime import date

from bot.common.formatting import counted
from bot.onboarding.dates import timing
from bot.onboarding.draft import Draft
from bot.onboarding.figures import add_metrics
from bot.onboarding.histories import histories
from bot.onboarding.joins import find_joins, one_to_one
from bot.onboarding.schema import Schema, Source
from bot.onboarding.splits import Splits
from bot.onboarding.survey import Survey
from bot.onboarding.tables import chosen_tables
from bot.warehouse.connection import Connection
from config.definitions import TableNotes


def guess(draft: Draft, connection: Connection, today: date) -> None:
    """Add tables, joins, metrics, dimensions and segments to the draft."""
    survey = Survey(connection)
    schema = _schema(draft, survey)
    draft.tables = {schema.catalog.label(source.table): TableNotes() for source in schema.sources.values()}
    timings = {source: timing(source, today) for source in schema.sources.values() if not source.is_calendar}
    known = list(histories(timings, today))
    homes = add_metrics(draft, timings, {one.owner: test for one in known if (test := one.presence())})
    splits = Splits(schema, draft)
    splits.propose([split for history in known for split in history.splits()])
    _show_whole_names(draft, homes, splits.labels)
    draft.pairs = _pairs(draft, homes, splits.sizes)
    if survey.missed:
        draft.left_out.append(
            f"Whatever rested on {counted(survey.missed, 'look')} at the data that failed or took too long. "
            "A join that could not be checked is not proposed."
        )


def _schema(draft: Draft, survey: Survey) -> Schema:
    tables = chosen_tables(survey, draft)
    found = {
        join: f"a guess: the right side is unique, and {share:.0%} of a sample match"
        for join, share in find_joins(tables, survey).items()
    }
    first = Schema(survey, tables, list(found))
    tables = [source.table for source in first.sources.values() if not source.is_web]
    bridges = [source.table for source in first.sources.values() if source.is_bridge and not source.is_web]
    found |= dict.fromkeys(one_to_one(bridges, first.joins, survey), "a guess: the right side is unique")
    schema = Schema(survey, tables, list(found))
    for join, comment in found.items():
        draft.joins[f"{schema.via(join)} -> {schema.sql(schema.column(join.one, join.one_columns[0]))}"] = (
            comment
        )
    return schema


def _show_whole_names(draft: Draft, homes: dict[str, Source], labels: dict[Source, str]) -> None:
    """A list of people has their name in one column, as a ranking of them does."""
    for name, home in homes.items():
        whole = {
            source.place(sample.name): dimension
            for source, dimension in labels.items()
            if source.label[1:] and (source is home or not draft.dimensions[dimension].via)
            if not home.table.column(dimension)
            for sample in source.label
        }
        metric = draft.metrics[name]
        if whole.keys() & set(metric.records):
            records = list(dict.fromkeys(whole.get(place, place) for place in metric.records))
            draft.metrics[name] = metric.model_copy(update={"records": records})


def _pairs(
    draft: Draft, homes: dict[str, Source], sizes: dict[str, tuple[Source, int]]
) -> list[tuple[str, str]]:
    """A figure with a time column, split into a handful of groups, shows the most."""
    pairs = [
        (metric, dimension, groups)
        for metric, home in homes.items()
        if any(sample.cells for sample in home.samples)
        for dimension, (source, groups) in sizes.items()
        if source is home or source.table.key in home.reach
        if not (source.is_party and dimension == "_".join(source.thing))
    ]
    pairs.sort(key=lambda pair: (not 2 <= pair[2] <= 12, not draft.metrics[pair[0]].time))
    return [pair[:2] for pair in pairs]
