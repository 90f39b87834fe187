"""Everything that the environment configures. docs/configuration.md describes each variable."""

from datetime import date
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from agent.model.modes import Mode, Strategy
from agent.model.spending import DAILY_COST, DAILY_TOKENS, MAX_TOKENS
from graphdb.errors import BrainError
from store.defaults import FILES_KEPT_HOURS, FILES_ROOM_MB

CYPHER_TIMEOUT_S = 10


def origin_of(url: str | HttpUrl) -> str:
    """As a browser writes it: lower case, no default port, no path."""
    return "/".join(str(HttpUrl(url)).split("/")[:3])


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False


def _split_commas(value: Any) -> Any:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _host_name(host: str) -> str:
    if "/" in host or "*" in host:
        raise ValueError("give plain host names, such as brain.example.com")
    return str(HttpUrl(f"http://{host}").host)


def _split_prices(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    entries = [entry.rpartition("=") for entry in value.split(",") if entry.strip()]
    if not all(name and prices.count("/") == 1 for name, _, prices in entries):
        raise ValueError("give NAME=PROMPT/COMPLETION for each model, such as small=0.15/0.60")
    return {name.strip(): prices.split("/") for name, _, prices in entries}


def _trimmed(value: Any) -> Any:
    """A key that comes from a file often ends in a line break, which no header can carry."""
    return value.strip() if isinstance(value, str) else value


def _header_safe(key: SecretStr) -> SecretStr:
    text = key.get_secret_value().strip()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("it holds characters that no key has")
    return SecretStr(text)


Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Prices = Annotated[dict[str, tuple[Amount, Amount]], NoDecode, BeforeValidator(_split_prices)]
TrimmedKey = Annotated[SecretStr, BeforeValidator(_trimmed)]
ProviderKey = Annotated[SecretStr, AfterValidator(_header_safe)]
Origins = Annotated[tuple[Annotated[str, AfterValidator(origin_of)], ...], NoDecode, BeforeValidator(_split_commas)]
Hosts = Annotated[tuple[Annotated[str, AfterValidator(_host_name)], ...], NoDecode, BeforeValidator(_split_commas)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True)

    neo4j_uri: str | None = None
    neo4j_username: str = "neo4j"
    neo4j_password: SecretStr = SecretStr("")
    neo4j_database: str = "neo4j"

    public_base_url: HttpUrl | None = None
    brain_api_key: TrimmedKey | None = Field(None, min_length=16)
    brain_public_ask: bool = False
    brain_allowed_hosts: Hosts = ()
    brain_allowed_origins: Origins = ()
    brain_rate_limit: int = Field(1200, ge=1)
    brain_visitor_rate_limit: int = Field(120, ge=1)
    brain_limit_loopback: bool = False

    brain_database_url: SecretStr | None = None
    brain_runs_kept_days: float = Field(30, ge=1, le=36500)
    brain_chats_kept_days: float | None = Field(None, ge=1, le=36500)
    brain_files_kept_hours: float = Field(FILES_KEPT_HOURS, gt=0, le=366 * 24)
    brain_files_room_mb: float = Field(FILES_ROOM_MB, ge=1, le=10**6)
    brain_sync_interval_s: float | None = Field(None, ge=1, le=366 * 86400)
    brain_cache: Path | None = None
    brain_cypher_timeout_s: float = Field(CYPHER_TIMEOUT_S, ge=0.1, le=3600)
    brain_max_age_s: float | None = Field(None, ge=0)
    brain_today: date | None = None

    llm_base_url: HttpUrl | None = None
    llm_api_key: ProviderKey | None = None
    llm_max_tokens: int = Field(MAX_TOKENS, ge=16)
    llm_prices: Prices = {}
    model: str | None = None
    brain_planner: Mode = "auto"
    brain_strategy: Strategy = "single"
    fallback_model: str | None = None
    wording_model: str | None = None
    judge_model: str | None = None
    brain_general_knowledge: bool = False
    brain_web_search: Literal["serper", "perplexity"] | None = None
    web_search_api_key: ProviderKey | None = None
    web_search_url: HttpUrl | None = None
    brain_daily_tokens: int = Field(DAILY_TOKENS, ge=0)
    brain_daily_cost: Amount = DAILY_COST

    def today(self) -> date:
        return self.brain_today or date.today()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        raise BrainError(f"{str(first['loc'][0]).upper()} is not valid: {problem}. Correct it or unset it.") from error
