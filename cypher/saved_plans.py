"""Templates that hold a plan in place of Cypher. The agent, which knows the form of a plan, checks that part."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from graphdb.declarations import Declaration, Declared


class PlanFile(Declared):
    questions: tuple[str, ...] = Field(min_length=1)
    plan: dict[str, Any]


@dataclass(frozen=True)
class SavedPlan:
    declaration: Declaration
    questions: tuple[str, ...]
    plan: dict[str, Any]

    @classmethod
    def of(cls, declaration: Declaration) -> "SavedPlan":
        parsed = declaration.parse(PlanFile)
        return cls(declaration, parsed.questions, parsed.plan)


def load_saved_plans(folder: Path) -> tuple[SavedPlan, ...]:
    return tuple(SavedPlan.of(Declaration.read(file)) for file in sorted(folder.glob("*.yaml")))
