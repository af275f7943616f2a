# Installs the tools that .ci/run needs, if they are missing.

TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/ninefold-ci
# The `rust-version` of Cargo.toml.
OLDEST_RUST=1.94.0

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

need_semver_checks() {
    PATH=$PATH:$TOOLS/semver/bin
    command -v cargo-semver-checks >/dev/null && return
    cargo install --locked --root "$TOOLS/semver" cargo-semver-checks@0.51.0
}

need_conda_rust() {
    need_conda rust "rust=$OLDEST_RUST" "rust-std-wasm32-unknown-unknown=$OLDEST_RUST" \
        "rust-std-aarch64-unknown-linux-gnu=$OLDEST_RUST"
}

# Sets OLDEST_CARGO to a command that runs the oldest Rust's cargo, from rustup or else conda-forge.
need_oldest_rust() {
    OLDEST_CARGO=(rustup run "$OLDEST_RUST" cargo)
    if [ ! -f "$TOOLS/rust/installed" ] &&
        timeout 180 rustup toolchain install "$OLDEST_RUST" --profile minimal --no-self-update 2>/dev/null; then
        return
    fi
    need_conda_rust
    OLDEST_CARGO=(env "PATH=$TOOLS/rust/bin:$PATH" cargo)
}

# Sets CROSS_PATH to a PATH whose Rust can build for wasm and Arm. Where rustup cannot add the
# targets, that is conda-forge's build of the oldest Rust that the project supports.
need_cross_targets() {
    CROSS_PATH=$PATH
    if [ ! -f "$TOOLS/rust/installed" ] &&
        timeout 90 rustup target add wasm32-unknown-unknown aarch64-unknown-linux-gnu 2>/dev/null; then
        return
    fi
    need_conda_rust
    export WASM_TOOLCHAIN=$TOOLS/rust/bin
    CROSS_PATH=$WASM_TOOLCHAIN:$PATH
}
