"""Neo4j's jars: downloaded once per user, and checked against `jars.txt` at every start."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from graphdb.errors import BrainError

NEO4J_VERSION = "5.26.30"
JAR_LIST = Path(__file__).with_name("jars.txt")
DOWNLOAD_THREADS = 8

DownloadProgress = Callable[[int, int], None]
Remotes = dict[str, str] | None
"""Addresses by name; by default, Maven Central."""


@dataclass(frozen=True)
class Jar:
    sha256: str
    coordinates: str  # group:artifact:version[:classifier]

    @property
    def parts(self) -> list[str]:
        return self.coordinates.split(":")

    def path(self, repository: Path) -> Path:
        """In Maven's layout."""
        group, name, version, *_ = self.parts
        return repository.joinpath(*group.split("."), name, version, f"{'-'.join(self.parts[1:])}.jar")

    def is_intact(self, repository: Path) -> bool:
        path = self.path(repository)
        return path.is_file() and sha256_of(path) == self.sha256


def sha256_of(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def neo4j_jars(cache: Path, progress: DownloadProgress | None = None) -> list[Path]:
    jars = [Jar(*line.split()) for line in JAR_LIST.read_text("ascii").splitlines()]
    return fetch_jars(jars, cache / "maven", progress)


def fetch_jars(
    jars: Sequence[Jar], repository: Path, progress: DownloadProgress | None = None, remotes: Remotes = None
) -> list[Path]:
    """The jars' paths, after downloading those that are missing or damaged."""
    try:
        repository.mkdir(parents=True, exist_ok=True)
        with FileLock(repository / "download.lock"), ThreadPoolExecutor(DOWNLOAD_THREADS) as pool:
            intact = pool.map(lambda jar: jar.is_intact(repository), jars)
            missing = [jar for jar, is_intact in zip(jars, intact, strict=True) if not is_intact]
            for done, _ in enumerate(pool.map(lambda jar: _download(jar, repository, remotes), missing), 1):
                if progress:
                    progress(done, len(missing))
    except OSError as error:
        raise BrainError(
            f"Cannot keep Neo4j in {repository}: {error.strerror}. Set BRAIN_CACHE to a writable folder."
        ) from error
    return [jar.path(repository) for jar in jars]


def _download(jar: Jar, repository: Path, remotes: Remotes) -> None:
    from jgo.maven import MavenContext  # slow to import, and Neo4j's launch would wait for it

    maven = MavenContext(repo_cache=repository, local_repos=[], remote_repos=remotes, timeout=30)
    group, name, version, *classifier = jar.parts
    # jgo trusts any file in its cache, even one cut short, and only warns of a wrong checksum.
    jar.path(repository).unlink(missing_ok=True)
    try:
        maven.project(group, name).at_version(version).artifact(classifier="".join(classifier)).resolve()
    except (OSError, RuntimeError) as error:
        raise BrainError(
            f"Could not download Neo4j's {jar.coordinates} from Maven Central ({error}). Check the network, proxy and "
            "disk space and start again; finished downloads are kept. Or set NEO4J_URI to use a Neo4j of your own."
        ) from error
    if not jar.is_intact(repository):
        jar.path(repository).unlink()
        raise BrainError(
            f"The download of Neo4j's {jar.coordinates} has the wrong SHA-256 sum and was discarded. "
            "Start again; if it recurs, check whether a proxy alters downloads."
        )
