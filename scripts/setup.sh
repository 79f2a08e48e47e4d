# shellcheck shell=bash
# What ./run, ./check and .ci/run share: the system's packages and the build. All of it prints to standard error.
# What ./run reaches on macOS must work in bash 3.2, and without GNU's tools.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# Where systems differ, an entry is a list of alternatives. Any one that is installed will do, and otherwise the first
# that apt can install is taken. An alternative with a star is only looked for, never installed.
run_packages=(
  cmake
  g++
  'libboost1.*-dev libboost-dev' # a system can have the headers of one version only
  libcli11-dev
  libedit-dev
  libexif-dev
  libfmt-dev
  libheif-dev
  'libheif-plugin-libde265 libde265-0' # HEIC's decoder, which is a plugin after Debian 12
  libjpeg-dev
  libpng-dev
  libqrencode-dev
  libsqlite3-dev
  libsqlitecpp-dev
  libwebp-dev
  libxxhash-dev
  ninja-build
  nlohmann-json3-dev
)
# Node.js is often installed by other means, and Debian's npm would then conflict with it.
command -v npm >/dev/null || run_packages+=(nodejs npm)
[[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] || run_packages+=(xdg-utils)
# The same from Homebrew. macOS has libedit, and Homebrew itself needs Apple's compiler.
run_formulae=(boost cli11 cmake fmt jpeg-turbo libexif libheif libpng ninja nlohmann-json qrencode sqlitecpp webp xxhash)
command -v npm >/dev/null || run_formulae+=(node)
check_packages=(
  dpkg-dev
  file
  git
  libbenchmark-dev
  libgmock-dev
  libgtest-dev
  lintian
  parallel
  pybind11-dev
  python3
  python3-dev
  python3-jsonschema
  python3-numpy
)
# Ubuntu has only the last, which installs a snap.
[[ -n ${KIBITZER_CHROMIUM:-} ]] || check_packages+=('chromium-headless-shell chromium chromium-browser')
ci_packages=(
  bubblewrap
  caddy
  clang-format-22
  clang-tidy-22  # the first that skips system headers, which halves its time
  default-jdk-headless
  mypy
  python3-websockets
  qemu-user
  shellcheck
)
# shellcheck disable=SC2034
browser_packages=(firefox-esr webkit2gtk-driver xauth xvfb) # for scripts/check-browsers

# From conda-forge, for the site alone.
tool_packages=(emscripten=4.0.9 actionlint)
tools=${KIBITZER_TOOLS:-$root/build/tools}

# The versions that get a wheel.
# shellcheck disable=SC2034
read -ra wheel_pythons <<<"${KIBITZER_PYTHONS:-3.11 3.12 3.13 3.14}"

# macOS has no nproc.
cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# missing_entries ENTRY... prints those of which no alternative is installed, one a line.
missing_entries() {
  local alternatives states entry package
  read -ra alternatives <<<"$*"
  # One query for all, since every ./run waits for it.
  states=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "${alternatives[@]}" 2>/dev/null || true)
  for entry in "$@"; do
    read -ra alternatives <<<"$entry"
    for package in "${alternatives[@]}"; do
      ! grep -qx "${package//\*/[^ ]*} installed" <<<"$states" || continue 2
    done
    echo "$entry"
  done
}

# choose_package ENTRY prints the first alternative that apt can install without removing anything, or else the last.
choose_package() {
  local alternatives package
  read -ra alternatives <<<"$1"
  for package in "${alternatives[@]}"; do
    [[ $package != *'*'* && $package != "${alternatives[-1]}" ]] || continue
    # apt would also accept a name that another package merely provides.
    [[ $(LC_ALL=C apt-cache policy "$package" 2>/dev/null) == *'Candidate: '[0-9]* ]] || continue
    ! apt-get install --simulate --no-install-recommends --no-remove "$package" &>/dev/null || break
  done
  echo "$package"
}

install_formulae() {
  local prefix=${HOMEBREW_PREFIX:-} missing=() formula
  if ! command -v brew >/dev/null; then
    echo "Kibitzer needs some libraries. Install Homebrew from https://brew.sh, and it will get them." >&2
    return 1
  fi
  [[ -n $prefix ]] || prefix=$(brew --prefix)
  export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$prefix
  # Every ./run waits for this, and `brew list` is slow.
  for formula in "${run_formulae[@]}"; do
    [[ -d $prefix/opt/$formula ]] || missing+=("$formula")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing from Homebrew: ${missing[*]}" >&2
  brew install "${missing[@]}" </dev/null >&2
}

