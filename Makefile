# Each target sets up what it needs, QGIS included, under .environment/.
RUN := scripts/run
SHARED ?= ../shared

.PHONY: demo test test-oldest test-training lint bench docs zip translations

demo: export SKYSHADE_OFFLINE = 1
demo:
	$(RUN) python scripts/demo.py build/demo $(if $(PHOTOS),--photos "$(PHOTOS)") $(if $(FOV),--fov $(FOV))

test:
	$(RUN) pytest -q -n 2

test-oldest:
	SKYSHADE_ENVIRONMENT=oldest $(RUN) pytest -q -n 2

test-training:
	scripts/train pytest -q tests/training

lint:
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

bench: export SKYSHADE_OFFLINE = 1
bench:
	$(RUN) python -m benchmarks.main_job $(SHARED)
	$(RUN) python -m benchmarks.energy $(SHARED)
	$(RUN) python -m benchmarks.many_points $(SHARED)
	$(RUN) python -m benchmarks.weather
	$(RUN) python -m benchmarks.guide
	$(RUN) python -m benchmarks.panning $(SHARED)
	$(RUN) python -m benchmarks.decisions $(SHARED)
	$(RUN) python -m benchmarks.street $(SHARED)
	$(RUN) python -m benchmarks.surface_speed $(SHARED)
	$(RUN) python -m benchmarks.town $(SHARED)
	$(RUN) python -m benchmarks.interfaces $(SHARED)

docs:
	$(RUN) python -m scripts.write_reference
	$(RUN) python -m scripts.write_styles

zip:
	$(RUN) python -m scripts.build_zip

translations:
	$(RUN) python -m scripts.translations
