import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given

from spinny_letters.storage import settings
from spinny_letters.storage.files import StorageError
from spinny_letters.storage.settings import Settings
from spinny_letters.storage.words.dictionary import SIZES
from tests.storage.mishaps import NESTED, ODD_VALUES, RELEASED, fuzzing, kept_copies, spoiled

SAMPLE = (RELEASED / "spinny_letters_settings.json").read_bytes()


@pytest.fixture
def path(folder):
    return folder.settings


def test_no_file_means_the_usual_settings(path):
    assert settings.load(path) == (Settings(), [])


def test_windows_that_save_at_once_keep_each_other_s_changes(path):
    changes = {"name": "ZOË", "sound": False, "dictionary_size": 80, "window": (800, 600)}
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: settings.update(path, {name: changes[name]}), changes))
    assert settings.load(path) == (Settings(**changes), [])


def test_a_choice_stays_on_disk_even_if_it_is_the_usual_one(path):
    settings.update(path, {"sound": True})
    settings.update(path, {"name": "ADA"})
    assert json.loads(path.read_bytes()) == {"version": 1, "sound": True, "name": "ADA"}


@pytest.mark.parametrize(
    ("name", "value"),
    [("sound", "no"), ("dictionary_size", 65), ("window", [1]), ("volume", 101), ("name", None)],
)
def test_a_wrong_setting_is_named_and_the_rest_apply(path, name, value):
    data = json.dumps({"version": 1, "auto_stop": True, name: value}).encode()
    path.write_bytes(data)
    loaded, (warning,) = settings.load(path)
    assert loaded == Settings(auto_stop=True)
    assert f'"{name}"' in warning
    settings.update(path, {})
    assert (settings.load(path), kept_copies(path.parent)) == ((loaded, []), [data])


def test_the_name_is_cleaned_and_an_old_list_of_players_is_dropped(path):
    path.write_text(json.dumps({"version": 1, "name": "A\nB", "players": ["ADA"]}))
    assert settings.load(path) == (Settings("A B"), [])
    settings.update(path, {"maximized": True})
    assert settings.load(path) == (Settings("A B", maximized=True), [])
    assert b"ADA" not in path.read_bytes() and kept_copies(path.parent) == []


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand(path, codec):
    path.write_bytes('{"version": 1.0, "name": "ZOË",\r\n"volume": "40"}'.encode(codec))
    assert settings.load(path) == (Settings("ZOË", volume=40), [])


def test_no_odd_value_stops_a_load_or_a_save(path):
    for value in ODD_VALUES:
        fields = dict.fromkeys(Settings.__struct_fields__, value)
        path.write_text(json.dumps({"version": 1, **fields}))
        loaded, _ = settings.load(path)
        settings.update(path, {})
        assert settings.load(path) == (loaded, [])


def test_a_damaged_file_is_kept_before_it_is_replaced(path):
    path.write_bytes(SAMPLE[:50])
    assert "damaged" in settings.load(path)[1][0]
    settings.update(path, {"name": "ADA"})
    assert settings.load(path) == (Settings("ADA"), [])
    assert kept_copies(path.parent) == [SAMPLE[:50]]


@pytest.mark.parametrize(
    ("data", "cause"), [(b'{"version": 2}', "later release"), (NESTED, "nested")], ids=[1, 2]
)
def test_a_refused_file_is_never_changed(path, data, cause):
    path.write_bytes(data)
    loaded, (warning,) = settings.load(path)
    assert (loaded, cause in warning) == (Settings(), True)
    with pytest.raises(StorageError, match=cause):
        settings.update(path, {"name": "ADA"})
    assert path.read_bytes() == data


@fuzzing
@given(spoiled(SAMPLE))
def test_any_bytes_give_usable_settings(path, data):
    path.write_bytes(data)
    loaded, _ = settings.load(path)
    assert loaded.name and loaded.name.isprintable()
    assert {type(loaded.sound), type(loaded.reduced_motion), type(loaded.auto_stop)} == {bool}
    assert loaded.dictionary_size in (None, *SIZES)
    assert list(map(type, loaded.window)) in ([], [int, int])
