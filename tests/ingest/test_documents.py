import pytest

from graphdb.errors import BrainError

SKU = "PAS-AAA-500"


def write_sheet(file, months):
    file.write_text(f"# Product specification\n\n- SKU: {SKU}\n- Shelf life: {months} months\n")


@pytest.fixture
def product(source, documents):
    write_sheet(documents / "DOC-1.md", 36)
    return source.add("/erp/inventory", sku=SKU, type="finished_good")


def test_a_document_describes_a_product_only_once_it_exists(source, product, sync, stored, graph):
    source.rows("/erp/inventory").clear()
    assert sync().created == 1
    assert stored.node(SKU) is None
    source.add("/erp/inventory", **product)
    sync()
    assert stored.node(SKU)["shelf_life_months"] == 36
    assert stored.edges("MENTIONS") == [("DOC-1", SKU)]
    sources = graph.read("MATCH (n:Brain) RETURN DISTINCT n:Product AS product, n._source AS source ORDER BY product")
    assert sources == [{"product": False, "source": "DOC-1"}, {"product": True, "source": "erp/inventory"}]


def test_a_removed_document_takes_its_facts_along(product, documents, sync, stored):
    sync()
    (documents / "DOC-1.md").unlink()
    assert sync().deleted == 1
    assert stored.node(SKU) == {"key": SKU, "name": SKU}
    assert stored.keys("Fact") == set()


@pytest.mark.parametrize("disputed", [False, True])
def test_an_unreadable_file_keeps_its_last_good_facts(product, documents, sync, stored, disputed):
    if disputed:
        write_sheet(documents / "DOC-2.md", 24)
    assert len(sync().conflicts) == disputed
    before = stored.node(SKU), stored.node("DOC-1"), stored.edges("STATED_IN")
    (documents / "DOC-1.md").write_bytes(b"\xff\xfe\x00")
    assert [failure.key for failure in sync().failed] == ["DOC-1.md"]
    assert (stored.node(SKU), stored.node("DOC-1"), stored.edges("STATED_IN")) == before
    assert before[0].get("shelf_life_months") == (None if disputed else 36)


def test_a_subfolder_that_is_no_longer_entered_keeps_its_documents(product, documents, sync, stored):
    (documents / "sheets").mkdir()
    (documents / "DOC-1.md").rename(documents / "sheets" / "DOC-1.md")
    sync()
    before = stored.node(SKU), stored.node("DOC-1")
    (documents / "sheets").symlink_to((documents / "sheets").rename(documents / ".moved"))
    assert [failure.key for failure in sync().failed] == ["sheets"]
    assert (stored.node(SKU), stored.node("DOC-1")) == before


def test_a_missing_folder_is_an_error(documents, sync):
    documents.rmdir()
    with pytest.raises(BrainError, match=r"documents folder .* does not exist"):
        sync()


def test_with_no_folder_the_stored_documents_are_kept_and_that_is_said(product, documents, sync, stored):
    sync()
    before = stored.everything()
    [failure] = sync(documents=None).failed
    assert failure.source == "documents"
    assert "--documents" in failure.cause
    assert stored.everything() == before
    (documents / "DOC-1.md").unlink()
    assert sync().deleted == 1
    assert sync(documents=None).failed == []
