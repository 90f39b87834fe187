"""An index may name too many texts, but never too few."""

from random import Random

import pytest

from graphdb import words
from graphdb.words import LEAST_INDEXED, WordIndexes, index_words

PIECES = [
    "LOT-2026-0042",
    "it's",
    "1,5",
    "a.b",
    "Qualità",
    "AND",
    "the",
    "x_y9",
    "İstanbul",
    "12:30",
    "(",
    "*",
    '"',
    "/",
    "漢字",
    "😀",
]
GLUE = [" ", " ", "-", "", "\n", ". "]
RNG = Random(1)
TEXTS = {f"N{n}": "".join(RNG.choice(PIECES) + RNG.choice(GLUE) for _ in range(6)) for n in range(LEAST_INDEXED)}


@pytest.fixture(scope="module")
def indexes(module_graph):
    module_graph.write(
        "UNWIND keys($texts) AS key CREATE (:Note:Brain {key: key, text: $texts[key]})", {"texts": TEXTS}
    )
    module_graph.write("CREATE (:Note {key: 'foreign', text: 'LOT-2026-0042'})")
    assert WordIndexes(module_graph).candidates("Note", "text", "lot") is None
    index_words(module_graph, "Note", "text")
    module_graph.read("CALL db.awaitIndexes()")
    yield WordIndexes(module_graph)
    module_graph.write("DROP INDEX Brain_Note_text_words IF EXISTS")


def test_every_text_that_holds_a_phrase_is_a_candidate(indexes):
    rng, narrowed = Random(2), 0
    for text in rng.sample(sorted(TEXTS.values()), 200):
        start = rng.randrange(len(text))
        phrase = text[start : start + rng.randint(1, 20)]
        if (keys := indexes.candidates("Note", "text", phrase)) is not None:
            assert {key for key, each in TEXTS.items() if phrase.lower() in each.lower()} <= set(keys) <= TEXTS.keys()
            narrowed += len(keys) < len(TEXTS) / 2
    assert narrowed > 100


def test_a_text_is_found_as_soon_as_it_is_written(indexes, module_graph):
    assert indexes.candidates("Note", "text", "zebra") == []
    module_graph.write("MATCH (n:Note {key: 'N1'}) SET n.text = n.text + ' Zebras'")
    assert indexes.candidates("Note", "text", "zebra") == ["N1"]


def test_too_many_candidates_are_none(indexes, monkeypatch):
    monkeypatch.setattr(words, "MOST_CANDIDATES", 5)
    assert indexes.candidates("Note", "text", "the") is None


def test_a_dropped_index_narrows_nothing(indexes, module_graph):
    assert indexes.candidates("Note", "text", "2026")
    module_graph.write("DROP INDEX Brain_Note_text_words")
    assert indexes.candidates("Note", "text", "2026") is None
    index_words(module_graph, "Note", "text")
    module_graph.read("CALL db.awaitIndexes()")
