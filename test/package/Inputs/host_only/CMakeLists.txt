# A project with no CUDA language, which passes REQUEST to find_package and compiles PROBE against LIBRARY.

cmake_minimum_required(VERSION 3.21)
project(host_only LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(${REQUEST})
list(GET REQUEST 0 package)
message(STATUS "${package}_VERSION is ${${package}_VERSION}")

set_source_files_properties("${PROBE}" PROPERTIES LANGUAGE CXX)
add_library(probe OBJECT "${PROBE}")
target_include_directories(probe SYSTEM PRIVATE "${TOOLKIT_INCLUDE}")
target_link_libraries(probe PRIVATE ${LIBRARY})
