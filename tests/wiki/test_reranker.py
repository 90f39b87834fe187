import pytest

from wiki.reranker import Reranker

QUESTION = "How many people live in Berlin?"


@pytest.fixture(scope="module")
def reranker():
    return Reranker()


@pytest.mark.parametrize(
    ("passage", "published"),
    [
        ("Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.", 8.607),
        ("Berlin is well known for its museums.", -4.320),
    ],
)
def test_scores_are_those_of_the_model_card(reranker, passage, published):
    assert reranker.score(QUESTION, passage) == pytest.approx(published, abs=0.25)


def test_text_longer_than_the_model_reads_is_scored(reranker):
    assert reranker.score(QUESTION, "museums " * 2_000) < 0
