"""A real nginx on loopback, with TLS, whose `location` block is the one in the manual."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.kit.server import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "running-a-studio.md"
_SELF_SIGNED = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout tls.key -out tls.crt"
_CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    server {
        listen 127.0.0.1:PORT ssl;
        ssl_certificate tls.crt;
        ssl_certificate_key tls.key;
        location / { return 404; }
        LOCATION
    }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def nginx(folder, port, studio_port):
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    assert program, "This test needs nginx, which `make test` installs."
    (block,) = re.findall(r"location /\S* \{.*?\}", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    # Whatever the manual comes to say, nginx must reach only the studio that the test started.
    assert re.findall(r"proxy_pass http://([^/;]*)", block) == ["127.0.0.1:8000"]
    block = block.replace(":8000", f":{studio_port}")

    folder.mkdir()
    (folder / "nginx.conf").write_text(_CONFIG.replace("PORT", str(port)).replace("LOCATION", block))
    subprocess.run(_SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            # It writes this file once it is listening.
            eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, "nginx did not start"
            yield
        finally:
            process.kill()
