# shellcheck shell=bash
# Sourced by the other scripts. Every tool comes from a locked environment of environments.ini, which is installed into
# $XFP_TOOLS on first use.

XFP_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
XFP_TOOLS=${XFP_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/xfp}
export PIP_ROOT_USER_ACTION=ignore PIP_DISABLE_PIP_VERSION_CHECK=1
shopt -s inherit_errexit

die() {
  echo "error: $*" >&2
  exit 1
}

# conda_client ARGUMENT...: environments.py. It runs on rattler, the conda project's library, which pip can install.
conda_client() {
  local version=0.28.0
  local folder=$XFP_TOOLS/rattler-$version
  [[ -d $folder ]] || python3 -m pip install --quiet --target "$folder" "py-rattler==$version" ||
    die "cannot install py-rattler. These scripts need Python 3.10 or newer with pip (Debian: python3-pip)."
  PYTHONPATH=$folder python3 "$XFP_ROOT/ci/environments.py" "$@"
}

# environment NAME: installs it if need be, and prints its folder. A changed lock gets a new folder.
environment() {
  local lock=$XFP_ROOT/ci/locks/$1.txt prefix
  [[ -f $lock ]] || die "ci/locks has no $1. Add it to ci/environments.ini, and run ci/lock $1."
  prefix=$XFP_TOOLS/$1-$(sha256sum <"$lock" | cut -c-8)
  if [[ ! -e $prefix/installed ]]; then
    echo "Installing $prefix"
    mkdir -p "$XFP_TOOLS"
    { flock 9 && conda_client install "$1" "$prefix"; } 9>"$XFP_TOOLS/installing" || die "cannot install $1."
    touch "$prefix/installed"
  fi >&2
  echo "$prefix"
}

# use NAME...: puts the programs of these environments first on the PATH.
use() {
  local name
  for name; do
    PATH=$(environment "$name")/bin:$PATH
  done
}

# folder_with FILE NAME: where that environment has FILE. conda and the wheels lay out their files differently.
folder_with() {
  local prefix
  prefix=$(environment "$2")
  find "$prefix" -type f -path "*/$1" -print -quit | sed "s|/$1\$||"
}

# Tells the tests and the linters where the libraries are that they include.
use_libraries() {
  XFP_MPFR_PREFIX=$(environment mpfr)
  XFP_TORCH=$(environment libraries)/include
  XFP_FMT=$(environment fmt)/include
  export XFP_MPFR_PREFIX XFP_FMT XFP_TORCH XFP_CUTLASS=$XFP_TORCH XFP_EIGEN=$XFP_TORCH/eigen3
}

use_test_tools() {
  use tools gcc-12 cuda-13.0
  use_libraries
  XFP_FILECHECK=$(environment tools)/libexec/llvm/FileCheck
  # CUDA 13 dropped the GPUs below sm_75.
  XFP_LEGACY_NVCC=$(environment cuda-12.9)/bin/nvcc
  export XFP_FILECHECK XFP_LEGACY_NVCC
}
