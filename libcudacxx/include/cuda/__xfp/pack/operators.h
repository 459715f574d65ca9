// The operators of cuda::fp_pack. Either operand may be a number, which then stands in every lane.

#ifndef _XFP_PACK_OPERATORS_H
#define _XFP_PACK_OPERATORS_H

#include <cuda/__xfp/math/comparison.h>
#include <cuda/__xfp/pack/arithmetic.h>
#include <cuda/__xfp/pack/lanewise.h>
#include <cuda/__xfp/pack/sign.h>

namespace cuda::__xfp
{
template <__operation _Op, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr auto __pack_operator([[maybe_unused]] const _Lhs& __x,
                                                           [[maybe_unused]] const _Rhs& __y) noexcept
{
  using _Operands = __pack_operands<_Lhs, _Rhs>;
  if constexpr (__has_arithmetic_v<typename _Operands::__lane>)
  {
    return __xfp::__calculate_pack<_Op>(_Operands::__convert(__x), _Operands::__convert(__y));
  }
  else
  {
    static_assert(__always_false_v<_Lhs>,
                  "The fp6, fp4 and e8m0 types only store values, and so do their packs. Convert with cuda::fp_cast "
                  "first.");
    return typename _Operands::__pack{};
  }
}

template <__operation _Op, class _Tp, int _Np, class _Rhs>
_XFP_PACK_API constexpr fp_pack<_Tp, _Np>& __pack_assign(fp_pack<_Tp, _Np>& __x, const _Rhs& __y) noexcept
{
  static_assert(__converts_implicitly_v<_Tp, typename __pack_operands<fp_pack<_Tp, _Np>, _Rhs>::__lane>,
                "This compound assignment would narrow its result implicitly. Convert the right operand first, write "
                "p = cuda::fp_cast<T>(p + x), or, for float, define XFP_IMPLICIT_NARROWING.");
  return __x = __xfp::__convert_pack<_Tp>(__xfp::__pack_operator<_Op>(__x, __y));
}

#define _XFP_PACK_OPERATOR(_Op)                                                                           \
  template <class _Lhs, class _Rhs, ::cuda::std::enable_if_t<__are_pack_operands_v<_Lhs, _Rhs>, int> = 0> \
  [[nodiscard]] _XFP_PACK_API constexpr auto operator _Op(const _Lhs& __x, const _Rhs& __y) noexcept

#define _XFP_PACK_ARITHMETIC(_Op, _Operation)                                                                   \
  _XFP_PACK_OPERATOR(_Op)                                                                                       \
  {                                                                                                             \
    return __xfp::__pack_operator<__operation::_Operation>(__x, __y);                                           \
  }                                                                                                             \
  template <class _Tp,                                                                                          \
            int _Np,                                                                                            \
            class _Rhs,                                                                                         \
            ::cuda::std::enable_if_t<__are_pack_operands_v<fp_pack<_Tp, _Np>, _Rhs>, int> = 0>                  \
  _XFP_PACK_API constexpr fp_pack<_Tp, _Np>& operator _Op##=(fp_pack<_Tp, _Np>& __x, const _Rhs & __y) noexcept \
  {                                                                                                             \
    return __xfp::__pack_assign<__operation::_Operation>(__x, __y);                                             \
  }
_XFP_PACK_ARITHMETIC(+, __add)
_XFP_PACK_ARITHMETIC(-, __subtract)
_XFP_PACK_ARITHMETIC(*, __multiply)
_XFP_PACK_ARITHMETIC(/, __divide)
#undef _XFP_PACK_ARITHMETIC

// Each gives a cuda::std::array of bool.
#define _XFP_PACK_COMPARISON(_Op, ...)                                                                         \
  _XFP_PACK_OPERATOR(_Op)                                                                                      \
  {                                                                                                            \
    using _Operands = __pack_operands<_Lhs, _Rhs>;                                                             \
    using _Lane     = typename _Operands::__lane;                                                              \
    return __xfp::__map_lanes(                                                                                 \
      [](_Lane __a, _Lane __b) { return __VA_ARGS__; }, _Operands::__convert(__x), _Operands::__convert(__y)); \
  }
_XFP_PACK_COMPARISON(==, __math::islessequal(__a, __b) && __math::islessequal(__b, __a))
_XFP_PACK_COMPARISON(!=, !__math::islessequal(__a, __b) || !__math::islessequal(__b, __a))
_XFP_PACK_COMPARISON(<, __math::isless(__a, __b))
_XFP_PACK_COMPARISON(<=, __math::islessequal(__a, __b))
_XFP_PACK_COMPARISON(>, __math::isgreater(__a, __b))
_XFP_PACK_COMPARISON(>=, __math::isgreaterequal(__a, __b))
#undef _XFP_PACK_COMPARISON
#undef _XFP_PACK_OPERATOR

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np> operator+(const fp_pack<_Tp, _Np>& __x) noexcept
{
  return __x;
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np> operator-(const fp_pack<_Tp, _Np>& __x) noexcept
{
  static_assert(!__has_format_v<_Tp, __e8m0>,
                "e8m0 has no sign, so it cannot be negated. Convert with cuda::fp_cast first.");
  return __xfp::__negate_pack(__x);
}

#define _XFP_PACK_STEP(_Op, _Operation)                                                        \
  template <class _Tp, int _Np>                                                                \
  _XFP_PACK_API constexpr fp_pack<_Tp, _Np>& operator _Op(fp_pack<_Tp, _Np>& __x) noexcept     \
  {                                                                                            \
    return __xfp::__pack_assign<__operation::_Operation>(__x, 1);                              \
  }                                                                                            \
  template <class _Tp, int _Np>                                                                \
  _XFP_PACK_API constexpr fp_pack<_Tp, _Np> operator _Op(fp_pack<_Tp, _Np>& __x, int) noexcept \
  {                                                                                            \
    const fp_pack<_Tp, _Np> __old = __x;                                                       \
    _Op __x;                                                                                   \
    return __old;                                                                              \
  }
_XFP_PACK_STEP(++, __add)
_XFP_PACK_STEP(--, __subtract)
#undef _XFP_PACK_STEP
} // namespace cuda::__xfp

#endif // _XFP_PACK_OPERATORS_H
