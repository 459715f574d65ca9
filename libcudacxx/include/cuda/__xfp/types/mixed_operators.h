// Operators between a portable type and another floating-point type, by C++23's usual arithmetic conversions. They
// match exactly, so they beat both the toolkit's operators and the built-in ones.

#ifndef _XFP_TYPES_MIXED_OPERATORS_H
#define _XFP_TYPES_MIXED_OPERATORS_H

#include <cuda/__xfp/types/basic_float.h>

namespace cuda::__xfp
{
template <class _Lhs, class _Rhs>
inline constexpr bool __is_mixed_v =
  !::cuda::std::is_same_v<_Lhs, _Rhs> && !::cuda::std::is_volatile_v<_Lhs> && !::cuda::std::is_integral_v<_Lhs>
  && !::cuda::std::is_integral_v<_Rhs>
  && ((__is_portable_v<_Lhs> && __is_number_v<_Rhs>) || (__is_number_v<_Lhs> && __is_portable_v<_Rhs>) );

template <class _Lhs, class _Rhs>
struct __operands
{
  static constexpr bool __ordered = !::cuda::std::is_same_v<__usual_type_t<_Lhs, _Rhs>, void>;

  using type = ::cuda::std::conditional_t<__ordered, __usual_type_t<_Lhs, _Rhs>, float>;

  template <class _Tp>
  [[nodiscard]] _XFP_API static constexpr type __convert(_Tp __x) noexcept
  {
    static_assert(__ordered,
                  "Neither operand's format holds all values of the other's (as with float16 and bfloat16), so they "
                  "have no common type. Convert one operand explicitly, or both to float.");
    return __xfp::__cast<type>(__x);
  }
};

#define _XFP_MIXED_OPERATOR(_Op, ...)                                                            \
  template <class _Lhs, class _Rhs, ::cuda::std::enable_if_t<__is_mixed_v<_Lhs, _Rhs>, int> = 0> \
  [[nodiscard]] _XFP_API constexpr __VA_ARGS__ operator _Op(_Lhs __a, _Rhs __b) noexcept         \
  {                                                                                              \
    return __operands<_Lhs, _Rhs>::__convert(__a) _Op __operands<_Lhs, _Rhs>::__convert(__b);    \
  }

// A standard type on the left has the built-in compound assignment. A volatile one of ours is read once and written
// once, as in a reduction through shared memory.
#define _XFP_MIXED_ARITHMETIC(_Op)                                                                                 \
  _XFP_MIXED_OPERATOR(_Op, typename __operands<_Lhs, _Rhs>::type)                                                  \
  template <class _Lhs,                                                                                            \
            class _Rhs,                                                                                            \
            ::cuda::std::enable_if_t<__is_mixed_v<_Lhs, _Rhs> && __is_extended_v<_Lhs>, int> = 0>                  \
  _XFP_API constexpr _Lhs& operator _Op##=(_Lhs & __a, _Rhs __b) noexcept                                          \
  {                                                                                                                \
    static_assert(!__operands<_Lhs, _Rhs>::__ordered                                                               \
                    || __converts_implicitly_v<_Lhs, typename __operands<_Lhs, _Rhs>::type>,                       \
                  "This compound assignment would narrow its result implicitly. Convert the right operand first, " \
                  "write x = T(x + y), or, for float and double, define XFP_IMPLICIT_NARROWING.");                 \
    return __a = __xfp::__cast<_Lhs>(__a _Op __b);                                                                 \
  }                                                                                                                \
  template <class _Lhs,                                                                                            \
            class _Rhs,                                                                                            \
            ::cuda::std::enable_if_t<::cuda::std::is_volatile_v<_Lhs> && __is_portable_v<_Lhs>, int> = 0>          \
  _XFP_API void operator _Op##=(_Lhs& __cell, const _Rhs& __b)                                                     \
  {                                                                                                                \
    ::cuda::std::remove_volatile_t<_Lhs> __a = __cell;                                                             \
    __cell = __a _Op## = __b;                                                                                      \
  }

_XFP_MIXED_ARITHMETIC(+)
_XFP_MIXED_ARITHMETIC(-)
_XFP_MIXED_ARITHMETIC(*)
_XFP_MIXED_ARITHMETIC(/)
_XFP_MIXED_OPERATOR(==, bool)
_XFP_MIXED_OPERATOR(!=, bool)
_XFP_MIXED_OPERATOR(<, bool)
_XFP_MIXED_OPERATOR(<=, bool)
_XFP_MIXED_OPERATOR(>, bool)
_XFP_MIXED_OPERATOR(>=, bool)
#if _XFP_HAS_SPACESHIP()
_XFP_MIXED_OPERATOR(<=>, ::std::partial_ordering)
#endif // _XFP_HAS_SPACESHIP()

#undef _XFP_MIXED_ARITHMETIC
#undef _XFP_MIXED_OPERATOR
} // namespace cuda::__xfp

#endif // _XFP_TYPES_MIXED_OPERATORS_H
