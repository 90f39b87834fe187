import subprocess
import sys

import pytest

HEAVY = {"sqlalchemy", "alembic", "fastapi", "neo4j", "networkx", "jgo"}


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("api.cli", HEAVY | {"pydantic", "httpx"}),
        ("api.cli, api.client, api.head_start", HEAVY),
        ("api.serving", {"alembic", "jgo"}),
    ],
    ids=["help", "asking a server, or launching Neo4j", "serving"],
)
def test_quick_commands_import_nothing_heavy(modules, unwanted):
    loaded = subprocess.check_output([sys.executable, "-c", f"import sys, {modules}; print(*sys.modules)"], text=True)
    assert not unwanted & set(loaded.split())
