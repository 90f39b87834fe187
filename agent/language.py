"""What the planner knows of a language, from `languages/CODE/grammar.yaml`. None of it is about any company."""

from functools import cache
from pathlib import Path

from companies.vocabulary import Entries, Phrases
from graphdb.declarations import Declaration, Declared

FOLDER = Path(__file__).with_name("languages")
# The first is the default.
CODES = ("en", "it")


class Grammar(Declared):
    stemmer: str
    inflections: tuple[str, ...]
    conjugations: tuple[str, ...]
    plurals: tuple[str, ...]
    participles: tuple[str, ...]
    asks_by_inversion: bool
    modifiers_follow: bool
    rewrites: dict[str, str]
    operators: Entries
    before_verbs: Phrases
    singulars: Phrases
    durations: Phrases
    conditionals: Phrases
    regularly: Phrases
    idle_modifiers: Phrases = ()
    loose_subjects: Phrases = ()
    possessives: Phrases
    modals: Phrases
    subjects: Phrases
    prepositions: Phrases
    before_purposes: Phrases
    purposes: Phrases
    fillers: Phrases
    light_verbs: Phrases
    numbers: dict[str, float]
    multipliers: dict[str, float]
    multiples: dict[str, tuple[str, float]]
    units: Entries
    time: Entries
    not_names: Phrases


@cache
def load_grammar(code: str) -> Grammar:
    return Declaration.read(FOLDER / code / "grammar.yaml").parse(Grammar)
