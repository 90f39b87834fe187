import pytest
from hypothesis import given
from hypothesis import strategies as st

from cypher.tokens import InvalidCypherError
from cypher.validator import validate
from tests.cypher.library import SCHEMA, add_strangers, make_library, store

M = "MATCH (m:Member) "
REFUSED = [
    (M + "SET m.tier = 'x' RETURN m", "SET is not allowed"),
    (M + "detach delete m RETURN 1", "DETACH is not allowed"),
    (M + "WITH * CREATE (:Loan) RETURN 1", "CREATE is not allowed"),
    (M + "CALL (m) { MERGE (b:Book) } RETURN m", "MERGE is not allowed"),
    (M + "WITH m, 1 AS with REMOVE m.tier RETURN m", "REMOVE is not allowed"),
    (M + "WHERE m.tier IS :: LIST<DATE> SET m.tier = 1 RETURN m", "SET is not allowed"),
    (M + "WITH m, 1 AS `distinct` WITH distinct SET m.tier = 1 RETURN m", "may not be named"),
    (M + "WHERE m.name = 'a\\\\' SET m.name = '' RETURN m", "SET is not allowed"),
    (M + "// comment\rSET m.name = '' RETURN m", "SET is not allowed"),
    (M + "WITH m AS `//` SET `//`.name = '' RETURN 1", "SET is not allowed"),
    (M + "WHERE m.name = '/*' INSERT (:Loan) RETURN '*/'", "INSERT is not allowed"),
    ("RETURN [x IN [1] | COLLECT { LOAD CSV FROM 'file:///x' AS row RETURN row }]", "LOAD is not allowed"),
    ("L\\u004fAD CSV FROM 'file:///x' AS row RETURN row", "escape"),
    ("USE system RETURN 1", "USE is not allowed"),
    ("CALL db.labels() YIELD label RETURN label", "procedures"),
    ("RETURN apoc.version()", "not one of Cypher's own"),
    ("RETURN `apoc`.date.format(1)", "cannot be checked"),
    ("RETURN 1; RETURN 2", "one statement"),
    ("// nothing", "returns nothing"),
    ("RETURN 'open", "never closed"),
    ("RETURN 1 /* open", "never closed"),
    ("RETURN (1]", "closes no bracket"),
    ("RETURN $secret", r"\$secret is not declared"),
    ("RETURN $`secret`", "not declared"),
    ("MATCH (n:Reader) RETURN n", "Reader is not a single label"),
    ("MATCH (n:Brain) RETURN n", "Brain is not a single label"),
    ("MATCH (n:Member|Loan) RETURN n", "single label"),
    ("MATCH (n:!Member) RETURN n", "single label"),
    ("MATCH (n:%) RETURN n", "single label"),
    (M + "WHERE m:Reader RETURN m", "Reader is not a single label"),
    (M + "MATCH (m:Loan) RETURN m", "already stands for a Member"),
    ("MATCH (n) RETURN n", "needs a label"),
    ("MATCH (n IS Member) RETURN n", "needs a label"),
    ("MATCH (n WHERE true) RETURN n", "needs a label"),
    ("MATCH ({key: 'x'}) RETURN 1", "needs a label"),
    ("MATCH p = (n) RETURN p", "needs a label"),
    ("MATCH ANY SHORTEST (n) RETURN n", "needs a label"),
    ("MATCH (m:Member), (n) RETURN n", "needs a label"),
    ("RETURN COUNT { (n) }", "needs a label"),
    (M + "RETURN [(m)-[:KNOWS]->(n) | n]", "needs a label"),
    (M + "RETURN [()-[:KNOWS]->(m) | 1]", "needs a label"),
    (M + "WITH count(m) AS total MATCH (m) RETURN m", "needs a label"),
    (M + "RETURN m UNION MATCH (m) RETURN m", "needs a label"),
    (M + "CALL { MATCH (m) RETURN m AS n } RETURN n", "needs a label"),
    (M + "CALL () { MATCH (m) RETURN m AS n } RETURN n", "needs a label"),
    ("WITH EXISTS { (m:Member) } AS any MATCH (m) RETURN m", "needs a label"),
    (M + "WITH [(m)-[:KNOWS]->(f:Member) | f] AS all MATCH (f) RETURN f", "needs a label"),
    (M + "MATCH (m)-[:LENT_TO]->(:Loan) RETURN m", r"no \(:Member\)-\[:LENT_TO\]->\(:Loan\)"),
    (M + "MATCH (m)-[:KNOWS|OWES]-(:Member) RETURN m", "OWES"),
    (M + "MATCH (m)-->(:Member) RETURN m", "needs a type"),
    (M + "MATCH (m)<-[r]-(:Loan) RETURN m", "needs a type"),
    (M + "RETURN [(m)–[:KNOWS]–>(n) | n]", "not allowed outside a string"),
    (M + "MATCH (m)-[:KNOWS {since: 1}]->(:Member) RETURN m", "no properties"),
    (M + "MATCH (m)-[:KNOWS*]->(:Member) RETURN m", "upper limit"),
    (M + "MATCH (m)-[:KNOWS]->{1,2}(:Member) RETURN m", "straight to a node"),
    (M + "RETURN [(m)-[:KNOWS*1..2]->(f:Member) | f]", "plain MATCH"),
    (M + "RETURN m.fee", "no property fee on Member"),
    (M + "RETURN m.`_id`", "no property _id"),
    (M + "RETURN m {.name, .fee}", "no property fee"),
    (M + "RETURN m['fee']", "node.property"),
    (M + "WITH m AS reader RETURN reader.fee", "no property fee"),
    (M + "WITH collect(m) AS all RETURN any(x IN all WHERE x.fee > 0)", "no property fee"),
    (M + "RETURN m.name AS name ORDER BY m.fee", "no property fee"),
    (M + "RETURN head([m]).fee", "cannot be checked"),
    ("MATCH (m:Member {fee: 1}) RETURN m", "no property fee"),
]
ACCEPTED = [
    M + "RETURN m {.name, .tier, loans: COUNT { (m)<-[:LENT_TO]-(:Loan) }, .*} AS member",
    "MATCH (call:Loan)-[:LENT_TO]->(set:Member) WITH call, set ORDER BY call.fee RETURN call, set AS load",
    "MATCH (order:Loan) WITH DISTINCT order MATCH (order)-[:OF]->(match:Book) RETURN count(order), match",
    M + "WHERE m.name <> 'CREATE (n)' /* SET */ RETURN m.`name` AS `DELETE` // MERGE",
    M + "WITH collect(DISTINCT m) AS members RETURN [x IN members WHERE x.active | x.name] AS names",
    M + "WITH collect(m) AS members UNWIND members AS one MATCH (one)-[:KNOWS]-(f:Member) RETURN f.tier",
    "MATCH (l:Loan) WITH collect(l) AS loans RETURN reduce(sum = 0, x IN loans | sum + coalesce(x.renewals, 0))",
    "MATCH (b:Book) WHERE any(topic IN b.topics WHERE topic STARTS WITH 'S') MATCH (b)<-[:WROTE]-(a:Author) RETURN a",
    "MATCH (w:Work)<-[:OF]-(l:Loan) WHERE w:Book RETURN (l.fee) - -1, l.taken.year, date.truncate('year', date())",
    M + "MATCH (m)-[way:KNOWS*1..2]->(f:Member) RETURN m, f, size(way)",
    M + "MATCH (m)<-[:KNOWS*2]-(f:Member) RETURN f",
    M + "MATCH path = (m)-[:KNOWS*..3]-(:Member) RETURN path",
    M + "MATCH (m) ((:Member)-[:KNOWS]->(:Member)){1,2} (f:Member) RETURN f",
    M + "WHERE NOT (m)<-[:LENT_TO]-(:Loan {late: true}) AND EXISTS { (m)-[:KNOWS]-(:Member) } RETURN m;",
    M + "CALL (m) { MATCH (m)<-[:LENT_TO]-(l:Loan WHERE l.fee > .1) RETURN l } MATCH (l)-[:OF]->(b:Book) RETURN b",
    M + "CALL { WITH m MATCH (m)<-[:LENT_TO]-(l:Loan) RETURN sum(l.fee) AS fees } RETURN m, fees",
    M + "WITH {member: m, set: 1} AS row RETURN row.member",
    "MATCH (n:Member) RETURN n.tier AS word UNION MATCH (n:Branch) RETURN n.town AS word",
]


