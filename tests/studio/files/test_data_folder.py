from bigboard.studio.files.data_folder import data_folder, studio_key


def test_the_key_is_made_once_and_the_environment_overrides_it(monkeypatch):
    key = studio_key(data_folder())
    assert len(key) >= 20
    assert studio_key(data_folder()) == key
    monkeypatch.setenv("BIGBOARD_KEY", "chosen")
    assert studio_key(data_folder()) == "chosen"
