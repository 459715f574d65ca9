// An integer on the host, and one in a GPU thread's local memory. They have the basic members of __gpu_word.

#ifndef _XFP_ATOMIC_PLAIN_WORDS_H
#define _XFP_ATOMIC_PLAIN_WORDS_H

#include <cuda/__xfp/atomic/order.h>
#include <cuda/__xfp/isa/moves.h>

namespace cuda::__xfp
{
// The base's atomic_ref turns these into the compiler's atomic builtins.
template <class _Uint>
class __host_word
{
  [[nodiscard]] _XFP_INLINE_API auto __ref() const noexcept
  {
    return __integer_atomic_ref<_Uint, thread_scope_system>(*static_cast<_Uint*>(__pointer));
  }

public:
  using __uint_t = _Uint;

  void* __pointer;

  [[nodiscard]] _XFP_INLINE_API static memory_order __retry_order(memory_order __order) noexcept
  {
    return __order;
  }

  [[nodiscard]] _XFP_INLINE_API _Uint __load(memory_order __order) const noexcept
  {
    return __ref().load(__order);
  }

  _XFP_INLINE_API void __store(_Uint __value, memory_order __order) const noexcept
  {
    __ref().store(__value, __order);
  }

  [[nodiscard]] _XFP_INLINE_API _Uint __cas(_Uint __expected, _Uint __desired, memory_order __order) const noexcept
  {
    __ref().compare_exchange_strong(__expected, __desired, __order);
    return __expected;
  }

  [[nodiscard]] _XFP_INLINE_API _Uint __exchange(_Uint __value, memory_order __order) const noexcept
  {
    return __ref().exchange(__value, __order);
  }
};

#if _XFP_IS_GPU_PASS()
// Atomic instructions fault on local memory. Plain loads and stores are enough, because no other thread can see it.
template <class _Uint>
struct __local_word
{
  using __uint_t = _Uint;

  void* __pointer;

  [[nodiscard]] _XFP_INLINE_DEVICE_API static memory_order __retry_order(memory_order __order) noexcept
  {
    return __order;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __load(memory_order) const noexcept
  {
    _Uint __value{};
    ::memcpy(&__value, __pointer, sizeof(_Uint));
    return __value;
  }

  _XFP_INLINE_DEVICE_API void __store(_Uint __value, memory_order) const noexcept
  {
    // The bytes must not come straight from a toolkit function's 16-bit result: see __isa::__as_integer.
    const unsigned long long __bytes = __isa::__move(__value);
    ::memcpy(__pointer, &__bytes, sizeof(_Uint));
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __cas(_Uint __expected,
                                                   _Uint __desired,
                                                   memory_order __order) const noexcept
  {
    const _Uint __old = __load(__order);
    __store(__old == __expected ? __desired : __old, __order);
    return __old;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __exchange(_Uint __value, memory_order __order) const noexcept
  {
    const _Uint __old = __load(__order);
    __store(__value, __order);
    return __old;
  }
};
#endif // _XFP_IS_GPU_PASS()
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_PLAIN_WORDS_H
