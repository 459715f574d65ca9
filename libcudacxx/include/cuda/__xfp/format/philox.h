// Philox4x32-10, the counter-based generator of Salmon, Moraes, Dror and Shaw.

#ifndef _XFP_FORMAT_PHILOX_H
#define _XFP_FORMAT_PHILOX_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/isa/integer.h>

namespace cuda::__xfp
{
struct __philox_output
{
  unsigned __words[4];
};

[[nodiscard]] _XFP_API constexpr unsigned long long __wide_product(unsigned __x, unsigned __y) noexcept
{
  return __target_is_gpu && !_XFP_IS_CONSTANT_EVALUATED() ? __isa::__multiply_wide(__x, __y) : 1ULL * __x * __y;
}

// The upper half of the 128-bit counter is zero.
[[nodiscard]] _XFP_PACK_API constexpr __philox_output __philox(unsigned long long __key,
                                                               unsigned long long __counter) noexcept
{
  auto __k0     = static_cast<unsigned>(__key);
  auto __k1     = static_cast<unsigned>(__key >> 32);
  auto __c0     = static_cast<unsigned>(__counter);
  auto __c1     = static_cast<unsigned>(__counter >> 32);
  unsigned __c2 = 0;
  unsigned __c3 = 0;
  for (int __i = 0; __i < 10; ++__i)
  {
    const unsigned long long __p = __xfp::__wide_product(__c0, 0xD2511F53);
    const unsigned long long __q = __xfp::__wide_product(__c2, 0xCD9E8D57);

    __c0 = static_cast<unsigned>(__q >> 32) ^ __c1 ^ __k0;
    __c1 = static_cast<unsigned>(__q);
    __c2 = static_cast<unsigned>(__p >> 32) ^ __c3 ^ __k1;
    __c3 = static_cast<unsigned>(__p);
    __k0 += 0x9E3779B9U;
    __k1 += 0xBB67AE85U;
  }
  return {{__c0, __c1, __c2, __c3}};
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_PHILOX_H
