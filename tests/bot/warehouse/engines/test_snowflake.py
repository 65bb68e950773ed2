"""Through the real connector, against fakesnow. It shows what is sent, not what Snowflake does with it."""

import json
from contextlib import closing

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.errors import Outage, Refusal
from bot.query import coverage
from bot.warehouse.calls import plain_call
from bot.warehouse.catalog import Column, Function
from bot.warehouse.connection import Warehouse
from bot.warehouse.engines import open_engine
from config.errors import SettingsError
from config.settings import Config
from testkit.engines import everything, rows

TRADES = [
    "CREATE TABLE my_trade (id INT, desk VARCHAR, body VARIANT) COMMENT = 'One for each trade.'",
    """INSERT INTO my_trade SELECT 1, 'fx', PARSE_JSON('{"size": 5}')""",
    """INSERT INTO my_trade SELECT 2, 'fx', PARSE_JSON('{"size": 7}')""",
    'CREATE TABLE "MixedCase" ("someValue" INT)',
    'INSERT INTO "MixedCase" VALUES (3)',
    "CREATE TABLE other (id INT)",
]
# What the information schema would hold: fakesnow has neither functions nor grants.
EXTRA = [
    "CREATE TABLE functions (function_schema TEXT, function_name TEXT, argument_signature TEXT,"
    " data_type TEXT, comment TEXT, is_external TEXT)",
    "INSERT INTO functions VALUES"
    " ('REPORTING', 'BY_YEAR', '(YEAR NUMBER, DESK VARCHAR)', 'TABLE (N NUMBER)', 'Trades of a year.', 'NO'),"
    " ('REPORTING', 'RATE', '()', 'FLOAT', NULL, 'NO'),"
    " ('REPORTING', 'CALL_OUT', '()', 'VARIANT', NULL, 'YES'),"
    " ('PUBLIC', 'PRIVATE', '()', 'FLOAT', NULL, 'NO')",
    "CREATE TABLE enabled_roles AS SELECT 'READER' AS role_name",
    "CREATE TABLE table_privileges (grantee TEXT, privilege_type TEXT)",
    "INSERT INTO table_privileges VALUES ('READER', 'SELECT'), ('LOADER', 'INSERT')",
]


@pytest.fixture(scope="module")
def url(fakesnow):
    fakesnow.create(EXTRA, "EXTRA")
    return fakesnow.create(TRADES)


@pytest.fixture(scope="module")
def connection(url):
    settings = {"url": url, "include": ["MY_TRADE", "MixedCase"], "functions": ["reporting.*"]}
    warehouse = Warehouse(Config.model_validate({"warehouse": settings}))
    yield warehouse.connection()
    warehouse.close()


def test_upper_case_and_quoted_names_are_both_found(connection):
    assert list(connection.catalog.tables) == ["PUBLIC.MY_TRADE", "PUBLIC.MixedCase"]
    assert connection.catalog.tables["PUBLIC.MY_TRADE"].comment == "One for each trade."
    assert connection.run("select count(*) from my_trade").rows == [[2]]
    assert connection.run('SELECT "someValue" FROM "MixedCase"').rows == [[3]]
    with pytest.raises(Refusal):
        connection.run("SELECT * FROM other")


def test_variant_and_qualify(connection):
    assert connection.catalog.tables["PUBLIC.MY_TRADE"].column("body") == Column("BODY", "VARIANT", "other")
    latest = "FROM my_trade QUALIFY ROW_NUMBER() OVER (PARTITION BY desk ORDER BY id DESC) = 1"
    [[size, body]] = connection.run(f"SELECT body:size::int, body {latest}").rows
    assert (size, json.loads(body)) == (7, {"size": 7})


def test_functions_are_offered_with_comments_and_typed_parameters(connection):
    by_year, rate = connection.catalog.functions
    assert (by_year.key, by_year.returns_table, by_year.comment) == (
        "REPORTING.BY_YEAR",
        True,
        "Trades of a year.",
    )
    assert by_year.parameters == (Column("YEAR", "NUMBER", "number"), Column("DESK", "VARCHAR", "text"))
    assert rate == Function("REPORTING", "RATE", (), False)
    checked = connection.check("SELECT * FROM TABLE(reporting.by_year(1997, 'fx'))")
    assert checked.functions == (by_year,)
    assert plain_call(checked.tree, by_year)
    with pytest.raises(Refusal):
        connection.check("SELECT private()")


def test_a_declared_key_is_probed_since_snowflake_does_not_enforce_it(fakesnow):
    tables = [
        "CREATE TABLE desk (id INT PRIMARY KEY)",
        "CREATE TABLE trade (id INT PRIMARY KEY, desk_id INT REFERENCES desk (id))",
        "INSERT INTO desk VALUES (1), (2)",
    ]
    config = Config.model_validate({"warehouse": {"url": fakesnow.create(tables)}})
    with closing(Warehouse(config)) as warehouse:
        connection = warehouse.connection()
        [join] = connection.catalog.joins
        assert connection.catalog.tables[join.one].keys == (join.one_columns,)
        assert coverage.repeats(join, connection) is False
    [probe] = [query["sqlText"] for query in fakesnow.seen("queries") if "FROM DESK" in query["sqlText"]]
    assert "GROUP BY ID HAVING COUNT(*) > 1" in " ".join(probe.split())


