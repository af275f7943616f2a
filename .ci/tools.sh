# Installs the tools that .ci/run needs, if they are missing.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold-ci

need_debian() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# Takes the name of a folder, and the packages for it.
need_conda() {
    [ -f "$TOOLS/$1/installed" ] && return
    micromamba create --yes --quiet --prefix "$TOOLS/$1" --channel conda-forge "${@:2}"
    touch "$TOOLS/$1/installed"
}

need_actionlint() {
    command -v actionlint >/dev/null && return
    need_conda actionlint actionlint
    PATH=$PATH:$TOOLS/actionlint/bin
}

# Sets CROSS_PATH to a PATH whose Rust can build for wasm and Arm. Where rustup cannot add the
# targets, that is conda-forge's build of the oldest Rust that the project supports.
need_cross_targets() {
    CROSS_PATH=$PATH
    if [ ! -f "$TOOLS/rust/installed" ] &&
        timeout 90 rustup target add wasm32-unknown-unknown aarch64-unknown-linux-gnu 2>/dev/null; then
        return
    fi
    need_conda rust rust=1.94.0 rust-std-wasm32-unknown-unknown=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0
    export WASM_TOOLCHAIN=$TOOLS/rust/bin
    CROSS_PATH=$WASM_TOOLCHAIN:$PATH
}
