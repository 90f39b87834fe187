"""A made-up Al Dente: seeded rows, served over HTTP with the real API's protocol, and a folder of documents."""

from datetime import date
from pathlib import Path

DOCUMENTS = Path(__file__).with_name("documents")
QUESTION = "Which customer has the largest overdue balance?"

# The expected values hold for the rows of this day, at seed 1 and scale 1.
QUESTIONS = Path(__file__).with_name("questions.jsonl")
QUESTIONS_DAY = date(2026, 9, 15)
