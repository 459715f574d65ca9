cmake_minimum_required(VERSION 3.21...4.0)

file(STRINGS libcudacxx/include/cuda/__xfp/base/config.h xfp_version REGEX "^#define XFP_VERSION_[A-Z]+ ")
string(REGEX MATCHALL "[0-9]+" xfp_version "${xfp_version}")
list(JOIN xfp_version . xfp_version)
project(xfp VERSION ${xfp_version} LANGUAGES NONE)

option(XFP_BUILD_EXAMPLES "Build the examples (needs a CUDA compiler)" OFF)
option(XFP_BUILD_BENCHMARKS "Build the benchmarks (needs a CUDA compiler)" OFF)
option(XFP_INSTALL "Install the headers and the CMake packages" ${PROJECT_IS_TOP_LEVEL})

if(XFP_INSTALL)
  include(cmake/install.cmake)
endif()
if(XFP_BUILD_EXAMPLES OR XFP_BUILD_BENCHMARKS)
  include(cmake/programs.cmake)
endif()

# Installing needs no toolkit and no base. Everything else uses CCCL::CCCL and its kin.
if(XFP_BUILD_EXAMPLES OR XFP_BUILD_BENCHMARKS OR NOT PROJECT_IS_TOP_LEVEL)
  include(cmake/xfp/overlay.cmake)
  _xfp_add_targets()
endif()

if(XFP_BUILD_EXAMPLES)
  add_subdirectory(libcudacxx/examples)
endif()
if(XFP_BUILD_BENCHMARKS)
  add_subdirectory(libcudacxx/benchmarks)
endif()
