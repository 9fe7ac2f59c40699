# Sets up .toolchain/ and drives the CMake presets. CONTRIBUTING.md describes each target.
NATIVE := $(CURDIR)/.toolchain/native
export PATH := $(NATIVE)/bin:$(CURDIR)/node_modules/.bin:$(PATH)
PACKAGING := $(CURDIR)/.toolchain/packaging
PREFIX ?= $(HOME)/.local
CHANNEL ?= build/channel
DURATION ?= 600
MODEL ?= examples/assets/knot.glb
C_FILES = $(shell find include src cli examples tests web bench -name '*.[ch]' -o -name '*.cpp' 2>/dev/null)
SCRIPTS = "**/*.{mjs,js,ts}"

.PHONY: all run api require-modules test test-manual test-install test-sanitized test-fuzz fuzz test-threads soak test-right-handed install package bench conformance lint format clean
.DELETE_ON_ERROR:

all: build/build.ninja
	@cmake --build --preset release

run: build/build.ninja
	@cmake --build --preset release --target kish-cli
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then build/kish view "$$MODEL"; else \
	    build/kish render "$$MODEL" -o build/demo.png && echo "There is no display, so the picture is in build/demo.png"; fi
run: export MODEL := $(MODEL)

api: .toolchain/native.done
	@node tools/api/main.mjs build/api.html

require-modules: build/build.ninja
	@cmake --preset release --log-level=WARNING -D KISH_REQUIRE_MODULES=ON

test: all
	@ctest --preset release --parallel 2

test-manual: all node_modules/.done .toolchain/packaging.done
	@PATH="$(PACKAGING)/bin:$$PATH" node --test --test-reporter=spec --test-concurrency=2 "tests/manual/*.test.mjs"

test-install: all node_modules/.done .toolchain/packaging.done
	@PATH="$(PACKAGING)/bin:$$PATH" node --test --test-reporter=spec --test-concurrency=2 "tests/install/*.test.mjs"

test-sanitized: build/sanitize/build.ninja
	@cmake --build --preset sanitize
	@ctest --preset sanitize --parallel 2 --exclude-regex misuse-values # it alone would take a minute

test-fuzz: all build/sanitize/build.ninja
	@cmake --build --preset sanitize --target kish-fuzz
	@node tests/fuzz/run.mjs build/sanitize

fuzz: all build/fuzz/build.ninja
	@cmake --build build/fuzz --target kish-fuzz
	@node tests/fuzz/run.mjs build/fuzz "$(DURATION)"

THREADED := audio cli_batch deform gltf_compression http instances load_pacing navigation nodes physics splat_files
test-threads: build/threads/build.ninja
	@cmake --build --preset threads --target kish-cli $(THREADED:%=test_%)
	@ctest --preset threads --parallel 2 --tests-regex "^($$(echo $(THREADED) | tr ' ' '|'))$$"

soak: all
	@build/tests/test_soak 10000 100000

test-right-handed: build/right-handed/build.ninja
	@cmake --build --preset right-handed
	@ctest --preset right-handed --parallel 2

install: all
	@cmake --install build --prefix "$(PREFIX)"
	@if [ -f build/kish-usd ]; then cmake --install build/usd --prefix "$(PREFIX)"; fi

package: .toolchain/native.done .toolchain/packaging.done
	@PATH="$(PACKAGING)/bin:$$PATH" rattler-build build --recipe packaging --channel conda-forge --output-dir "$(CHANNEL)"

bench: all node_modules/.done
	@status=0; for part in run loading modules command-line audio usd; do node bench/$$part.mjs "$$ONLY" || status=1; done; \
	    node bench/report.mjs --chart build/bench/chart.svg && exit $$status

conformance: all node_modules/.done
	@node tools/conformance.mjs "$(ASSETS)" "$$ONLY"

lint: all node_modules/.done .toolchain/packaging.done
	clang-format --dry-run --Werror $(C_FILES)
	tools/check-wgpu-calls build/libkish.a
	node tools/check-includes.mjs
	prettier --check --log-level warn $(SCRIPTS)
	eslint --max-warnings 0
	tsc
	"$(PACKAGING)/bin/ruff" format --check --quiet examples
	"$(PACKAGING)/bin/ruff" check --quiet examples
	"$(PACKAGING)/bin/ty" check --python "$(PACKAGING)" --error-on-warning examples
	node tools/tidy.mjs build

format: node_modules/.done
	@clang-format -i $(C_FILES)
	@prettier --write --log-level warn $(SCRIPTS)

clean:
	rm -rf build

.toolchain/native.done: environment.yml tools/wasm-library.sh tools/install-transcoder tools/install-manifold tools/install-recast
	@tools/create-toolchain $< "$(NATIVE)"
	@tools/install-transcoder "$(NATIVE)"
	@tools/install-manifold "$(NATIVE)"
	@tools/install-recast "$(NATIVE)" || echo "Going on without navigation. docs/navigation.md says how to add it later."
	@touch $@

.toolchain/packaging.done: packaging/tools.yml
	@tools/create-toolchain $< "$(PACKAGING)"
	@touch $@

node_modules/.done: package.json | .toolchain/native.done
	@npm install --ignore-scripts --loglevel=error
	@touch $@

build/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset release --fresh --log-level=WARNING

build/sanitize/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset sanitize --fresh --log-level=WARNING

build/fuzz/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset fuzz --fresh --log-level=WARNING

build/threads/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset threads --fresh --log-level=WARNING

build/right-handed/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset right-handed --fresh --log-level=WARNING

-include web/web.mk
include src/platform/native/usd/usd.mk
