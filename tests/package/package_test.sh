#!/usr/bin/env bash
# package_test.sh BUILD CHECK installs the build in a scratch folder, and runs one of the checks below on it.
set -euo pipefail
build=$1
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
prefix=$scratch/root/usr
export PATH=$prefix/bin:$PATH

same() {
    [[ $1 == "$2" ]] || { printf 'Expected:\n%s\nGot:\n%s\n' "$2" "$1" && exit 1; }
}

# Installed elsewhere and then moved, so that nothing can lean on the place.
install_build() {
    cmake --install "$build" --prefix "$scratch/first" >/dev/null
    mkdir root
    mv first "$prefix"
}

TheDebianPackageDoesTheMainJob() {
    cpack --config "$build/CPackConfig.cmake" -B packages -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip
    dpkg-deb --extract packages/gantry_*.deb root
    dpkg-deb --field packages/gantry_*.deb Depends >depends
    for package in libqt6widgets6 libassimp libpqxx libifcplusplus libqt6sql6-sqlite ffmpeg; do
        grep -q "$package" depends || { echo "The package does not depend on $package." && exit 1; }
    done
    same "$(grep -rlF -e "$build/" -e "$(dirname "$(dirname "$here")")/" "$prefix/libexec" || true)" ""
    same "$(command -v gantry)" "$prefix/bin/gantry"
    "$here/main_job.sh"
}

TheDesktopKnowsTheProgramAndItsFiles() {
    install_build
    same "$(desktop-file-validate "$prefix/share/applications/gantry.desktop")" ""
    XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
    local type
    type=$(sed -n 's/:\*\.gantry$//p' "$prefix/share/mime/globs")
    grep -x "MimeType=$type;" "$prefix/share/applications/gantry.desktop"
    test -s "$prefix/share/icons/hicolor/scalable/apps/gantry.svg"
    test -s "$prefix/share/doc/gantry/docs/tutorial.md"
}

completed() {
    COMP_WORDS=("$@")
    COMP_CWORD=$(($# - 1))
    _gantry
    echo "${COMPREPLY[*]}"
}

TheManPageAndCompletionKnowEveryCommand() {
    install_build
    # shellcheck disable=SC1091 # The build writes it.
    source "$prefix/share/bash-completion/completions/gantry"
    same "$(completed gantry reh)" rehearse
    same "$(completed gantry clash plant.gantry --tol)" --tolerance
    same "$(completed gantry report plant.gantry --kind look)" lookahead
    same "$(completed gantry clash pla)" ""
    zsh -n "$prefix/share/zsh/vendor-completions/_gantry"

    same "$(MANWIDTH=200 man --warnings -M "$prefix/share/man" gantry gantry-gui 2>&1 >page)" ""
    local command option
    for command in $(completed gantry "" | cut -d' ' -f4-); do
        grep -qE "^ +gantry $command\$" page || { echo "The man page lacks $command." && exit 1; }
        for option in $(completed gantry "$command" -); do
            gantry "$command" --help | grep -e "$option" >/dev/null || { echo "$command lacks $option." && exit 1; }
        done
    done
}

AnotherProgramBuildsAgainstTheLibrary() {
    install_build
    cp -r "$prefix/share/doc/libgantry-dev/example" .
    # Each promised header must stand alone.
    local header
    while read -r header; do
        echo "#include <$header>" >"example/${header//\//_}.cpp"
        echo "target_sources(clash PRIVATE ${header//\//_}.cpp)" >>example/CMakeLists.txt
    done < <(find "$prefix/include" -name '*.h' -printf '%P\n')
    cmake -S example -B example/build -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
    cmake --build example/build --parallel 1
    same "$(example/build/clash)" $'The hopper is 0.05 m into the slab.\nRaised, it clears the slab by 0.45 m.'
}

"$2"
