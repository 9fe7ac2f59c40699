# The USD plug-in, which only these targets build. docs/usd.md describes it.
USD := $(CURDIR)/.toolchain/usd

.PHONY: usd test-usd lint-usd

usd: all build/usd/build.ninja
	@cmake --build build/usd

test-usd: usd
	@ctest --preset release --parallel 2 --tests-regex '^usd'

lint-usd: build/usd/build.ninja
	clang-tidy --quiet -p build/usd build/usd/CMakeFiles/kish-usd.dir/Unity/unity_0_cxx.cxx

.toolchain/usd.done: src/platform/native/usd/environment.yml
	@tools/create-toolchain $< "$(USD)" --no-deps
	@touch $@

build/usd/build.ninja: src/platform/native/usd/usd.mk .toolchain/usd.done .toolchain/native.done
	@cmake -S src/platform/native/usd -B build/usd -G Ninja --fresh --log-level=WARNING -D KISH_WERROR=ON \
	    -D CMAKE_PREFIX_PATH="$(USD);$(NATIVE)" -D CMAKE_CXX_COMPILER="$(NATIVE)/bin/clang++" -D CMAKE_LINKER_TYPE=LLD \
	    -D CMAKE_BUILD_TYPE=Release -D CMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG" -D CMAKE_EXPORT_COMPILE_COMMANDS=ON \
	    -D CMAKE_RUNTIME_OUTPUT_DIRECTORY="$(CURDIR)/build"
