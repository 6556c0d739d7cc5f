from concurrent.futures import ThreadPoolExecutor

import orjson
import pytest

from cfngate.schema.catalog.archive import Archive, CatalogError, pack

VALUES = {f"key/{number}é": {"items": list(range(number))} for number in range(200)}
PACKED = pack({key: orjson.dumps(value) for key, value in VALUES.items()})


def opened(tmp_path, content=PACKED):
    (tmp_path / "a.bin").write_bytes(content)
    return Archive(tmp_path / "a.bin")


def test_threads_read_what_was_packed(tmp_path):
    archive = opened(tmp_path)
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(archive.get, archive.keys())) == list(VALUES.values())
    assert archive.get("absent") is None


def test_an_archive_can_be_empty(tmp_path):
    assert list(opened(tmp_path, pack({})).keys()) == []


def test_a_reader_keeps_its_file_when_a_rebuild_replaces_it(tmp_path):
    archive = opened(tmp_path)
    (tmp_path / "b.bin").write_bytes(pack({}))
    (tmp_path / "b.bin").replace(tmp_path / "a.bin")
    assert archive.get("key/2é") == {"items": [0, 1]}


@pytest.mark.parametrize("length", [0, 10, 20, 100, len(PACKED) - 1])
def test_a_cut_file_is_refused_on_opening(length, tmp_path):
    with pytest.raises(CatalogError, match=r"a\.bin is damaged"):
        opened(tmp_path, PACKED[:length])


def test_a_changed_byte_is_refused_on_reading(tmp_path):
    archive = opened(tmp_path, PACKED[:-1] + bytes([PACKED[-1] ^ 1]))
    with pytest.raises(CatalogError, match="damaged"):
        archive.get("key/199é")


def test_a_key_is_found_whatever_it_and_its_neighbours_hold(tmp_path):
    keys = ["a,b", ",", '","', "],[", "", "a", 'a"', "\\", "b"]
    archive = opened(tmp_path, pack({key: b"%d" % number for number, key in enumerate(keys)}))
    assert [archive.get(key) for key in keys] == list(range(len(keys)))
    assert list(archive.keys()) == keys
    assert [key for key in ("a,", '"', "ab", "\ud800") if key in archive] == []


def test_a_key_that_has_lost_its_place_is_refused_on_opening(tmp_path):
    with pytest.raises(CatalogError, match="damaged"):
        opened(tmp_path, PACKED.replace(b'","', b'" "', 1))
