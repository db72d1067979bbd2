"""Opens blank windows in Qt's Chromium: python qt_windows.py BINDING COUNT [FLAG...]

It runs in that Qt's own environment, and imports nothing from the project.
"""

import sys
from importlib import import_module

binding, count, *flags = sys.argv[1:]
core, widgets, web = (
    import_module(f"{binding}.Qt{part}") for part in ("Core", "Widgets", "WebEngineWidgets")
)

application = widgets.QApplication(["chromium", "--webEngineArgs", *flags])
windows = [web.QWebEngineView() for _ in range(int(count))]
for window in windows:
    window.load(core.QUrl("about:blank"))
    window.show()
application.exec()
