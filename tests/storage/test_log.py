import logging
import sys

from spinny_letters.storage import log
from spinny_letters.storage.log import record_crash, warn


def test_each_crash_is_added_to_the_log(folder):
    for error in (ValueError("first \ud800"), KeyError("second")):
        assert str(folder.log) in record_crash(folder.log, error)
    log = folder.log.read_text(encoding="utf-8")
    assert log.index("ValueError: first") < log.index("KeyError: 'second'")


def test_a_crash_that_cannot_be_logged_is_named_instead(folder):
    folder.log.mkdir()
    assert "ValueError('oops')" in record_crash(folder.log, ValueError("oops"))


def test_a_full_disk_is_no_reason_to_point_at_the_log(folder, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    monkeypatch.setattr(logging.StreamHandler, "flush", full)
    assert "ValueError('oops')" in record_crash(folder.log, ValueError("oops"))


def test_a_warning_never_falls_back_on_standard_output(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        warn("Unheard.")
    warn("Heard.")
    assert capsys.readouterr() == ("", "Heard.\n")


def test_the_log_is_capped_and_keeps_the_latest(folder):
    folder.log.write_bytes(b"An old error.\n" * log.LIMIT)
    record_crash(folder.log, ValueError("latest"))
    assert folder.log.stat().st_size <= log.LIMIT
    assert folder.log.read_text().endswith("ValueError: latest\n")