def test_a_role_that_can_write_is_noticed(url, fakesnow, opened):
    assert opened(url).can_write() is False
    fakesnow.create(["INSERT INTO enabled_roles VALUES ('LOADER')"], "EXTRA")
    assert opened(url).can_write() is True


def test_role_warehouse_tag_and_limits_are_sent(url, fakesnow, opened):
    rows(opened(url + "&role=READER&warehouse=BI"), "SELECT 'marked'", max_rows=10, timeout=7)
    login = fakesnow.seen("logins")[-1]
    assert (login["roleName"], login["warehouse"]) == ("READER", "BI")
    assert login["SESSION_PARAMETERS"]["QUERY_TAG"] == "askbi"
    [sent] = [query["parameters"] for query in fakesnow.seen("queries") if "marked" in query["sqlText"]]
    assert sent == {"STATEMENT_TIMEOUT_IN_SECONDS": 7, "ROWS_PER_RESULTSET": 11, "MULTI_STATEMENT_COUNT": 1}
    opened(url + "&query_tag=finance")
    assert fakesnow.seen("logins")[-1]["SESSION_PARAMETERS"]["QUERY_TAG"] == "finance"


def test_key_pair_sign_in(fakesnow, opened, home):
    key = rsa.generate_private_key(65537, 2048)
    locked = serialization.BestAvailableEncryption(b"s3cret")
    file = home / "key.p8"
    file.write_bytes(key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, locked))
    file.chmod(0o600)
    url = f"{fakesnow.url('KEYS', user='ann')}&private_key_file={file}"
    opened(f"{url}&private_key_password=s3cret")
    login = fakesnow.seen("logins")[-1]
    assert login["AUTHENTICATOR"] == "SNOWFLAKE_JWT"
    assert jwt.decode(login["TOKEN"], key.public_key(), ["RS256"])["sub"] == "FAKESNOW.ANN"
    for wrong in (f"{url}&private_key_password=s3cret-not", f"{url}.gone"):
        with pytest.raises(SettingsError, match="private_key_file") as caught:
            open_engine(wrong)
        assert "s3cret" not in str(caught.value)


@pytest.mark.parametrize(
    ("options", "kind"), [("", "PROGRAMMATIC_ACCESS_TOKEN"), ("&authenticator=oauth", "OAUTH")]
)
def test_token_sign_in(fakesnow, opened, options, kind):
    opened(f"{fakesnow.url('TOKENS', user='ann')}&token=t0ken{options}")
    login = fakesnow.seen("logins")[-1]
    assert (login["AUTHENTICATOR"], login["TOKEN"]) == (kind, "t0ken")


def test_a_wrong_password(fakesnow):
    with pytest.raises(SettingsError, match=r"Incorrect username or password.* Check the user") as caught:
        open_engine(fakesnow.url("ANY", user="ann:wrong-s3cret"))
    assert "s3cret" not in str(caught.value)


def test_an_expired_session_is_replaced(url, fakesnow, opened):
    engine = opened(url)
    fakesnow.tell("expire")
    assert "PUBLIC.OTHER" in engine.reflect(everything).tables


def test_a_query_that_is_lost_on_the_way_is_not_the_querys_fault(url, opened):
    with pytest.raises(Outage):
        rows(opened(url), "SELECT 2 /* lose this */")


def test_an_outage_and_the_recovery(url, fakesnow, opened, caplog):
    engine = opened(url)
    fakesnow.tell("away")
    try:
        with pytest.raises(Outage):
            rows(engine, "SELECT 1")
    finally:
        fakesnow.tell("back")
    assert rows(engine, "SELECT 1") == [(1,)]
    assert "Traceback" not in caplog.text


def test_the_time_zone_and_the_asker_are_sent(url, fakesnow, opened):
    opened(url, timezone="Asia/Tokyo").fetch("SELECT 'tagged'", 1, 60, list, "slack:U1")
    assert fakesnow.seen("logins")[-1]["SESSION_PARAMETERS"]["TIMEZONE"] == "Asia/Tokyo"
    [sent] = [query for query in fakesnow.seen("queries") if "tagged" in query["sqlText"]]
    assert sent["parameters"]["QUERY_TAG"] == "askbi slack:U1"


def test_include_narrows_the_catalog_queries(url, fakesnow, opened):
    earlier = len(fakesnow.seen("queries"))
    engine = opened(url, include=("public.my_*", "mixedcase"))
    assert list(engine.reflect(everything).tables) == ["PUBLIC.MY_TRADE", "PUBLIC.MixedCase"]
    sent = [query["sqlText"] for query in fakesnow.seen("queries")[earlier:]]
    assert sent and not [sql for sql in sent if "IN ACCOUNT" in sql]


def test_a_catalog_that_is_too_much_at_once_is_read_in_parts(fakesnow, opened, monkeypatch):
    tables = [f"CREATE TABLE t{number} (id INT PRIMARY KEY, name TEXT)" for number in range(3)]
    monkeypatch.setattr("bot.warehouse.engines.snowflake.SHOW_ROWS", 3)
    found = opened(fakesnow.create(tables, "CROWDED")).reflect(everything).tables.values()
    assert [(t.name, len(t.columns), t.keys) for t in found] == [(f"T{n}", 2, (("ID",),)) for n in range(3)]


def test_a_token_that_lacks_a_network_policy(fakesnow):
    with pytest.raises(SettingsError, match="SET NETWORK_POLICY"):
        open_engine(fakesnow.url("ANY", user="ann") + "&token=no-policy")
