"""An HTTP proxy that does two things for WebKit that its driver cannot.

It maps the studio's name to loopback, and it puts a script that collects errors at the top of each page.
"""

import select
import socket
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from tests.browser.engines.driver import HOST, PATIENCE

_COLLECT = b"""{
  const keep = (error) => sessionStorage.setItem("errors", `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", (event) => keep(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => keep(event.reason));
  addEventListener("securitypolicyviolation", (event) => keep(event.violatedDirective));
  console.error = keep;
}"""
COLLECTED = "() => sessionStorage.errors ?? ''"
_LOOPBACK = {HOST: "127.0.0.1", "127.0.0.1": "127.0.0.1"}
_REWRITTEN = ("content-length", "content-encoding", "transfer-encoding")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = httpx.URL(self.path)
        if url.scheme == "ws":
            return self._tunnel(url)
        if url.path == "/collect-errors.js":
            return self._answer(200, {"content-type": "text/javascript"}, _COLLECT)
        reply = self.server.http.request(
            self.command,
            url.copy_with(host=_LOOPBACK[url.host]),
            headers=self.headers.items(),
            content=self.rfile.read(int(self.headers.get("content-length", 0))),
        )
        body = reply.content
        if reply.headers.get("content-type", "").startswith("text/html"):
            body = body.replace(b"<head>", b'<head><script src="/collect-errors.js"></script>')
        return self._answer(reply.status_code, reply.headers, body)

    def do_POST(self):
        self.do_GET()

    def _tunnel(self, url):
        headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
        with socket.create_connection((_LOOPBACK[url.host], url.port)) as studio, suppress(ConnectionError):
            studio.sendall(f"GET {url.path} HTTP/1.1\r\n{headers}\r\n".encode())
            other = {studio: self.connection, self.connection: studio}
            while data := (ready := select.select(other, [], [])[0][0]).recv(65536):
                other[ready].sendall(data)

    def _answer(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers.items():
            if name not in _REWRITTEN:
                self.send_header(name, value)
        with suppress(ConnectionError):  # the page has moved on
            self.end_headers()
            self.wfile.write(body)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128  # a page asks for its modules all at once


@contextmanager
def webkit_proxy():
    with (
        _Server(("127.0.0.1", 0), _Handler) as server,
        httpx.Client(timeout=PATIENCE, trust_env=False) as server.http,
    ):
        Thread(target=server.serve_forever).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
