find_library(XFP_NVRTC_LIBRARY nvrtc HINTS ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES})
if(NOT XFP_NVRTC_LIBRARY)
  message(WARNING "This toolkit has no NVRTC, so the jit_softmax example is left out.")
  return()
endif()

xfp_add_program(jit_softmax SOURCES jit_softmax.cu)
xfp_embed_headers(jit_softmax NAME jit_headers HEADERS kernels.cuh INCLUDE_DIRECTORIES .)
target_link_libraries(jit_softmax PRIVATE "${XFP_NVRTC_LIBRARY}")

# The toolkit's libraries need not be on the loader's path.
cmake_path(GET XFP_NVRTC_LIBRARY PARENT_PATH folder)
set_target_properties(jit_softmax PROPERTIES BUILD_RPATH "${folder}")
