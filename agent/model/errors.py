"""Why a model gave no usable reply. No message holds a key, or the provider's own words."""

from graphdb.errors import BrainError


class ModelError(BrainError):
    pass


class DeadlineError(ModelError):
    def __init__(self) -> None:
        super().__init__("The model did not reply in time. Try again, or choose a faster model.")


class CutOffError(ModelError):
    def __init__(self) -> None:
        super().__init__("The model's reply was cut off, so it was not used. Raise LLM_MAX_TOKENS.")


class SpendLimitError(ModelError):
    def __init__(self, setting: str) -> None:
        super().__init__(f"Today's limit on the use of models is reached. Try tomorrow, or raise {setting}.")


class RefusedError(ModelError):
    """The provider answered with an HTTP error or, with no status, could not be reached."""

    def __init__(self, status: int | None, complaint: str = "", retry_after_s: float = 0) -> None:
        self.status, self.complaint, self.retry_after_s = status, complaint, retry_after_s
        super().__init__(self._explained())

    @property
    def may_pass(self) -> bool:
        return self.status in (None, 408, 409, 429) or (self.status or 0) >= 500

    def _explained(self) -> str:
        if self.status is None:
            return "The model cannot be reached. Check LLM_BASE_URL, and that its server is running."
        if self.may_pass:
            return f"The model is busy or failing (HTTP {self.status}). Try again later."
        if self.status in (401, 403):
            return f"The model's provider refuses the key (HTTP {self.status}). Check LLM_API_KEY."
        if "context" in self.complaint.lower():
            return f"The request exceeds the model's context (HTTP {self.status}). Serve it with a larger one."
        return f"The model's provider refuses the request (HTTP {self.status}). Check LLM_BASE_URL and MODEL."
