"""Draws an SVG in a process of its own: a few lines of SVG can crash the renderer, or keep it for hours."""

import contextlib
import subprocess
import sys
from importlib.resources import files

PATIENCE_SECONDS = 15
MOST_MEMORY = 500_000_000


def render_png(svg: str, side: int) -> bytes | None:
    """A PNG, or None if it cannot be drawn within the limits."""
    command = [sys.executable, "-P", __file__, str(side)]
    try:
        done = subprocess.run(
            command, input=svg.encode(), capture_output=True, timeout=PATIENCE_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        return None
    return done.stdout


def _render_stdin(side: int) -> None:
    import resvg_py

    if sys.platform != "win32":
        import resource

        # The limit on time holds even if the studio is killed meanwhile.
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_CPU: PATIENCE_SECONDS,
            resource.RLIMIT_DATA: MOST_MEMORY,
        }
        for kind, most in limits.items():
            with contextlib.suppress(ValueError, OSError):  # there may be a lower one already
                resource.setrlimit(kind, (most, most))
    font = str(files("fontpkg_oswald") / "files" / "Oswald[wght].ttf")
    svg = sys.stdin.buffer.read().decode()
    png = resvg_py.svg_to_bytes(
        svg_string=svg, width=side, height=side, background="#fff", skip_system_fonts=True, font_files=[font]
    )
    sys.stdout.buffer.write(bytes(png))


if __name__ == "__main__":
    _render_stdin(int(sys.argv[1]))
