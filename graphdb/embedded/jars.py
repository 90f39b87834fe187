"""Neo4j's jars: downloaded once per user, and checked against `jars.txt` at every start."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from jgo.maven import Artifact, MavenContext
from platformdirs import user_cache_path

from graphdb.errors import BrainError

NEO4J_VERSION = "5.26.30"
JAR_LIST = Path(__file__).with_name("jars.txt")
DOWNLOAD_THREADS = 8

DownloadProgress = Callable[[int, int], None]


@dataclass(frozen=True)
class Jar:
    sha256: str
    coordinates: str  # group:artifact:version[:classifier]

    def artifact(self, maven: MavenContext) -> Artifact:
        group, name, version, *classifier = self.coordinates.split(":")
        return maven.project(group, name).at_version(version).artifact(classifier="".join(classifier))

    def path(self, maven: MavenContext) -> Path:
        return Path(self.artifact(maven).cached_path or "")

    def is_intact(self, maven: MavenContext) -> bool:
        path = self.path(maven)
        return path.is_file() and sha256_of(path) == self.sha256


def sha256_of(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def neo4j_jars(cache: Path | None = None, progress: DownloadProgress | None = None) -> list[Path]:
    jars = [Jar(*line.split()) for line in JAR_LIST.read_text("ascii").splitlines()]
    repository = (cache or user_cache_path("company-brain")) / "maven"
    return fetch_jars(jars, MavenContext(repo_cache=repository, local_repos=[], timeout=30), progress)


def fetch_jars(jars: Sequence[Jar], maven: MavenContext, progress: DownloadProgress | None = None) -> list[Path]:
    """The jars' paths, after downloading those that are missing or damaged."""
    try:
        maven.repo_cache.mkdir(parents=True, exist_ok=True)
        with FileLock(maven.repo_cache / "download.lock"), ThreadPoolExecutor(DOWNLOAD_THREADS) as pool:
            missing = [jar for jar in jars if not jar.is_intact(maven)]
            for done, _ in enumerate(pool.map(lambda jar: _download(jar, maven), missing), 1):
                if progress:
                    progress(done, len(missing))
    except OSError as error:
        raise BrainError(
            f"Cannot keep Neo4j in {maven.repo_cache}: {error.strerror}. Set BRAIN_CACHE to a writable folder."
        ) from error
    return [jar.path(maven) for jar in jars]


def _download(jar: Jar, maven: MavenContext) -> None:
    # jgo trusts any file in its cache, even one cut short, and only warns of a wrong checksum.
    jar.path(maven).unlink(missing_ok=True)
    try:
        jar.artifact(maven).resolve()
    except (OSError, RuntimeError) as error:
        raise BrainError(
            f"Could not download Neo4j's {jar.coordinates} from Maven Central ({error}). Check the network, proxy and "
            "disk space and start again; finished downloads are kept. Or set NEO4J_URI to use a Neo4j of your own."
        ) from error
    if not jar.is_intact(maven):
        jar.path(maven).unlink()
        raise BrainError(
            f"The download of Neo4j's {jar.coordinates} has the wrong SHA-256 sum and was discarded. "
            "Start again; if it recurs, check whether a proxy alters downloads."
        )
