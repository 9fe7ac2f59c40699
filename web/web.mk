# The browser's targets. docs/browser.md describes them. ONLY=name, or several with commas, picks gallery scenes.
EMSCRIPTEN := $(CURDIR)/.toolchain/emscripten
WEB_TOOLS := .toolchain/libc.done node_modules/.done
WEB_CMAKE := cmake --fresh --log-level=WARNING -G Ninja --toolchain web/toolchain.cmake -D CMAKE_BUILD_TYPE=MinSizeRel \
    -D CMAKE_EXPORT_COMPILE_COMMANDS=ON -D KISH_WERROR=ON
COMMA := ,
export ONLY

.PHONY: web web-tools web-scenes web-viewer serve test-web size ceilings bench-web references lint-web

web: web-scenes $(if $(ONLY),,web-viewer)
	@node web/site.mjs

web-tools: $(WEB_TOOLS)

web-scenes: build/wasm/build.ninja | $(WEB_TOOLS)
	@cmake build/wasm --log-level=WARNING > /dev/null # so that a new scene's name is known
	@cmake --build build/wasm $(foreach name,$(subst $(COMMA), ,$(ONLY)),--target scene-$(name)-page)

web-viewer: build/wasm-text/build.ninja | $(WEB_TOOLS)
	@cmake --build build/wasm-text
	@npm pack --loglevel=error --pack-destination build ./build/web/kish-viewer

serve: web
	@node web/serve.mjs

test-web: web build/lavapipe_shim.so
	@node --test --test-reporter=spec --test-concurrency=1 $(if $(ONLY),tests/web/gallery.test.mjs,"tests/web/*.test.mjs")

size: web build/lavapipe_shim.so
	@node --no-warnings web/size/main.mjs

ceilings: web
	@node web/size/record.mjs

bench-web: build/wasm/build.ninja build/lavapipe_shim.so | $(WEB_TOOLS)
	@node web/bench.mjs "$$ONLY"; status=$$?; node bench/report.mjs && exit $$status

references: .toolchain/babylon.done build/lavapipe_shim.so
	@node web/references/main.mjs

# What `make lint` cannot see: the C that only a browser build compiles.
lint-web: web-viewer
	node tools/tidy.mjs build/wasm-text '^(src/platform/web|web|tests/web)/'
	clang-tidy --quiet web/harness/lavapipe_shim.c --

.toolchain/babylon.done: web/references/packages.json web/references/install.mjs | node_modules/.done
	@node web/references/install.mjs .toolchain/babylon
	@touch $@

build/wasm/build.ninja build/wasm-text/build.ninja: .toolchain/libc.done web/toolchain.cmake web/link_rule.cmake | $(WEB_TOOLS)
	@$(WEB_CMAKE) -B $(@D) -D KISH_ERROR_TEXT=$(if $(findstring text,$(@D)),ON,OFF)

build/lavapipe_shim.so: web/harness/lavapipe_shim.c .toolchain/native.done
	@mkdir -p $(@D)
	@clang -Wall -Wextra -Werror -shared -fPIC -o $@ $< -ldl

# Each keeps a copy of its file, so that a checkout which only changes the file's date installs nothing.
.toolchain/emscripten.done .toolchain/binaryen.done: .toolchain/%.done: web/%.yml
	@cmp -s $< $@ || { tools/create-toolchain $< "$(CURDIR)/.toolchain/$*" && cp $< $@; }

.toolchain/libc.done: .toolchain/emscripten.done .toolchain/binaryen.done | .toolchain/native.done
	@echo "Building Emscripten's C library"
	@PATH="$(EMSCRIPTEN)/bin:$$PATH" EMCC_LOGGING=0 embuilder build libc libcompiler_rt
	@touch $@
