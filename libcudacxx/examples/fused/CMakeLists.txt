# Older toolkits have no fp4.
if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
  xfp_add_program(fused SOURCES fused.cu)
endif()
