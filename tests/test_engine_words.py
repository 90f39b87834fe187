import re
from functools import cache
from pathlib import Path

import pytest

from companies.company import load_company
from companies.folders import BUILT_IN

ROOT = Path(__file__).parents[1]
PACKAGES = ("agent", "api", "companies", "cypher", "evaluation", "graphdb", "ingest", "store", "wiki", "ui/src")
CODE = {".py", ".ts", ".tsx", ".js", ".css", ".html", ".txt", ".typ"}
COMMENT = re.compile(r'^\s*""".*?"""|(?:^|\s)(?:#|//) [^\n]*|/\*\*.*?\*/', re.S | re.M)
# English that any program may use, and the engine's own notions, such as documents and facts.
PLAIN = """
about account active address affected aliases amount article batch before below best body bom box brief broken business
call caller calling calls cancelled catalogue categories category chain channel check claim client close closed closing
code companies company component consequence contact contents conversation country courtesy covered cut date days
delivery description detail dispatch disputed doc document documents done due email employee eur evidence expected
extension fact file firm first follow for foreign format given hand has hold home inactive ink input issue item items
job judged label labels last late lead level life limits line lines links list load lost made manager mentions min
months name needs notes off open ord order ordered ordering orders other out outcome owner page past pending people per
person phone placed planned policy price product progress property proposal provider quantities quantity quote quoted
rate raw recall region released reports required resolved return run same section segments sent shape shelf since size
staff stage stated status storage subordinate summary support supposed surplus terms text ticket time title topic total
trace traces transcript transcripts type under unit units value via window wins with within
"""
# The English of any business, which a comment may use in an example but code may not.
EXAMPLES = """
arrival bill blocked boss carrier city complaint complaints customer customers damage deal defect delivered discounted
eligibility eligible fax goods hire invoice invoices lot lots negotiation overdue paid photo pipeline production
products prospect qualification quality reorder rep reps revenue sales ship shipment shipments shipped shipping shop
sold stock supplier suppliers supplies supply unpaid won
"""
# Words that one file uses in another sense, or in a list that is meant for every trade.
ELSEWISE = {
    "agent/model/dialect.py": "complaint complaints",
    "agent/model/errors.py": "complaint",
    "agent/model/web.py": "organic",
    "agent/planner/holdings.py": "stock",
    "agent/planner/units.py": "stock",
    "agent/planner/delivery.py": "carrier",
    "agent/planner/strangers.py": "goods stock",
    "agent/privacy.py": "ean lots sku",
    "companies/drafting/business.py": "revenue",
    "companies/drafting/exports.py": "stock",
    "companies/drafting/folder.py": "city",
    "companies/drafting/habits.py": "freight stock",
    "companies/drafting/kinds.py": "discount",
    "companies/drafting/progress.py": "invoice invoices overdue payment unpaid",
    "companies/drafting/terms.py": "stock",
    "companies/drafting/trade.py": "arrears customer debt discount discounted invoice invoices outstanding overdue "
    "payment pct purchase revenue sales sold stock supplier",
    "companies/drafting/words.py": "stock",
    "ingest/refresher.py": "overdue",
    "ui/src/api/client.ts": "delay",
    "ui/src/graph/scene/batches.ts": "material",
    "wiki/asking.py": "logistics lot sales supervisor supplier",
    "wiki/conversion/html.py": "sup",
    "wiki/facts.py": "products skus",
    "wiki/standing.py": "stock",
}


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()))


@cache
def engine():
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*") if file.suffix in CODE)
    skipped = {*BUILT_IN.values(), ROOT / "api/static"}
    return {file: file.read_text("utf-8") for file in files if skipped.isdisjoint(file.parents)}


def words_of(name):
    company = load_company(name)
    schema, texts = company.schema, [name, company.schema.company]
    texts += [*schema.labels, *schema.areas, *(each.type for each in schema.relationships)]
    texts += [*company.terms.declared.terms, *company.templates, *company.reports]
    for label in schema.labels.values():
        texts += [label.key_pattern or "", *label.properties]
        texts += [text for each in label.properties.values() for text in (each.unit or "", *each.values)]
    texts += [
        phrase for phrases in company.vocabularies["en"].nouns.values() for phrase in phrases if " " not in phrase
    ]
    return words_in(" ".join(texts))


def found(words, file, text):
    if file.is_relative_to(ROOT / "api"):
        text = re.sub(r'from companies\.\w+\.demo|DEFAULT_COMPANY = "\w+"', "", text)
    in_comments = words_in(text) - set(EXAMPLES.split())
    allowed = f"{PLAIN} {ELSEWISE.get(file.relative_to(ROOT).as_posix(), '')}"
    return (words - set(allowed.split())) & (in_comments | words_in(COMMENT.sub("", text)))


@pytest.mark.parametrize("company", BUILT_IN)
def test_engine_code_holds_no_word_of_a_company(company):
    words = words_of(company)
    leaks = {str(file.relative_to(ROOT)): found(words, file, text) for file, text in engine().items()}
    assert {file: each for file, each in leaks.items() if each} == {}


def test_a_leak_would_be_found():
    text = "size = 1  # of semolina"
    assert found(words_of("aldente"), ROOT / "agent/any.py", text) == {"semolina"}
    assert found(words_of("aldente"), ROOT / "agent/any.py", "invoice = 1") == {"invoice"}
    assert not found(words_of("aldente"), ROOT / "agent/any.py", "size = 1  # of an invoice")
