"""How people word a supposition, and what answers it, from `scenarios.yaml`."""

import re
from pathlib import Path
from typing import Self

from pydantic import Field, model_validator

from companies.reports import Report
from companies.terms import Terms
from companies.vocabulary import Phrases
from graphdb.declarations import Declaration, Declared
from graphdb.schema import Name


class Wording(Declared):
    """Patterns are matched as whole words, against the question in lower case with no accents or contractions."""

    says: tuple[str, ...] = Field(min_length=1, description="Patterns that must all be found.")
    unless: str | None = Field(None, description="A pattern that leaves the question to the ordinary planner.")
    surely: str | None = Field(None, description="A pattern that, like `if`, shows that it is no plain question.")
    beside: Phrases = Field((), description="All else that may be said, beside the subject and the figures.")
    outcome: str = Field("", description="For a portion: the lead, with {percent} and {amount}.")
    assumes: str = Field("", description="For a portion: what it takes for granted.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        try:
            for text in (*self.says, self.unless or "", self.surely or ""):
                re.compile(text)
            self.outcome.format(percent="", amount="")
        except (re.error, LookupError) as error:
            raise ValueError(f"cannot read a pattern or the outcome: {error}") from error
        return self


class Scenario(Declared):
    """It runs a report or, with none, takes a portion of a sum."""

    report: Name | None = None
    single: bool = Field(False, description="Whether the report's subject must be one thing.")
    portion_of: str | None = Field(None, description="A label or a term; by default, whatever is summed.")
    words: dict[str, Wording] = Field(description="By language.")


class ScenariosFile(Declared):
    scenarios: dict[Name, Scenario] = Field({})


def load_scenarios(file: Path, terms: Terms, reports: dict[str, Report]) -> dict[str, Scenario]:
    if not file.exists():
        return {}
    declaration = Declaration.read(file)
    scenarios = declaration.parse(ScenariosFile).scenarios
    for name, scenario in scenarios.items():
        with declaration.at("scenarios", name):
            if scenario.report and not (scenario.report in reports and reports[scenario.report].subjects):
                raise ValueError(f"{scenario.report} is no report with a subject")
            if not scenario.report and not all(each.outcome for each in scenario.words.values()):
                raise ValueError("a scenario needs a `report` or, in each language, an `outcome`")
            if scenario.portion_of:
                terms.meaning(scenario.portion_of)
    return scenarios
