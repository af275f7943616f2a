# Installs the tools that .ci/run and .ci/release need, if they are missing.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold-ci
# The `rust-version` of Cargo.toml.
OLDEST_RUST=1.94.0
CROSS_TARGETS=(wasm32-unknown-unknown aarch64-unknown-linux-gnu x86_64-pc-windows-msvc aarch64-apple-darwin)
CONDA_RUST=$TOOLS/rust-$OLDEST_RUST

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

# Takes a crate's name and version, such as cargo-semver-checks@0.51.0.
need_cargo_tool() {
    PATH=$PATH:$TOOLS/cargo/bin
    command -v "${1%@*}" >/dev/null && return
    cargo install --locked --root "$TOOLS/cargo" "$1"
}

need_conda_rust() {
    local libraries=("${CROSS_TARGETS[@]/#/rust-std-}")
    need_conda "rust-$OLDEST_RUST" "rust=$OLDEST_RUST" "${libraries[@]/%/=$OLDEST_RUST}"
}

# Sets OLDEST_CARGO to a command that runs the oldest Rust's cargo, from rustup or else conda-forge.
need_oldest_rust() {
    OLDEST_CARGO=(rustup run "$OLDEST_RUST" cargo)
    if [ ! -f "$CONDA_RUST/installed" ] &&
        timeout 180 rustup toolchain install "$OLDEST_RUST" --profile minimal --no-self-update 2>/dev/null; then
        return
    fi
    need_conda_rust
    OLDEST_CARGO=(env "PATH=$CONDA_RUST/bin:$PATH" cargo)
}

# Sets CROSS_PATH to a PATH whose Rust can build for CROSS_TARGETS. Where rustup cannot add
# them, that is conda-forge's build of the oldest Rust that the project supports.
need_cross_targets() {
    CROSS_PATH=$PATH
    if [ ! -f "$CONDA_RUST/installed" ] &&
        timeout 90 rustup target add "${CROSS_TARGETS[@]}" 2>/dev/null; then
        return
    fi
    need_conda_rust
    export WASM_TOOLCHAIN=$CONDA_RUST/bin
    CROSS_PATH=$WASM_TOOLCHAIN:$PATH
}
