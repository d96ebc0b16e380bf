from tablesession.partyfile.watch import Watch


def test_each_change_is_told_once(tmp_path):
    path = tmp_path / "party.toml"
    watch = Watch([path])
    assert not watch.has_changed()
    path.write_text("a")
    assert watch.has_changed()
    assert not watch.has_changed()


def test_a_patient_look_waits_until_the_file_is_at_rest(tmp_path):
    path = tmp_path / "party.toml"
    path.write_text("a")
    watch = Watch([path])
    path.unlink()
    assert not watch.has_changed(patient=True)
    path.write_text("ab")
    assert not watch.has_changed(patient=True)
    assert watch.has_changed(patient=True)
