"""A planner that needs no database: the built-in company, with a few names."""

from datetime import date
from functools import cache

from agent.catalogue import Catalogue
from agent.planner.lattice import Reader
from agent.planner.names import Names
from agent.planner.planner import Planner
from companies.company import load_company

TODAY = date(2026, 6, 13)
NAMES = {
    "Customer": {
        "Trattoria Bellavista S.r.l.": ["CUST-0001"],
        "Caffè Niccolò": ["CUST-0002"],
        "Ferraresi Catering": ["CUST-0003"],
        "Ferraresi Import": ["CUST-0004"],
    },
    "Product": {
        "Trofie n.36 - 500g box": ["PAS-TRO-500"],
        "Trofie n.36 Bio - 500g box": ["PAS-TRO-BIO-500"],
    },
}


@cache
def _parts():
    company = load_company("aldente")
    return company, Reader(company), Names(company, Catalogue(names=NAMES))


def plan(question, previous=None):
    return Planner(*_parts()).plan(question, TODAY, previous)


def senses_of(text, role, code="en"):
    """The senses with this role that cover the whole text."""
    _, reader, names = _parts()
    lattice = reader.read(text, code, names, TODAY)
    whole = [span for span in lattice.spans if (span.start, span.end) == (0, len(lattice.tokens))]
    return [sense for span in whole for sense in span.senses if sense.role == role]
