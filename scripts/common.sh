# shellcheck shell=bash
# What ./run, ./run-tests and the linters share: installing packages and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Where there is no apt: the packages that would have been installed.
needed=

# Prints the Debian packages that scripts/packages/$1.txt lists. A line "a|b" is met by either.
missing_packages() {
  local line name
  while read -r line; do
    for name in ${line//|/ }; do
      [[ $(dpkg-query -W -f='${db:Status-Status}' "$name" 2>/dev/null) == installed ]] && continue 2
    done
    echo "$line"
  done <"$root/scripts/packages/$1.txt"
}

# Prints the first of "a|b" that apt can install.
available_package() {
  local name
  for name in ${1//|/ }; do
    [[ $(apt-cache show "$name" 2>/dev/null) == *Package:* ]] && break
  done
  echo "$name"
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    needed+=" $(tr '\n' ' ' <"$root/scripts/packages/$1.txt")"
    return 0
  fi
  local listed missing line packages=() as_root=()
  listed=$(missing_packages "$1")
  [[ -n $listed ]] || return 0
  mapfile -t missing <<<"$listed"
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  for line in "${missing[@]}"; do packages+=("$(available_package "$line")"); done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2 </dev/null
}

# The browser tests and the JavaScript linters need Node.js. The product does not.
install_node_modules() {
  if ! command -v node >/dev/null || ! command -v npm >/dev/null; then install_packages node; fi
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    (cd "$root" && npm ci --no-audit --no-fund >&2)
}

# logged FILE COMMAND. The output is shown only if the command fails.
logged() {
  "${@:2}" >"$1" 2>&1 && return
  cat "$1" >&2
  [[ -z $needed ]] || echo "There is no apt here, so nothing was installed. In Debian's names, you need:$needed" >&2
  return 1
}

# build_in FOLDER [CMAKE OPTIONS] -- TARGETS. It is silent when there is nothing to do.
build_in() {
  local folder=$root/$1 options=()
  local log=$folder/last-build.log
  shift
  while [[ $1 != -- ]]; do options+=("$1") && shift; done
  shift
  # The tests are not among the targets if their packages came after the first build.
  if ! ninja -C "$folder" -t query "$@" >/dev/null 2>&1; then
    echo "Building in ${folder##*/}/. The first time takes a few minutes." >&2
    mkdir -p "$folder"
    logged "$log" cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_UNITY_BUILD=ON "${options[@]}"
  fi
  logged "$log" cmake --build "$folder" --parallel "$(nproc)" --target "$@"
}

build() { build_in build -DSEKUNDANT_WERROR="${SEKUNDANT_WERROR:-OFF}" -- "$@"; }

# build_sanitized FOLDER ON|OFF TARGETS. ON adds what libFuzzer needs.
build_sanitized() {
  for group in product tests sanitizers; do install_packages "$group"; done
  build_in "$1" -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Sanitized -DSEKUNDANT_FUZZ="$2" \
    -DSEKUNDANT_WERROR="${SEKUNDANT_WERROR:-OFF}" -- "${@:3}"
}

# run_ctest FOLDER [CTEST OPTIONS]
run_ctest() { ctest --test-dir "$root/$1" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"; }
