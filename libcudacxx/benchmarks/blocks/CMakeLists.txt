# Older toolkits have no fp6, fp4 or e8m0.
if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
  xfp_add_program(bench_blocks SOURCES blocks.cu)
  xfp_add_program(bench_block_shapes SOURCES shapes.cu)
endif()
