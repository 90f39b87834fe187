from tests.wiki.test_vault import SHEET, store
from wiki.articles import read_articles
from wiki.contents import Catalogue

PRODUCT = "Product:PAS-ZIT-500"
FILES = {"a.md": SHEET + "Fat: 1 g", "b.md": SHEET + "Fat: 2 g", "c.md": "# Storage\n\nSee the data sheet."}


def test_a_search_puts_names_before_texts_and_counts_what_it_leaves_out(graph, read, schema):
    store(graph, read(FILES | {"0.md": "# Audit\n\nBring each sheet."}))
    index = Catalogue(graph, schema, str.casefold)
    [section] = index.find("SHEET", "Document", 3).sections
    assert ([entry.key for entry in section.entries], section.total) == (["a", "b", "0"], 4)
    assert index.find("sheet nowhere", None, 3).sections == []
    assert [(fact.document.key, fact.value) for fact in index.find("", None, 1).conflicts] == [("a", "1"), ("b", "2")]


def test_one_article_has_its_facts_and_the_first_of_its_backlinks(graph, read, schema):
    store(graph, read(FILES))
    [article] = read_articles(graph, schema, [PRODUCT, "Product:none"], most_links=1).values()
    assert [fact.quote for fact in article.facts if fact.disputed] == ["Fat: 1 g", "Fat: 2 g"]
    [links] = article.links
    assert (links.verb, links.outgoing, [entry.key for entry in links.entries], links.total) == (
        "mentions",
        False,
        ["a"],
        2,
    )
