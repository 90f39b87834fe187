"""The models, and the web search, that the settings name."""

import httpx

from agent.model.client import Model, Models
from agent.model.endpoint import Endpoint
from agent.model.spending import Price, Spend, Spending
from agent.model.web import WebSearch
from api.settings import Settings
from graphdb.errors import BrainError
from store.runs import Runs


def models_of(settings: Settings, runs: Runs | None = None, transport: httpx.BaseTransport | None = None) -> Models:
    """What `runs` spent today counts towards the limit. Nothing is sent yet."""
    check_models(settings)
    stored = (lambda: Spend(*runs.spent_today())) if runs else Spend
    spending = Spending(settings.brain_daily_tokens, settings.brain_daily_cost, stored)
    web = _web_search(settings, spending, transport)
    if not settings.llm_base_url:
        return Models(web=web)
    key = settings.llm_api_key
    endpoint = Endpoint(str(settings.llm_base_url), key.get_secret_value() if key else None, transport)

    def model(name: str | None, fallback: Model | None = None) -> Model | None:
        if not name:
            return None
        price = Price(*settings.llm_prices[name]) if name in settings.llm_prices else None
        return Model(endpoint, name, price, spending, fallback, settings.llm_max_tokens)

    return Models(
        planner=model(settings.model, model(settings.fallback_model)),
        wording=model(settings.wording_model),
        judge=model(settings.judge_model),
        web=web,
        general_knowledge=settings.brain_general_knowledge,
    )


def check_models(settings: Settings) -> None:
    is_named = settings.wording_model or settings.judge_model
    # MODEL alone is passed over, since other programs read a variable of that name.
    if not settings.llm_base_url and (is_named or (settings.model and settings.llm_api_key)):
        raise BrainError("A model is named, but no host. Set LLM_BASE_URL, such as http://127.0.0.1:8080/v1.")
    if settings.llm_base_url and not (is_named or settings.model):
        raise BrainError("LLM_BASE_URL is set, but no model is named. Set MODEL, or unset LLM_BASE_URL.")
    for setting in ("fallback_model", "brain_general_knowledge"):
        if getattr(settings, setting) and not (settings.llm_base_url and settings.model):
            raise BrainError(f"{setting.upper()} needs a model. Set LLM_BASE_URL and MODEL, or unset it.")
    if settings.brain_web_search and not settings.web_search_api_key:
        raise BrainError("BRAIN_WEB_SEARCH needs a key. Set WEB_SEARCH_API_KEY, or unset it.")


def _web_search(settings: Settings, spending: Spending, transport: httpx.BaseTransport | None) -> WebSearch | None:
    provider, key, url = settings.brain_web_search, settings.web_search_api_key, settings.web_search_url
    if not (provider and key):
        return None
    return WebSearch(provider, key.get_secret_value(), spending, str(url) if url else None, transport)
