from oldmaid import cache


def test_a_result_is_kept_and_damage_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setenv("OLDMAID_CACHE", str(tmp_path))
    results = iter(range(9))

    def ask(key):
        return cache.remembered(key, lambda: next(results))

    assert [ask("a"), ask("a"), ask("b")] == [0, 0, 1]
    for entry in tmp_path.iterdir():
        entry.write_bytes(entry.read_bytes()[:-1] + b"7")
    assert [ask("a"), ask("a")] == [2, 2]
    monkeypatch.setattr(cache, "_code_digest", lambda: b"other code")
    assert ask("a") == 3


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("OLDMAID_CACHE", str(tmp_path / "file" / "cache"))
    assert cache.remembered("a", lambda: [1]) == [1]
