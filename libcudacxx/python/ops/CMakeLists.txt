cmake_minimum_required(VERSION 3.31.8...4.0)

# PTX for the oldest target serves every GPU that has no native code here.
set(CMAKE_CUDA_ARCHITECTURES "75-virtual;80-real;89-real;90-real;100f-real;120f-real" CACHE STRING "GPUs to build for")
set(CMAKE_CUDA_RUNTIME_LIBRARY Static)
project(xfp_ops LANGUAGES CXX CUDA)

find_package(tvm_ffi CONFIG REQUIRED)
add_subdirectory(../../.. xfp)

# A folder of native/ is a library, which is loaded on first use.
file(GLOB folders LIST_DIRECTORIES true RELATIVE "${PROJECT_SOURCE_DIR}/native" CONFIGURE_DEPENDS native/*)
list(FILTER folders EXCLUDE REGEX "\\.h$")
foreach(name IN LISTS folders)
  file(GLOB sources CONFIGURE_DEPENDS native/${name}/*.cu)
  add_library(${name} MODULE ${sources})
  set_target_properties(${name} PROPERTIES PREFIX "" CUDA_STANDARD 20 CUDA_VISIBILITY_PRESET hidden LINKER_LANGUAGE CXX)
  target_link_libraries(${name} PRIVATE CCCL::libcudacxx tvm_ffi::shared)

  # Pinned arithmetic needs the CPU's own fused multiply-add to be fast.
  target_compile_options(${name} PRIVATE -Xcompiler=-march=x86-64-v3,-Wall,-Wextra --compress-mode=size)
  # By default GCC copies a pack in halves, and each load of a whole vector then waits for the two stores.
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Xcompiler=-mmove-max=256,-mstore-max=256>")
  target_link_options(${name} PRIVATE -pthread -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
  install(TARGETS ${name} DESTINATION xfp_ops/lib)
endforeach()
