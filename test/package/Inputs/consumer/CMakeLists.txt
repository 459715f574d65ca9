# A project written for stock CCCL. ROUTE says how it gets CCCL.

cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CUDA)
set(CMAKE_CUDA_STANDARD 17)

if(ROUTE STREQUAL "subdirectory")
  add_subdirectory("${SOURCE}" cccl)
  # As a dependency of the project might.
  find_package(CCCL CONFIG QUIET)
elseif(ROUTE STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(CCCL SYSTEM GIT_REPOSITORY "${SOURCE}" GIT_TAG main OVERRIDE_FIND_PACKAGE)
  find_package(CCCL REQUIRED)
elseif(ROUTE STREQUAL "libcudacxx")
  find_package(libcudacxx CONFIG REQUIRED)
  set(LIBRARY libcudacxx::libcudacxx)
else()
  find_package(CCCL CONFIG REQUIRED)
endif()
if(NOT LIBRARY)
  set(LIBRARY CCCL::CCCL)
endif()

if(EXAMPLE)
  add_executable(example "${EXAMPLE}")
  target_link_libraries(example PRIVATE ${LIBRARY})
endif()

foreach(library IN LISTS LIBRARY PROBED)
  string(MAKE_C_IDENTIFIER ${library} name)
  add_library(${name} OBJECT probe.cu)
  target_link_libraries(${name} PRIVATE ${library})
endforeach()
