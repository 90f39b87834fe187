from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wiki import search
from wiki.search import Library
from wiki.units import MAX_PASSAGE
from wiki.vocabulary import load_glossary


@pytest.fixture(scope="module")
def library(demo, company_folder):
    documents = [{"key": each.key, **each.properties} for each in demo.records if each.label == "Document"]
    return Library(documents, load_glossary(company_folder / "glossary.yaml"))


@pytest.mark.parametrize(
    ("question", "document", "answer"),
    [
        ("OTIF target?", "DOC-117", "96%"),
        ("How often do we hold a recall drill?", "DOC-116", "every 4 months"),
        ("How fast must a mock recall be completed?", "DOC-116", "3 hours"),
        ("What are the steps of a recall?", "DOC-116", "5. Account for every carton"),
        ("The auditor comes on Monday. Where is the pest logbook?", "DOC-118", "shift office"),
        ("how often are the silos cleand", "DOC-118", "Every 6 months"),
        ("Qual è l'umidità massima della semola?", "DOC-115", "14%"),
        ("I saw Marco on Monday. What's the most moisture we accept in semolina?", "DOC-115", "14%"),
        ("Who tests the metal detector?", "DOC-118", "line operator"),
        ("What is the minimum order?", "DOC-113", "10 cartons"),
        ("Ogni quanto vengono puliti i silos?", "DOC-118", "Every 6 months"),
        ("How long does a customer have after delivery to make a quality claim?", "DOC-114", "14"),
        ("Entro quanti giorni dalla consegna si fa un reclamo?", "DOC-114", "14"),
        ("I'm new here. What evidence must a customer send us for a return?", "DOC-114", "hoto"),
    ],
)
def test_finds_the_answer(library, question, document, answer):
    passage = library.find(question)
    assert (passage.document, answer in passage.text) == (document, True)
    assert "92%" not in passage.text


@pytest.mark.parametrize(
    "question",
    [
        "Can I work from home?",
        "What are our CO2 emissions?",
        "What is the list price of Trofie Bio?",
        "What is the price of PAS-VER-BIO-500?",
        "How often are the forklifts inspected?",
        "How long do deliveries to Malta take?",
        "What is the shelf life?",
        "What is the maximum ash content of semolina?",
        "How often is the metal detector replaced?",
        "What was the OTIF target in 2019?",
        "",
    ],
)
def test_declines_what_no_passage_answers(library, question):
    assert library.find(question) is None


def test_a_question_in_two_parts_gets_both_answers_or_none(library):
    text = library.find("How often is a mock recall held and how long may it take?").text
    assert "every 4 months" in text
    assert "3 hours" in text
    assert library.find("How often is a mock recall held and what does it cost?") is None


def test_one_product_s_sheet_does_not_answer_for_the_others():
    sheets = {
        "Trofie": "SKU: PAS-TRO-500\n\nKeep it in a dry place.\n\nThe box is wrapped in cellophane.",
        "Lumache": "SKU: PAS-LUM-500\n\nKeep it in a dry place.",
        "Mafaldine": "SKU: PAS-MAF-500\n\nKeep it in a dry place.",
    }
    library = Library({"key": name, "name": name, "file": f"{name}.md", "text": text} for name, text in sheets.items())
    assert "cellophane" in library.find("What is the box of trofie wrapped in?").text
    assert library.find("What is the box wrapped in?") is None
    assert "dry place" in library.find("Must it be kept in a dry place?").text


HANDBOOK = """\
# Workshop handbook

## 1. Overview

The following inspections are made of every repaired bicycle:

| Item | Aim |
| --- | --- |
| Brakes | They stop the wheel |
| Lights | They can be seen at night |

## 2. Handing over

A hire bicycle must pass the trials listed in Section 3. The team then parks the hire bicycle in the yard.

## 3. Annex

- A ride around the block
- A look at the chain
- A pull on the saddle

## 4. Records

Inspection records of spare parts are kept, so that a repaired bicycle can be traced.
"""


@pytest.fixture(scope="module")
def handbook():
    return Library([{"key": "handbook", "name": "Workshop handbook", "file": "handbook.md", "text": HANDBOOK}])


def test_a_table_is_found_by_the_sentence_that_leads_into_it(handbook):
    text = handbook.find("Which inspections are made of a repaired bicycle?").text
    assert "Brakes" in text
    assert "Lights" in text


def test_a_pointer_to_a_section_s_list_gives_the_list(handbook):
    assert "ride around the block" in handbook.find("Which trials must a hire bicycle pass?").text


