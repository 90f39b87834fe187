"""A result in words: the lead, which is the answer itself, and what follows it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from agent.answer import Status, Table
from agent.wording.markdown import table
from agent.wording.words import Words
from cypher.plan import Rank

# A lead names this many rows of a list, and this many of a ranking or a breakdown.
ROWS_IN_A_LEAD = 6
FIGURES_IN_A_LEAD = 12


@dataclass
class Worded:
    """`lead` and `blocks` are Markdown."""

    lead: str
    blocks: list[str] = field(default_factory=list)
    status: Status = "answered"
    table: Table | None = None


def ties(total: int, rank: Rank, counted: str, words: Words) -> list[str]:
    """Why a ranking has more rows than were asked for, if it has."""
    places = 1 if rank.last_only else rank.count
    if not places or rank.within or total <= places:
        return []
    return [words.say("tie" if places == 1 else "with_ties", counted)]


def table_after(lead: str, data: Table, texts: Sequence[Sequence[str]], words: Words) -> list[str]:
    """The table and how much of it is shown; nothing if it would only repeat the lead."""
    if data.total == 1 and all(text in lead for text in texts[0]):
        return []
    blocks = [table(data.columns, texts)]
    if data.total > len(texts):
        blocks.append(words.say("shown", len(texts), words.plain(data.total)))
    return blocks
