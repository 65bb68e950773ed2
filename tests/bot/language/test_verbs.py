"""A verb is the metric's own, or changes nothing, or stops the answer."""

from contextlib import closing

from testkit.bots import TODAY, make_service, sqlite_config
from testkit.readings import blank_turn, read_thread, told

TABLES = """
    CREATE TABLE quotes (id INTEGER PRIMARY KEY, created_on DATE, stage TEXT, fee REAL);
    CREATE TABLE calls (id INTEGER PRIMARY KEY, called_on DATE);
    CREATE TABLE bookings (id INTEGER PRIMARY KEY, booked_on DATE, arrives_on DATE);
    CREATE TABLE trials (id INTEGER PRIMARY KEY, started_on DATE, converted_on DATE);
    INSERT INTO quotes VALUES (1, '2026-05-01', 'A', 5);
    INSERT INTO calls VALUES (1, '2026-05-01');
    INSERT INTO bookings VALUES (1, '2026-05-01', '2026-06-01');
"""
METRICS = {
    "quotes": {"sql": "COUNT(*)", "table": "quotes", "time": "created_on"},
    "fees": {
        "sql": "SUM(quotes.fee)",
        "time": "created_on",
        "description": "All fees including waived ones.",
    },
    "trials": {"sql": "COUNT(*)", "table": "trials", "time": "started_on"},
    "calls": {"sql": "COUNT(*)", "table": "calls", "time": "called_on"},
    "bookings": {"sql": "COUNT(*)", "table": "bookings", "time": "arrives_on"},
}
ANSWERED = ["how many quotes did we create in May", "how many calls did we handle in May", "bookings in May"]
STOPPED = [
    "how many quotes did we win in May",
    "how many quotes did we sign in May",
    "how many trials did we win in May",
    "what fees did we collect in May",
    "fees waived in May",
    "how many bookings did we book in May",
]


def test_a_verb_that_may_pick_other_rows_stops_the_answer(home):
    config = sqlite_config(home / "data.db", TABLES, {"metrics": METRICS})
    with closing(make_service(config, today=TODAY)) as service:
        turn = blank_turn(service)
        assert [text for text in ANSWERED + STOPPED if told(read_thread(turn, [text])[0])] == ANSWERED
