PYTHON ?= python3
BIN := .venv/bin
# The tests start hundreds of processes, and each would compile the source afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick lint screenshots types fonts silence benchmark peer fuzz browser engines engine-packages nginx postgres voice

run: .venv/studio .venv/piper
	$(BIN)/bigboard serve $(ARGS)

# Three workers for two cores, since many tests wait on a clock or on another process.
test: .venv/tools browser engines nginx postgres voice node_modules
	npm test
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# Needs no browser, nginx, PostgreSQL or voice.
quick: .venv/tools
	npm test
	$(BIN)/pytest -n 2 -m "not slow" --ignore tests/browser $(ARGS)

lint: .venv/tools node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc --checkJs

screenshots: .venv/tools browser
	$(BIN)/python -m tests.browser.screenshots screenshots $(ARGS)

types: .venv/tools
	$(BIN)/python -m tools.browser_types

fonts: .venv/tools
	$(BIN)/python -m pip install -q brotli
	$(BIN)/python -m tools.cut_fonts

# The film that keeps a phone awake.
silence:
	ffmpeg -y -f lavfi -i color=black:16x16:rate=1 -f lavfi -i anullsrc=8000:cl=mono -t 20 -bitexact \
	-c:v libx264 -profile:v baseline -pix_fmt yuv420p -c:a aac -movflags +faststart src/bigboard/web/static/silence.mp4

benchmark: .venv/tools voice
	$(BIN)/python -m benchmarks.one_room
	$(BIN)/python -m benchmarks.game_night
	$(BIN)/python -m benchmarks.full_room
	$(BIN)/python -m benchmarks.challenge
	$(BIN)/python -m benchmarks.by_post
	$(BIN)/python -m benchmarks.imports
	$(BIN)/python -m benchmarks.pack_editing
	$(BIN)/python -m benchmarks.start_up
	$(BIN)/python -m pip install -q open_spiel
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.history
	$(BIN)/python -m benchmarks.load rooms 400
	for load in audience stored; do $(BIN)/python -m benchmarks.load $$load || exit; done
	$(BIN)/python -m benchmarks.crash
	$(BIN)/python -m benchmarks.voice timing
	$(BIN)/python -m pip install -q torch transformers
	$(BIN)/python -m benchmarks.voice hearing

# boardgame.io and the studio, side by side under the same load.
peer: .venv/tools
	npm install --no-audit --no-fund --prefix .venv/peer boardgame.io@0.50.2
	for rooms in 100 400; do NODE_PATH=.venv/peer/node_modules node benchmarks/peer_rooms.cjs $$rooms 20 \
	&& $(BIN)/python -m benchmarks.load rooms $$rooms || exit; done

# The long forms of the tests that make up their own input.
fuzz: .venv/tools
	BIGBOARD_EXAMPLES=100 $(BIN)/pytest tests/web/test_schemathesis.py tests/web/test_fuzz.py
	$(BIN)/python -m pip install -q atheris
	$(BIN)/python -m tests.kit.fuzzer -max_total_time=300 $(ARGS)

# The tests are quickest in the headless shell. Failing that, they take any Chromium on the PATH, or Playwright's own.
browser: .venv/tools
	@command -v chromium-headless-shell >/dev/null \
	|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -y -qq chromium-headless-shell; } \
	|| $(BIN)/python -m tests.browser.chromium \
	|| $(BIN)/playwright install chromium

# WebKit, Firefox and Chromium 108. The libraries after the first three packages are those that Qt leaves to the system.
ENGINE_PACKAGES := webkit2gtk-driver xvfb firefox-esr \
	libegl1 libgl1 libnss3 libxkbcommon0 libxkbfile1 libxshmfence1 libxtst6
# PySide6 6.5.3 needs Python 3.11.
QT_PYTHON ?= $(BIN)/python

engines: engine-packages .venv/chromium-108/installed

engine-packages:
	@[ "$$(dpkg-query -W -f '$${db:Status-Status}\n' $(ENGINE_PACKAGES) 2>&1 | sort -u)" = installed ] \
	|| { [ "$$(id -u)" = 0 ] && apt-get update -qq \
	&& DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(ENGINE_PACKAGES); } \
	|| { echo "The tests need WebKit and Firefox from Debian, and they could not be installed." \
	"Run 'sudo apt-get install $(ENGINE_PACKAGES)'." >&2; exit 1; }

.venv/chromium-%/installed: tests/browser/engines/requirements/chromium-%.txt | $(BIN)/python
	$(QT_PYTHON) -m venv --clear --without-pip $(@D)
	$(BIN)/python -m pip --python $(@D)/bin/python install -q --no-compile -r $<
	@touch $@

voice: .venv/tools
	$(BIN)/bigboard voice install

nginx:
	@PATH="$$PATH:/usr/sbin" command -v nginx >/dev/null || $(call install,nginx,nginx)

postgres:
	@command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 \
	|| $(call install,postgresql,initdb)

# Installs the package $(1), which has the program $(2). It never asks for a password.
install = { [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null && apt-get update -qq \
	&& DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $(1); } \
	|| { command -v brew >/dev/null && brew install $(1) && brew link --force $(1); } \
	|| { echo "The tests need $(2), and it could not be installed. Run 'sudo apt-get install $(1)'" \
	"or 'brew install $(1)', or put $(2) on the PATH." >&2; exit 1; }

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Big Board needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/studio: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -r requirements.txt -e .
	@touch $@

# Piper has no build for some machines, and the studio runs without it.
.venv/piper: requirements-voice.txt .venv/studio
	@$(BIN)/python -m pip install -q --only-binary :all: -r requirements-voice.txt && touch $@ \
	|| echo "Piper could not be installed, so the host will speak with the browser's voice." >&2

.venv/tools: requirements-dev.txt .venv/studio
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	@touch $@

node_modules: package.json
	npm install --no-audit --no-fund
	@touch $@
