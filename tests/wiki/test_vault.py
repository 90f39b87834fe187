import re

import pytest
from markdown_it import MarkdownIt

from graphdb.errors import BrainError
from graphdb.schema import node_id
from wiki.reader import read_documents
from wiki.vault import compile_vault

SHEET = "# Data sheet\n\nSKU: PAS-ZIT-500\n\n"


def store(graph, reading):
    nodes = [
        {
            "label": each.label,
            "properties": {"_id": node_id(each.label, each.key), "key": each.key, "name": each.key} | each.properties,
        }
        for each in reading.records
    ]
    edges = [
        {"start": node_id(each.label, each.key), "type": link.type, "end": node_id(link.label, link.key)}
        for each in reading.records
        for link in each.links
    ]
    graph.write("UNWIND $rows AS row CREATE (n:Brain:$(row.label)) SET n = row.properties", {"rows": nodes})
    graph.write(
        "UNWIND $rows AS row MATCH (a {_id: row.start}), (b {_id: row.end}) CREATE (a)-[:$(row.type)]->(b)",
        {"rows": edges},
    )


def test_the_vault_is_linked_sourced_and_no_source_itself(graph, demo, schema, rules, tmp_path):
    store(graph, demo)
    assert compile_vault(graph, schema, tmp_path) == len([*tmp_path.rglob("*.md")]) == 35
    product = (tmp_path / "Product/PAS-TRO-500.md").read_text()
    assert "**list price eur**: 9.4 ([[Document/DOC-113|" in product
    targets = re.findall(r"\[\[([^|]+)\|", (tmp_path / "Index.md").read_text() + product)
    assert len(set(targets)) == 34
    assert all((tmp_path / f"{target}.md").is_file() for target in targets)
    assert read_documents(tmp_path, rules, schema).records == []


def test_conflicts_are_listed_and_text_stays_text(graph, read, schema, tmp_path):
    hostile = "---\nid: a/../../b\ntitle: <script>x</script> ]]\n---\n```\n<img src=x>\n"
    store(graph, read({"a.md": SHEET + "Fat: 1 g", "b.md": SHEET + "Fat: 2 g", "c.md": hostile}))
    compile_vault(graph, schema, tmp_path)
    assert "## Conflicts" in (tmp_path / "Index.md").read_text()
    body = (tmp_path / "Document/a_b.md").read_text().split("\n---\n", 1)[1]
    assert not re.search("<(script|img)", MarkdownIt().render(body))


def test_only_compiled_pages_are_replaced_or_removed(graph, read, schema, tmp_path):
    store(graph, read({"a.md": "# A", "b.md": "# B"}))
    compile_vault(graph, schema, tmp_path)
    folder = tmp_path / "Document"
    (folder / "copy.md").write_text((folder / "b.md").read_text())
    graph.write("MATCH (n {key: 'b'}) DETACH DELETE n")
    compile_vault(graph, schema, tmp_path)
    assert {path.name for path in folder.iterdir()} == {"a.md", "copy.md"}
    (folder / "a.md").write_text("mine")
    with pytest.raises(BrainError, match="nothing was written"):
        compile_vault(graph, schema, tmp_path)
    assert (folder / "a.md").read_text() == "mine"
