# Finds the overlay, the base (the stock CCCL behind it) and the toolkit.

include_guard(GLOBAL)
cmake_policy(VERSION 3.21...4.0)

# The overlay's include directory, in a checkout or in an installed tree.
function(_xfp_find_overlay out)
  get_filename_component(overlay "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../libcudacxx/include" ABSOLUTE)
  if(NOT EXISTS "${overlay}/cuda/xfp")
    get_filename_component(overlay "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../include/xfp" ABSOLUTE)
  endif()
  set(${out} "${overlay}" PARENT_SCOPE)
endfunction()

# The folders in which the toolkit may be, from the first source that knows. A later source could name another
# toolkit than the one that compiles the program.
function(_xfp_toolkit_roots out)
  if(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES)
    set(roots ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    list(TRANSFORM roots REPLACE "/include/?$" "")
    list(APPEND roots ${CMAKE_CUDA_COMPILER_TOOLKIT_ROOT})
  elseif(CUDAToolkit_BIN_DIR)
    set(roots "${CUDAToolkit_BIN_DIR}/..")
  elseif(CUDAToolkit_ROOT OR DEFINED ENV{CUDAToolkit_ROOT})
    set(roots ${CUDAToolkit_ROOT} $ENV{CUDAToolkit_ROOT})
    list(GET roots 0 roots)
  else()
    # The CUDA language is not enabled yet, so look for nvcc as CMake will.
    unset(xfp_nvcc)
    find_program(
      xfp_nvcc NAMES ${CMAKE_CUDA_COMPILER} $ENV{CUDACXX} nvcc PATHS ENV CUDA_PATH /usr/local/cuda
      PATH_SUFFIXES bin NO_CACHE
    )
    set(roots "")
    if(xfp_nvcc)
      file(REAL_PATH "${xfp_nvcc}" xfp_nvcc)
      cmake_path(SET roots NORMALIZE "${xfp_nvcc}/../..")
    endif()
  endif()
  set(${out} "${roots}" PARENT_SCOPE)
endfunction()

# The toolkit's include directory: the one with cuda_fp16.h.
function(_xfp_find_toolkit_include out)
  _xfp_toolkit_roots(roots)
  foreach(root IN LISTS roots)
    file(GLOB headers "${root}/include/cuda_fp16.h" "${root}/targets/*/include/cuda_fp16.h")
    if(headers)
      list(GET headers 0 header)
      cmake_path(GET header PARENT_PATH directory)
      set(${out} "${directory}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "xfp: found no CUDA toolkit. Enable the CUDA language, or set CUDAToolkit_ROOT.")
endfunction()

# NVIDIA's nvidia-cuda-cccl wheel keeps its CMake files one folder too deep to find their own headers. This lays out
# a prefix that works, in the build tree.
function(_xfp_stage_wheel out wheel)
  string(MD5 key "${wheel}")
  set(prefix "${CMAKE_BINARY_DIR}/xfp/base-${key}")
  file(COPY "${wheel}/cccl/lib" DESTINATION "${prefix}")
  file(CREATE_LINK "${wheel}/include" "${prefix}/include" SYMBOLIC)
  set(${out} "${prefix}" PARENT_SCOPE)
endfunction()

# Sets `out` to the folder that holds the base's cccl, libcudacxx, cub and thrust packages, or stops with an error.
function(_xfp_find_base out)
  set(XFP_BASE "$ENV{XFP_BASE}" CACHE PATH "The stock CCCL behind xfp (default: the CUDA toolkit's)")
  if(NOT XFP_BASE)
    _xfp_toolkit_roots(roots)
    set(problem "the CUDA toolkit (${roots}) has no CCCL package")
    if(NOT roots)
      set(problem "there is no CUDA toolkit")
    endif()
  else()
    string(REGEX REPLACE "(/libcudacxx)?/include(/cccl)?/?$|/cccl/?$" "" parent "${XFP_BASE}")
    set(roots "${XFP_BASE}" "${parent}")
    set(problem "XFP_BASE (${XFP_BASE}) holds no stock CCCL")
  endif()

  foreach(root IN LISTS roots)
    if(EXISTS "${root}/cccl/lib/cmake" AND EXISTS "${root}/include/cccl" AND NOT EXISTS "${root}/cccl/include")
      _xfp_stage_wheel(root "${root}")
    endif()
    foreach(folder IN ITEMS . lib/cmake lib64/cmake lib/*/cmake share/cmake targets/*/lib/cmake)
      # Only a stock package has this file, so xfp never takes itself for its base.
      file(GLOB markers "${root}/${folder}/libcudacxx/libcudacxx-header-search.cmake")
      if(markers)
        list(GET markers 0 marker)
        get_filename_component(packages "${marker}/../.." ABSOLUTE)
        set(${out} "${packages}" PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
  message(FATAL_ERROR
    "xfp needs a stock CCCL behind it, but ${problem}. Set XFP_BASE to the prefix or the include directory of "
    "CCCL 2.8 or newer. With CUDA 12.6 or 12.8, that is DIR/nvidia/cuda_cccl after "
    "`pip install --target DIR nvidia-cuda-cccl-cu12`."
  )
endfunction()
