"""Apart from the database, so that catching an error does not import SQLAlchemy."""

from graphdb.errors import BrainError


class StoreUnavailableError(BrainError):
    """The database cannot be reached, or refuses what we ask of it."""
