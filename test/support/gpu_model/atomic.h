// The model's version of cuda/__xfp/isa/atomic.h.

#ifndef XFP_TEST_GPU_MODEL_ATOMIC_H
#define XFP_TEST_GPU_MODEL_ATOMIC_H

#include <cuda/__xfp/format/descriptor.h>
#include <cuda/__xfp/isa/atomic_qualifiers.h>

#include "intrinsics.h"

namespace cuda::__xfp::__isa
{
inline constexpr bool __can_splice = true;

using __address_t = unsigned long long;

template <__space>
__address_t __address_in(const void* pointer)
{
  return reinterpret_cast<__address_t>(pointer);
}

template <int Width>
struct __word_access
{
  using __register_t = __uint_least_t<Width>;

  template <class Qualifiers>
  static void __load(__address_t at, __register_t& value)
  {
    std::memcpy(&value, gpu_model::access(Qualifiers{}, at, sizeof(value)), sizeof(value));
  }

  template <class Qualifiers>
  static void __store(__address_t at, __register_t value)
  {
    std::memcpy(gpu_model::access(Qualifiers{}, at, sizeof(value)), &value, sizeof(value));
  }

  template <class Qualifiers>
  static void __cas(__address_t at, __register_t expected, __register_t desired, __register_t& old)
  {
    CHECK(Width >= (gpu_model::architecture >= 70 ? 16 : 32));
    void* const bytes = gpu_model::access(Qualifiers{}, at, sizeof(old));
    std::memcpy(&old, bytes, sizeof(old));
    std::memcpy(bytes, old == expected ? &desired : &old, sizeof(old));
    ++gpu_model::atomic_instructions;
  }
};

#define _XFP_PTX_SCALAR(Name, Width, Constraint, Opcode)                                          \
  struct Name                                                                                     \
  {                                                                                               \
    template <class Qualifiers>                                                                   \
    static void __atom(__address_t at, __uint_least_t<Width> operand, __uint_least_t<Width>& old) \
    {                                                                                             \
      old = gpu_model::update(Qualifiers{}, Opcode, at, operand);                                 \
    }                                                                                             \
                                                                                                  \
    template <class Qualifiers>                                                                   \
    static void __red(__address_t at, __uint_least_t<Width> operand)                              \
    {                                                                                             \
      gpu_model::update(Qualifiers{}, Opcode, at, operand);                                       \
    }                                                                                             \
  };

#define _XFP_PTX_PAIR(Name, Opcode) _XFP_PTX_SCALAR(Name, 32, "r", Opcode)

inline void __fence_cluster()
{
  CHECK(gpu_model::architecture >= 90);
}

void __xfp_atomics_need_sm_60_or_newer__compile_with_arch_sm_60_or_higher();
} // namespace cuda::__xfp::__isa

#endif // XFP_TEST_GPU_MODEL_ATOMIC_H
