"""What a test expects of an answer. Each check also requires the status `answered`."""

import re
from collections import Counter, defaultdict

import pytest

# Keys and dates hold digits that are not quantities.
NUMBER = re.compile(r"(?<![\w.,-])\d+(?:,\d{3})*(?:\.\d+)?(?![\w-])")


def lead(answer):
    return answer.answer.partition("\n\n")[0]


def answered(answer):
    assert answer.status == "answered", answer.answer
    return lead(answer)


def figure(expected):
    """The first number of the lead."""

    def check(answer):
        first = NUMBER.search(answered(answer))
        assert first, answer.answer
        assert float(first[0].replace(",", "")) == pytest.approx(expected, abs=0.006), answer.answer

    return check


def says(*texts):
    def check(answer):
        for text in texts:
            assert re.search(rf"(?<!\w){re.escape(str(text))}(?!\w)", answered(answer)), answer.answer

    return check


def verdict(truth):
    def check(answer):
        assert answered(answer).startswith("Yes." if truth else "No."), answer.answer

    return check


def lists(keys):
    """These rows and no others, in the table, the text and the evidence."""
    keys = set(keys)
    assert keys, "an empty list would prove little"

    def check(answer):
        answered(answer)
        assert {row[0] for row in answer.table.rows} == keys, answer.answer
        assert all(key in answer.answer for key in keys)
        assert keys <= {node.key for node in answer.evidence.nodes}

    return check


def breakdown(expected):
    def check(answer):
        answered(answer)
        assert {row[0]: row[1] for row in answer.table.rows} == pytest.approx(dict(expected)), answer.answer

    return check


def totals(pairs):
    sums = defaultdict(float)
    for key, amount in pairs:
        sums[key] += amount
    return sums


def leaders(scores):
    """The keys with the highest score; of a plain sequence, the most frequent."""
    scores = scores if isinstance(scores, dict) else Counter(scores)
    return {key for key, score in scores.items() if score == max(scores.values())}


def cases(questions):
    return pytest.mark.parametrize(("question", "check"), questions.items(), ids=list(questions))
