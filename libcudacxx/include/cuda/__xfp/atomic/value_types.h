// The types whose atomics are ours, apart from the adopted ones, each with the integer that holds its bits.

#ifndef _XFP_ATOMIC_VALUE_TYPES_H
#define _XFP_ATOMIC_VALUE_TYPES_H

#include <cuda/__xfp/atomic/complex.h>

namespace cuda::__xfp
{
// Unlike __bits_of_t, this also knows complex numbers and the types that are switched off.
template <class _Tp>
struct __atomic_value
{};

#define _XFP_DEFINE_VALUE(_Tp, _Fmt) \
  template <>                        \
  struct __atomic_value<_Tp>         \
  {                                  \
    using __bits_t = _Fmt::__bits_t; \
  };
#define _XFP_DEFINE_COMPLEX_VALUE(_Tp, _Fmt) _XFP_DEFINE_VALUE(::cuda::std::complex<_Tp>, __pair_of<_Fmt>)
_XFP_FOR_EACH_KNOWN_TYPE(_XFP_DEFINE_VALUE)
_XFP_FOR_EACH_CORE_TYPE(_XFP_DEFINE_COMPLEX_VALUE)
#undef _XFP_DEFINE_COMPLEX_VALUE
#undef _XFP_DEFINE_VALUE

template <class _Tp>
using __atomic_bits_t = typename __atomic_value<_Tp>::__bits_t;

// _Tp itself, or a substitution failure. Deduction sees through it, so it can constrain a partial specialization of a
// template that has no parameter to spare.
template <class _Tp, class = __atomic_bits_t<_Tp>>
using __if_atomic_value_t = _Tp;

// The same, with the adopted types.
template <class _Tp, bool = __is_adopted_v<_Tp> && ::cuda::std::is_same_v<_Tp, ::cuda::std::remove_cv_t<_Tp>>>
struct __atomic_or_adopted_value : __atomic_value<_Tp>
{};

template <class _Tp>
struct __atomic_or_adopted_value<_Tp, true>
{
  using __bits_t = __bits_of_t<_Tp>;
};

template <class _Tp, class = typename __atomic_or_adopted_value<_Tp>::__bits_t>
using __if_atomic_or_adopted_t = _Tp;
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_VALUE_TYPES_H
