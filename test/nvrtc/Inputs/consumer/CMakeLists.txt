# A user's project that embeds HEADERS, and otherwise is the jit_softmax example.

cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CUDA)
set(CMAKE_CUDA_STANDARD 17)

find_package(CCCL CONFIG REQUIRED)
find_library(nvrtc nvrtc HINTS ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES} REQUIRED)

add_executable(example ../jit_softmax.cu)
target_link_libraries(example PRIVATE "${nvrtc}")
xfp_embed_headers(example NAME jit_headers HEADERS ${HEADERS} INCLUDE_DIRECTORIES ../kernels)
