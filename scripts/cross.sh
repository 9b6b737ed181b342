# shellcheck shell=bash
# Sourced after packages.sh: builds for Windows on Debian, with MinGW.

WINDOWS_TARGET=x86_64-pc-windows-gnu
export WINDOWS_RIG_DIR=${WINDOWS_RIG_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/card-sort-windows}

# Where rustup cannot fetch the target, conda-forge has a Rust with the standard library's source.
need_rust_with_source() {
    local rust=$WINDOWS_RIG_DIR/rust object
    local library=$rust/lib/rustlib/$WINDOWS_TARGET/lib
    command -v micromamba >/dev/null || {
        echo "Building for Windows needs: rustup target add $WINDOWS_TARGET" >&2
        return 1
    }
    MAMBA_ROOT_PREFIX=$WINDOWS_RIG_DIR/mamba \
        micromamba create -qy -p "$rust" -c conda-forge rust=1.95.0 rust-src=1.95.0
    mkdir -p "$library"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 "$rust/bin/rustc" --target $WINDOWS_TARGET --emit=obj -O \
            -o "$library/$object.o" "$rust/lib/rustlib/src/rust/library/rtstartup/$object.rs"
    done
}

# Tolk is written for Microsoft's compiler, and for a disk that ignores letter case.
suit_mingw_to_tolk() {
    local shims=$WINDOWS_RIG_DIR/shims
    mkdir -p "$shims"
    cat >"$shims/c++" <<'END'
#!/bin/sh
case "$*" in
*.c) exec x86_64-w64-mingw32-gcc -w "$@" ;;
*) exec x86_64-w64-mingw32-g++ -w -include windows.h "$@" ;;
esac
END
    chmod +x "$shims/c++"
    echo 'INPUT(-luser32)' >"$shims/libUser32.a"
    echo 'INPUT(-lole32 -lsapi)' >"$shims/libOle32.a"
    echo 'INPUT(-loleaut32)' >"$shims/libOleAut32.a"
    # It is found here before its DLL, which players do not have.
    ln -sf "$(x86_64-w64-mingw32-g++ -print-file-name=libstdc++.a)" "$shims"
}

need_cross_compiler() {
    need_packages gcc libc6-dev gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32
    [[ -e $WINDOWS_RIG_DIR/rust/lib/rustlib/$WINDOWS_TARGET/lib/rsend.o ]] ||
        rustup target add $WINDOWS_TARGET 2>/dev/null || need_rust_with_source
    suit_mingw_to_tolk
}

# cross COMMAND ARGUMENT...: cargo, for Windows. What it makes is in $WINDOWS_RIG_DIR/target.
cross() (
    local command=$1 options=(--release --locked --target "$WINDOWS_TARGET")
    shift
    options+=(--target-dir "$WINDOWS_RIG_DIR/target")
    export CXX_x86_64_pc_windows_gnu=$WINDOWS_RIG_DIR/shims/c++
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L native=$WINDOWS_RIG_DIR/shims"
    if [[ -d $WINDOWS_RIG_DIR/rust ]]; then
        export PATH=$WINDOWS_RIG_DIR/rust/bin:$PATH RUSTC_BOOTSTRAP=1
        export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=/usr/bin/gcc
        options+=("-Zbuild-std=std,panic_unwind")
    fi
    cargo "$command" "${options[@]}" "$@"
)
