# Sets up .toolchain/ and drives the CMake presets. CONTRIBUTING.md describes each target.
NATIVE := $(CURDIR)/.toolchain/native
export PATH := $(NATIVE)/bin:$(CURDIR)/node_modules/.bin:$(PATH)
MODEL ?= examples/assets/knot.glb
C_FILES = $(shell find include src cli examples tests web -name '*.[ch]' -o -name '*.cpp' 2>/dev/null)
SCRIPTS = "**/*.{mjs,js,ts}"

.PHONY: all run test test-consumer test-sanitized bench conformance lint format clean
.DELETE_ON_ERROR:

all: build/build.ninja
	@cmake --build --preset release

run: all
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then build/kish view "$$MODEL"; else \
	    build/kish render "$$MODEL" -o build/demo.png && echo "There is no display, so the picture is in build/demo.png"; fi
run: export MODEL := $(MODEL)

test: all
	@ctest --preset release --parallel 2

# With the system's compiler and no presets, as someone who has only the libraries would.
test-consumer: .toolchain/native.done
	@cmake -S tests/consumer -B build/consumer -G Ninja -D CMAKE_C_COMPILER=gcc -D CMAKE_CXX_COMPILER=g++ \
	    -D CMAKE_PREFIX_PATH="$(NATIVE)" --log-level=WARNING
	@cmake --build build/consumer
	build/consumer/app examples/assets/knot.glb build/consumer/knot.png

test-sanitized: build/sanitize/build.ninja
	@cmake --build --preset sanitize
	@ctest --preset sanitize --parallel 2

bench: all node_modules/.done
	@node bench/run.mjs "$$ONLY"
	@node bench/loading.mjs "$$ONLY"
	@node bench/first-frame.mjs "$$ONLY"

conformance: all node_modules/.done
	@node tools/conformance.mjs "$(ASSETS)" "$$ONLY"

lint: all node_modules/.done
	clang-format --dry-run --Werror $(C_FILES)
	tools/check-wgpu-calls build/libkish.a
	node tools/check-includes.mjs
	prettier --check --log-level warn $(SCRIPTS)
	eslint --max-warnings 0
	tsc
	node tools/tidy.mjs build

format: node_modules/.done
	@clang-format -i $(C_FILES)
	@prettier --write --log-level warn $(SCRIPTS)

clean:
	rm -rf build

.toolchain/native.done: environment.yml tools/install-transcoder
	@tools/create-toolchain $< "$(NATIVE)"
	@tools/install-transcoder "$(NATIVE)"
	@touch $@

node_modules/.done: package.json | .toolchain/native.done
	@npm install --ignore-scripts --loglevel=error
	@touch $@

build/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset release --fresh --log-level=WARNING

build/sanitize/build.ninja: .toolchain/native.done CMakePresets.json
	@cmake --preset sanitize --fresh --log-level=WARNING

-include web/web.mk
