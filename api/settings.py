"""Everything that the environment configures. docs/configuration.md describes each variable."""

from datetime import date
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from graphdb.errors import BrainError


def origin_of(url: str | HttpUrl) -> str:
    """As a browser writes it: lower case, no default port, no path."""
    return "/".join(str(HttpUrl(url)).split("/")[:3])


def _split_commas(value: Any) -> Any:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _host_name(host: str) -> str:
    if "/" in host or "*" in host:
        raise ValueError("give plain host names, such as brain.example.com")
    return str(HttpUrl(f"http://{host}").host)


Origins = Annotated[tuple[Annotated[str, AfterValidator(origin_of)], ...], NoDecode, BeforeValidator(_split_commas)]
Hosts = Annotated[tuple[Annotated[str, AfterValidator(_host_name)], ...], NoDecode, BeforeValidator(_split_commas)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True)

    neo4j_uri: str | None = None
    neo4j_username: str = "neo4j"
    neo4j_password: SecretStr = SecretStr("")
    neo4j_database: str = "neo4j"

    public_base_url: HttpUrl | None = None
    brain_api_key: SecretStr | None = Field(None, min_length=16)
    brain_public_ask: bool = False
    brain_allowed_hosts: Hosts = ()
    brain_allowed_origins: Origins = ()

    brain_database_url: SecretStr | None = None
    brain_sync_interval_s: float | None = Field(None, ge=1, le=366 * 86400)
    brain_cache: Path | None = None
    brain_cypher_timeout_s: float = Field(10, ge=0.1, le=3600)
    brain_max_age_s: float | None = Field(None, ge=0)
    brain_today: date | None = None

    def today(self) -> date:
        return self.brain_today or date.today()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        problem = first["msg"].removeprefix("Value error, ")
        raise BrainError(f"{str(first['loc'][0]).upper()} is not valid: {problem}. Correct it or unset it.") from error
