"""Full-text indexes that tell which of many long texts may hold a phrase, so that the others need not be read."""

import re

from neo4j.exceptions import ClientError

from graphdb.connection import Graph
from graphdb.schema import OWNED
from graphdb.stored import count_nodes

# Fewer texts are read in less time than it takes to ask an index.
LEAST_INDEXED = 500
MOST_CANDIDATES = 2000
MOST_TERMS = 16

# The index always ends a word at a space or a hyphen, and never between two of these characters.
_RUN = re.compile(r"(?P<start>(?<=[ -]))?[a-z0-9]+(?P<end>(?=[ -]))?")
_ONLINE = "SHOW FULLTEXT INDEXES YIELD name, state WHERE state = 'ONLINE' RETURN collect(name) AS names"
_CANDIDATES = f"""CALL db.index.fulltext.queryNodes($wanted.index, $wanted.terms, {{limit: {MOST_CANDIDATES + 1}}})
    YIELD node RETURN count(node) AS found, collect(CASE WHEN node:{OWNED} THEN node.key END) AS keys"""


def index_words(graph: Graph, label: str, name: str) -> None:
    """If there are enough texts. Neo4j builds the index in the background, and then keeps it up with each write."""
    if count_nodes(graph, label) >= LEAST_INDEXED:
        graph.write(
            f"CREATE FULLTEXT INDEX {_index_name(label, name)} IF NOT EXISTS FOR (n:`{label}`) ON EACH [n.`{name}`] "
            "OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words', "
            "`fulltext.eventually_consistent`: false}}"
        )


class WordIndexes:
    """Safe to share between threads."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._online: set[str] = set()

    def candidates(self, label: str, name: str, phrase: str) -> list[str] | None:
        """The keys of all nodes whose text holds the phrase, and of some others. None if no index narrows them."""
        index, terms = _index_name(label, name), _terms(phrase)
        if index not in self._online:
            self._online = set(self._graph.read(_ONLINE)[0]["names"])
        if not terms or index not in self._online:
            return None
        try:
            [row] = self._graph.read(_CANDIDATES, {"wanted": {"index": index, "terms": " AND ".join(terms)}})
        except ClientError:  # Someone has dropped it.
            self._online = set()
            return None
        return sorted(row["keys"]) if row["found"] <= MOST_CANDIDATES else None


def _terms(phrase: str) -> list[str]:
    """Only letters, digits and wildcards, so nothing that a user typed is Lucene's syntax."""
    runs = _RUN.finditer(phrase.lower())
    terms = [f"{'*' * (run['start'] is None)}{run[0]}{'*' * (run['end'] is None)}" for run in runs if len(run[0]) > 1]
    return terms[:MOST_TERMS]


def _index_name(label: str, name: str) -> str:
    return f"{OWNED}_{label}_{name}_words"
