# shellcheck shell=bash
# Sourced by the other scripts: finds the missing system packages, and installs them.

BUILD_PACKAGES=(gcc libc6-dev pkg-config libclang-dev libspeechd-dev libasound2-dev)
SPEECH_PACKAGES=(speech-dispatcher speech-dispatcher-espeak-ng espeak-ng libasound2-plugins)
# shellcheck disable=SC2034  # Read by the scripts that source this one.
PLAY_PACKAGES=("${BUILD_PACKAGES[@]}" "${SPEECH_PACKAGES[@]}")

# On a terminal, asks before it goes on.
confirm() {
    local answer
    [[ -t 0 ]] || return 0
    read -r -p "$1 [Y/n] " answer
    [[ ! $answer =~ ^[[:space:]]*[Nn] ]]
}

# need_packages NAME...: Debian's names.
need_packages() {
    local package missing=() as_root=()
    command -v cargo >/dev/null || {
        echo "Rust is missing. Install it from https://rustup.rs, then run this again." >&2
        return 1
    }
    # Windows and macOS bring their own speech and sound.
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the next step fails, install its packages for: $*" >&2
        return 0
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Missing packages: ${missing[*]}" >&2
    confirm "Install them now?" >&2 || {
        echo "To install them yourself: sudo apt-get install ${missing[*]}" >&2
        return 1
    }
    ((EUID == 0)) || as_root=(sudo)
    # Standard input and output are left for the game.
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}
