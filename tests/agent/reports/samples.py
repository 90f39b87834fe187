"""Reports made by hand, for the tests of formats."""

from datetime import UTC, date, datetime, timedelta

from agent.charts.chart import Chart, Point
from agent.reports.model import Column, Figure, Report, Section, Table

NAMES = [
    "Libreria Città Nuova S.r.l.",
    "東京書店株式会社",
    "Книжный дом",
    "مكتبة النور",
    "=1+1",
    "https://example.com/a",
]
COLUMNS = [
    Column("order"),
    Column("buyer"),
    Column("placed", "date"),
    Column("copies", "integer"),
    Column("discount", "number", "%"),
    Column("value", "money", "EUR"),
]


def order_rows(count):
    first = date(2026, 1, 1)
    return [
        [f"ORD-{n:05}", NAMES[n % len(NAMES)], first + timedelta(n % 300), n * 7 % 1900, n % 4 * 2.5, 1000 + n * 137.25]
        for n in range(count)
    ]


def orders(count, title="Orders", **more):
    rows = order_rows(count)
    totals = {index: sum(row[index] for row in rows) for index in (3, 5)}
    return Section(title, table=Table(COLUMNS, rows, count, totals), **more)


def bars(names=NAMES):
    points = [Point(name, 9000.0 - 1200 * n, "") for n, name in enumerate(names)]
    return Chart("bar", "Value (EUR), by buyer", points).spec()


def brief(rows=40, language="en"):
    profile = Table([Column("city"), Column("channel"), Column("since", "date")], [["Torino", "retail", None]], 1)
    months = [Point(f"2026-{month:02}", month * 310.0 % 1700, "") for month in range(1, 13)]
    by_buyer = Table([Column("buyer"), COLUMNS[5]], [[name, 9000.0 - 1200 * n] for n, name in enumerate(NAMES)], 6)
    return Report(
        "Account brief",
        "Libreria Città Nuova S.r.l. (BUY-7)",
        language,
        "Four deals are open, worth 740,000 EUR, while two invoices are overdue.",
        [Figure("Open deals", "740,000 EUR", 740_000, "money", "EUR"), Figure("Orders", str(rows), rows, "integer")],
        warnings=["We are negotiating with a debtor: 12,400 EUR is overdue."],
        assumptions=["Prices are those of today's list."],
        gaps=["Two orders have no date of delivery."],
        sections=[
            Section("Profile", table=profile, card=True),
            Section("Buyers", table=by_buyer, chart=bars(), mark="inferred"),
            orders(
                rows, notes=["Cancelled orders are left out."], chart=Chart("line", "Value, by month", months).spec()
            ),
            Section("Complaints", table=Table(COLUMNS, [], 0)),
        ],
        sources=["shop/orders"],
        as_of=datetime(2026, 6, 15, 9, 30, tzinfo=UTC),
        provenance="Data as of 2026-06-15 09:30 UTC (shop/orders)",
        company="Example Books",
    )
