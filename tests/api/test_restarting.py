from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from api.deployment import Deployment
from api.home import Home
from api.serving import _prepare
from api.settings import Settings
from graphdb.errors import BrainError


def test_a_restart_waits_for_templates_until_neo4j_has_accepted_those_very_texts(tmp_path):
    def start(text, fault=None, *, restarting=True):
        template = SimpleNamespace(statement=SimpleNamespace(text=text), sample_parameters={})
        deployment = Deployment(SimpleNamespace(templates={"only": template}), Home(tmp_path), Settings(neo4j_uri=None))
        agent = Mock(**{"warm.side_effect": fault})
        _prepare(deployment, agent, restarting=restarting)
        return "waited" if agent.warm.called else "skipped"

    assert [start("RETURN 1"), start("RETURN 1"), start("RETURN 1", restarting=False)] == [
        "waited",
        "skipped",
        "waited",
    ]
    for _ in range(2):
        with pytest.raises(BrainError):
            start("RETURN nothing", BrainError("Neo4j cannot plan it"))
    assert [start("RETURN 2"), start("RETURN 2")] == ["waited", "skipped"]