# install_packages run|check|ci [ENTRY...]: each stage includes those before it, and a script may add its own entries.
install_packages() {
  if [[ $OSTYPE == darwin* ]]; then
    install_formulae
    return
  fi
  local wanted=("${run_packages[@]}" "${@:2}") missing=() chosen=() as_root=() entry
  [[ $1 == run ]] || wanted+=("${check_packages[@]}")
  [[ $1 != ci ]] || wanted+=("${ci_packages[@]}")
  # On other systems CMake says what is missing.
  command -v dpkg-query >/dev/null || return 0

  mapfile -t missing < <(missing_entries "${wanted[@]}")
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if command -v "${apt[0]}" >/dev/null; then
    echo "Kibitzer needs some packages. Updating apt's lists${as_root[*]:+ with sudo}." >&2
    # One unreachable source fails the update, and the packages may be there all the same.
    "${apt[@]}" update </dev/null >&2 || true
  fi
  for entry in "${missing[@]}"; do
    chosen+=("$(choose_package "$entry")")
  done
  if ! command -v "${apt[0]}" >/dev/null; then
    echo "Kibitzer needs some packages. As root, run: apt-get install ${chosen[*]}" >&2
    return 1
  fi
  echo "Installing packages${as_root[*]:+ with sudo}: ${chosen[*]}" >&2
  "${apt[@]}" install --yes --no-install-recommends --no-remove "${chosen[@]}" </dev/null >&2 && return 0
  echo "Nothing was removed. To see what is in the way, run as root: apt-get install ${chosen[*]}" >&2
  return 1
}

# install_environment FOLDER PACKAGE... makes an environment of conda-forge's packages, unless it is there.
install_environment() {
  # An environment has its own path written into it, so one that was moved is made again.
  local stamp="$*"
  ! grep -qsxF "$stamp" "$1/.installed" || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, which then gets these from conda-forge: ${*:2}" >&2
    return 1
  fi
  echo "Installing from conda-forge into $1: ${*:2}" >&2
  mkdir -p "$(dirname "$1")"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" </dev/null >&2 || return
  echo "$stamp" >"$1/.installed"
}

install_tools() {
  install_environment "$tools" "${tool_packages[@]}" && return 0
  echo "The site needs Emscripten 4, which takes 2 GB. You can also put your own em++ on PATH." >&2
  return 1
}

# Passes on what Ninja says, less the lines that it prints when there is nothing to do.
show_progress() {
  local line erase=''
  while IFS= read -r line; do
    case $line in
      *'Re-checking globbed'* | 'ninja: no work to do'* | 'ninja: Entering'* | '-- '*) ;;
      \[*)
        if [[ -t 2 ]]; then
          erase=$'\r\e[K'
          printf '%sBuilding Kibitzer %s' "$erase" "${line%% *}"
        else
          echo "$line"
        fi
        ;;
      *) printf '%s%s\n' "$erase" "$line" ;;
    esac
  done
  printf '%s' "$erase"
}

# build kibitzer COMMAND | build all: the command alone, or with the tests and benchmarks.
build() (
  set -o pipefail
  cd "$root" || exit
  mkdir -p build
  # Several ./run at once take turns at building.
  exec 9<>build/.lock
  if command -v flock >/dev/null; then flock 9; else perl -e 'flock STDIN, 2 or die $!' <&9; fi
  local preset=command
  [[ $1 != all ]] || preset=release
  # Only serve and the tests need the page, so the other commands do without it where npm cannot get its packages.
  local page=ON
  if [[ $1 == all || $2 == serve ]]; then
    scripts/npm-install || exit
  elif grep -qsxF 'KIBITZER_PAGE:BOOL=OFF' build/CMakeCache.txt; then
    page=OFF
  elif ! scripts/npm-install; then
    echo 'The browser app is left out for now. "./run serve" tries again.'
    page=OFF
  fi
  # A build folder that was moved, or that another generator made, cannot be used as it is.
  if [[ ! -f build/build.ninja ]] || ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" build/CMakeCache.txt; then
    echo 'Building Kibitzer. The first time takes a few minutes.'
    cmake --preset "$preset" --fresh -DKIBITZER_PAGE=$page >/dev/null || exit
  elif [[ $1 == all ]]; then
    # Not the whole preset, whose other flags would have everything compiled again.
    cmake -S . -B build -DKIBITZER_TESTS=ON -DKIBITZER_PYTHON=ON -DKIBITZER_BENCHMARKS=ON -DKIBITZER_PAGE=ON >/dev/null || exit
  elif ! grep -qxF "KIBITZER_PAGE:BOOL=$page" build/CMakeCache.txt; then
    cmake -S . -B build -DKIBITZER_PAGE=$page >/dev/null || exit
  fi
  ninja -C build -j "$(cores)" "$1" 9>&- | show_progress
) </dev/null >&2
