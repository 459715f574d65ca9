# shellcheck shell=bash
# Sourced by ci/test and ci/matrix: runs steps, keeps their results, and sums them up.

# shellcheck source=ci/tools.sh
source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"
cd "$XFP_ROOT" || exit

RESULTS=$XFP_ROOT/build/results/$(basename "$0")
rm -rf "$RESULTS"
mkdir -p "$RESULTS"
need_test_tools

# step NAME COMMAND...: a failure is recorded, and the later steps still run.
step() {
  local status start=$SECONDS
  echo "=== $1"
  # `|| status=$?` would switch off errexit inside the command.
  set +e
  (
    set -e
    "${@:2}"
  )
  status=$?
  set -e
  printf '%s\t%s\t%s\n' "$1" "$status" $((SECONDS - start)) >>"$RESULTS/steps.tsv"
}

# lit_parameters SETTING...: installs what the settings name, and adds lit's parameters for them to $parameters.
lit_parameters() {
  local setting version
  for setting; do
    version=${setting#*-}
    case $setting in
      cuda-*)
        if [[ $(nvcc_version) != "$version" ]]; then
          need_toolkit "$version"
          parameters+=("nvcc=$XFP_TOOLS/$setting/bin/nvcc")
        fi
        ;;
      cccl-*)
        need_base "$version" >/dev/null
        parameters+=("base=$(need_base "$version")")
        ;;
      gcc-*)
        need_gcc "$version"
        parameters+=("cxx=$XFP_TOOLS/$setting/bin/$(uname -m)-conda-linux-gnu-g++")
        need_mpfr "${parameters[-1]#cxx=}"
        ;;
      clang-cuda)
        need_clang_cuda_toolkit
        parameters+=("mode=clang-cuda")
        ;;
      clang-*)
        need_clang "$version"
        parameters+=("cxx=$XFP_TOOLS/$setting/bin/clang++")
        need_mpfr "${parameters[-1]#cxx=}"
        ;;
      host) parameters+=(mode=host) ;;
      c++*) parameters+=("std=${setting#c++}") ;;
      sm_*) parameters+=("arch=${setting#sm_}") ;;
      pytorch) parameters+=("flags=%{pytorch}") ;;
      quick | forwarders) parameters+=("$setting=1") ;;
      default) ;;
      *) die "unknown setting $setting. docs/testing.md lists them." ;;
    esac
  done
}

run_lit() {
  local name=$* parameters=()
  lit_parameters "$@"
  lit --succinct --verbose --no-progress-bar test --output "$RESULTS/$name.json" \
    --param "build=build/test/${name//[ +]/_}" "${parameters[@]/#/--param=}"
}

# suite SETTING...: the lit suite in one configuration.
suite() {
  step "$*" run_lit "$@"
}

# Calls its arguments with the settings of each base in turn, and so covers each kind of compiler and PyTorch's flags.
on_every_base() {
  "$@" cuda-12.9 sm_61
  "$@" host gcc-14 cccl-3.0 c++23 forwarders
  "$@" host clang-22 cccl-3.1 c++20
  "$@" cuda-13.2 c++20 pytorch
  "$@" cuda-13.2 cccl-newest
}

summarize() {
  python3 ci/summarize.py "$RESULTS"
}
