"""Holding a plan's groups against those that its question asks for."""

from agent.model.check.outline import Reading, rank_of, reading
from agent.model.check.phrases import SPLITTING, asks_for_kinds, head_of
from agent.model.check.tally import Tally
from agent.model.question import Word
from agent.planner import senses as role
from cypher.plan import Bucket, Grouping, Listing, Value


def check_groups(tally: Tally) -> None:
    question, query, rank = tally.question, tally.query, rank_of(tally.query)
    keys = {*(query.keys if isinstance(query, Grouping) else ()), *([rank.within] if rank and rank.within else [])}
    wanted: set[Value] = set()
    for word in question.having(*SPLITTING, role.BUCKET):
        following = question.after(word)
        phrase = [word] if word.has(role.BUCKET) else question.phrase(following)[-1:] or following[:1]
        if len(following) > 2 and following[0] in phrase and following[1].has("and"):
            phrase.append(following[2])
        found = {key for key in keys if any(_is_key(key, each, tally) for each in phrase)}
        is_ranked_across = rank and rank.count and rank.within not in found and word.has("each")
        if found and not is_ranked_across:
            wanted |= found
            tally.placed.update([word, *(each for each in phrase if each.has(role.BUCKET))])
        elif not word.has(role.BUCKET) and _splits_nothing(word, phrase, tally):
            tally.placed.add(word)
    if rank and rank.within and rank.within not in wanted:
        tally.problems.append("The question asks for one ranking, so leave out rank_within.")
    head = head_of(0, tally)
    if isinstance(query, Grouping) and head and (rank or query.having or asks_for_kinds(head, tally)):
        wanted |= {key for key in keys if _is_key(key, head, tally)}
    if keys - wanted:
        tally.problems.append("The question does not ask for these groups.")


def _is_key(key: Value, word: Word, tally: Tally) -> bool:
    read = reading(key, tally.outline.root)
    if isinstance(key, Bucket):
        return word.means(key.period) and read in tally.dates(tally.question.telling)
    named = {Reading(sense.label or "") for sense in tally.senses([word]) if sense.role == role.NOUN}
    return read in named | tally.values([word])


def _splits_nothing(word: Word, phrase: list[Word], tally: Tally) -> bool:
    """`Ranked by value`, `made by X` and `every order` call for no groups."""
    rank, query = rank_of(tally.query), tally.query
    roots = any(sense.role == role.NOUN and sense.label == tally.outline.root for sense in tally.senses(phrase))
    if word.has("each"):
        is_listed = isinstance(query, Listing) and (query.intent == "show" or word.has("regardless"))
        return roots and is_listed and not (rank and rank.count)
    if not word.has("by"):
        return False
    numbers = [read for read in tally.values(phrase) if tally.is_number(read)]
    return bool(numbers) or any(each.has("count", "sum", "avg") or each.slots for each in phrase)
