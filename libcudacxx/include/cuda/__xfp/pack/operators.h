// The operators of cuda::fp_pack. Either operand may be a number, which then stands in every lane.

#ifndef _XFP_PACK_OPERATORS_H
#define _XFP_PACK_OPERATORS_H

#include <cuda/__xfp/math/comparison.h>
#include <cuda/__xfp/pack/arithmetic.h>
#include <cuda/__xfp/pack/compare.h>
#include <cuda/__xfp/pack/sign.h>

namespace cuda::__xfp
{
// For one lane and an integer that _Lane lacks.
template <__operation _Op, class _Lane>
struct __integer_operation
{
  template <class _Lhs, class _Rhs>
  _XFP_PACK_API constexpr _Lane operator()(_Lhs __a, _Rhs __b) const noexcept
  {
    return __xfp::__calculate_with_integer<_Op, _Lane>(__a, __b);
  }
};

template <__operation _Op, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr auto __pack_operator([[maybe_unused]] const _Lhs& __x,
                                                           [[maybe_unused]] const _Rhs& __y) noexcept
{
  using _Operands = __pack_operands<_Lhs, _Rhs>;
  if constexpr (__has_arithmetic_v<typename _Operands::__lane>)
  {
    if constexpr (_Operands::__has_integer)
    {
      if (_Operands::__would_round(__x, __y))
      {
        return __xfp::__map_lanes(__integer_operation<_Op, typename _Operands::__lane>{},
                                  _Operands::__keep_integer(__x),
                                  _Operands::__keep_integer(__y));
      }
    }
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

// For one lane. Each operand is a _Lane or an integer.
template <__relation _Relation, bool _Wanted, class _Lane>
struct __lane_comparison
{
  template <class _Lhs, class _Rhs>
  _XFP_PACK_API constexpr bool operator()(_Lhs __a, _Rhs __b) const noexcept
  {
    if constexpr (!::cuda::std::is_same_v<_Lhs, _Rhs>)
    {
      return __xfp::__compare_with_integer<_Relation, _Lane>(__a, __b) == _Wanted;
    }
    else
    {
      return __math::__holds<_Relation>(__a, __b) == _Wanted;
    }
  }
};

// A cuda::std::array of bool: for each lane, whether the relation's truth is _Wanted.
template <__relation _Relation, bool _Wanted, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr auto __pack_comparison(const _Lhs& __x, const _Rhs& __y) noexcept
{
  using _Operands = __pack_operands<_Lhs, _Rhs>;
  constexpr __lane_comparison<_Relation, _Wanted, typename _Operands::__lane> __comparison{};
  if constexpr (_Operands::__has_integer)
  {
    if (_Operands::__would_round(__x, __y))
    {
      return __xfp::__map_lanes(__comparison, _Operands::__keep_integer(__x), _Operands::__keep_integer(__y));
    }
  }
  if constexpr (__target_is_gpu)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      return __xfp::__compare_on_gpu<_Relation, _Wanted>(_Operands::__convert(__x), _Operands::__convert(__y));
    }
  }
  return __xfp::__map_lanes(__comparison, _Operands::__convert(__x), _Operands::__convert(__y));
}

#define _XFP_PACK_COMPARISON(_Op, _Relation, _Wanted, ...)                        \
  _XFP_PACK_OPERATOR(_Op)                                                         \
  {                                                                               \
    return __xfp::__pack_comparison<__relation::_Relation, _Wanted>(__VA_ARGS__); \
  }
_XFP_PACK_COMPARISON(==, __equal, true, __x, __y)
_XFP_PACK_COMPARISON(!=, __equal, false, __x, __y)
_XFP_PACK_COMPARISON(<, __less, true, __x, __y)
_XFP_PACK_COMPARISON(<=, __less_equal, true, __x, __y)
_XFP_PACK_COMPARISON(>, __less, true, __y, __x)
_XFP_PACK_COMPARISON(>=, __less_equal, true, __y, __x)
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
