// The functions of <cuda/std/cmath> on cuda::fp_pack: one overload for each row of math/function_list.h.

#ifndef _XFP_STD_CMATH_PACKS_H
#define _XFP_STD_CMATH_PACKS_H

#include <cuda/std/cmath>

#include <cuda/__xfp/pack/functions.h>
#include <cuda/__xfp/pack/integer_arguments.h>
#include <cuda/__xfp/pack/lanewise.h>

namespace cuda::__xfp
{
template <class _Function, class _Scalar, class... _Args>
[[nodiscard]] _XFP_PACK_API constexpr auto __call_on_packs(_Scalar __scalar, const _Args&... __args) noexcept
{
  using _Operands = __pack_operands<_Args...>;
  using _Packed   = __packed<_Function, __format_of_t<typename _Operands::__lane>>;
  using _Exact    = __with_integer<_Function, typename _Operands::__lane>;
  if constexpr (_Operands::__has_integer && _Exact::__exists)
  {
    if (_Operands::__would_round(__args...))
    {
      return __xfp::__map_lanes(_Exact{}, _Operands::__keep_integer(__args)...);
    }
  }
  if constexpr (_Packed::__exists)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      return _Packed::__evaluate(_Operands::__convert(__args)...);
    }
  }
  return __xfp::__map_lanes(__scalar, _Operands::__convert(__args)...);
}

// The same for a function in cuda::, which stock does not have for float.
template <class _Function, class _Scalar, class... _Args>
[[nodiscard]] _XFP_PACK_API constexpr auto __call_extension_on_packs([[maybe_unused]] _Scalar __scalar,
                                                                     [[maybe_unused]] const _Args&... __args) noexcept
{
  using _Operands = __pack_operands<_Args...>;
  if constexpr (__has_format_v<typename _Operands::__lane, __binary32> && !__packed<_Function, __binary32>::__exists)
  {
    static_assert(__always_false_v<_Scalar>,
                  "cuda::sinpi, exp10 and their kin take only the small types, and here the lanes are float. Convert "
                  "with cuda::fp_cast, or use a function of cuda::std.");
    return typename _Operands::__pack{};
  }
  else
  {
    return __xfp::__call_on_packs<_Function>(__scalar, __args...);
  }
}

// Calls __scalar with one lane's operands, and its share of the last argument of ldexp, frexp, modf and their kin. A
// number serves every lane.
template <class _Scalar, class _Extra, class... _Lanes>
[[nodiscard]] _XFP_PACK_API constexpr auto
__call_with_extra(_Extra __extra, int, _Scalar __scalar, _Lanes... __operands) noexcept
{
  return __scalar(__operands..., __extra);
}

template <class _Scalar, class _Integer, ::cuda::std::size_t _Np, class... _Lanes>
[[nodiscard]] _XFP_PACK_API constexpr auto __call_with_extra(const ::cuda::std::array<_Integer, _Np>& __exponents,
                                                             int __lane,
                                                             _Scalar __scalar,
                                                             _Lanes... __operands) noexcept
{
  return __scalar(__operands..., __exponents[__lane]);
}

template <class _Scalar, ::cuda::std::size_t _Np, class... _Lanes>
[[nodiscard]] _XFP_PACK_API constexpr auto
__call_with_extra(::cuda::std::array<int, _Np>* __results, int __lane, _Scalar __scalar, _Lanes... __operands) noexcept
{
  return __scalar(__operands..., &(*__results)[__lane]);
}

template <class _Scalar, class _Tp, int _Np, class... _Lanes>
[[nodiscard]] _XFP_PACK_API constexpr auto
__call_with_extra(fp_pack<_Tp, _Np>* __results, int __lane, _Scalar __scalar, _Lanes... __operands) noexcept
{
  auto __second     = __xfp::__from_bits<_Tp>(0);
  const _Tp __first = __scalar(__operands..., &__second);
  __results->set(__lane, __second);
  return __first;
}

// Whether that argument is a number, or has a place for each lane.
template <class _Extra, int _Np>
inline constexpr bool __fits_lanes_v = __is_number_v<_Extra>;

template <class _Integer, ::cuda::std::size_t _Size, int _Np>
inline constexpr bool __fits_lanes_v<::cuda::std::array<_Integer, _Size>, _Np> = _Size == _Np;

template <::cuda::std::size_t _Size, int _Np>
inline constexpr bool __fits_lanes_v<::cuda::std::array<int, _Size>*, _Np> = _Size == _Np;

template <class _Tp, int _Np>
inline constexpr bool __fits_lanes_v<fp_pack<_Tp, _Np>*, _Np> = true;

template <class _Scalar, class _Extra, class _Pack, class... _Packs>
_XFP_PACK_API constexpr _Pack
__map_lanes_with_extra(_Scalar __scalar, const _Extra& __extra, const _Pack& __first, const _Packs&... __rest) noexcept
{
  static_assert(__fits_lanes_v<_Extra, _Pack::size()>,
                "With a cuda::fp_pack of N lanes, an exponent is an int or a cuda::std::array<int, N>, and a second "
                "result goes to a cuda::std::array<int, N>* or, for modf, to a pointer to such a pack.");
  return _Pack{[&](int __i) { return __xfp::__call_with_extra(__extra, __i, __scalar, __first[__i], __rest[__i]...); }};
}