def test_who_does_one_thing_is_not_taken_for_who_does_another(handbook):
    assert "team" in handbook.find("Who parks the hire bicycle?").text
    assert handbook.find("Who inspects the hire bicycle?") is None


def test_a_clear_match_has_high_confidence(library):
    assert library.find("What is the OTIF target?").confidence >= 0.85


def test_without_the_model_it_says_so_once_and_finds_only_exact_figures(library, monkeypatch, caplog):
    def unreachable(*_, **__):
        raise OSError("no route to the hub")

    monkeypatch.setattr("wiki.reranker.hf_hub_download", unreachable)
    monkeypatch.setattr(search, "_start_model", cache(search._start_model.__wrapped__))
    assert "96%" in library.find("OTIF target?").text
    assert library.find("What evidence must a customer send us for a return?") is None
    (message,) = caplog.messages
    assert "no route to the hub" in message


def test_a_near_miss_is_no_silence(library):
    assert library.is_silent_on("What is our policy on office dogs?")
    assert not library.is_silent_on("What is the OTIF target?")


def test_how_many_things_are_wanted_is_not_searched_for(library):
    question = "must a customer send us for a return?"
    assert "lot number" in library.find(f"Which two things {question}").text


def test_within_limits_the_documents(library):
    assert "18" in library.find("shelf life", within=["DOC-104"]).text
    assert library.find("OTIF target?", within=["DOC-104"]) is None


WASHING = """\
# Tank washing

## 1. Verification

Each washing is verified by two checks:

- Visual inspection of the walls
- A swab of the outlet

## 2. Responsibilities

The operator ensures that the tank is not refilled until washing and verification are complete.
"""


def test_how_we_do_something_is_in_the_section_headed_so():
    library = Library([{"key": "washing", "name": "Tank washing", "file": "washing.md", "text": WASHING}])
    passage = library.find("How do we verify a tank is washed before it is refilled?")
    assert passage.section.startswith("1. Verification")
    assert "swab" in passage.text


PAINT = """\
# Paint shop

## 1. Purpose

This note covers paint storage, mixing and spraying.

## 2. Storage tanks

The tanks are emptied every quarter without stopping the supply of paint.

## 3. Records

Delivery records are kept so that every can of paint is traceable. Each can of paint weighs 5 kg.

Each colour is approved by the standards of the quality management system.

## 4. Brushes

Brushes are stored upright in a dry cupboard.
"""


@pytest.fixture(scope="module")
def paint():
    return Library([{"key": "paint", "name": "Paint shop", "file": "paint.md", "text": PAINT}])


def test_a_deed_done_to_something_else_is_no_answer(paint):
    assert "upright" in paint.find("How do we store brushes?").text
    assert paint.find("How do we store paint?") is None
    assert not paint.is_silent_on("How do we store paint?")


def test_a_weight_is_no_dimension(paint):
    assert "5 kg" in paint.find("What does a can of paint weigh?").text
    assert paint.find("What are the dimensions of a can of paint?") is None


def test_a_management_system_is_no_person(paint):
    assert paint.find("Who approves each colour?") is None


OVENS = """\
# Oven care

## 1. Checks

A probe check is made on each oven after it is serviced. The probe check uses a calibrated thermometer.
An unsatisfactory result requires the service to be repeated.

## 2. Service

The contractor visits each oven monthly.

## 3. Energy

The target for gas use in 2025 is 900 units.
"""


@pytest.fixture(scope="module")
def ovens():
    return Library([{"key": "ovens", "name": "Oven care", "file": "ovens.md", "text": OVENS}])


def test_what_if_is_answered_only_by_what_follows_the_mishap(ovens):
    assert "repeated" in ovens.find("What if the probe check fails?").text
    assert ovens.find("What happens if the contractor misses a visit?") is None


def test_why_needs_a_reason(ovens):
    assert ovens.find("Why does the contractor visit each oven monthly?") is None


def test_a_target_is_not_what_happened(ovens):
    assert "900" in ovens.find("What is the target for gas use in 2025?").text
    assert ovens.find("How much gas did we use in 2025?") is None


def test_an_empty_library_finds_nothing():
    assert Library([]).find("OTIF target?") is None


WORDS = ["how", "often", "who", "recall", "lot", "price", "PAS-TRO-500", "steps", "?", "14", "not", "delivery"]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), max_size=6))
def test_a_passage_is_one_short_paragraph(library, words):
    if passage := library.find(" ".join(words)):
        assert "\n" not in passage.text
        assert len(passage.text) <= MAX_PASSAGE
        assert 0 < passage.confidence <= 1
