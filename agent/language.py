"""What the planner knows of a language, from `languages/CODE/grammar.yaml`. None of it is about any company."""

from functools import cache
from pathlib import Path

from pydantic import Field

from companies.vocabulary import Entries, Phrases
from graphdb.declarations import Declaration, Declared

FOLDER = Path(__file__).with_name("languages")
# The first is the default.
CODES = ("en", "it")


class Grammar(Declared):
    stemmer: str = Field(description="The name of a Snowball stemmer.")
    inflections: tuple[str, ...] = Field(description="Endings that any listed word may take.")
    conjugations: tuple[str, ...] = Field(description="Endings that a verb may take.")
    plurals: tuple[str, ...] = Field(description="Endings of a plural.")
    participles: tuple[str, ...] = Field(description="Endings of a past participle.")
    gerunds: tuple[str, ...] = Field((), description="Endings of a verb that may open a remark: `planning a trip`.")
    adverb_endings: tuple[str, ...] = Field((), description="Endings of a word that cannot modify a noun.")
    asks_by_inversion: bool = Field(description="Whether a yes-or-no question starts with its verb.")
    modifiers_follow: bool = Field(description="Whether adjectives come after their noun.")
    rewrites: dict[str, str] = Field(description="Contractions and shorthand, with what each stands for.")
    abbreviations: Phrases = Field((), description="Words whose full stop ends no sentence.")
    counting_abbreviations: Phrases = Field((), description="The same, but only before a number or `of`.")
    operators: Entries = Field(description="By role, the phrases that count, compare, rank, negate and so on.")
    varieties: Entries = Field(description="Phrases for `both`, `as_well_as`, `median` and `ratio`.")
    ordinals: dict[str, int] = Field(description="Places in a ranking, after the first.")
    fractions: dict[str, float] = Field(description="Words for a part or a multiple of a value.")
    repetitions: dict[str, int] = Field({}, description="Single words for so many times.")
    day_counts: dict[str, int] = Field({}, description="Phrases for so many days.")
    giving: Phrases = Field(description="Words that say, in a supposed case, that what follows is there.")
    rates: Phrases = Field((), description="Words for `each` that may also divide one figure by another.")
    before_verbs: Phrases = Field(description="Words after which a verb is likelier than a noun.")
    singulars: Phrases = Field(description="Words that show that one thing is meant.")
    durations: Phrases = Field(description="Superlatives that rank by a length of time.")
    conditionals: Phrases = Field(description="Words that open a supposition.")
    regularly: Phrases = Field(description="Phrases that ask for a figure for each period.")
    loose_subjects: Phrases = Field((), description="Words that open a statement if a verb or unknown word follows.")
    possessives: Phrases = Field(description="Pronouns that may stand for a noun of their own clause.")
    modals: Phrases = Field(description="Verbs that open a yes-or-no question.")
    possibility: Phrases = Field((), description="Verbs that a question parts from the rest of their phrase.")
    subjects: Phrases = Field(description="Words that open a statement.")
    turns: Phrases = Field((), description="Words that turn from a remark to the question.")
    irregular_plurals: Phrases = Field((), description="Nouns that are plural without the usual ending.")
    consequences: Phrases = Field((), description="Words that lead from a statement to the question that it raises.")
    false_verbs: Phrases = Field((), description="Words that mean `have`, but are no verbs.")
    loose_restrictions: Phrases = Field((), description="Words for `only` that restrict nothing in a statement.")
    subordinators: Phrases = Field((), description="Question words that only join clauses in a yes-or-no question.")
    prepositions: Phrases = Field(description="Words that open a phrase that narrows the question.")
    before_purposes: Phrases = Field(description="Words that open a phrase that says why the question is asked.")
    purposes: Phrases = Field(description="What a question may be asked for, such as an audit.")
    key_words: Phrases = Field((), description="Words that say that a key follows, as `ID` does.")
    key_links: Phrases = Field((), description="Words that may stand around those, between a noun and its key.")
    company_suffixes: Phrases = Field((), description="Words that may follow the company's own name.")
    name_words: Phrases = Field((), description="Words for the name of anything.")
    occurring: Phrases = Field((), description="Words that may stand between a word and the text that it is in.")
    currencies: Entries = Field({}, description="By its code, the words for a currency.")
    fillers: Phrases = Field(description="Phrases that never change a result.")
    idle_modifiers: Phrases = Field((), description="The only fillers that may stand before a noun.")
    light_verbs: Phrases = Field(description="Verbs that only join things, matched in any form.")
    numbers: dict[str, float] = Field(description="Numbers in words.")
    multipliers: dict[str, float] = Field(description="Words that scale the number before them.")
    multiples: dict[str, tuple[str, float]] = Field(description="Units, each as so many of another.")
    units: Entries = Field(description="Words for the units that every company has.")
    time: Entries = Field(description="By kind, the parts of dates and periods, other than month names.")
    period_letters: dict[str, str] = Field(description="The part of a year that a letter stands for, as in Q1.")
    changes: Entries = Field(description="By part, the words of a question about what has changed.")
    not_names: Phrases = Field(description="Capitalised words that are nobody's name.")


@cache
def load_grammar(code: str) -> Grammar:
    return Declaration.read(FOLDER / code / "grammar.yaml").parse(Grammar)