// The scalar functions as objects. NVRTC 12.9 and 13.0 reject generic lambdas, here and everywhere else in packs.
#define _XFP_DEFINE_SCALAR(_Name, _Arity, _Needs, _Kind)                    \
  struct __scalar_##_Name##_##_Arity                                        \
  {                                                                         \
    template <class... _Args>                                               \
    _XFP_PACK_API constexpr auto operator()(_Args... __args) const noexcept \
    {                                                                       \
      return _XFP_NAMESPACE_OF(_Kind)::_Name(__args...);                    \
    }                                                                       \
  };
_XFP_FOR_EACH_MATH_FUNCTION(_XFP_DEFINE_SCALAR)
#undef _XFP_DEFINE_SCALAR
} // namespace cuda::__xfp

#define _XFP_SCALAR(_Name, _Arity) ::cuda::__xfp::__scalar_##_Name##_##_Arity()

// A sole operand is spelled as a pack, because some bases have a template that accepts every type.
#define _XFP_PACK_HEAD_1(_Name) \
  template <class _Tp, int _Np> \
  [[nodiscard]] _XFP_PACK_API constexpr auto _Name(const ::cuda::fp_pack<_Tp, _Np>& __x) noexcept
#define _XFP_PACK_HEAD_2(_Name)                                                                                      \
  template <class _Xp, class _Yp, ::cuda::std::enable_if_t<::cuda::__xfp::__are_pack_operands_v<_Xp, _Yp>, int> = 0> \
  [[nodiscard]] _XFP_PACK_API constexpr auto _Name(const _Xp& __x, const _Yp& __y) noexcept
#define _XFP_PACK_HEAD_3(_Name)                                                                     \
  template <class _Xp,                                                                              \
            class _Yp,                                                                              \
            class _Zp,                                                                              \
            ::cuda::std::enable_if_t<::cuda::__xfp::__are_pack_operands_v<_Xp, _Yp, _Zp>, int> = 0> \
  [[nodiscard]] _XFP_PACK_API constexpr auto _Name(const _Xp& __x, const _Yp& __y, const _Zp& __z) noexcept
#define _XFP_PACK_OPERANDS_1 __x
#define _XFP_PACK_OPERANDS_2 __x, __y
#define _XFP_PACK_OPERANDS_3 __x, __y, __z

#define _XFP_PACK_FUNCTION(_Name, _Arity, _Needs, _Kind)                                                             \
  _XFP_BEGIN_NAMESPACE_OF(_Kind)                                                                                     \
  _XFP_PACK_HEAD_##_Arity(_Name)                                                                                     \
  {                                                                                                                  \
    return ::cuda::__xfp::_XFP_HOME_OF##_Kind(                                                                       \
      __call_on_packs, __call_extension_on_packs)<::cuda::__xfp::__##_Name##_function>(_XFP_SCALAR(_Name, _Arity),   \
                                                                                       _XFP_PACK_OPERANDS_##_Arity); \
  }                                                                                                                  \
  _XFP_END_NAMESPACE_OF(_Kind)
_XFP_FOR_EACH_LANEWISE_FUNCTION(_XFP_PACK_FUNCTION)
_XFP_FOR_EACH_CLASSIFYING_FUNCTION(_XFP_PACK_FUNCTION)
_XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(_XFP_PACK_FUNCTION)

#define _XFP_PACK_PARAMETERS_1 const ::cuda::fp_pack<_Tp, _Np>& __x
#define _XFP_PACK_PARAMETERS_2 _XFP_PACK_PARAMETERS_1, const ::cuda::fp_pack<_Tp, _Np>& __y

#define _XFP_PACK_FUNCTION_WITH_EXTRA(_Name, _Arity, _Needs, _Kind)                                                 \
  _XFP_BEGIN_NAMESPACE_OF(_Kind)                                                                                    \
  template <class _Tp, int _Np, class _Extra>                                                                       \
  _XFP_PACK_API constexpr ::cuda::fp_pack<_Tp, _Np> _Name(_XFP_PACK_PARAMETERS_##_Arity, _Extra __extra) noexcept   \
  {                                                                                                                 \
    return ::cuda::__xfp::__map_lanes_with_extra(_XFP_SCALAR(_Name, _Arity), __extra, _XFP_PACK_OPERANDS_##_Arity); \
  }                                                                                                                 \
  _XFP_END_NAMESPACE_OF(_Kind)
_XFP_FOR_EACH_FUNCTION_WITH_EXTRA(_XFP_PACK_FUNCTION_WITH_EXTRA)

// For argument-dependent lookup. A using-declaration covers only the overloads that precede it.
namespace cuda::__xfp
{
#define _XFP_IMPORT(_Name, _Arity, _Needs, _Kind) using _XFP_NAMESPACE_OF(_Kind)::_Name;
_XFP_FOR_EACH_MATH_FUNCTION(_XFP_IMPORT)
} // namespace cuda::__xfp

#undef _XFP_IMPORT
#undef _XFP_PACK_FUNCTION_WITH_EXTRA
#undef _XFP_PACK_PARAMETERS_2
#undef _XFP_PACK_PARAMETERS_1
#undef _XFP_PACK_FUNCTION
#undef _XFP_PACK_OPERANDS_3
#undef _XFP_PACK_OPERANDS_2
#undef _XFP_PACK_OPERANDS_1
#undef _XFP_PACK_HEAD_3
#undef _XFP_PACK_HEAD_2
#undef _XFP_PACK_HEAD_1
#undef _XFP_SCALAR

#endif // _XFP_STD_CMATH_PACKS_H
