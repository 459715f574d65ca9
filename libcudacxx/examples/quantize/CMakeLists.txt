xfp_add_program(quantize SOURCES quantize.cu)

# blocks.py builds this file itself. The target only keeps it compiling where there is no PyTorch.
if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
  add_library(quantize_blocks OBJECT blocks.cu)
  xfp_set_program_options(quantize_blocks)
  target_link_libraries(quantize_blocks PRIVATE CCCL::libcudacxx)
endif()
