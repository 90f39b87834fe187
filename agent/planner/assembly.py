"""The outcome of a question, from the readings of each of its clauses, the best first."""

from collections.abc import Sequence

from agent.planner import senses as role
from agent.planner.clause import Reading
from agent.planner.merging import merged, says_no_more
from agent.planner.outcomes import Decline, Plan
from cypher.plan import Query
from graphdb.schema import Schema

MOST_RIVALS = 2


def plan_of(clauses: Sequence[Sequence[Reading]]) -> Plan:
    def queries(readings: Sequence[Reading]) -> tuple[Query, ...]:
        return merged([query for reading in readings for query in reading.queries])

    best = [readings[0] for readings in clauses]
    rivals = [
        queries([*best[:place], rival, *best[place + 1 :]])
        for place, readings in enumerate(clauses)
        for rival in readings[1:]
    ]
    rivals = [rival for rival in rivals if not says_no_more(rival, queries(best))]
    premises = tuple(dict.fromkeys(premise for reading in best for premise in reading.premises))
    tenuous, involved = any(each.tenuous for each in best), any(each.involved for each in best)
    return Plan(queries(best), premises, tuple(rivals[:MOST_RIVALS]), involved, tenuous)


def doubt_about(clauses: Sequence[Sequence[Reading]], schema: Schema) -> Decline | None:
    labels = schema.labels
    for best, *_ in clauses:
        for name in best.names:
            if name.argument.several and (labels[name.label].names == "proper" or name.role == role.ADJECTIVE):
                return Decline("several", (name.text,), name.label, name.argument.entities)
        if best.vague:
            return Decline("vague", (best.vague.text,), best.vague.label)
    return None
