# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function installs one tool into $XFP_TOOLS, unless it is there already.

XFP_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
XFP_TOOLS=${XFP_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/xfp}

need_python_tools() {
  local home=$XFP_TOOLS/python
  if ! cmp -s "$XFP_ROOT/ci/requirements.txt" "$home/requirements.txt"; then
    python3 -m venv "$home"
    "$home/bin/pip" install --quiet --disable-pip-version-check -r "$XFP_ROOT/ci/requirements.txt"
    cp "$XFP_ROOT/ci/requirements.txt" "$home/"
  fi
  export PATH=$home/bin:$PATH
}

# need_conda NAME PACKAGE...: installs conda-forge packages into $XFP_TOOLS/NAME.
need_conda() {
  local prefix=$XFP_TOOLS/$1
  shift
  [[ -d $prefix/conda-meta ]] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
}

# need_toolkit VERSION: nvcc, the runtime, NVRTC and that release's CCCL, in $XFP_TOOLS/cuda-VERSION.
need_toolkit() {
  need_conda "cuda-$1" "cuda-nvcc-impl=$1" "cuda-cudart-dev=$1" "cuda-nvrtc-dev=$1"
}

need_nvcc() {
  if ! command -v nvcc >/dev/null; then
    need_toolkit 13.0
    export PATH=$XFP_TOOLS/cuda-13.0/bin:$PATH
  fi
}

# CUDA 13 dropped the GPUs below sm_75.
need_legacy_nvcc() {
  need_toolkit 12.9
  export XFP_LEGACY_NVCC=$XFP_TOOLS/cuda-12.9/bin/nvcc
}

need_filecheck() {
  local candidate
  for candidate in "$(command -v FileCheck)" /usr/lib/llvm-*/bin/FileCheck; do
    if [[ -x $candidate ]]; then
      export XFP_FILECHECK=$candidate
      return
    fi
  done
  need_conda llvm-tools llvm-tools=20
  export XFP_FILECHECK=$XFP_TOOLS/llvm-tools/libexec/llvm/FileCheck
}

need_mpfr() {
  if ! g++ -xc++ -E -include mpc.h /dev/null >/dev/null 2>&1; then
    need_conda mpfr mpfr mpc
    export XFP_MPFR_PREFIX=$XFP_TOOLS/mpfr
  fi
}
