import pytest

from api.deployment import Deployment
from api.evaluating.recorded import recording, replaying
from api.home import Home
from api.settings import Settings
from companies.company import load_company
from companies.drafting.folder import draft_company
from evaluation.recording import claim_folder
from graphdb.errors import BrainError

BOOKS = "id,title\n1,Emma\n"


@pytest.fixture
def exports(tmp_path):
    (tmp_path / "exports").mkdir()
    (tmp_path / "exports/books.csv").write_text(BOOKS)
    draft_company(tmp_path / "library", tmp_path / "exports")
    return tmp_path / "exports"


def deployment_of(folder, home, **folders):
    return Deployment(load_company(str(folder)), Home(home), Settings(), **folders)


def test_a_replay_has_the_tables_as_they_were_and_no_other_file(tmp_path, exports):
    (exports / "salaries.csv").touch()
    deployment, june = deployment_of(tmp_path / "library", tmp_path / "home", data=exports), tmp_path / "june"
    claim_folder(june)
    with recording(deployment, june):
        pass
    (exports / "books.csv").unlink()

    with replaying(deployment, june) as stage, stage.deployment.feeding() as feed:
        assert {file.name: file.read_text() for file in feed.data.iterdir()} == {"books.csv": BOOKS}


def test_a_database_is_not_recorded(tmp_path, exports):
    sources = tmp_path / "library/sources.yaml"
    tables = sources.read_text().replace("file: books.csv", "table: books")
    sources.write_text(f"database: {{url_env: LIBRARY_URL}}\n{tables}")
    deployment = deployment_of(tmp_path / "library", tmp_path / "home")

    with pytest.raises(BrainError, match="SQL database"), recording(deployment, tmp_path / "june"):
        pass


def test_a_recording_is_not_copied_into_itself(tmp_path):
    (tmp_path / "handbook").mkdir()
    deployment = deployment_of(tmp_path / "handbook", tmp_path / "home")

    with pytest.raises(BrainError, match="among the documents"), recording(deployment, tmp_path / "handbook/june"):
        pass
