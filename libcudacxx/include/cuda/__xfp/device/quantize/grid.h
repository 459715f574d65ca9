// Which patch a thread takes.

#ifndef _XFP_DEVICE_QUANTIZE_GRID_H
#define _XFP_DEVICE_QUANTIZE_GRID_H

#include <cuda/__xfp/device/quantize/policy.h>
#include <cuda/__xfp/device/refuse.h>
#include <cuda/__xfp/isa/integer.h>
#include <cuda/__xfp/isa/threads.h>

namespace cuda::__xfp::__blocks
{
// The place of a team among the teams, or of a patch among the patches.
struct __cell
{
  unsigned __row;
  unsigned __column;
};

// Teams that cover so many rows and columns of patches, numbered row by row.
class __grid
{
public:
  // 32 bits are far cheaper than 64 on a GPU, and count the patches of 64 GB of values or more.
  _XFP_HOST_API __grid(__team __shape, __index_t __rows, __index_t __columns)
      : __across_bits_(__log2(__shape.__across))
      , __down_bits_(__log2(__shape.__down))
  {
    constexpr __index_t __most = 0xffff0000;
    const __index_t __in_row   = __xfp::__ceil_div(__columns, __shape.__across);
    const __index_t __teams    = __xfp::__ceil_div(__rows, __shape.__down) * __in_row;
    if (__teams > 0 && (__teams > __most || __rows > __most || __columns > __most))
    {
      __xfp::__refuse<::std::invalid_argument>("<cuda/fp_block>: the matrix is too large for one call. Split it.");
    }
    __columns_    = static_cast<unsigned>(__in_row);
    __teams_      = static_cast<unsigned>(__teams);
    __reciprocal_ = __teams > 0 ? ~0U / __columns_ : 0;
  }

  [[nodiscard]] _XFP_HOST_API __index_t __thread_blocks(unsigned __threads_each) const noexcept
  {
    return __xfp::__ceil_div(__index_t{__teams_} << (__across_bits_ + __down_bits_), __threads_each);
  }

  [[nodiscard]] _XFP_PACK_API __team __shape() const noexcept
  {
    return {1U << __across_bits_, 1U << __down_bits_};
  }

  // The calling thread's team. The GPU has no division. With r = floor((2^32 - 1) / n), floor(i * r / 2^32) is i / n or
  // one less, for any i below 2^32.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __cell __locate() const noexcept
  {
    const unsigned __bits   = __across_bits_ + __down_bits_;
    const unsigned __index  = blockIdx.x * (blockDim.x >> __bits) + (threadIdx.x >> __bits);
    const unsigned __row    = __isa::__multiply_high(__index, __reciprocal_);
    const unsigned __column = __index - __row * __columns_;
    return __column >= __columns_ ? __cell{__row + 1, __column - __columns_} : __cell{__row, __column};
  }

  // The calling thread's patch, if it is in this team.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __cell __patch_in(__cell __of_team) const noexcept
  {
    return {__of_team.__row << __down_bits_ | (threadIdx.x >> __across_bits_ & (__shape().__down - 1)),
            __of_team.__column << __across_bits_ | (threadIdx.x & (__shape().__across - 1))};
  }

private:
  [[nodiscard]] _XFP_HOST_API static unsigned __log2(unsigned __power) noexcept
  {
    return __power > 1 ? 1 + __log2(__power / 2) : 0;
  }

  unsigned __across_bits_;
  unsigned __down_bits_;
  unsigned __columns_;
  unsigned __teams_;
  unsigned __reciprocal_;
};

// An extent of a matrix, in patches of _Size.
template <int _Size>
struct __patch_extent
{
  unsigned __whole;
  int __rest;

  _XFP_HOST_API explicit __patch_extent(__index_t __extent) noexcept
      : __whole(static_cast<unsigned>(__extent / _Size))
      , __rest(static_cast<int>(__extent % _Size))
  {}

  // The distance from the start of a patch to the end of the matrix, if that is within a warp's patches. Else more.
  [[nodiscard]] _XFP_INLINE_DEVICE_API int __left(unsigned __patch) const noexcept
  {
    const unsigned __horizon = __patch + __isa::__warp_size;
    return static_cast<int>((__whole < __horizon ? __whole : __horizon) - __patch) * _Size + __rest;
  }
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_GRID_H
