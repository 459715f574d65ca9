# shellcheck shell=bash
# Sourced by the tests that use CMake: installs xfp, and builds a user's project against it.

# shellcheck source=test/support/script.sh
source "$TEST_ROOT/test/support/script.sh"

export CUDACXX=$TEST_NVCC CUDAHOSTCXX=$TEST_CXX CUDAARCHS=$TEST_ARCH CXX=$TEST_CXX CMAKE_GENERATOR=Ninja
unset XFP_BASE

# A project's base is the toolkit's, unless the suite runs on another.
if [[ $TEST_BASE != "$TEST_CUDA"/include* ]]; then
  export XFP_BASE=$TEST_BASE
fi

# install_xfp PREFIX: with no compiler at hand, and no build step.
install_xfp() {
  CUDACXX=missing CXX=missing cmake -S "$TEST_ROOT" -B xfp-build
  cmake --install xfp-build --prefix "$1"
}

# A git repository of the checkout as it is now, in ./repository.
make_repository() {
  mkdir repository
  cp -R "$TEST_ROOT"/{CMakeLists.txt,README.md,pyproject.toml,cmake,libcudacxx} repository
  git -C repository init --quiet --initial-branch=main
  git -C repository add .
  git -C repository -c user.name=test -c user.email=test commit --quiet --message test
}

# configure PROJECT OPTION...: a copy of one of the projects in Inputs, into an empty ./build.
configure() {
  rm -rf "$1" build
  cp -R "$INPUTS/$1" .
  cmake -S "$1" -B build "${@:2}"
}

# build_probe OPTION...: builds a user's project that compiles only with xfp in front.
build_probe() {
  configure consumer "$@"
  cmake --build build
}

# build_main_example OPTION...: builds and runs the main example as part of a user's project.
build_main_example() {
  cp "$TEST_ROOT"/libcudacxx/examples/{scatter_sum/*.cu,support/example.h} .
  build_probe -DEXAMPLE="$PWD/scatter_sum.cu" "$@"
  build/example
}
