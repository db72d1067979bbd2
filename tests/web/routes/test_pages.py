import pytest

from bigboard.web.server import addresses


@pytest.mark.parametrize("prefix", ["", "/games"])
@pytest.mark.parametrize("path", ["/", "/stage", "/docs", "/openapi.json", "/fonts/oswald.ttf", "/api/shows"])
def test_pages_are_served_whether_or_not_a_proxy_strips_its_prefix(api, prefix, path):
    """Fault 7."""
    assert api.http.get(prefix + path).status_code == 200


@pytest.mark.parametrize(
    "path", ["/static/%2e%2e/pages.py", "/themes/instant-millionaire/%2e%2e/rules.md", "/api/shows/x/rules"]
)
def test_nothing_else_is_served(api, path):
    assert api.http.get(path).status_code == 404


def test_an_unchanged_file_is_not_sent_twice(api):
    first = api.http.get("/static/js/ui/dom.js")
    assert first.headers["content-type"].startswith("text/javascript")
    assert (
        api.http.get("/static/js/ui/dom.js", headers={"If-None-Match": first.headers["etag"]}).status_code
        == 304
    )


def test_the_home_network_comes_before_any_vpn_or_container(monkeypatch):
    """Fault 6."""
    machine = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("tailscale0", "100.101.102.103"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("eth1", "169.254.3.4"),
        ("wlan0", "10.0.0.23"),
    ]
    monkeypatch.setattr(addresses, "interfaces", lambda: machine)
    best, *others = addresses.for_phones("0.0.0.0", 8000)
    assert best == "http://10.0.0.23:8000/"
    assert len(others) == 4


def test_only_addresses_that_the_studio_listens_on_are_offered():
    """Fault 6."""
    assert addresses.for_phones("127.0.0.1", 8000) == addresses.for_phones("localhost", 8000) == []
    assert addresses.for_phones("192.168.1.9", 80) == ["http://192.168.1.9:80/"]
