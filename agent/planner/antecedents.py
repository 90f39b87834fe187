"""Which of the things already spoken of a clause may point at."""

from agent.planner import senses as role
from agent.planner.afterthoughts import hangs_on_the_last
from agent.planner.discourse import Referent
from agent.planner.items import FIGURES, Setting
from agent.planner.leaning import Cue
from agent.planner.pronouns import loose_pronoun
from agent.planner.search import Parse
from agent.planner.senses import Span
from agent.planner.stretch import Stretch


def meant_by_the_first_clause(
    referents: list[Referent], cue: Cue, words: Stretch, spans: list[Span], alone: Parse, setting: Setting
) -> list[Referent]:
    """What the first clause may point at, of all that earlier questions spoke of."""
    vague = alone.readings[0].vague if alone.readings else None
    if cue is Cue.PRONOUN:
        is_for_whom = words.words[0].has("who") and words.maybe("it")
        return referents if words.has_content or is_for_whom else referents[:1]
    if cue is Cue.FRAGMENT or words.only(role.NAME) or spans[-1].borrowed:
        return []
    if cue is Cue.RANKING:
        return [each for each in referents[:1] if _is_what_is_ranked(each, words, alone, setting)]
    if cue is Cue.NO_NOUN:
        return [each for each in referents[:1] if not each.is_one_record]
    if vague and vague.text.lower() in setting.usage.relational:
        return [each for each in referents[:1] if each.selection.label != vague.label]
    if words.plurals:
        return [each for each in referents if each.named and cue is Cue.OPENING]
    return referents if words.has_content else referents[:1]


def _is_what_is_ranked(rows: Referent, words: Stretch, alone: Parse, setting: Setting) -> bool:
    """After `the binders in Lucca`, `who is the quickest?` is one of them, but `who owes the most?` is not."""
    rank = rows.selection.rank
    if rows.is_one_record or not (rows.selection.where or rank) or (rank and rank.count == 1):
        return False
    says_one = any(word.text.lower().rpartition(" ")[2] in setting.usage.stand_ins for word in words)
    labels = {getattr(query, "selection", rows.selection).label for each in alone.readings for query in each.queries}
    return says_one or labels <= {rows.selection.label}


def meant_by_a_later_clause(referents: list[Referent], words: Stretch, setting: Setting) -> list[Referent]:
    """It goes on from those before it, unless it names something of its own."""
    points = loose_pronoun(words, setting)
    if not referents or (not points and words.only(role.NAME)):
        return []
    if not words.has_content:
        habits = setting.company.terms.habits
        records = [each for each in referents[:2] if each.is_one_record and habits[each.selection.label].date]
        is_dated = habits[referents[0].selection.label].date
        return referents[:1] if is_dated or not records else records  # "and when?" is about the last record
    totals, rows = {sense.label for sense in words.senses(role.ATTRIBUTE) if sense.function}, referents[0]
    is_other_record = rows.counted and setting.company.terms.habits[rows.selection.label].date
    is_whole = totals and (words.only(role.PERIOD) or (is_other_record and rows.selection.label not in totals))
    if points or not (words.plurals or is_whole):
        return referents
    if hangs_on_the_last(words, setting):
        return referents[:1]
    # "How many orders has X placed, and how many complaints?" shares X, not the orders.
    bare = not words.maybe(*FIGURES, role.ADJECTIVE, role.PERIOD, role.NUMBER, role.VERB, "not", "all")
    is_the_same = any(noun.label == rows.selection.label for noun in words.senses(role.NOUN))
    listed = (bare and is_the_same) or (not rows.counted and (words.only("the") or bare))
    return referents[:1] if listed else [each for each in referents if each.named]
