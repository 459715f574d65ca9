# shellcheck shell=bash
# Sourced by the other scripts. Each need_* function makes one tool available. What the machine lacks comes from PyPI
# or conda-forge and goes into $XFP_TOOLS, so none of them needs root.

XFP_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
XFP_TOOLS=${XFP_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/xfp}
CONDA_PLATFORM=linux-$(uname -m | sed s/x86_//)

die() {
  echo "error: $*" >&2
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# at_least MINIMUM VERSION
at_least() {
  printf '%s\n' "$1" "$2" | sort --check=quiet --version-sort
}

# pinned NAME: that PyPI package's line of requirements.txt.
pinned() {
  grep "^$1==" "$XFP_ROOT/ci/requirements.txt"
}

# need_pypi_folder NAME PACKAGE: unpacks one wheel into $XFP_TOOLS/NAME, with whichever pip is at hand.
need_pypi_folder() {
  local folder=$XFP_TOOLS/$1 pin python=python3
  pin=$(pinned "$2")
  compgen -G "$folder/*-${pin#*==}.dist-info" >/dev/null && return
  if ! python3 -m pip --version >/dev/null 2>&1; then
    python=$XFP_TOOLS/pip/bin/python
    python3 -m venv "$XFP_TOOLS/pip" >/dev/null 2>&1 ||
      die "cannot install $2. Install Python 3 with pip or venv (Debian: python3-venv), or micromamba, mamba or conda."
  fi
  echo "Installing $pin into $folder" >&2
  PIP_ROOT_USER_ACTION=ignore "$python" -m pip install --quiet --disable-pip-version-check --upgrade --target "$folder" "$pin"
}

# need_conda NAME PACKAGE...: installs conda-forge packages into $XFP_TOOLS/NAME.
need_conda() {
  local prefix=$XFP_TOOLS/$1 client
  shift
  [[ -d $prefix/conda-meta && ! -e $prefix.unfinished ]] && return
  echo "Installing $* into $prefix" >&2
  mkdir -p "$XFP_TOOLS"
  touch "$prefix.unfinished"
  rm -rf "$prefix"
  if client=$(type -P micromamba || type -P mamba || type -P conda); then
    "$client" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  else
    need_pypi_folder rattler py-rattler
    PYTHONPATH=$XFP_TOOLS/rattler python3 "$XFP_ROOT/ci/conda_create.py" "$prefix" "$@"
  fi
  rm "$prefix.unfinished"
}

# need_program COMMAND PACKAGE: the machine's own, or else conda-forge's.
need_program() {
  if ! have "$1"; then
    need_conda "$2" "$2"
    export PATH=$PATH:$XFP_TOOLS/$2/bin
  fi
}

# need_python_tools PACKAGE...: puts a virtual environment with Python 3.11 or newer and these packages on the PATH.
need_python_tools() {
  local home=$XFP_TOOLS/python python=python3 package pin
  if [[ ! -x $home/bin/pip ]]; then
    if ! python3 -c 'import ensurepip, tomllib' 2>/dev/null; then
      need_conda python-3.12 python=3.12
      python=$XFP_TOOLS/python-3.12/bin/python3
    fi
    "$python" -m venv --clear "$home"
  fi
  for package; do
    pin=$(pinned "$package")
    if [[ ! -e $home/$pin ]]; then
      "$home/bin/pip" install --quiet --disable-pip-version-check "$pin"
      rm -f "$home/$package"==*
      touch "$home/$pin"
    fi
  done
  export PATH=$home/bin:$PATH
}

need_cmake() {
  if ! have cmake || ! at_least 3.25 "$(cmake --version | grep -Eom1 '[0-9.]{4,}')"; then
    need_conda cmake cmake
    export PATH=$XFP_TOOLS/cmake/bin:$PATH
  fi
  need_program ninja ninja
}

# need_gcc VERSION: $XFP_TOOLS/gcc-VERSION/bin/ARCH-conda-linux-gnu-g++.
need_gcc() {
  need_conda "gcc-$1" "gxx_$CONDA_PLATFORM=$1"
}

# need_clang VERSION: $XFP_TOOLS/clang-VERSION/bin/clang++, with a libstdc++ that nvcc can parse.
need_clang() {
  need_conda "clang-$1" "clangxx=$1" "gxx_impl_$CONDA_PLATFORM=14"
}

# A g++ on the PATH that nvcc 12.9 accepts.
need_host_compiler() {
  local major
  major=$(g++ -dumpversion 2>/dev/null | cut -d. -f1) || true
  if ((${major:-0} < 11 || major > 14)); then
    need_conda gxx gxx=14 binutils
    export PATH=$XFP_TOOLS/gxx/bin:$PATH
  fi
}

# need_toolkit VERSION: nvcc, the runtime, NVRTC and that release's CCCL, in $XFP_TOOLS/cuda-VERSION.
need_toolkit() {
  need_conda "cuda-$1" "cuda-nvcc-impl=$1" "cuda-cudart-dev=$1" "cuda-nvrtc-dev=$1"
}

# toolkit_target VERSION: the folder with that toolkit's include and lib.
toolkit_target() {
  echo "$XFP_TOOLS/cuda-$1"/targets/*
}

nvcc_version() {
  nvcc --version 2>/dev/null | sed -n 's/.*release \([0-9.]*\),.*/\1/p' || true
}

need_nvcc() {
  need_host_compiler
  if ! at_least 12.9 "$(nvcc_version)"; then
    # Programs from CUDA 13 need a driver of its generation.
    local version=13.0
    if nvidia-smi 2>/dev/null | grep -q 'CUDA Version: 12'; then
      version=12.9
    fi
    need_toolkit $version
    export PATH=$XFP_TOOLS/cuda-$version/bin:$PATH
  fi
}

# CUDA 13 dropped the GPUs below sm_75.
need_legacy_nvcc() {
  need_toolkit 12.9
  export XFP_LEGACY_NVCC=$XFP_TOOLS/cuda-12.9/bin/nvcc
}

# What clang needs to compile CUDA: a toolkit that it knows, and a cuRAND header that it always includes.
need_clang_cuda_toolkit() {
  need_toolkit 12.9
  need_conda curand-12.9 libcurand-dev cuda-version=12.9
  XFP_CURAND_INCLUDE=$(echo "$XFP_TOOLS"/curand-12.9/targets/*/include)
  export XFP_CURAND_INCLUDE
}

# need_base VERSION: installs that CCCL (or "newest") and prints its include directory.
need_base() {
  if [[ $1 == newest ]]; then
    need_pypi_folder cccl-newest nvidia-cuda-cccl
    echo "$XFP_TOOLS"/cccl-newest/nvidia/*/include/cccl
  else
    need_conda "cccl-$1" "cccl=$1"
    local include=$XFP_TOOLS/cccl-$1/include
    [[ -d $include/cccl ]] && echo "$include/cccl" || echo "$include"
  fi
}

need_filecheck() {
  local candidate
  for candidate in "$(command -v FileCheck)" /usr/lib/llvm-*/bin/FileCheck; do
    if [[ -x $candidate ]]; then
      export XFP_FILECHECK=$candidate
      return
    fi
  done
  need_conda llvm-20 llvmdev=20
  export XFP_FILECHECK=$XFP_TOOLS/llvm-20/libexec/llvm/FileCheck
}

# need_mpfr [COMPILER]: MPFR and MPC, unless $XFP_MPFR_PREFIX has them or that compiler sees the machine's.
need_mpfr() {
  if [[ -z ${XFP_MPFR_PREFIX:-} ]] && ! "${1:-g++}" -xc++ -E -include mpc.h /dev/null >/dev/null 2>&1; then
    need_conda mpfr mpfr mpc
    export XFP_MPFR_PREFIX=$XFP_TOOLS/mpfr
  fi
}

need_test_tools() {
  need_python_tools lit build hatchling
  need_nvcc
  need_legacy_nvcc
  need_cmake
  need_program git git
  need_filecheck
  need_mpfr g++
}
