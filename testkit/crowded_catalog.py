"""The 26 databases of Spider's dev set and sql-eval in one catalog, which look-alike copies fill up."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.scope import traverse_scope

from bot.warehouse.catalog import Catalog, Column, Join, Table
from testkit.shared_data import DATA

SIZE = 2000
# The last five are in no word list of the product's.
COPIES = (
    "{schema}_backup.{name}", "{schema}_staging.{name}", "{schema}_dev.{name}", "archive_{schema}.{name}",
    "{schema}.{name}_backup", "{schema}.stg_{name}", "{schema}.{name}_old", "{schema}.tmp_{name}",
    "{schema}.{name}_20240131", "{schema}.{name}_v2", "{schema}.{name}_restored", "{schema}_qa.{name}",
    "{schema}.{name}_before_migration",
)  # fmt: skip


def spider_tables(file):
    with closing(sqlite3.connect(f"file:{file}?mode=ro", uri=True)) as database:
        names = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        for name in names:
            columns = database.execute("SELECT name, type FROM pragma_table_info(?)", [name]).fetchall()
            targets = database.execute('SELECT "table" FROM pragma_foreign_key_list(?)', [name]).fetchall()
            table = Table(file.stem, name, tuple(Column(*column, "other") for column in columns))
            ones = [one for one in names if one.lower() in {target.lower() for (target,) in targets}]
            yield table, [Join(table.key, (), f"{file.stem}.{one}", ()) for one in ones]


def described_tables(file):
    """These databases have column comments, and declare no keys."""
    for name, columns in json.loads(file.read_text())["table_metadata"].items():
        made = (Column(c["column_name"], c["data_type"], "other", c["column_description"]) for c in columns)
        yield Table(file.stem, name, tuple(made)), []


def catalog(one_schema):
    found = [pair for file in sorted(DATA.glob("spider/*.sqlite")) for pair in spider_tables(file)]
    found += [pair for file in sorted(DATA.glob("sql-eval/*.json")) for pair in described_tables(file)]
    tables = {table.key: table for table, _ in found}
    chance = random.Random(0)
    pairs = [(table, pattern) for table in tables.values() for pattern in COPIES]
    for table, pattern in chance.sample(pairs, SIZE - len(tables)):
        schema, name = pattern.format(schema=table.schema, name=table.name).split(".")
        # A third of the copies have drifted from their original.
        extra = (Column("_loaded_at", "timestamp", "timestamp"),) if chance.random() < 1 / 3 else ()
        tables[f"{schema}.{name}"] = replace(table, schema=schema, name=name, columns=table.columns + extra)
    joins = [join for _, joins in found for join in joins]
    if one_schema:
        tables = {flat(k): replace(t, schema="main", name=k.replace(".", "_")) for k, t in tables.items()}
        joins = [replace(join, many=flat(join.many), one=flat(join.one)) for join in joins]
    return Catalog("main", tables, tuple(joins))


def flat(key):
    return "main." + key.replace(".", "_")


def questions():
    """(database, question, the keys of the gold query's tables)."""
    for file, dialect in (("spider/dev.jsonl", "sqlite"), ("sql-eval/questions.jsonl", "postgres")):
        for case in map(json.loads, (DATA / file).read_text().splitlines()):
            scopes = traverse_scope(sqlglot.parse_one(case["sql"].lower(), read=dialect))
            sources = [source for scope in scopes for source in scope.sources.values()]
            gold = {f"{case['db']}.{s.name}".lower() for s in sources if isinstance(s, exp.Table)}
            yield case["db"], case["question"], gold
