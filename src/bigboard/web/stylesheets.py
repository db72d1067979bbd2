"""Stylesheets are written in today's CSS, and lowered for the oldest supported browsers."""

from pathlib import Path

import lightningcss

OLDEST_BROWSERS = ["chrome 94", "safari 15.4", "ios_saf 15.4", "firefox 115"]


def lowered(sheet: Path) -> str:
    """A browser skips a rule that it cannot parse, and so does this."""
    source = sheet.read_text(encoding="utf-8-sig")
    return lightningcss.process_stylesheet(source, browsers_list=OLDEST_BROWSERS, error_recovery=True)
