# shellcheck shell=bash
# Sourced by ci/test and ci/matrix: runs steps, keeps their results, and sums them up.

# shellcheck source=ci/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"
cd "$XFP_ROOT" || exit

RESULTS=$XFP_ROOT/build/results/$(basename "$0")
rm -rf "$RESULTS"
mkdir -p "$RESULTS"
use_test_tools

# Instrumented code draws false warnings, and the other runs check the true ones.
SANITIZERS="-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -w"
# Windows has no symbol visibility, which CCCL asks of any g++.
MINGW="-include mingw.h -D_USE_MATH_DEFINES -Wno-attributes"
# xfp allocates nothing. MPFR allocates in every call, and keeps a cache for each thread.
export ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0:quarantine_size_mb=1

# Background jobs ignore Ctrl-C, so the steps get process groups of their own, which end with this script.
set -m
trap 'kill -- $(jobs -pr | sed s/^/-/) 2>/dev/null || true' EXIT

run_strictly() (
  set -e
  "$@"
)

run_step() {
  local log=$RESULTS/$1.log status user system TIMEFORMAT='%0U %0S'
  # `|| status=$?` would switch off errexit inside the command.
  set +em
  { time run_strictly "${@:2}" &>"$log" </dev/null; } 2>"$log.time"
  status=$?
  read -r user system <"$log.time"
  printf '%s\t%s\t%s\n' "$1" "$status" $((user + system)) >>"$RESULTS/steps.tsv"
  printf '=== %s\n%s\n' "$1" "$(<"$log")"
}

# step NAME COMMAND...: a failure is recorded, and the later steps still run. Two steps run at a time, so that no core
# idles while one of them waits for its last job.
step() {
  while (($(jobs -pr | wc -l) >= 2)); do
    wait -n || true
  done
  echo "Starting: $1"
  run_step "$@" &
}

# emulate COMPILER EMULATOR FLAGS PACKAGE...: adds the options for another platform, whose tools are these Debian packages.
emulate() {
  type "$1" "$2" &>/dev/null || flock "$XFP_TOOLS/installing" sh -c "apt-get update && apt-get install --yes ${*:4}"
  export WINEPREFIX=$XFP_TOOLS/wine WINEDEBUG=-all
  options+=(-Dmode=host "-Dcxx=$1" "-Demulator=$2" "-Dflags=-static $3" '--filter=\.(pass|host)\.cpp$|platform/')
}

# lit_options SETTING...: installs what the settings name, and adds lit's options for them to $options.
lit_options() {
  local setting
  for setting; do
    case $setting in
      cuda-*) options+=("-Dnvcc=$(folder_with bin/nvcc "$setting")/bin/nvcc") ;;
      cccl-*) options+=("-Dbase=$(folder_with cuda/std/version "$setting")") ;;
      gcc-*) options+=("-Dcxx=$(environment "$setting")/bin/g++") ;;
      host | clang-cuda) options+=("-Dmode=$setting") ;;
      clang-*) options+=("-Dcxx=$(environment "$setting")/bin/clang++") ;;
      c++*) options+=("-Dstd=${setting#c++}") ;;
      sm_*) options+=("-Darch=${setting#sm_}") ;;
      pytorch) options+=("-Dflags=%{pytorch}") ;;
      sanitizers) options+=(-Dmode=host "-Dflags=$SANITIZERS") ;;
      aarch64) emulate aarch64-linux-gnu-g++ qemu-aarch64 "" g++-aarch64-linux-gnu qemu-user ;;
      windows) emulate x86_64-w64-mingw32-g++-posix wine "$MINGW" g++-mingw-w64-x86-64-posix wine wine64 ;;
      programs) options+=('--filter=\.(pass|host)\.cpp$') ;;
      quick | brief | hasty | forwarders) options+=("-D$setting=1") ;;
      test/*) paths+=("$setting") ;;
      default) ;;
      *) die "unknown setting $setting. docs/testing.md lists them." ;;
    esac
  done
}

run_lit() {
  local name=$1 options=() paths=()
  lit_options "${@:2}"
  lit --succinct --verbose --no-progress-bar --output "$RESULTS/$name.json" "-Dbuild=build/test/${name//[ +:]/_}" \
    "${options[@]}" "${paths[@]:-test}"
}

# suite SETTING...: the lit suite in one configuration.
suite() {
  local name=$*
  step "${name//\//:}" run_lit "${name//\//:}" "$@"
}

# build_programs examples|benchmarks ARCHS
build_programs() {
  local build=build/programs/$1
  cmake -S . -B "$build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release "-DXFP_BUILD_${1^^}=ON" \
    -DCMAKE_CUDA_ARCHITECTURES="$2" >/dev/null
  cmake --build "$build" --parallel "$(nproc)" -- --quiet
}

summarize() {
  wait
  python3 ci/summarize.py "$RESULTS"
}
