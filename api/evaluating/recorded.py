"""A deployment whose sources and models are recorded, or played from a recording."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from httpx import BaseTransport
from pydantic import ValidationError

from api.deployment import Deployment, Feed
from api.settings import Settings
from evaluation.recording import DATA, DOCUMENTS, Player, Recorder, Recording
from graphdb.errors import BrainError
from ingest.intake import Intake
from ingest.sources import Sources

NOWHERE = "http://replay.invalid"
MODEL_SETTINGS = {
    "brain_planner",
    "brain_strategy",
    "model",
    "fallback_model",
    "wording_model",
    "judge_model",
    "llm_max_tokens",
    "llm_prices",
    "brain_general_knowledge",
    "brain_daily_tokens",
    "brain_daily_cost",
}
NO_WEB: dict[str, Any] = {"brain_web_search": None}


@dataclass(frozen=True)
class Stage:
    """Where an evaluation runs, with what stands between it and its sources and models."""

    deployment: Deployment
    to_models: BaseTransport | None = None
    players: tuple[Player, ...] = ()

    def check(self, during: str) -> None:
        for player in self.players:
            player.check(during)


@contextmanager
def recording(deployment: Deployment, folder: Path) -> Iterator[Stage]:
    """On an empty graph of its own, so that every row is read."""
    settings = deployment.settings.model_copy(update=NO_WEB | {"brain_today": deployment.settings.today()})
    deployment, sources = replace(deployment, settings=settings), _sources(deployment)
    if sources.database:
        raise BrainError("A recording cannot hold the rows of a SQL database. Leave out --record.")
    kept = settings.model_dump(mode="json", include=MODEL_SETTINGS)
    record = Recording(today=settings.today(), has_models=bool(settings.llm_base_url), settings=kept)
    deployment.home.claim(deployment.demo_scale)
    with deployment.feeding() as feed:
        if feed.documents and folder.resolve().is_relative_to(feed.documents.resolve()):
            raise BrainError(f"{folder} is among the documents that it would copy. Give --record another folder.")
        api = sources.api
        base_url = feed.environment.get(api.base_url_env, "").strip() if api else ""
        names = (api.token_env, api.password_env or api.username_env) if api else ()
        secrets = [feed.environment.get(name, "").strip() for name in names if name]
        secrets.append(settings.llm_api_key.get_secret_value() if settings.llm_api_key else "")
        feed = feed._replace(transport=Recorder(record.sources, base_url, secrets))
        with replace(deployment, feed=feed).apart() as apart:
            yield Stage(apart, Recorder(record.models, str(settings.llm_base_url or ""), secrets))
        tables = {each.file: feed.data / each.file for each in sources.tables.values() if each.file and feed.data}
        record.save(folder, feed.documents, tables)


@contextmanager
def replaying(deployment: Deployment, folder: Path) -> Iterator[Stage]:
    """On a graph of its own, so that old rows never reach the real one."""
    record, api = Recording.load(folder), _sources(deployment).api
    players = Player(record.sources, "the sources"), Player(record.models, "a model")
    environment = {api.base_url_env: NOWHERE} | dict.fromkeys(api.secret_variables, "none") if api else {}
    documents, data = (folder / name if (folder / name).is_dir() else None for name in (DOCUMENTS, DATA))
    feed = Feed(documents, environment, players[0], data)
    recorded = {name: value for name, value in record.settings.items() if name in MODEL_SETTINGS}
    recorded |= {
        "brain_today": record.today,
        "llm_api_key": None,
        "llm_base_url": NOWHERE if record.has_models else None,
    }
    try:
        settings = Settings(**dict(deployment.settings) | recorded | NO_WEB)
    except ValidationError as error:
        raise BrainError(f"The settings recorded in {folder} are not valid. Record again.") from error
    with replace(deployment, settings=settings, feed=feed).apart() as apart:
        yield Stage(apart, players[1], players)


def _sources(deployment: Deployment) -> Sources:
    return Intake(deployment.company.folder, deployment.company.schema, None).sources
