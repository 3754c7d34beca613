# shellcheck shell=bash
# The Debian 12 packages that Gantry needs, and how they are installed. The other scripts source this file.

# shellcheck disable=SC2034 # Used by the scripts that source this one.
{
    build_packages=(
        g++ cmake ninja-build pkgconf
        qt6-base-dev libqt6opengl6-dev qt6-svg-dev libqt6sql6-sqlite qt6-qpa-plugins
        libpqxx-dev libpq-dev libassimp-dev zlib1g-dev libhwy-dev libglm-dev libcli11-dev nlohmann-json3-dev libfmt-dev
        libxxhash-dev libutf8proc-dev libcsv-dev libhowardhinnant-date-dev
        libifcplusplus-dev libboost-dev libpugixml-dev libzip-dev libstb-dev libglu1-mesa-dev
        libepoxy-dev libegl-dev libegl-mesa0 libglx-mesa0 libgl1-mesa-dri fonts-dejavu-core fonts-wqy-microhei
        libmeshoptimizer-dev libompl-dev libxlsxwriter-dev ffmpeg
        qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    )
    bench_packages=(libembree-dev libbullet-dev libfcl-dev libopenscenegraph-dev postgresql xvfb xauth)
    packaging_packages=(dpkg-dev file)
    test_packages=(
        "${bench_packages[@]}" "${packaging_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev lib3ds-dev
        poppler-utils libxml2-utils ccache desktop-file-utils shared-mime-info man-db zsh
    )
    windows_packages=(
        cmake ninja-build g++-mingw-w64-x86-64-posix wine wine64 dpkg-dev xz-utils googletest libglm-dev
        xvfb xauth libgl1 libglx-mesa0 libgl1-mesa-dri
    )
    lint_packages=(clang-format-19 clang-tidy-22 clang-22 jq shellcheck git)
}

# Installs those of its arguments that are missing, saying which, and asking for a password if it must.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not a Debian system. Going on as if its equivalents of these were installed: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$package" 2>/dev/null) != *'<installed>'* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    echo "Installing these Debian packages: ${missing[*]}" >&2
    local install="apt-get install -y --no-install-recommends ${missing[*]}"
    local command="apt-get update -qq; DEBIAN_FRONTEND=noninteractive $install -qq"
    if ((EUID == 0)); then
        sh -c "$command" >&2 && return
    elif command -v sudo >/dev/null && sudo sh -c "$command" >&2; then
        return
    elif [[ -t 0 ]]; then
        echo "That needs the root password." >&2
        su -l -c "$command" >&2 && return
    fi
    printf '\nThe packages could not be installed. Ask an administrator to run this, then try again:\n\n  %s\n' \
        "apt-get update && $install" >&2
    return 1
}
