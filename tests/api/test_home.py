import pytest

from api.home import Home
from companies.folders import BUILT_IN
from graphdb.errors import BrainError


def test_a_server_is_found_only_while_it_runs(tmp_path):
    home = Home(tmp_path)
    assert home.server_url() is None
    with home.serving_at("http://127.0.0.1:1"):
        assert home.server_url() == "http://127.0.0.1:1"
        with pytest.raises(BrainError, match=r"127\.0\.0\.1:1 is using"), home.serving_at("http://127.0.0.1:2"):
            pass
    assert home.server_url() is None


def test_made_up_and_real_data_never_share_a_home(tmp_path):
    demo, real = Home(tmp_path / "demo"), Home(tmp_path / "real")
    demo.claim(3)
    real.claim(None)
    real.neo4j.mkdir()
    with pytest.raises(BrainError, match="made-up"):
        demo.claim(None)
    with pytest.raises(BrainError, match="real company"):
        real.claim(1)
    assert (demo.demo_scale, real.demo_scale) == (3, None)


@pytest.fixture
def namesakes(tmp_path, monkeypatch):
    monkeypatch.setattr("api.home.user_data_path", lambda name: tmp_path / name)
    folders = [tmp_path / parent / "aldente" for parent in ("one", "other")]
    for folder in folders:
        folder.mkdir(parents=True)
    return folders


def claimed(company):
    home = Home.of_company(str(company))
    home.claim(None)
    return home.folder


def test_companies_of_one_name_each_keep_a_home_of_their_own(namesakes):
    homes = [claimed(each) for each in ("aldente", *namesakes)]
    assert len(set(homes)) == 3
    assert [claimed(each / "../aldente") for each in (BUILT_IN["aldente"], *namesakes)] == homes


def test_a_home_that_names_no_folder_opens_for_any_until_one_is_noted(namesakes, tmp_path):
    one, other = namesakes
    earlier = tmp_path / "company-brain/companies/aldente"
    earlier.mkdir(parents=True)
    assert claimed(other) == claimed(one) == earlier
    Home.of_company(str(one)).note_owner()
    assert claimed(one) == earlier != claimed(other)


def test_a_folder_that_may_have_moved_is_not_guessed_at(namesakes):
    one, other = namesakes
    home = claimed(one)
    one.rmdir()
    with pytest.raises(BrainError, match=r"which is gone.*delete .*company-folder"):
        claimed(other)
    (home / "company-folder").unlink()
    assert claimed(other) == home


def test_the_documents_folder_is_remembered(tmp_path):
    home = Home(tmp_path)
    assert home.documents(None) is None
    home.documents(tmp_path / "qualità")
    assert home.documents(None) == tmp_path / "qualità"
