// A rectangle of threads whose patches adjoin.

#ifndef _XFP_DEVICE_QUANTIZE_TEAM_H
#define _XFP_DEVICE_QUANTIZE_TEAM_H

#include <cuda/__xfp/isa/threads.h>

namespace cuda::__xfp::__blocks
{
// The place of a team among the teams, or of a patch among the patches.
struct __cell
{
  unsigned __row;
  unsigned __column;
};

// A team's shape. Both sides are powers of two.
class __team
{
public:
  _XFP_HOST_API constexpr __team(unsigned __width, unsigned __height) noexcept
      : __across_bits_(__log2(__width))
      , __down_bits_(__log2(__height))
  {}

  [[nodiscard]] _XFP_PACK_API constexpr unsigned __across() const noexcept
  {
    return 1U << __across_bits_;
  }

  [[nodiscard]] _XFP_PACK_API constexpr unsigned __down() const noexcept
  {
    return 1U << __down_bits_;
  }

  // The team that covers the transpose of this one's values.
  template <class _Policy>
  [[nodiscard]] _XFP_HOST_API constexpr __team __transposed() const noexcept
  {
    return {__down() * _Policy::__depth / _Policy::__length, __across() * _Policy::__length / _Policy::__depth};
  }

  // The number of the calling thread's team.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __index() const noexcept
  {
    const unsigned __bits = __across_bits_ + __down_bits_;
    return blockIdx.x * (blockDim.x >> __bits) + (threadIdx.x >> __bits);
  }

  // The calling thread's patch, if its team is there.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __cell __patch_in(__cell __of_team) const noexcept
  {
    return {__of_team.__row << __down_bits_ | (threadIdx.x >> __across_bits_ & (__down() - 1)),
            __of_team.__column << __across_bits_ | (threadIdx.x & (__across() - 1))};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __cell __team_of(__cell __patch) const noexcept
  {
    return {__patch.__row >> __down_bits_, __patch.__column >> __across_bits_};
  }

  // How many threads of a warp stand side by side.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __across_in_warp() const noexcept
  {
    return __across() < __isa::__warp_size ? __across() : __isa::__warp_size;
  }

private:
  [[nodiscard]] _XFP_HOST_API static constexpr unsigned __log2(unsigned __power) noexcept
  {
    return __power > 1 ? 1 + __log2(__power / 2) : 0;
  }

  unsigned __across_bits_;
  unsigned __down_bits_;
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_TEAM_H
