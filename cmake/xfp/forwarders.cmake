# Writes the forwarders: one-line headers through which the hooks reach the base where there is no #include_next.
#
# Without a CMake project:  cmake -D BASE=<the base's include directory> -D OUTPUT=<folder> -P forwarders.cmake

cmake_policy(VERSION 3.21...4.0)

include("${CMAKE_CURRENT_LIST_DIR}/locate.cmake")

function(_xfp_write_forwarders base output)
  if(NOT EXISTS "${base}/cuda/std/detail/__config")
    message(FATAL_ERROR "xfp: '${base}' is not the include directory of a stock CCCL.")
  endif()
  _xfp_find_overlay(overlay)
  file(REAL_PATH "${base}" base)
  file(GLOB_RECURSE names RELATIVE "${overlay}" "${overlay}/*")
  foreach(name IN LISTS names)
    if(EXISTS "${base}/${name}")
      file(CONFIGURE OUTPUT "${output}/__xfp_base/${name}" CONTENT "#include \"@base@/@name@\"\n" @ONLY)
    else()
      file(REMOVE "${output}/__xfp_base/${name}")
    endif()
  endforeach()
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  if(NOT BASE OR NOT OUTPUT)
    message(FATAL_ERROR "Usage: cmake -D BASE=<the base's include directory> -D OUTPUT=<folder> -P forwarders.cmake")
  endif()
  _xfp_write_forwarders("${BASE}" "${OUTPUT}")
endif()
