from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given
from hypothesis import strategies as st

from agent.planner.senses import PERIOD
from tests.agent.planner.small_company import senses_of

IN_ANY_LANGUAGE = ["yyyy-MM-dd", "dd/MM/yyyy", "d/M/yyyy", "d MMMM yyyy", "d MMM yyyy"]
SPELLINGS = [
    *(("en", each) for each in [*IN_ANY_LANGUAGE, "MMMM d, yyyy", "MMM d yyyy", "d'th of' MMMM yyyy"]),
    *(("it", each) for each in [*IN_ANY_LANGUAGE, "d MMMM 'del' yyyy"]),
]


def periods(text, code):
    return [f"{s.argument.low or ''}..{s.argument.high or ''}" for s in senses_of(text, PERIOD, code)]


@given(st.dates(date(1990, 1, 1), date(2100, 12, 31)))
def test_any_date_reads_back_in_every_spelling(day):
    for code, spelling in SPELLINGS:
        assert periods(format_date(day, spelling, locale=code), code) == [f"{day}..{day}"], spelling


@pytest.mark.parametrize(
    ("english", "italian", "expected"),
    [
        ("yesterday", "ieri", "2026-06-12..2026-06-12"),
        ("last week", "settimana scorsa", "2026-06-01..2026-06-07"),
        ("last month", "mese scorso", "2026-05-01..2026-05-31"),
        ("the last 30 days", "ultimi 30 giorni", "2026-05-14..2026-06-13"),
        ("two months ago", "due mesi fa", "2026-04-01..2026-04-30"),
        ("February 2024", "febbraio 2024", "2024-02-01..2024-02-29"),
        ("Q4 2025", "quarto trimestre 2025", "2025-10-01..2025-12-31"),
        ("year to date", "da inizio anno", "2026-01-01..2026-06-13"),
        ("since March", "da marzo", "2026-03-01.."),
        ("after March", "dopo marzo", "2026-04-01.."),
        ("before March", "prima di marzo", "..2026-02-28"),
        ("by the end of June", "entro fine giugno", "..2026-06-30"),
        ("older than 10 days", "oltre 10 giorni fa", "..2026-06-02"),
        ("within 7 days", "entro 7 giorni", "2026-06-13..2026-06-20"),
        ("from 15 to 21 May", "dal 15 al 21 maggio", "2026-05-15..2026-05-21"),
        ("between 15 and 21 May", "tra il 15 e il 21 maggio", "2026-05-15..2026-05-21"),
        ("14 and 15 May", "14 e 15 maggio", "2026-05-14..2026-05-15"),
        ("between March and May 2025", "tra marzo e maggio 2025", "2025-03-01..2025-05-31"),
        ("from November to February", "da novembre a febbraio", "2025-11-01..2026-02-28"),
    ],
)
def test_a_period_is_the_same_in_both_languages(english, italian, expected):
    assert periods(english, "en") == periods(italian, "it") == [expected]


@pytest.mark.parametrize("text", ["30 February 2026", "2026-13-01", "31/04/2026", "Q5", "over 30 days"])
def test_what_is_no_date_is_no_period(text):
    assert not periods(text, "en")


@pytest.mark.parametrize(
    ("code", "text"),
    [("en", "January and May"), ("en", "15 and 21 May"), ("it", "gennaio ed aprile"), ("it", "15 e il 21 maggio")],
)
def test_two_dates_are_no_range(code, text):
    assert not periods(text, code)
