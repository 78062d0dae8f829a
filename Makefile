# Every target sets up what it needs, in .venv.
PYTHON ?= python$(shell cat .python-version)
export PATH := $(CURDIR)/.venv/bin:$(PATH)

.PHONY: demo test export check docs

demo: .venv/.installed
	.venv/bin/teia demo

test: .venv/.installed
	.venv/bin/python scripts/test.py $(if $(FLAGS),--flags "$(FLAGS)")

# Write teia/ and README.md from the notebooks.
export: .venv/.installed
	.venv/bin/nbdev_export
	.venv/bin/python scripts/readme.py

check: .venv/.installed
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy

# Render the site into _docs.
docs: export
	bash scripts/site.sh

.venv/.installed: settings.ini setup.py constraints.txt
	test -x .venv/bin/python || $(PYTHON) -m venv .venv
	.venv/bin/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
