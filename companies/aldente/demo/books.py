"""Making up the demo company's stock, customers and their dealings."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import islice
from random import Random
from typing import Any

from companies.aldente.demo.catalogue import MATERIALS, PRODUCTS, SUPPLIERS
from companies.aldente.demo.names import CARRIERS, REGIONS, SALES_REPS, business_names

Row = dict[str, Any]

# The last two are one business, entered twice.
_REGULARS = [
    ("Bottega Fiordaliso S.r.l.", "distributor", "Lucca"),
    ("Caffè Sant'Orsola", "horeca", "Como"),
    ("BuonaCesta S.p.A.", "GDO", "Parma"),
    ("Buona Cesta S.p.A.", "GDO", "Parma"),
]
_DEALS = ["Shelf space for {}", "Own-brand {}", "Christmas hampers with {}", "Yearly contract", "School canteens bid"]
_CARTONS_ORDERED = {"GDO": (400, 3000), "distributor": (150, 1500), "horeca": (20, 200)}
_QUALITY = {"planned": "pending", "in_progress": "pending", "blocked": "on_hold", "done": "released"}

# Of every ten orders: the status, and the least and most days since it was placed.
_ORDER_CYCLE = [
    *[("delivered", 70, 330)] * 4,
    *[("delivered", 25, 70)] * 2,
    ("shipped", 9, 18),
    ("in_production", 3, 12),
    ("open", 0, 6),
]


class Books:
    """Every table but the calls. Each value is drawn from `rng` in turn, so a change of order changes all the data."""

    def __init__(self, today: date, rng: Random, scale: int) -> None:
        self.tables: dict[str, list[Row]] = defaultdict(list)
        self._today, self._rng, self._scale = today, rng, scale
        self._add_catalogue()
        self._add_customers()
        self._add_opportunities()
        self._add_orders()

    def _add(self, table: str, **fields: Any) -> Row:
        row = {name: value.isoformat() if isinstance(value, date) else value for name, value in fields.items()}
        self.tables[table].append(row)
        return row

    def _next_key(self, table: str, prefix: str) -> str:
        return f"{prefix}-{len(self.tables[table]) + 1:04}"

    def _in_days(self, least: int, most: int) -> date:
        return self._today + timedelta(self._rng.randint(least, most))

    def _add_catalogue(self) -> None:
        for key, (name, category, city) in SUPPLIERS.items():
            lead_time = self._rng.randint(4, 35)
            self._add("suppliers", id=key, name=name, category=category, lead_time_days=lead_time, city=city)
        for sku, material in MATERIALS.items():
            self._add_stock(sku, material.name, "raw_material", material.unit, material.supplier)
        for sku, product in PRODUCTS.items():
            self._add_stock(sku, product.name, "finished_good", "cartons", None)
            components = [
                {"raw_sku": raw, "description": MATERIALS[raw].name, "qty_per_carton": qty, "unit": MATERIALS[raw].unit}
                for raw, qty in product.components.items()
            ]
            self._add("bom", sku=sku, product_name=product.name, components=components)

    def _add_stock(self, sku: str, description: str, kind: str, unit: str, supplier: str | None) -> None:
        minimum = self._rng.randint(4, 30) * (1000 if unit in ("kg", "pieces") else 100 if unit == "cartons" else 10)
        short = len(self.tables["inventory"]) % 5 == 1
        on_hand = round(minimum * (self._rng.uniform(0.1, 0.9) if short else self._rng.uniform(1.1, 3.5)))
        self._add(
            "inventory",
            sku=sku,
            description=description,
            type=kind,
            on_hand=on_hand,
            min_stock=minimum,
            below_min=short,
            unit=unit,
            supplier_id=supplier,
        )

    def _add_customers(self) -> None:
        for name, channel, city in _REGULARS:
            self._add_customer(name, channel, city, "active")
        for name, channel in islice(business_names(self._rng), 66 * self._scale - len(_REGULARS)):
            status = self._rng.choices(["active", "prospect", "inactive"], [15, 3, 2])[0]
            self._add_customer(name, channel, self._rng.choice(list(REGIONS)), status)

    def _add_customer(self, name: str, channel: str, city: str, status: str) -> None:
        key = self._next_key("customers", "CUST")
        self._add(
            "customers",
            id=key,
            company_name=name,
            channel=channel,
            status=status,
            city=city,
            region=REGIONS[city],
            email=f"acquisti@{key.lower()}.example",
            payment_terms_days=self._rng.choice([30, 45] if channel == "horeca" else [30, 60, 90]),
        )

    def _customers(self, count: int, *statuses: str) -> list[Row]:
        """Random customers, after the regulars, who thus have dealings at every seed."""
        eligible = [row for row in self.tables["customers"] if row["status"] in statuses]
        regulars = eligible[: len(_REGULARS)] * 3
        return regulars + self._rng.choices(eligible, k=count - len(regulars))

    def _add_opportunities(self) -> None:
        rng = self._rng
        shapes = [product.name.split(" n.")[0] for product in PRODUCTS.values()]
        for customer in self._customers(115 * self._scale, "active", "prospect", "inactive"):
            stages = {
                "active": ["qualification", "negotiation", "negotiation", "won", "won", "lost"],
                "prospect": ["qualification", "negotiation", "lost"],
                "inactive": ["lost"],
            }
            stage = rng.choice(stages[customer["status"]])
            self._add(
                "opportunities",
                id=self._next_key("opportunities", "OPP"),
                customer_id=customer["id"],
                title=rng.choice(_DEALS).format(rng.choice(shapes)),
                stage=stage,
                value_eur=rng.randint(*_CARTONS_ORDERED[customer["channel"]]) * 100,
                owner=rng.choice(SALES_REPS),
                close_date=self._in_days(-300, -1) if stage in ("won", "lost") else self._in_days(7, 150),
            )

    def _add_orders(self) -> None:
        for index, customer in enumerate(self._customers(160 * self._scale, "active")):
            status, youngest, oldest = _ORDER_CYCLE[index % len(_ORDER_CYCLE)]
            status = "cancelled" if index % 23 == 22 else status
            placed = self._in_days(-oldest, -youngest)
            order = self._add_order(customer, status, placed)
            if status in ("shipped", "delivered"):
                shipped = placed + timedelta(self._rng.randint(6, 9))
                self._add_shipment(order, shipped)
                self._add_invoice(order, shipped, customer["payment_terms_days"])
            if status != "cancelled" and oldest <= 70:
                self._add_lot(order["lines"][0]["sku"], order["lines"][0]["quantity"], placed + timedelta(5), order)
        for sku in self._rng.choices(list(PRODUCTS), k=15 * self._scale):
            self._add_lot(sku, self._rng.randrange(200, 2000, 50), self._in_days(-40, 20), None)

    def _add_order(self, customer: Row, status: str, placed: date) -> Row:
        skus = self._rng.sample(list(PRODUCTS), self._rng.randint(1, 4))
        cartons = {sku: self._rng.randrange(*_CARTONS_ORDERED[customer["channel"]], 5) for sku in skus}
        return self._add(
            "orders",
            id=self._next_key("orders", f"ORD-{placed.year}"),
            customer_id=customer["id"],
            status=status,
            total_eur=sum(PRODUCTS[sku].carton_cents * quantity for sku, quantity in cartons.items()) / 100,
            date=placed,
            lines=[
                {"sku": sku, "quantity": quantity, "unit_price_eur": PRODUCTS[sku].carton_cents / 100}
                for sku, quantity in cartons.items()
            ],
        )

    def _add_shipment(self, order: Row, shipped: date) -> None:
        expected = shipped + timedelta(self._rng.randint(2, 5))
        if order["status"] == "delivered":
            late = self._rng.randint(1, 6) if len(self.tables["shipments"]) % 4 == 0 else 0
            status, delivered = "delivered", expected + timedelta(late)
        else:
            late = max((self._today - expected).days, 0)
            status, delivered = "delayed" if late else "in_transit", None
        self._add(
            "shipments",
            id=self._next_key("shipments", "SHP"),
            customer_id=order["customer_id"],
            order_id=order["id"],
            status=status,
            days_late=late,
            carrier=self._rng.choice(CARRIERS),
            ship_date=shipped,
            expected_date=expected,
            delivered_date=delivered,
        )

    def _add_invoice(self, order: Row, issued: date, terms_days: int) -> None:
        due = issued + timedelta(terms_days)
        owed = "overdue" if due < self._today else "unpaid"
        self._add(
            "invoices",
            id=self._next_key("invoices", f"INV-{issued.year}"),
            customer_id=order["customer_id"],
            order_id=order["id"],
            status=owed if self._rng.random() < (0.25 if owed == "overdue" else 0.85) else "paid",
            amount_eur=order["total_eur"],
            issue_date=issued,
            due_date=due,
        )

    def _add_lot(self, sku: str, cartons: int, due: date, order: Row | None) -> None:
        if order is None:
            status = "done" if due < self._today else "planned"
        elif order["status"] == "in_production":
            status = "blocked" if len(self.tables["lots"]) % 3 == 0 else "in_progress"
        else:
            status = "planned" if order["status"] == "open" else "done"
        self._add(
            "lots",
            id=self._next_key("lots", f"LOT-{due.year}"),
            sku=sku,
            product_name=PRODUCTS[sku].name,
            customer_id=order and order["customer_id"],
            linked_order_id=order and order["id"],
            status=status,
            quality_status=_QUALITY[status],
            progress_pct={"planned": 0, "done": 100}.get(status, self._rng.randint(10, 90)),
            planned_qty_kg=round(cartons * PRODUCTS[sku].carton_kg),
            due_date=due,
        )
