"""How a question was taken: its plan in plain words."""

from collections.abc import Iterable

from agent.wording.describer import Describer
from agent.wording.markdown import sentences
from cypher.plan import Aggregate, Contrast, Grouping, Listing, Named, Query, TemplateCall


def reading_of(queries: Iterable[Query], describer: Describer) -> str:
    return sentences(_query(query, describer) for query in queries)


def _query(query: Query, describer: Describer) -> str:
    say = describer.words.say
    match query:
        case Listing():
            return _listing(query, describer)
        case Grouping():
            return _grouping(query, describer)
        case Contrast(relation, first, second):
            sides = [describer.selection(side.selection) for side in (first, second)]
            measure = describer.value(first.measures[0], first.selection.label)
            return say(f"read_{relation}" if relation in ("share", "ratio") else "read_compare", *sides, measure)
        case TemplateCall(template, subject, arguments):
            text = say("read_template", describer.selection(subject), template.replace("_", " "))
            given = [f"{name.replace('_', ' ')}: {describer.words.plain(value)}" for name, value in arguments]
            return f"{text} ({'; '.join(given)})" if given else text


def _listing(listing: Listing, describer: Describer) -> str:
    words, selection = describer.words, listing.selection
    things = describer.selection(selection)
    asked = listing.measures if listing.intent == "figures" else listing.columns
    if listing.verdict:
        return words.say("read_check", things, describer.all_of(listing.verdict, selection.label))
    if listing.intent == "any":
        return words.say("read_any", things)
    if asked == (Aggregate("count"),):
        return words.say("read_count", things)
    if asked:
        return words.say("read_show", things, words.listed([describer.value(each, selection.label) for each in asked]))
    if selection.rank and selection.rank.count:
        return words.say("read_find", things)
    is_lookup = any(isinstance(condition, Named) and len(condition.keys) == 1 for condition in selection.where)
    return words.say("read_describe" if is_lookup else "read_list", things)


def _grouping(grouping: Grouping, describer: Describer) -> str:
    words, label = describer.words, grouping.selection.label
    measures = words.listed([describer.value(measure, label) for measure in grouping.measures])
    keys = words.listed([describer.value(key, label) for key in grouping.keys])
    text = words.say("read_group", describer.selection(grouping.selection), measures, keys)
    if grouping.having:
        text = words.say("read_having", text, describer.all_of(grouping.having, label))
    if not (rank := grouping.rank):
        return text
    if rank.count is None:
        return describer.ranked(text, rank, label)
    ranked = words.listed([describer.value(key, label) for key in grouping.keys if key != rank.within])
    kept = ranked if rank.count == 1 or rank.last_only else words.say("groups")
    return words.say("read_leaders", text, describer.ranked(kept, rank, label))
