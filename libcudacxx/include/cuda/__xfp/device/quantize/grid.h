// Which patch a thread takes.

#ifndef _XFP_DEVICE_QUANTIZE_GRID_H
#define _XFP_DEVICE_QUANTIZE_GRID_H

#include <cuda/__xfp/device/quantize/policy.h>
#include <cuda/__xfp/device/refuse.h>
#include <cuda/__xfp/isa/integer.h>
#include <cuda/__xfp/isa/threads.h>

namespace cuda::__xfp::__blocks
{
// Teams that cover so many rows and columns of patches, numbered row by row or column by column.
class __grid
{
public:
  // 32 bits are far cheaper than 64 on a GPU, and count the patches of 64 GB of values or more.
  _XFP_HOST_API __grid(__team __shape, __index_t __rows, __index_t __columns, bool __by_columns = false)
  {
    constexpr __index_t __most  = 0xffff0000;
    const __index_t __in_row    = __xfp::__ceil_div(__columns, __shape.__across());
    const __index_t __in_column = __xfp::__ceil_div(__rows, __shape.__down());
    const __index_t __teams     = __in_row * __in_column;
    if (__teams > 0 && (__teams > __most || __rows > __most || __columns > __most))
    {
      __xfp::__refuse<::std::invalid_argument>("<cuda/fp_block>: the matrix is too large for one call. Split it.");
    }
    __threads_    = __teams * __shape.__across() * __shape.__down();
    __in_line_    = static_cast<unsigned>(__by_columns ? __in_column : __in_row);
    __reciprocal_ = __teams > 0 ? ~0U / __in_line_ : 0;
    __by_columns_ = __by_columns;
  }

  [[nodiscard]] _XFP_HOST_API __index_t __thread_blocks(unsigned __threads_each) const noexcept
  {
    return __xfp::__ceil_div(__threads_, __threads_each);
  }

  // The GPU has no division. With r = floor((2^32 - 1) / n), floor(i * r / 2^32) is i / n or one less, for any i below
  // 2^32.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __cell __locate(unsigned __index) const noexcept
  {
    unsigned __line = __isa::__multiply_high(__index, __reciprocal_);
    __line += __index - __line * __in_line_ >= __in_line_ ? 1 : 0;
    const unsigned __in_its_line = __index - __line * __in_line_;
    return __by_columns_ ? __cell{__in_its_line, __line} : __cell{__line, __in_its_line};
  }

private:
  __index_t __threads_;
  unsigned __in_line_;
  unsigned __reciprocal_;
  bool __by_columns_;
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

// A thread's patch in a matrix, and how much of the matrix is left from there.
struct __spot
{
  __cell __at;
  int __rows;
  int __columns;
};

// A matrix, as teams of patches see it.
template <class _Policy>
struct __cover
{
  __team __shape;
  __patch_extent<_Policy::__depth> __rows;
  __patch_extent<_Policy::__length> __columns;

  _XFP_HOST_API __cover(__team __of_team, __index_t __height, __index_t __width) noexcept
      : __shape(__of_team)
      , __rows(__height)
      , __columns(__width)
  {}

  [[nodiscard]] _XFP_INLINE_DEVICE_API __spot __spot_in(__cell __of_team) const noexcept
  {
    const __cell __at = __shape.__patch_in(__of_team);
    return {__at, __rows.__left(__at.__row), __columns.__left(__at.__column)};
  }
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_GRID_H
