# Builds the project's own examples and benchmarks.

set(CMAKE_CUDA_ARCHITECTURES "75;90" CACHE STRING "GPUs to build for")
set(XFP_STOCK_INCLUDE "" CACHE PATH "The stock CCCL that benchmarks compare with (default: the toolkit's)")
enable_language(CXX)
enable_language(CUDA)
find_package(Threads REQUIRED)

function(xfp_set_program_options target)
  set_target_properties(${target} PROPERTIES CUDA_STANDARD 17 CUDA_STANDARD_REQUIRED ON)
  target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings;-Xcompiler=-Wall,-Wextra>")
endfunction()

# xfp_add_program(NAME SOURCES files... [STOCK_SOURCES files...])
# STOCK_SOURCES are compiled without the overlay and with STOCK_BUILD defined. They must keep whatever involves a
# libcu++ type in an unnamed namespace, because both halves end up in one program.
function(xfp_add_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;STOCK_SOURCES")
  add_executable(${name} ${arg_SOURCES})
  xfp_set_program_options(${name})
  target_link_libraries(${name} PRIVATE CCCL::libcudacxx Threads::Threads)
  if(arg_STOCK_SOURCES)
    add_library(${name}_stock OBJECT ${arg_STOCK_SOURCES})
    xfp_set_program_options(${name}_stock)
    target_compile_definitions(${name}_stock PRIVATE STOCK_BUILD)
    target_include_directories(${name}_stock PRIVATE ${XFP_STOCK_INCLUDE})
    target_link_libraries(${name} PRIVATE ${name}_stock)
  endif()
endfunction()

# Adds each subdirectory that has a CMakeLists.txt.
function(xfp_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(directory "${list}" DIRECTORY)
    add_subdirectory("${directory}")
  endforeach()
endfunction()
