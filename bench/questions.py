"""What the benchmark asks."""

from random import Random

from companies.aldente.demo import QUESTION
from companies.aldente.demo.data import DemoCompany

ENTITIES_PER_SHAPE = 60

# Each shape, with the table and field that fill it.
_ABOUT_ONE_ENTITY = [
    ("How many open opportunities does {} have, and what is their total value?", "customers", "company_name"),
    ("Which city is {} in?", "customers", "id"),
    ("What is the status of {}?", "orders", "id"),
    ("What is the amount of {}?", "invoices", "id"),
    ("Which product is {}?", "lots", "id"),
]

COMPANY_WIDE = [
    QUESTION,
    "How many customers do we have?",
    "What is the total value of open opportunities?",
    "What is the total value of opportunities in negotiation by channel?",
    "What is the total amount of overdue invoices?",
    "How many orders are there by status?",
    "Which products are below minimum stock?",
    "How many complaints are about broken pasta?",
]


def about_one_entity(company: DemoCompany) -> list[list[str]]:
    """For each shape, its questions. No question occurs twice."""
    rng = Random(1)
    return [
        [shape.format(row[field]) for row in rng.sample(company.tables[table], ENTITIES_PER_SHAPE)]
        for shape, table, field in _ABOUT_ONE_ENTITY
    ]
