"""Which tables get definitions."""

from collections import Counter

from bot.common.formatting import counted, listed
from bot.onboarding.draft import Draft, writable
from bot.onboarding.survey import Survey
from bot.onboarding.words import among, is_key, meanings, subject, words
from bot.warehouse.catalog import Table

MAX_TABLES = 40
_REPORTS = among("by current extended for info list per qry report stat summary top total")


def chosen_tables(survey: Survey, draft: Draft) -> list[Table]:
    """The tables that look central and current come first: joined, with dates and figures, and no copy."""
    catalog = survey.connection.catalog
    joined = Counter(key for join in catalog.joins for key in (join.many, join.one))

    def rank(table: Table) -> tuple[object, ...]:
        kinds = {column.kind for column in table.columns}
        factual = "number" in kinds and bool(kinds & {"date", "timestamp"})
        elsewhere = table.schema != catalog.default_schema
        return (
            table.key in survey.copies,
            table.is_view,
            -joined[table.key],
            not factual,
            elsewhere,
            table.key,
        )

    reports = _reports(list(catalog.tables.values()), survey)
    # The keys of askbi.yml ignore letter case, so it can describe only one of `Orders` and `orders`.
    usable = {
        table.key.lower(): table
        for table in catalog.tables.values()
        if table.key not in reports and writable(table.name) and writable(table.schema)
    }
    tables = sorted(usable.values(), key=rank)[:MAX_TABLES]
    if reports:
        draft.left_out.append(
            f"Definitions for {counted(len(reports), 'view')}, such as {listed(list(reports.values())[:3])}: "
            "a view over the other tables may filter or repeat their rows. A model can still query views."
        )
    if rest := len(catalog.tables) - len(tables) - len(reports):
        draft.left_out.append(
            f"Definitions for {counted(rest, 'table')}: init looks at {MAX_TABLES} at most, and at none with "
            "a dot, comma or quote in its name. A model can still query them. Choose others with --include."
        )
    return tables


def _reports(tables: list[Table], survey: Survey) -> dict[str, str]:
    """The names of the views that restate base tables, by key. Other views stand for tables of their own."""
    bases = [table for table in tables if not (table.is_view or table.key in survey.copies)]
    known = {
        (*prefix, *said)
        for table in bases
        for name, plain in survey.column_words(table).items()
        for said in (words(name), plain)
        for prefix in ((), survey.things[table.key])
    }
    things = {survey.things[table.key] for table in bases}

    def is_report(view: Table) -> bool:
        own = [column for column in view.columns if words(column.name) not in known]
        stands_alone = 2 * len(own) > len(view.columns) and any(
            is_key(column.name) and subject(column.name) not in things for column in own
        )
        return bool(_REPORTS & meanings(view.name)) or not stands_alone

    return {table.key: table.name for table in tables if table.is_view and known and is_report(table)}
