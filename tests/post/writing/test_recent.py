"""Posts and pictures are made once, until something changes."""

from bigboard.web.routes import by_post


def test_a_post_and_its_picture_are_made_again_only_after_a_change(forum, monkeypatch):
    made = []
    for name in ("posts", "picture_of"):
        real = getattr(by_post, name)
        monkeypatch.setattr(
            by_post, name, lambda *given, name=name, real=real: made.append(name) or real(*given)
        )
    code, _ = forum.open_thread("high-rollers", ["Ann", "Bo"])

    def look():
        return forum.posts(code), forum.get(f"/{code}/posts/2.png").content

    assert (first := look()) == look()
    assert made == ["posts", "picture_of"]
    forum.do(code, "people/1/name", name="Zed")
    texts, picture = look()
    assert ("Ann" in "".join(texts), picture == first[1]) == (False, False)
