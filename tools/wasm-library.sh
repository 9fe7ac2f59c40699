# What install-manifold and install-transcoder share. Each sources it, with the prefix to install into as its argument.
prefix=$(realpath "$1")
PATH=$prefix/bin:$PATH
wabt=$(dirname "$(command -v wasm2c)")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Turns an npm package's FILE.wasm into FILE.h and FILE_*.c, beside wasm2c's runtime: translate PACKAGE PATH CHECKSUM MODULE
translate() {
    file=$(basename "$2" .wasm) module=$4
    archive=$(npm pack --loglevel=error "$1")
    tar -xzOf "$archive" "package/$2" >"$file.wasm"
    echo "$3  $file.wasm" | sha256sum --check --quiet
    wasm2c "$file.wasm" --module-name="$module" --num-outputs=4 -o "$file.c"
    cp "$wabt"/include/wasm-rt*.h "$wabt"/share/wabt/wasm2c/* .
}

# Compiles those with settings.h and imports.c, and installs the library, its headers and the .wasm: install_library [FLAG...]
install_library() {
    printf '%s\n' "$file"_*.c imports.c wasm-rt-impl.c wasm-rt-mem-impl.c |
        xargs -P 4 -n 1 "${CC:-clang}" -c -O2 -w -fPIC -fvisibility=hidden "$@" -I. -include settings.h -include "$file.h"
    mkdir -p "$prefix/lib" "$prefix/include/$module-wasm" "$prefix/share/$module"
    "${AR:-ar}" rcs "lib$module-wasm.a" ./*.o
    cp "lib$module-wasm.a" "$prefix/lib"
    cat settings.h "$file.h" >"$prefix/include/$module-wasm/$file.h"
    cp wasm-rt*.h "$prefix/include/$module-wasm"
    cp "$file.wasm" "$prefix/share/$module"
}
