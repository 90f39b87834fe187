"""A made-up Al Dente: seeded rows, served over HTTP with the real API's protocol, and a folder of documents."""

from pathlib import Path

DOCUMENTS = Path(__file__).with_name("documents")
QUESTION = "Which customer has the largest overdue balance?"
