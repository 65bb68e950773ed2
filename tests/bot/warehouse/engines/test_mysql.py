import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlglot

from bot.errors import Outage, QueryError
from bot.warehouse.catalog import Column
from bot.warehouse.engines import open_engine
from bot.warehouse.engines.mysql import MySQLDialect
from config.errors import SettingsError
from testkit.engines import database_of, everything, rows
from testkit.fakes.loopback import until
from testkit.mariadb import MariaDB

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")


@pytest.fixture(scope="module")
def url(mariadb):
    return mariadb.create(
        [
            "CREATE TABLE events (id INT UNSIGNED COMMENT 'Counted up.', body JSON) COMMENT 'What happened.'",
            """INSERT INTO events VALUES (1, '{"kind": "click"}')""",
            "CREATE TABLE gone (a INT)",
            "CREATE VIEW broken AS SELECT a FROM gone",
            "DROP TABLE gone",
        ]
    )


def test_comments_json_and_a_broken_view(url, opened):
    catalog = opened(url).reflect(lambda schema, name: schema == database_of(url))
    [events] = catalog.tables.values()
    assert events.comment == "What happened."
    assert (events.columns[0].kind, events.columns[0].comment) == ("number", "Counted up.")
    assert events.columns[1] == Column("body", "json", "other")
    assert [line.split()[0] for line in catalog.unreadable] == [f"{database_of(url)}.broken"]
    assert rows(opened(url), "SELECT JSON_VALUE(body, '$.kind') FROM events") == [("click",)]


def test_read_only_cannot_be_switched_off_for_the_next_query(url, opened):
    engine = opened(url, pool_size=1)
    rows(engine, "SET SESSION TRANSACTION READ WRITE")
    with pytest.raises(QueryError, match="READ ONLY"):
        rows(engine, "DELETE FROM events")


def test_quotes_mean_what_the_guard_takes_them_for(url, opened):
    engine = opened(url + "?sql_mode=ANSI_QUOTES,NO_BACKSLASH_ESCAPES")
    assert rows(engine, r"""SELECT "id", 'it\'s' FROM events""") == [("id", "it's")]


def test_a_long_recursion_is_not_cut_short_in_silence(url, opened):
    sql = (
        "WITH RECURSIVE r (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 5000) SELECT MAX(n) FROM r"
    )
    assert rows(opened(url), sql) == [(5000,)]


def test_a_result_that_is_left_unread_does_not_spoil_the_next(url, opened, caplog):
    engine = opened(url, pool_size=1)
    with engine.execute("SELECT seq FROM seq_1_to_1000", 500, 60) as (_, found):
        assert next(found) == (1,)
    assert rows(engine, "SELECT 2") == [(2,)]
    assert not caplog.text


def test_accounts(url, mariadb, opened):
    database, account = database_of(url), "ann@'127.0.0.1'"
    mariadb.execute(
        f"CREATE USER {account} IDENTIFIED BY 'p@s3cret'", f"GRANT SELECT ON {database}.events TO {account}"
    )
    with pytest.raises(SettingsError, match=r"Access denied.* Check the user and the password"):
        open_engine(mariadb.url(database, "ann:wrong"))
    with pytest.raises(SettingsError, match="Check the database's name"):
        open_engine(mariadb.url("nowhere"))
    engine = opened(mariadb.url(database, "ann:p%40s3cret"))
    assert list(engine.reflect(everything).tables) == [f"{database}.events"]
    assert (engine.can_write(), opened(url).can_write()) == (False, True)
    with pytest.raises(QueryError, match=r"^SELECT command denied$"):
        rows(engine, "SELECT * FROM broken")


def test_a_restart_in_a_query(url, mariadb, opened, caplog):
    engine = opened(url)
    with ThreadPoolExecutor(1) as threads:
        running = threads.submit(rows, engine, "SELECT SUM(seq % 7) FROM seq_1_to_100000000000")
        until(lambda: "SELECT SUM(seq % 7)" in str(mariadb.execute("SHOW PROCESSLIST")))
        mariadb.stop()
    try:
        assert isinstance(running.exception(), Outage)
        with pytest.raises(Outage):
            rows(engine, "SELECT 1")
    finally:
        mariadb.start()
    assert rows(engine, "SELECT 1") == [(1,)]
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize(
    "option", ["ssl=true", "ssl-mode=REQUIRED", "sslMode=VERIFY_IDENTITY", "useSSL=true"]
)
def test_tls_that_is_asked_for_is_required(url, option):
    with pytest.raises(SettingsError, match=r"SSL is required.* Check \?ssl-mode="):
        open_engine(f"{url}?{option}")


@pytest.mark.parametrize("option", ["ssl=false", "ssl-mode=DISABLED", "ssl_mode=preferred"])
def test_tls_may_be_optional(url, opened, option):
    assert rows(opened(f"{url}?{option}"), "SELECT 1") == [(1,)]


@pytest.mark.parametrize(
    ("option", "words"), [('ssl={"a":1}', "write ssl=true"), ("ssl=1&ssl-ca=gone.pem", "cannot be read")]
)
def test_a_wrong_tls_option_says_the_fix(url, option, words):
    with pytest.raises(SettingsError, match=words):
        open_engine(f"{url}?{option}")


def test_regexp_is_written_as_an_operator(url, opened):
    engine = opened(url)
    tree = sqlglot.parse_one("SELECT 'abc' REGEXP '^a', 'abc' NOT REGEXP '^a', 'abc' RLIKE 'd'", read="mysql")
    assert rows(engine, engine.sql.write(tree)) == [(1, 0, 0)]


@pytest.mark.slow
def test_a_server_that_offers_tls(home, opened):
    key, cert = home / "key.pem", home / "cert.pem"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=elsewhere"]
    subprocess.run(["openssl", *request, "-keyout", key, "-out", cert], check=True, capture_output=True)
    with MariaDB(f"--ssl-key={key}", f"--ssl-cert={cert}") as server:
        url = server.create()
        for option in ("ssl=true", "ssl-mode=REQUIRED", f"ssl-mode=VERIFY_CA&ssl-ca={cert}"):
            assert rows(opened(f"{url}?{option}"), "SHOW STATUS LIKE 'Ssl_cipher'")[0][1]
        for option in ("ssl-mode=VERIFY_CA", f"ssl-mode=VERIFY_IDENTITY&ssl-ca={cert}"):
            with pytest.raises(SettingsError, match="certificate"):
                open_engine(f"{url}?{option}")


@pytest.mark.parametrize(
    ("sql", "written"),
    [
        ("x / NULLIF(SUM(x) OVER (), 0)", "x / (SUM(x) OVER ())"),
        ("x / NULLIF(SUM(x) OVER (), 1)", "x / NULLIF(SUM(x) OVER (), 1)"),
        ("NULLIF(SUM(x) OVER (), 0) / x", "NULLIF(SUM(x) OVER (), 0) / x"),
        ("x / NULLIF(y, 0)", "x / NULLIF(y, 0)"),
    ],
)
def test_a_window_that_divides_is_written_without_nullif(sql, written):
    assert MySQLDialect().write(sqlglot.parse_one(sql, dialect="mysql")) == written
