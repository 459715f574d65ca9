// min, max and clamp on cuda::fp_pack, lane by lane, in cuda::std and in the host's std.
//
// Each lane gets what the standard gives a scalar: the first operand, unless a comparison prefers another.

#ifndef _XFP_STD_ALGORITHM_H
#define _XFP_STD_ALGORITHM_H

#include <cuda/__xfp/pack/operators.h>
#include <cuda/__xfp/pack/select.h>

// Argument-dependent lookup does not look here, so a program's own max for packs keeps its calls.
namespace cuda::__xfp::__lanewise
{
// The second overload of each is more specialized than the standard's template, which would take packs of one type.
#define _XFP_DEFINE_EXTREMUM(_Name, _Second_wins)                                                                    \
  template <class _Xp,                                                                                               \
            class _Yp,                                                                                               \
            ::cuda::std::enable_if_t<__are_pack_operands_v<_Xp, _Yp> && !::cuda::std::is_same_v<_Xp, _Yp>, int> = 0> \
  [[nodiscard]] _XFP_PACK_API constexpr auto(_Name)(const _Xp& __first, const _Yp& __second) noexcept                \
  {                                                                                                                  \
    using _Operands = __pack_operands<_Xp, _Yp>;                                                                     \
    const auto __x  = _Operands::__convert(__first);                                                                 \
    const auto __y  = _Operands::__convert(__second);                                                                \
    return ::cuda::select(_Second_wins, __y, __x);                                                                   \
  }                                                                                                                  \
  template <class _Tp, int _Np>                                                                                      \
  [[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np>(_Name)(const fp_pack<_Tp, _Np>& __x,                       \
                                                                 const fp_pack<_Tp, _Np>& __y) noexcept              \
  {                                                                                                                  \
    return ::cuda::select(_Second_wins, __y, __x);                                                                   \
  }
_XFP_DEFINE_EXTREMUM(min, __y < __x)
_XFP_DEFINE_EXTREMUM(max, __x < __y)
#undef _XFP_DEFINE_EXTREMUM

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np>
clamp(const fp_pack<_Tp, _Np>& __x, const fp_pack<_Tp, _Np>& __low, const fp_pack<_Tp, _Np>& __high) noexcept
{
  return (__lanewise::min) ((__lanewise::max) (__x, __low), __high);
}

template <class _Xp,
          class _Low,
          class _High,
          ::cuda::std::enable_if_t<__are_pack_operands_v<_Xp, _Low, _High>
                                     && !(::cuda::std::is_same_v<_Xp, _Low> && ::cuda::std::is_same_v<_Xp, _High>),
                                   int> = 0>
[[nodiscard]] _XFP_PACK_API constexpr auto clamp(const _Xp& __x, const _Low& __low, const _High& __high) noexcept
{
  using _Operands = __pack_operands<_Xp, _Low, _High>;
  return __lanewise::clamp(_Operands::__convert(__x), _Operands::__convert(__low), _Operands::__convert(__high));
}
} // namespace cuda::__xfp::__lanewise

_XFP_BEGIN_NAMESPACE_STD
using ::cuda::__xfp::__lanewise::clamp;
using ::cuda::__xfp::__lanewise::max;
using ::cuda::__xfp::__lanewise::min;
_XFP_END_NAMESPACE_STD

#if _XFP_HAS_HOST()
namespace std
{
using ::cuda::__xfp::__lanewise::clamp;
using ::cuda::__xfp::__lanewise::max;
using ::cuda::__xfp::__lanewise::min;
} // namespace std
#endif // _XFP_HAS_HOST()

#endif // _XFP_STD_ALGORITHM_H
