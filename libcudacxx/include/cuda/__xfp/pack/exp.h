// exp of half and bf16 from the GPU's estimate of 2^t alone, yet correctly rounded. It takes less than half the
// instructions of the polynomial.
//
// The estimate rounds correctly unless the true result is very near a tie. So t gets a tiny bias, which carries those
// few results to the proper side of their ties and is harmless to all others. Its sign comes from a 32-bit table,
// indexed by a hash of the argument that keeps apart the arguments that need opposite signs. generate_exp_bias.py finds
// the constants, for any estimate within PTX's error bound, and follows the steps below: change both together.

#ifndef _XFP_PACK_EXP_H
#define _XFP_PACK_EXP_H

#include <cuda/__xfp/math/constants.h>
#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/pack/convert.h>
#include <cuda/__xfp/pack/exp_bias.h>

namespace cuda::__xfp
{
// __bits << (__count % 32). The GPU's funnel shift takes the remainder for free.
[[nodiscard]] _XFP_API unsigned __shift_left_wrapping(unsigned __bits, unsigned __count) noexcept
{
  NV_IF_ELSE_TARGET(NV_IS_DEVICE, (return ::__funnelshift_l(0, __bits, __count);), (return __bits << __count % 32;))
}

// From the bits of a float that is a value of _Fmt, to those of a float that rounds to _Fmt as its exp does.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __biased_exp(unsigned __bits) noexcept
{
  using __math::__pinned;
  using _Bias = __exp_bias<_Fmt>;

  const auto __x        = __pinned::__with_bits(__bits);
  const unsigned __hash = __math::__nearest_integer(__x, _Bias::__multiplier).__low_bits();
  const auto __bias     = __pinned::__with_bits(__xfp::__blend(
    __binary32::__sign_mask, __xfp::__shift_left_wrapping(_Bias::__signs, __hash), __xfp::__to_bits(_Bias::__size)));
  if constexpr (__is_one_of_v<_Fmt, __bfloat16>)
  {
    // The result may be subnormal, which the estimate would flush. Its square root is normal.
    const __pinned __root = __math::__exp2_estimate(__math::__fused(__x, __math::__log2_e / 2, __bias));
    return (__root * __root).__bits();
  }
  else
  {
    return __math::__exp2_estimate(__math::__fused(__x, __math::__log2_e, __bias)).__bits();
  }
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __exp_pack(const fp_pack<_Tp, _Np>& __x) noexcept
{
  return __xfp::__map_as_floats([](unsigned __bits) { return __xfp::__biased_exp<__format_of_t<_Tp>>(__bits); }, __x);
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_EXP_H
