// The conversion instructions. Unless its name says otherwise, each rounds to nearest even.

#ifndef _XFP_ISA_CONVERT_H
#define _XFP_ISA_CONVERT_H

#include <cuda/__xfp/isa/ptx.h>

namespace cuda::__xfp::__isa
{
// clang-format off
// NOLINTBEGIN(bugprone-branch-clone): the branches differ only in text that a host compiler does not get

[[nodiscard]] _XFP_INLINE_API float __widen_f16(unsigned short __x) noexcept
{
  float __result = 0;
  _XFP_PTX("cvt.f32.f16 %0, %1;", _XFP_F32(__result), _XFP_B16(__x));
  return __result;
}

// clang's registers have no types, so this needs __as_integer's move itself.
[[nodiscard]] _XFP_INLINE_API double __widen_f32(float __x) noexcept
{
  double __result = 0;
  _XFP_PTX("{ .reg .f64 t; cvt.f64.f32 t, %1; mov.b64 %0, t; }", _XFP_F64(__result), _XFP_F32(__x));
  return __result;
}

// To the bits of a float.
[[nodiscard]] _XFP_INLINE_API unsigned __narrow_toward_zero(double __x) noexcept
{
  unsigned __result = 0;
  _XFP_PTX("cvt.rz.f32.f64 %0, %1;", _XFP_B32(__result), _XFP_F64(__x));
  return __result;
}

// To float, half or bf16. Only these conversions keep a NaN's sign and payload.
template <__type _Type>
[[nodiscard]] _XFP_INLINE_API __register_t<_Type> __narrow_double(double __x) noexcept
{
  __register_t<_Type> __result{};
  if constexpr (_Type == __type::__f32)      _XFP_PTX("cvt.rn.f32.f64 %0, %1;", _XFP_F32(__result), _XFP_F64(__x));
  else if constexpr (_Type == __type::__f16) _XFP_PTX("cvt.rn.f16.f64 %0, %1;", _XFP_B16(__result), _XFP_F64(__x));
  else                                       _XFP_PTX("cvt.rn.bf16.f64 %0, %1;", _XFP_B16(__result), _XFP_F64(__x));
  return __result;
}

// To half or bf16.
template <__type _Type, bool _Saturates>
[[nodiscard]] _XFP_INLINE_API unsigned short __narrow_float(float __x) noexcept
{
#define _XFP_CVT(_Conversion) _XFP_PTX("cvt.rn." _Conversion ".f32 %0, %1;", _XFP_B16(__result), _XFP_F32(__x))
  unsigned short __result = 0;
  if constexpr (_Type == __type::__f16 && _Saturates) _XFP_CVT("satfinite.f16");
  else if constexpr (_Type == __type::__f16)          _XFP_CVT("f16");
  else if constexpr (_Saturates)                      _XFP_CVT("satfinite.bf16");
  else                                                _XFP_CVT("bf16");
  return __result;
#undef _XFP_CVT
}

// fp8, fp6 and fp4 always saturate. To e8m0 it truncates, and ignores the sign.
template <__type _Type, bool _Saturates>
[[nodiscard]] _XFP_INLINE_API __register_t<_Type> __narrow_floats(float __low, float __high) noexcept
{
#define _XFP_CVT(_Conversion, _Kind) \
  _XFP_PTX("cvt." _Conversion ".f32 %0, %2, %1;", _Kind(__pair), _XFP_F32(__low), _XFP_F32(__high))
  __register_t<_Type> __pair = 0;
  if constexpr (_Type == __type::__f16x2 && _Saturates)       _XFP_CVT("rn.satfinite.f16x2", _XFP_B32);
  else if constexpr (_Type == __type::__f16x2)                _XFP_CVT("rn.f16x2", _XFP_B32);
  else if constexpr (_Type == __type::__bf16x2 && _Saturates) _XFP_CVT("rn.satfinite.bf16x2", _XFP_B32);
  else if constexpr (_Type == __type::__bf16x2)               _XFP_CVT("rn.bf16x2", _XFP_B32);
  else if constexpr (_Type == __type::__e4m3x2)               _XFP_CVT("rn.satfinite.e4m3x2", _XFP_B16);
  else if constexpr (_Type == __type::__e5m2x2)               _XFP_CVT("rn.satfinite.e5m2x2", _XFP_B16);
  else if constexpr (_Type == __type::__e2m3x2)               _XFP_CVT("rn.satfinite.e2m3x2", _XFP_B16);
  else if constexpr (_Type == __type::__e3m2x2)               _XFP_CVT("rn.satfinite.e3m2x2", _XFP_B16);
  else if constexpr (_Type == __type::__e8m0x2 && _Saturates) _XFP_CVT("rz.satfinite.ue8m0x2", _XFP_B16);
  else if constexpr (_Type == __type::__e8m0x2)               _XFP_CVT("rz.ue8m0x2", _XFP_B16);
  else
    _XFP_PTX("{ .reg .b8 pair; cvt.rn.satfinite.e2m1x2.f32 pair, %2, %1; cvt.u16.u8 %0, pair; }",
             _XFP_B16(__pair), _XFP_F32(__low), _XFP_F32(__high));
  return __pair;
#undef _XFP_CVT
}

// From two halves to fp8. It saturates.
template <__type _Type>
[[nodiscard]] _XFP_INLINE_API unsigned short __narrow_halves(unsigned __halves) noexcept
{
#define _XFP_CVT(_To) _XFP_PTX("cvt.rn.satfinite." _To ".f16x2 %0, %1;", _XFP_B16(__pair), _XFP_B32(__halves))
  unsigned short __pair = 0;
  if constexpr (_Type == __type::__e4m3x2) _XFP_CVT("e4m3x2");
  else                                     _XFP_CVT("e5m2x2");
  return __pair;
#undef _XFP_CVT
}

// To two halves, or from e8m0 to two of bf16. e5m2 needs no instruction: it is the upper byte of a half.
template <__type _Type>
[[nodiscard]] _XFP_INLINE_API unsigned __widen_pair(unsigned short __pair) noexcept
{
#define _XFP_CVT(_Conversion) _XFP_PTX("cvt.rn." _Conversion " %0, %1;", _XFP_B32(__word), _XFP_B16(__pair))
  static_assert(_Type != __type::__e5m2x2);
  unsigned __word = 0;
  if constexpr (_Type == __type::__e4m3x2)      _XFP_CVT("f16x2.e4m3x2");
  else if constexpr (_Type == __type::__e2m3x2) _XFP_CVT("f16x2.e2m3x2");
  else if constexpr (_Type == __type::__e3m2x2) _XFP_CVT("f16x2.e3m2x2");
  else if constexpr (_Type == __type::__e8m0x2) _XFP_CVT("bf16x2.ue8m0x2");
  else
    _XFP_PTX("{ .reg .b8 pair; cvt.u8.u16 pair, %1; cvt.rn.f16x2.e2m1x2 %0, pair; }",
             _XFP_B32(__word), _XFP_B16(__pair));
  return __word;
#undef _XFP_CVT
}

// NOLINTEND(bugprone-branch-clone)
// clang-format on

#if _XFP_HAS_GPU()
// From float or double to an integer of 32 or 64 bits. Both saturate. A NaN gives 0 only from float to 32 bits.
template <class _Integer, class _Real>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Integer __truncate_to(_Real __x) noexcept
{
  constexpr bool __has_sign = static_cast<_Integer>(-1) < _Integer{1};
  if constexpr (sizeof(_Integer) == 4 && sizeof(_Real) == 4)
  {
    return __has_sign ? ::__float2int_rz(__x) : ::__float2uint_rz(__x);
  }
  else if constexpr (sizeof(_Integer) == 4)
  {
    return __has_sign ? ::__double2int_rz(__x) : ::__double2uint_rz(__x);
  }
  else if constexpr (sizeof(_Real) == 4)
  {
    return __has_sign ? ::__float2ll_rz(__x) : ::__float2ull_rz(__x);
  }
  else
  {
    return __has_sign ? ::__double2ll_rz(__x) : ::__double2ull_rz(__x);
  }
}

template <class _Signed>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Signed __round_to(float __x) noexcept
{
  return sizeof(_Signed) == 4 ? ::__float2int_rn(__x) : static_cast<_Signed>(::__float2ll_rn(__x));
}
#endif // _XFP_HAS_GPU()
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_CONVERT_H
