from contextlib import closing

import pytest
from sqlalchemy import func, select

from store import migrating
from store.database import Store, open_store
from store.files import MEGABYTE, Files, FileTooLargeError
from store.queries import SavedQueries
from store.retention import Retention
from store.tables import files

THIRD = b"\0" * (MEGABYTE // 3)


def test_another_process_reads_a_file_but_another_tenant_does_not(store, url):
    Files(store).put("a.pdf", b"\0\xff", "north")
    with open_store(url) as other:
        assert [Files(other).get("a.pdf", tenant) for tenant in ("north", "south", "")] == [b"\0\xff", None, None]
        assert Files(other).get("a.pdf\0", "north") is None


def test_an_expired_file_is_not_given_and_is_swept(store):
    Files(store, kept_hours=-1).put("old.pdf", b"old", "")
    Files(store).put("new.pdf", b"new", "")
    assert Files(store).get("old.pdf", "") is None
    Retention(store, 30, None).sweep()
    with store.reading() as connection:
        assert connection.scalar(select(func.count()).select_from(files)) == 1
    assert Files(store).get("new.pdf", "") == b"new"


def test_a_new_file_pushes_out_only_its_own_tenants_oldest(store):
    kept = Files(store, room_mb=1)
    kept.put("other", THIRD, "south")
    for name in "abcd":
        kept.put(name, THIRD, "")
    for name in "wxyz":
        kept.put(name, THIRD, "", is_visitors=True)
    with pytest.raises(FileTooLargeError, match="larger than 1 MB"):
        kept.put("huge", THIRD * 4, "")
    assert "".join(name for name in "abcdwxyz" if kept.get(name, "")) == "bcdxyz"
    assert "".join(name for name in "abcdwxyz" if kept.get(name, "", is_visitor=True)) == "xyz"
    assert kept.get("other", "south")


def test_a_store_from_before_files_is_upgraded_and_keeps_what_it_held(url):
    with closing(Store(url)) as old:
        with old.writing() as connection:
            migrating.upgrade(connection, "0004")
        SavedQueries(old).save("kept", "RETURN 1")
    with open_store(url) as store:
        Files(store).put("a.pdf", b"a", "")
        assert (Files(store).get("a.pdf", ""), SavedQueries(store).get("kept").text) == (b"a", "RETURN 1")
