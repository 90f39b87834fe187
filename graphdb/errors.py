"""Failures that a user can act on."""


class BrainError(Exception):
    """The message names the cause and the remedy, so it is shown without a traceback."""


class DeclarationError(BrainError):
    """A file in a company folder is wrong."""

    def __init__(self, file: object, line: int, problem: str) -> None:
        self.line, self.problem, self.summary = line, problem, f"{file}, line {line}: {problem}"
        super().__init__(f"{self.summary}. Correct the file and start again.")


class NotFoundError(BrainError):
    """What was asked for by name does not exist."""


class GraphUnavailableError(BrainError):
    """Neo4j cannot be reached, or refuses our credentials."""
