PREFIX ?= /usr/local
# The binary that is run, packaged and timed. Name another, and none is built.
PATTERNBOOK ?= $(RELEASE)
# For every Swift build. .ci/run has those of CI.
SWIFT_FLAGS ?=
# For Benchmarks/run.py and Benchmarks/accuracy.py. --help lists them.
BENCH_FLAGS ?=

RELEASE := .build/release/patternbook
# Not every shell expands the tilde in PREFIX=~/.local.
TARGET := $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))
VENV := .build/venv
# Stamps of the requirements files that the virtual environment already has.
TEST_TOOLS := $(VENV)/Tests/Browser/requirements.installed
LINTERS := $(VENV)/Scripts/requirements.installed
# What the program needs at run time and Debian lacks. It looks here, and `make install` copies it.
LIBRARIES := .build/lib/patternbook
LANGUAGES := Sources/Samples/TreeSitterFrontEnd/Embedded
FETCHED := .build/grammars.fetched .build/python.fetched

.PHONY: build build-tests tools site downloads lint bench accuracy clean
.PHONY: test test-cases test-swift test-graphviz test-libxml2 test-browser test-books
.PHONY: test-editor
.PHONY: package install uninstall check-install check-packages check-dependency
.NOTPARALLEL:

build: $(RELEASE) $(FETCHED)

# Installs what the tests and the linters need, except the programs that come through micromamba.
tools: $(FETCHED) $(TEST_TOOLS) $(LINTERS)
	@Scripts/install-packages.sh build book test toolchains lint install deb

site: $(PATTERNBOOK) $(FETCHED)
	@Scripts/install-packages.sh book
	$(PATTERNBOOK) build

# The home page links to these once `make site` has copied them.
downloads: $(PATTERNBOOK) $(FETCHED)
	@Scripts/install-packages.sh book print
	$(PATTERNBOOK) export epub --output static/book.epub
	$(PATTERNBOOK) export pdf --output static/book.pdf

test: test-cases test-editor test-books test-browser test-libxml2 test-swift test-graphviz

# CASE=Tests/Cases/FOLDER, or FILE.md, or FILE.md:LINE selects some.
test-cases: $(PATTERNBOOK) $(FETCHED) $(TEST_TOOLS)
	@Scripts/install-packages.sh book
	PATTERNBOOK=$(abspath $(PATTERNBOOK)) $(VENV)/bin/pytest -q -p no:cacheprovider Tests/Cases

test-editor: $(PATTERNBOOK) $(FETCHED) $(TEST_TOOLS)
	Scripts/test-editor.sh $(abspath $(PATTERNBOOK))

build-tests: $(FETCHED)
	@Scripts/install-packages.sh build
	swift build --build-tests $(SWIFT_FLAGS)

test-swift: $(FETCHED)
	@Scripts/install-packages.sh build book test
	swift test $(SWIFT_FLAGS)

test-graphviz: $(PATTERNBOOK) build-tests
	Scripts/test-graphviz.sh $(abspath $(PATTERNBOOK))

test-libxml2:
	@Scripts/install-packages.sh build
	Scripts/test-libxml2.sh

test-browser: $(PATTERNBOOK) $(FETCHED) $(TEST_TOOLS)
	@Scripts/install-packages.sh book test
	PATTERNBOOK=$(abspath $(PATTERNBOOK)) $(VENV)/bin/pytest -q -p no:cacheprovider \
		--numprocesses logical --maxprocesses 4 --dist worksteal Tests/Browser

test-books: $(PATTERNBOOK) $(FETCHED)
	@Scripts/install-packages.sh book
	$(PATTERNBOOK) check --strict
	$(PATTERNBOOK) test --strict
	$(PATTERNBOOK) check --strict docs

# mypy needs Playwright's types for the benchmarks.
lint: $(LINTERS) $(TEST_TOOLS)
	@Scripts/install-packages.sh lint
	PATH="$(abspath $(VENV))/bin:$$PATH" Scripts/lint.sh

package: $(PATTERNBOOK) $(FETCHED)
	@Scripts/install-packages.sh install deb
	Scripts/package/tarball.sh $(PATTERNBOOK) dist
	Scripts/package/deb.sh $(PATTERNBOOK) dist

install: $(PATTERNBOOK) $(FETCHED)
	@Scripts/install-packages.sh install
	Scripts/package/install.sh $(PATTERNBOOK) "$(TARGET)"

uninstall:
	Scripts/package/uninstall.sh "$(TARGET)"

check-install: check-packages check-dependency

check-packages: package
	Scripts/check-install.sh tarball deb

check-dependency:
	@Scripts/install-packages.sh build book
	Scripts/check-install.sh dependency

bench: $(PATTERNBOOK) $(FETCHED) $(TEST_TOOLS)
	@Scripts/install-packages.sh book bench
	@command -v hugo >/dev/null || Scripts/install-packages.sh hugo
	$(VENV)/bin/python Benchmarks/run.py --patternbook $(PATTERNBOOK) $(BENCH_FLAGS)

accuracy: $(PATTERNBOOK) $(FETCHED)
	$(VENV)/bin/python Benchmarks/accuracy.py --patternbook $(PATTERNBOOK) $(BENCH_FLAGS)

clean:
	rm -rf .build dist .patternbook docs/.patternbook

# A real rule, so that `make && sudo make install` needs no Swift on root's PATH.
$(RELEASE): Package.swift $(shell find Sources templates ! -name '* *')
	@Scripts/install-packages.sh build
	swift build -c release --product patternbook $(SWIFT_FLAGS)
	@touch $@

.build/grammars.fetched: $(LANGUAGES)/fetch_grammars.py \
		$(wildcard $(LANGUAGES)/languages/*/grammar.txt) | $(VENV)/bin/pip
	$(VENV)/bin/python $< $(LIBRARIES)/languages
	@touch $@

# merman has no wheel for some platforms, and latex2mathml needs Python 3.10. A book is then
# built without Mermaid or formulas, and says so.
.build/python.fetched: Scripts/python-packages.txt | $(VENV)/bin/pip
	rm -rf $(LIBRARIES)/python
	@missing=; for package in $$(grep -v '^#' $<); do \
		$(VENV)/bin/pip install --quiet --disable-pip-version-check --no-deps --only-binary :all: \
			--target $(LIBRARIES)/python $$package || missing="$$missing $$package"; \
	done; \
	rm -rf $(LIBRARIES)/python/bin; \
	if [ -z "$$missing" ]; then touch $@; \
	else echo "Going on without$$missing." >&2; [ -z "$$CI" ]; fi

$(VENV)/%.installed: %.txt | $(VENV)/bin/pip
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	@mkdir -p $(@D) && touch $@

$(VENV)/bin/pip:
	@Scripts/install-packages.sh python
	python3 -m venv $(VENV)
