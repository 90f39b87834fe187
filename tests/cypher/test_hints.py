import pytest

from cypher.guard import guard
from cypher.hints import hints
from tests.cypher.library import SCHEMA


def hints_for(query, **parameters):
    return hints(guard(query, parameters).tokens, SCHEMA, parameters)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("MATCH (m:member) RETURN m", "no label member. Did you mean Member?"),
        ("MATCH (m:`Members`) RETURN m", "Did you mean Member?"),
        ("MATCH (m:Member|Autor) RETURN m", "Did you mean Author?"),
        ("MATCH (m:Work) WHERE m:Boook RETURN m", "Did you mean Book?"),
        ("MATCH (:Loan)-[:LEND_TO]->(m:Member) RETURN m", "no relationship type LEND_TO. Did you mean LENT_TO?"),
        ("MATCH (l:Loan)<-[:LENT_TO]-(:Member) RETURN l", "wrong way. The schema has (:Loan)-[:LENT_TO]->(:Member)"),
        ("MATCH (m:Member) WHERE (m)-[:LENT_TO]->() RETURN m", "wrong way"),
        ("MATCH (m:Member)-->(:Loan) RETURN m", "wrong way"),
        ("MATCH (m:Member)-[:WROTE]->(:Book) RETURN m", "WROTE does not join"),
        ("MATCH (m:Member)--(:Book) RETURN m", "No relationship joins"),
        ("MATCH (m:Member) RETURN m.teir", "no property teir on Member. Did you mean tier?"),
        ("MATCH (m:Member) RETURN m {.key, .fee}", "no property fee on Member"),
        ("MATCH (m:Member {Name: 'x'}) RETURN m", "Did you mean name?"),
        ("MATCH (:Loan)-->(x) RETURN x.colour", "no property colour on any label"),
        ("MATCH (l:Loan) WHERE l.taken >= '2024-01-01' RETURN l", "taken holds dates"),
        ("MATCH (l:Loan {taken: $day}) RETURN l", "taken holds dates"),
        ("MATCH (l:Loan) WHERE l.fee = '3' RETURN l", "Leave out the quotes"),
        ("MATCH (n) RETURN count(n)", "(n:Brain)"),
    ],
)
def test_a_slip_gets_one_hint(query, expected):
    [hint] = hints_for(query, day="2024-01-01")
    assert expected in hint


@pytest.mark.parametrize(
    "query",
    [
        "MATCH (w:Work) RETURN w.pages, w.key, w._source",
        "MATCH (a:Author)-[:WROTE]->(b:Book)<-[:OF]-(l) RETURN b.weight, l.taken.year",
        "MATCH (m:Member)-[:KNOWS|LENT_TO]-(x) RETURN {total: m.deposit, inner: {deep: x.name}}",
        "MATCH (m:Member)-[*1..3]-(b:Book) RETURN b",
        "MATCH (m:Member) WITH {size: 1} AS m RETURN m.size",
        "MATCH (m:Brain) RETURN [x IN collect(m) WHERE x:Member | x.tier], [m IN [{a: 1}] | m.a]",
        "MATCH (l:Loan) WHERE l.taken > date('2024-01-01') RETURN duration.between(l.taken, l.back).days",
        "MATCH ()-[r]->() WHERE (r:OF) RETURN r",
        "MATCH (m:Member) RETURN m {.*, loans: COUNT { (m)<-[:LENT_TO]-(:Loan) }}",
        "MATCH (m:Member) ((a)-[:KNOWS]->(b)){1,3} (z) RETURN z.tier",
        "WITH {a: 1} AS row RETURN row.a, (1) - (2), 'x:Nothing' // n.nothing",
    ],
)
def test_a_sound_query_gets_none(query):
    assert hints_for(query) == []
