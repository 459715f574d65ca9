# Puts the overlay in front of the base's targets.

include_guard(GLOBAL)
cmake_policy(VERSION 3.21...4.0)

include("${CMAKE_CURRENT_LIST_DIR}/locate.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/forwarders.cmake")

function(_xfp_patch_targets)
  _xfp_find_overlay(overlay)
  set(needs_forwarders OFF)
  if(MSVC)
    set(needs_forwarders ON)
  endif()
  option(XFP_USE_FORWARDERS "Reach the base without #include_next, which MSVC lacks" ${needs_forwarders})

  # These targets are not IMPORTED, so the directory arrives as -I. As -isystem it would lose to the toolkit's.
  foreach(target IN ITEMS _libcudacxx_libcudacxx _CUB_CUB _Thrust_Thrust)
    if(NOT TARGET ${target})
      continue()
    endif()
    get_target_property(patched ${target} _xfp_patched)
    if(patched)
      continue()
    endif()
    set_target_properties(${target} PROPERTIES _xfp_patched ON SYSTEM OFF)
    target_include_directories(${target} BEFORE INTERFACE "${overlay}")
    if(target STREQUAL "_libcudacxx_libcudacxx")
      message(STATUS "xfp: ${overlay} in front of ${_libcudacxx_INCLUDE_DIR}")
      if(XFP_USE_FORWARDERS)
        _xfp_write_forwarders("${_libcudacxx_INCLUDE_DIR}" "${CMAKE_BINARY_DIR}/xfp/forwarders")
        target_include_directories(${target} INTERFACE "${CMAKE_BINARY_DIR}/xfp/forwarders")
        target_compile_definitions(${target} INTERFACE XFP_USE_FORWARDERS)
      endif()
    endif()
  endforeach()
endfunction()

# Loads the base's package called CMAKE_FIND_PACKAGE_NAME. It is a macro so that the caller gets the package's
# variables, and it uses include() because a nested find_package would move the cached <package>_DIR to the base.
macro(_xfp_load_package)
  _xfp_find_base(_xfp_base)

  # The base's packages look for each other. Telling them where keeps the base's folders out of the cache, from which
  # a later run would take them without passing through here.
  foreach(_xfp_name IN ITEMS libcudacxx CUB Thrust)
    string(TOLOWER ${_xfp_name} _xfp_folder)
    set(_xfp_saved_${_xfp_name}_DIR "${${_xfp_name}_DIR}")
    set(${_xfp_name}_DIR "${_xfp_base}/${_xfp_folder}")
  endforeach()

  string(TOLOWER "${CMAKE_FIND_PACKAGE_NAME}" _xfp_folder)
  include("${_xfp_base}/${_xfp_folder}/${_xfp_folder}-config.cmake")
  # Thrust loads CUB only on demand, which would be too late to patch it.
  if(TARGET _Thrust_Thrust AND NOT TARGET _CUB_CUB)
    find_package(CUB CONFIG QUIET)
  endif()
  _xfp_patch_targets()

  foreach(_xfp_name IN ITEMS libcudacxx CUB Thrust)
    unset(${_xfp_name}_DIR)
    if(NOT "${${_xfp_name}_DIR}" STREQUAL "${_xfp_saved_${_xfp_name}_DIR}")
      set(${_xfp_name}_DIR "${_xfp_saved_${_xfp_name}_DIR}")
    endif()
  endforeach()
endmacro()

# What find_package(CCCL) does, for add_subdirectory. find_package itself will not do: FetchContent and CPM redirect it.
function(_xfp_add_targets)
  set(CMAKE_FIND_PACKAGE_NAME CCCL)
  set(PACKAGE_FIND_NAME CCCL)
  set(CCCL_FIND_QUIETLY ON)
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/config_version.cmake")
  _xfp_load_package()
endfunction()
