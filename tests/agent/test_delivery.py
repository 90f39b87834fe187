"""Which file a question asks for, and what is left to plan."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.planner.delivery import file_request, may_ask_for_a_file
from agent.reports.model import Layout


def read(question):
    return file_request(question, "en", []) if may_ask_for_a_file(question) else None


@pytest.mark.parametrize(
    ("question", "format", "layout", "rest"),
    [
        ("Make a docx listing late loans", "docx", Layout(), "late loans"),
        ("Word report of loans by member", "docx", Layout(), "loans by member"),
        ("export all loans to excel", "xlsx", Layout(), "all loans"),
        ("export loans", "xlsx", Layout(), "loans"),
        ("I'd like a report of loans as an Excel file", "xlsx", Layout(), "loans"),
        ("a one-page PDF brief on Ada", "pdf", Layout(pages=1), "Ada"),
        ("Make me a one-pager on Ada", "pdf", Layout(pages=1), "Ada"),
        ("5-slide PowerPoint deck with loans", "pptx", Layout(slides=5), "loans"),
        ("Give me three slides on loans", "html", Layout(slides=3), "loans"),
        ("export that to PDF", "pdf", Layout(), ""),
        ("and in Word?", "docx", Layout(), ""),
        ("Fammi un file Excel con i prestiti", "xlsx", Layout(), "i prestiti"),
        ("Un report in PDF di una pagina sui prestiti", "pdf", Layout(pages=1), "prestiti"),
        ("esportalo in pdf", "pdf", Layout(), ""),
    ],
)
def test_the_words_for_the_file_are_cut_out(question, format, layout, rest):
    found = read(question)
    assert (found.delivery.format, found.delivery.layout, found.rest) == (format, layout, rest)


@pytest.mark.parametrize(
    "question",
    [
        "Which loans were sent as PDF?",
        "Did the member send a pdf?",
        "late loans for the board presentation",
        "In a word, is it late?",
        "Which notes have the word late?",
    ],
)
def test_a_format_that_is_only_spoken_of_asks_for_nothing(question):
    assert read(question) is None


def test_a_name_asks_for_nothing():
    assert file_request("Excel Books loans", "en", [(0, 11)]) is None


@settings(max_examples=60, derandomize=True)
@given(
    st.lists(st.sampled_from(["late", "loans", "not", "over", "5", "Ada", "by", "without", "2025"]), min_size=2),
    st.sampled_from(["{} as Excel", "Make a PDF of {}", "export {} to Word", "Fammi un PowerPoint con {}"]),
)
def test_no_other_word_is_lost(words, shape):
    assert read(shape.format(" ".join(words))).rest.split() == words
