// The vector atomics that users write today. They need sm_90, and do nothing on older GPUs.

#ifndef XFP_BENCH_ROWS_BY_HAND_H
#define XFP_BENCH_ROWS_BY_HAND_H

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
#  define SM_90_PTX(...) asm volatile(__VA_ARGS__)
#else
#  define SM_90_PTX(...)
#endif

#define VECTOR_RED(operation, type)                                                                           \
  SM_90_PTX("red.relaxed.gpu.global." operation ".noftz.v4." type " [%0], {%1, %2, %3, %4};" : : "l"(target), \
            "r"(x.x),                                                                                         \
            "r"(x.y),                                                                                         \
            "r"(x.z),                                                                                         \
            "r"(x.w) : "memory")

#define BY_HAND(T, type)                                                                                  \
  __device__ inline void vector_add([[maybe_unused]] T* target, [[maybe_unused]] uint4 x)                 \
  {                                                                                                       \
    VECTOR_RED("add", type);                                                                              \
  }                                                                                                       \
  __device__ inline void vector_max(T* target, uint4 x)                                                   \
  {                                                                                                       \
    const auto changes = [](unsigned stored, unsigned operand) {                                          \
      SM_90_PTX("max." type " %0, %0, %1;" : "+r"(operand) : "r"(stored));                                \
      return operand ^ stored;                                                                            \
    };                                                                                                    \
    const uint4 seen = __ldcg(reinterpret_cast<const uint4*>(target));                                    \
    if ((changes(seen.x, x.x) | changes(seen.y, x.y) | changes(seen.z, x.z) | changes(seen.w, x.w)) != 0) \
    {                                                                                                     \
      VECTOR_RED("max", type);                                                                            \
    }                                                                                                     \
  }

BY_HAND(__half, "f16x2")
BY_HAND(__nv_bfloat16, "bf16x2")

#endif // XFP_BENCH_ROWS_BY_HAND_H
