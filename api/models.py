"""The models that the settings name."""

from collections.abc import Callable

import httpx
from pydantic import SecretStr

from agent.model.client import Model, Models
from agent.model.endpoint import Endpoint
from agent.model.spending import Price, Spend, Spending
from api.settings import Settings
from graphdb.errors import BrainError


def models_of(
    settings: Settings,
    stored: Callable[[], Spend] = Spend,
    transport: httpx.BaseTransport | None = None,
    planner: str | None = None,
) -> Models:
    """`stored` gives what today's stored runs spent. `planner` replaces MODEL. Nothing is sent or imported yet."""
    planner, wording, judge = planner or settings.model, settings.wording_model, settings.judge_model
    if not settings.llm_base_url:
        # MODEL alone is passed over, since other programs read a variable of that name.
        if (
            wording
            or judge
            or settings.fallback_model
            or planner != settings.model
            or (planner and settings.llm_api_key)
        ):
            raise BrainError("A model is named, but no host. Set LLM_BASE_URL, such as http://127.0.0.1:8080/v1.")
        return Models()
    if not (planner or wording or judge):
        raise BrainError("LLM_BASE_URL is set, but no model is named. Set MODEL, or unset LLM_BASE_URL.")
    endpoint = Endpoint(str(settings.llm_base_url), _revealed(settings.llm_api_key), transport)
    spending = Spending(settings.brain_daily_tokens, settings.brain_daily_cost, stored)

    def model(name: str | None, fallback: Model | None = None) -> Model | None:
        if not name:
            return None
        price = Price(*settings.llm_prices[name]) if name in settings.llm_prices else None
        return Model(endpoint, name, price, spending, fallback, settings.llm_max_tokens)

    return Models(model(planner, model(settings.fallback_model)), model(wording), model(judge))


def _revealed(key: SecretStr | None) -> str | None:
    return key.get_secret_value() if key else None
