import pytest

from api.home import Home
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


def test_the_documents_folder_is_remembered(tmp_path):
    home = Home(tmp_path)
    assert home.documents(None) is None
    home.documents(tmp_path / "qualità")
    assert home.documents(None) == tmp_path / "qualità"
