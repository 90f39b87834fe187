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
    is_visitor: bool = False
    base_url: str = ""
    """Where they reach the server, with no closing slash. Links to their files begin with it."""


OPERATOR = Asker()
TESTER = Asker(is_testing=True)
