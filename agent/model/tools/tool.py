"""What a tool is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from agent.asker import Asker
from agent.model.check.leftovers import unglossed
from agent.model.form import Arguments, Gloss
from agent.model.question import Question, Word
from agent.planner.outcomes import Outcome
from agent.planner.planner import Planner
from cypher.bounded import BoundedReader

Taken = TypeVar("Taken", bound=Arguments)
MOST_PROBLEMS = 4


@dataclass(frozen=True)
class Context:
    question: Question
    planner: Planner
    reader: BoundedReader


class Proposal(NamedTuple):
    """A checked way to answer. `glosses` are what the model took unknown words for, which the answer says."""

    outcome: Outcome
    glosses: Sequence[Gloss] = ()


@dataclass(frozen=True)
class Tool(Generic[Taken]):
    """`use` gives text for the model to read, or a proposal. It raises ValueError for what the model should mend."""

    name: str
    description: str
    arguments: type[Taken]
    use: Callable[[Taken, Context], str | Proposal]
    answers: bool = True
    """Whether it gives proposals, and so is of use in a single call."""
    last_resort: bool = False
    """It needs the right to query, and is refused until another tool has been."""

    def is_open_to(self, asker: Asker) -> bool:
        return asker.may_query or not self.last_resort

    @property
    def parameters(self) -> dict[str, Any]:
        schema = self.arguments.model_json_schema()
        return dict(_inlined(schema, schema.get("$defs", {})))


def _inlined(part: Any, definitions: dict[str, Any]) -> Any:
    """With no references, which not every provider follows, and no titles or defaults, which only cost tokens."""
    if isinstance(part, list):
        return [_inlined(item, definitions) for item in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return _inlined(definitions[part["$ref"].rpartition("/")[2]], definitions)
    kept = {name: _inlined(it, definitions) for name, it in part.items() if name not in ("$defs", "title", "default")}
    if "properties" in part:  # an argument may itself be called `title`
        kept["properties"] = {name: _inlined(it, definitions) for name, it in part["properties"].items()}
    return kept


def require_none(problems: Iterable[str]) -> None:
    if found := list(dict.fromkeys(problems))[:MOST_PROBLEMS]:
        raise ValueError(" ".join(found))


def glossed(glosses: Sequence[Gloss], shown: Sequence[str], placed: set[Word], question: Question) -> list[Gloss]:
    """The glosses of the question's unknown words, as it spells them. Raises ValueError if one has none."""
    words = [word for word in question.words if word.is_unknown and word not in placed]
    require_none(f"The plan does not account for “{each.text}”." for each in unglossed(words, glosses, shown, question))
    meanings = {gloss.word.lower(): gloss.means for gloss in glosses}
    return [Gloss(word=word.text, means=meanings[word.text.lower()]) for word in words]
