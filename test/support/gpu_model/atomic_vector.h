// The model's version of cuda/__xfp/isa/atomic_vector.h. Other threads may overtake a vector between its words.

#ifndef XFP_TEST_GPU_MODEL_ATOMIC_VECTOR_H
#define XFP_TEST_GPU_MODEL_ATOMIC_VECTOR_H

#include <cuda/__xfp/base/bit_string.h>

#include "atomic.h"

namespace cuda::__xfp::__isa
{
template <>
struct __word_access<128>
{
  using __register_t = __bit_string<16>;

  template <class Qualifiers>
  static void __load(__address_t at, __register_t& value)
  {
    CHECK(at % sizeof(value) == 0);
    for (__address_t i = 0; i < 4; ++i)
    {
      __word_access<32>::__load<Qualifiers>(at + 4 * i, value.__units[i]);
    }
  }

  template <class Qualifiers>
  static void __cas(__address_t at, __register_t expected, __register_t desired, __register_t& old)
  {
    CHECK(gpu_model::architecture >= 90);
    void* const bytes = gpu_model::access(Qualifiers{}, at, sizeof(old));
    std::memcpy(&old, bytes, sizeof(old));
    std::memcpy(bytes, std::memcmp(&old, &expected, sizeof(old)) == 0 ? &desired : &old, sizeof(old));
    ++gpu_model::atomic_instructions;
  }
};

template <class Instruction>
struct __vector_of
{
  template <class Qualifiers, class Vector>
  static void __atom(__address_t at, Vector operands, Vector& old)
  {
    CHECK(gpu_model::architecture >= 90 && gpu_model::current_space() == gpu_model::space::global);
    CHECK(at % sizeof(Vector) == 0);
    for (__address_t i = 0; i < Vector::__words; ++i)
    {
      Instruction::template __atom<Qualifiers>(at + 4 * i, operands.__units[i], old.__units[i]);
    }
    gpu_model::atomic_instructions -= Vector::__words - 1;
  }

  template <class Qualifiers, class Vector>
  static void __red(__address_t at, Vector operands)
  {
    Vector old{};
    __atom<Qualifiers>(at, operands, old);
  }
};
} // namespace cuda::__xfp::__isa

#endif // XFP_TEST_GPU_MODEL_ATOMIC_VECTOR_H
