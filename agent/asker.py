"""Who a question is answered for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Asker:
    """The default is whoever runs the program, with full access."""

    tenant: str = ""
    owner: str = ""
    may_query: bool = True
    """Whether a model may write Cypher on their behalf."""
    is_testing: bool = False
    """An evaluation's questions are nobody's, so their runs are neither kept nor counted."""


OPERATOR = Asker()
TESTER = Asker(is_testing=True)
