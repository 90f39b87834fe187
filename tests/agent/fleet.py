"""The rows of a bicycle hire firm, which has nothing in common with the demo company."""

from datetime import date, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace

from graphdb.claims import Change
from graphdb.lease import Lease
from graphdb.records import Link, Record
from graphdb.writer import Writer

FOLDER = Path(__file__).with_name("cycles")
TODAY = date(2026, 6, 13)

_random = Random(7)
_pick = _random.choice


def _row(key, **values):
    return SimpleNamespace(key=key, **values)


STATIONS = [
    _row("STN-1", name="Kestrel Wharf", docks=24, district="Harbourside"),
    _row("STN-2", name="Tanner Gate", docks=12, district="Harbourside"),
    _row("STN-3", name="Mallow Cross", docks=31, district="Eastfield"),
]
RIDERS = [
    _row(f"RID-{n}", name=f"{first} {last}", plan=_pick(["annual", "monthly", "casual"]), town=town, age=19 + 5 * n)
    for n, (first, last, town) in enumerate(
        zip(
            ["Maud", "Idris", "Petra", "Callum", "Noor", "Tobias", "Wren", "Ansel", "Freya", "Osric"],
            ["Ashby", "Okafor", "Lindqvist", "Birtle", "Haddad", "Quill", "Penhale", "Drummond", "Voss", "Thackeray"],
            ["Ludlow", "Hexham", "Totnes", "Ludlow", "Hexham"] * 2,
            strict=True,
        ),
        1,
    )
]
BIKES = [
    _row(
        f"BIK-{n}",
        style=_pick(["road", "cargo", "tandem"]),
        electric=n % 3 == 0,
        weight=10 + 1.5 * n,
        station=_pick(STATIONS),
    )
    for n in range(1, 15)
]
RENTALS = [
    _row(
        f"RNT-{n}",
        status=_pick(["returned"] * 4 + ["ongoing", "abandoned"]),
        fare=_random.randrange(200, 4000) / 100,
        distance=_random.randrange(10, 600) / 10,
        date=TODAY - timedelta(days=2 * n),
        rider=_pick(RIDERS[:8]),
        bike=_pick(BIKES[:12]),
    )
    for n in range(1, 61)
]
REPAIRS = [
    _row(
        f"REP-{n}",
        fault=_pick(["puncture", "brakes", "chain"]),
        cost=_random.randrange(5, 200),
        mechanic=_pick(["Gwen Sprocket", "Hal Ferrule"]),
        bike=_pick(BIKES),
    )
    for n in range(1, 12)
]

_TABLES = {"Station": STATIONS, "Rider": RIDERS, "Bike": BIKES, "Rental": RENTALS, "Repair": REPAIRS}
_LINKS = {
    ("Bike", "station"): ("KEPT_AT", "Station", False),
    ("Rental", "rider"): ("TOOK", "Rider", True),
    ("Rental", "bike"): ("OF_BIKE", "Bike", False),
    ("Repair", "bike"): ("MENDED", "Bike", False),
}


def write_fleet(graph, schema):
    with Lease(graph).held() as fenced:
        writer = Writer(fenced, schema, list(_TABLES))
        for label, rows in _TABLES.items():
            writer.write(Change.of(label, "", [(_record(label, row), label)]) for row in rows)
        writer.state.whole = True
        writer.finish()


def _record(label, row):
    record = Record(label, row.key)
    for name, value in vars(row).items():
        if (label, name) in _LINKS:
            kind, other, incoming = _LINKS[label, name]
            record.links.append(Link(kind, other, value.key, incoming))
        elif name != "key":
            record.properties[name] = value
    return record
