import pytest

from bot.agent.table_choice import table_index
from bot.warehouse.catalog import Catalog, Column, Join, Table
from testkit import crowded_catalog
from testkit.shared_data import data


def table(key, columns, comment=""):
    return Table(
        *key.split("."), tuple(Column(name, "text", "text") for name in columns.split()), comment=comment
    )


def catalog(*tables, joins=()):
    noise = [table(f"misc.thing_{n}", f"field_{n}") for n in range(40)]
    return Catalog("main", {one.key: one for one in (*noise, *tables)}, joins)


def chosen(whole, question, count, known=()):
    return {one.key for one in table_index(whole).choose(question, known, count)}


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("Which deliveries were late?", "main.Delivery"),
        ("average lead times", "main.Delivery"),
        ("How many order lines?", "main.orderlines"),
        ("Entries through the gates", "main.xt1_agg"),
    ],
)
def test_names_and_comments_match_in_any_form(question, key):
    whole = catalog(
        table("main.Delivery", "LeadTime"),
        table("main.orderlines", "n"),
        table("main.xt1_agg", "flg", "One row for each gate and month."),
    )
    assert chosen(whole, question, 1) == {key}


def test_the_table_between_two_others_comes_along():
    tables = table("s.authors", "aid name"), table("s.papers", "pid title"), table("s.w", "aid pid")
    assert chosen(catalog(*tables), "papers by author", 3) == {"s.authors", "s.papers", "s.w"}
    declared = catalog(*tables[:2], table("s.x", "a"), joins=(Join("s.x", ("a",), "s.authors", ("aid",)),))
    assert "s.x" in chosen(declared, "papers by author", 3)


@pytest.mark.parametrize(
    ("copy", "asked"),
    [
        (table("sales.orders_backup", "id total"), "backup"),
        (table("staging.orders", "id total loaded"), "staging"),
        (table("sales.orders_frozen", "id total"), "frozen"),
    ],
)
def test_a_copy_is_chosen_only_when_asked_for(copy, asked):
    whole = catalog(copy, table("sales.orders", "id total"), table("sales.refunds", "total"))
    assert chosen(whole, "order totals", 2) == {"sales.orders", "sales.refunds"}
    assert chosen(whole, f"order totals in {asked}", 1) == {copy.key}


def test_a_table_is_no_copy_for_its_name_alone():
    whole = catalog(table("lab.test_results", "score"), table("lab.games", "score"))
    assert chosen(whole, "result scores", 1) == {"lab.test_results"}


def test_the_threads_tables_stay_and_leave_room():
    known = [f"misc.thing_{n}" for n in range(20)]
    found = chosen(catalog(table("main.zoo", "a")), "zoo", 15, ["main.dropped", *known])
    assert {"main.zoo", *known[:10]} <= found


def test_an_index_is_built_once_for_a_catalog():
    whole = catalog()
    assert table_index(whole) is table_index(whole) is not table_index(catalog())


def test_the_gold_tables_are_among_15_of_2000():
    data("spider"), data("sql-eval")
    whole, cases = crowded_catalog.catalog(one_schema=False), list(crowded_catalog.questions())[::5]
    hits = [gold <= {key.lower() for key in chosen(whole, question, 15)} for _, question, gold in cases]
    assert sum(hits) / len(hits) >= 0.93
