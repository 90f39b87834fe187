"""A later clause that only names a value: `which products are on O-1, and how many boxes?`

Read by itself, it would be about the products alone, and give their stock.
"""

from dataclasses import replace

from agent.planner import senses as role
from agent.planner.items import Setting
from agent.planner.senses import Sense, Span
from agent.planner.stretch import Stretch
from cypher.plan import Listing, Query, Selection
from cypher.walk import parts

ASKING = ("count", "amount", "which", "be", "the", "each")


def value_on_the_way(words: Stretch, earlier: tuple[Query, ...], setting: Setting) -> Span | None:
    """The word for the value, in only the senses of the things that the earlier rows were found through."""
    match earlier, [word for word in words.words if not word.has(*ASKING) or word.has(role.ATTRIBUTE, role.UNIT)]:
        case [Listing(Selection(label, _, None) as rows, "show", (), ())], said if not said[1:]:
            passed = {each for _, each in parts(rows) if each}
        case _:
            return None
    if said:
        value, senses = said[0], [each for each in said[0].senses if each.role in (role.ATTRIBUTE, role.UNIT)]
    elif words.only("amount") and not setting.company.terms.habits[label].date:
        value, senses = words.only("amount")[0], _sizes(passed, setting)
    else:
        return None
    kept = tuple(sense for sense in senses if sense.label in passed)
    is_of_another = any(sense.label != label for sense in kept)
    is_plainly_ours = any(sense.label == label for sense in kept) and not _is_a_quantity(value, setting)
    return replace(value, senses=kept) if is_of_another and not is_plainly_ours else None


def _sizes(labels: set[str], setting: Setting) -> list[Sense]:
    """What `how much` asks of the records, unless it is their lines that were passed."""
    if any(setting.company.schema.labels[label].link for label in labels):
        return []
    habits = {label: setting.company.terms.habits[label] for label in sorted(labels)}
    return [
        Sense(role.ATTRIBUTE, label, value=each.measure) for label, each in habits.items() if each.date and each.measure
    ]


def _is_a_quantity(value: Span, setting: Setting) -> bool:
    return value.has(role.UNIT) or value.text.lower() in setting.usage.quantities
