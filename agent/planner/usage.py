"""Words whose meaning depends on what is around them, from `languages/CODE/usage.yaml`."""

from functools import cache
from typing import Literal

from pydantic import Field

from agent.language import FOLDER
from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared


class Usage(Declared):
    conjunctions: Phrases = Field((), description="Words that open a clause whose pronouns stand for an earlier noun.")
    reflexive_links: Phrases = Field((), description="Words after which `them` is whatever has the thing.")
    personal_relatives: Phrases = Field((), description="Relative pronouns that stand for a party, never a record.")
    having_links: Phrases = Field((), description="Words for `have` that are prepositions, and start no predicate.")
    partitives: Phrases = Field((), description="Question words that, with no noun, pick from what came before.")
    question_words: Phrases = Field((), description="Words that open a question, whatever phrase they are part of.")
    saying: Phrases = Field((), description="Words that make a quotation something to look for in a text.")
    relational: Phrases = Field((), description="Words that mean nothing unless something says by or to what.")
    closing_fillers: Phrases = Field((), description="Fillers that mean something if a period or a state follows.")
    before_singulars: Phrases = Field((), description="Fillers that make a state of a singular noun that follows.")
    before_plurals: Phrases = Field((), description="Fillers that leave out some of a plural noun that follows.")
    particles: Phrases = Field((), description="Fillers that are states if nothing else follows a form of `be`.")
    before_years: Phrases = Field((), description="Words after which a number that could be a year is one.")
    preceding: Phrases = Field((), description="Words that, in a follow-up, count back from the period last named.")
    distinct: Phrases = Field((), description="Words that add nothing between a number and what it counts.")
    quantities: Phrases = Field((), description="Words for a quantity that do not say which.")
    past: Phrases = Field((), description="Words that make a state something that has happened, and may be over.")
    correlative: str = Field("", description="The word that, said twice, means `both` and then `and`.")
    among: Phrases = Field((), description="Fillers that, after a word for a share, bring in its whole.")
    part_or_whole: Phrases = Field((), description="Those that may bring in either its part or its whole.")
    frequencies: Phrases = Field((), description="Last words of a superlative that counts the times.")
    none_of_them: Phrases = Field((), description="Words for `not` that stand for things already spoken of.")
    directions: Phrases = Field((), description="Fillers that speak of growth when said of a figure.")
    counting: Phrases = Field((), description="Comparatives of a number of things, and not of their size.")
    best: Phrases = Field((), description="Words for `largest` that praise, and so do not fit a wait.")
    worst: Phrases = Field((), description="Words for `largest` that blame, and so fit only a trouble.")
    negating_prefixes: Phrases = Field((), description="Beginnings that turn a word into its opposite.")
    denying_prefix: str = Field("", description="The one that means `not` before a participle.")
    sensitive: Phrases = Field((), description="Words for `harm` that may also be what a rule is about.")
    rulebooks: Phrases = Field((), description="Nouns for a document that sets rules.")
    before_topics: Phrases = Field((), description="Words that say what such a document is about.")
    holding: str = Field("", description="The word for how much there is of something that is kept.")
    remaining: Phrases = Field((), description="Light verbs that ask how much of it there still is.")
    recording: Phrases = Field((), description="Light verbs that say only that a thing exists, and need no other.")
    states: Phrases = Field((), description="Last words of the name of a property that says how a thing stands.")
    speaker: Phrases = Field((), description="Words for whoever asks, who may have given their name.")
    after_particles: Phrases = Field((), description="Words before which a particle is a state too.")
    idle_nouns: Phrases = Field((), description="Fillers that are what is asked for if they follow `what`.")
    demonyms: dict[str, Phrases] = Field({}, description="For a country's name, the words that stand for it.")
    countries: dict[str, Phrases] = Field({}, description="For a country's short name, its other names.")
    arithmetic: dict[Literal["+", "-", "*"], Phrases] = Field({}, description="The words for each sign.")
    leaving_out: Phrases = Field((), description="Fillers that leave out what they follow, at the end of a phrase.")
    either_way: Phrases = Field((), description="Fillers that take in both cases, unless a yes or no is asked for.")
    just_one: Phrases = Field((), description="Fillers that count, between `a` and a noun.")
    taking_in: Phrases = Field((), description="Fillers that take in what they follow, at the end of a phrase.")
    column_values: Phrases = Field((), description="Words that add nothing after the name of a column.")
    tallies: Phrases = Field((), description="Words for `count` that may follow the noun that they count.")
    than_all: Phrases = Field((), description="Words for `than` that set a thing against all others.")
    also_passive: Phrases = Field((), description="Phrases for `sort` that may instead say who did something.")
    beyond: Phrases = Field((), description="Words for `more than` which say of a date that it has gone by.")
    sizes: Phrases = Field((), description="Words for a size that add nothing just after the name of one.")
    cuts: Phrases = Field((), description="Words that, before a number, keep so many in the order that they have.")
    stand_ins: Phrases = Field((), description="Words that stand for a noun which was said before.")
    back_then: Phrases = Field((), description="Fillers that, at the very end, stand for the period last named.")
    in_money: Phrases = Field((), description="Phrases for the company's currency, whichever it is.")
    summing_verbs: Phrases = Field((), description="Words for `sum` that are said of the things added up.")
    occasions: Phrases = Field((), description="Words for `latest` or `earliest` that may follow their verb.")
    on_average: Phrases = Field((), description="Words for `avg` that say how, and so open no noun phrase.")
    before_common_words: Phrases = Field((), description="Words after which an ordinary word in lower case is no name.")
    before_agents: Phrases = Field((), description="Words between a participle and whoever did it.")
    counterparts: Phrases = Field((), description="Words whose object is the other party, never the person in charge.")
    infinitives: Phrases = Field((), description="Words that open an infinitive.")
    past_tenses: dict[str, str] = Field({}, description="For a participle with a stem of its own, the past tense.")
    sequels: Phrases = Field((), description="Fillers that put one deed after another.")
    universals: Phrases = Field((), description="Words for `each` or `all` that may ask that no kind be missing.")
    unrealised: Phrases = Field((), description="Words after which a deed or a state is not one on record.")
    needs: Phrases = Field(
        (), description="Words after which a verb with one of the `undone_endings` is still to be done."
    )
    undone_endings: Phrases = Field((), description="Endings of a verb after one of the `needs`.")
    awaiting: Phrases = Field((), description="Light verbs whose object is not there yet.")
    recent: Phrases = Field((), description="Words before a noun that add nothing to a period.")
    providing: Phrases = Field((), description="Verbs whose subject hands something over to another party.")
    movements: Phrases = Field((), description="Fillers that, after a light verb at the end, say what it means.")
    acquiring: Phrases = Field((), description="Verbs whose subject takes what is handed over.")
    timeliness: Phrases = Field((), description="Adjectives that, after a deed, say when it was done.")
    manners: Phrases = Field((), description="Fillers that judge the verb before them.")
    repeating: Phrases = Field((), description="Fillers that ask, in a yes/no question, whether a deed was repeated.")
    sorting_by_date: Phrases = Field((), description="Words for a direction that sort by date.")
    sorting_by_size: Phrases = Field((), description="Those that sort by a number.")
    former_habits: Phrases = Field((), description="Two words before a verb for what is no longer done.")
    making: Phrases = Field((), description="Verbs before which those say what something is for instead.")
    persisting: Phrases = Field((), description="Fillers which say that a deed has not stopped.")
    undergoing: Phrases = Field((), description="Words before a participle for what is not finished.")
    ongoing_endings: Phrases = Field((), description="Endings of a verb for what is going on.")
    now: Phrases = Field((), description="Fillers which say that it goes on at this moment.")
    in_progress: str = Field("", description="The company's adjective for things that are being worked on.")
    unfinished: str = Field("", description="Its adjective for things that are neither finished nor given up.")
    discharging: Phrases = Field(
        (), description="Words for a state that a party has reached only if all its things have."
    )


@cache
def load_usage(code: str) -> Usage:
    return Declaration.read(FOLDER / code / "usage.yaml").parse(Usage)