@pytest.mark.parametrize(("text", "problem"), REFUSED)
def test_it_refuses(text, problem):
    with pytest.raises(InvalidCypherError, match=problem):
        validate(text, SCHEMA, [])


def test_what_it_accepts_means_the_same_and_never_reads_foreign_nodes(graph):
    def rows(text):
        return sorted(map(repr, (list(row.values()) for row in graph.read(text))))

    store(make_library(), graph)
    alone = {text: rows(text) for text in ACCEPTED}
    add_strangers(graph)
    for text, before in alone.items():
        assert before, text
        assert rows(validate(text, SCHEMA, []).text) == before, text
    assert rows(ACCEPTED[0]) != alone[ACCEPTED[0]]


def test_it_tells_what_a_statement_reads_and_returns():
    text = "MATCH (l:Loan {late: true})-[r:OF]->(b:Book) WHERE b.key IN $keys RETURN b, r, sum(l.fee) AS fees LIMIT 1"
    found = validate(text, SCHEMA, ["keys"])
    assert found.labels == {"Loan", "Book"}
    assert found.properties == {("Loan", "late"), ("Loan", "fee"), ("Book", "key")}
    assert found.columns == ("b", "r", "fees")


def test_a_declared_parameter_must_be_used():
    with pytest.raises(InvalidCypherError, match="declared but not used"):
        validate("RETURN '$keys'", SCHEMA, ["keys"])


WORDS = sorted({word for text in ACCEPTED for word in text.split()} | set("()[]{}:,.-<>*|'`") | {"SET", "/*", "*/"})


@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_words_in_a_string_or_comment_change_nothing(words):
    literal = words.replace("'", "\\'")
    text = f"MATCH (m:Member) // {words}\nRETURN '{literal}' AS x"
    assert validate(text, SCHEMA, []).text == text.replace("Member", "Member:Brain", 1)


@given(st.sampled_from(ACCEPTED), st.integers(0, 200), st.sampled_from(WORDS))
def test_a_mistyped_statement_fails_with_a_position_or_passes(text, place, word):
    text = f"{text[:place]} {word} {text[place:]}"
    try:
        position = len(validate(text, SCHEMA, []).text.replace(":Brain", "")[: len(text)])
    except InvalidCypherError as error:
        position = error.offset
    assert 0 <= position <= len(text)
