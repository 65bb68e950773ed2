"""Builds the Area C database: the real gates, and traffic that is made up."""

import argparse
import csv
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

FIRST, END = datetime(2019, 1, 1), datetime(2021, 1, 1)
PASSAGES = 100_000
FUELS = {(1, "benzina"): 45, (2, "gasolio"): 35, (3, "ibrido"): 11, (4, "gpl"): 5, (5, "elettrico"): 4}
USES = {(1, "privato", 0): 62, (2, "merci", 0): 16, (3, "taxi", 1): 14, (4, "bus", 1): 8}

# No keys and no comments, as in the warehouses that this imitates.
SCHEMA = """
CREATE TABLE xtdpl1_varchi (id_amat INTEGER, des_label TEXT, num_x_4326 REAL, num_y_4326 REAL);
CREATE TABLE xtdpl1_alim (cod_alim INTEGER, des_alim TEXT);
CREATE TABLE xtdpl1_tipo (cod_tipo INTEGER, des_tipo TEXT, flg_serv INTEGER);
CREATE TABLE xtdpl1_ingressi_detailed (
    dat_transito TEXT, id_amat INTEGER, cod_alim INTEGER, cod_tipo INTEGER, flg_areac INTEGER
);
CREATE TABLE xtdpl1_ingressi_aggregated (
    dat_year_month INTEGER, id_amat INTEGER, cod_alim INTEGER, cod_tipo INTEGER, flg_areac INTEGER,
    num_transiti INTEGER
);
"""
AGGREGATE = """
INSERT INTO xtdpl1_ingressi_aggregated
SELECT CAST(strftime('%Y%m', dat_transito) AS INTEGER), id_amat, cod_alim, cod_tipo, flg_areac, COUNT(*)
FROM xtdpl1_ingressi_detailed
WHERE dat_transito >= '2020-01-01'
GROUP BY 1, 2, 3, 4, 5
"""


def read_gates(path: Path) -> list[tuple[int, str, float, float]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            (int(row["id_amat"]), row["label"], float(row["LONG_X_4326"]), float(row["LAT_Y_4326"]))
            for row in csv.DictReader(file, delimiter=";")
        ]


def passages(gates: list[int]) -> Iterator[tuple[str, int, int, int, bool]]:
    rng = random.Random(2020)
    busyness = [rng.lognormvariate(0, 0.7) for _ in gates]
    drawn = zip(
        sorted(rng.randrange(int((END - FIRST).total_seconds())) for _ in range(PASSAGES)),
        rng.choices(gates, busyness, k=PASSAGES),
        rng.choices(list(FUELS), list(FUELS.values()), k=PASSAGES),
        rng.choices(list(USES), list(USES.values()), k=PASSAGES),
        strict=True,
    )
    for second, gate, fuel, use in drawn:
        moment = FIRST + timedelta(seconds=second)
        charged = moment.weekday() < 5 and "07:30" <= f"{moment:%H:%M}" < "19:30"
        yield str(moment), gate, fuel[0], use[0], charged


def build(gates: list[tuple[int, str, float, float]], database: Path) -> None:
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executescript(SCHEMA)
        connection.executemany("INSERT INTO xtdpl1_varchi VALUES (?, ?, ?, ?)", gates)
        connection.executemany("INSERT INTO xtdpl1_alim VALUES (?, ?)", FUELS)
        connection.executemany("INSERT INTO xtdpl1_tipo VALUES (?, ?, ?)", USES)
        traffic = passages([gate[0] for gate in gates])
        connection.executemany("INSERT INTO xtdpl1_ingressi_detailed VALUES (?, ?, ?, ?, ?)", traffic)
        connection.execute(AGGREGATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gates", type=Path, help="the city's ingressi_areac_varchi.csv")
    parser.add_argument("--output", type=Path, default=Path(__file__).with_name("areac.db"))
    arguments = parser.parse_args()
    if arguments.output.exists():
        parser.error(f"{arguments.output} exists. Delete it to build it again.")
    try:
        gates = read_gates(arguments.gates)
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"{arguments.gates} cannot be read as the city's list of gates: {error}")
    if not gates:
        parser.error(f"{arguments.gates} lists no gates.")
    build(gates, arguments.output)
    print(f"Wrote {arguments.output}: {len(gates)} gates and {PASSAGES:,} passages.")


if __name__ == "__main__":
    main()
