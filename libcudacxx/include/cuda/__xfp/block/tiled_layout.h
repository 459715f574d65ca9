// The layout in which cuBLAS's block-scaled products read their scales.

#ifndef _XFP_BLOCK_TILED_LAYOUT_H
#define _XFP_BLOCK_TILED_LAYOUT_H

#include <cuda/std/mdspan>

#include <cuda/__xfp/base/traits.h>

namespace cuda::__xfp::__blocks
{
// A tile is 128 rows of 4 scales. It stores rows 0, 32, 64 and 96, then rows 1, 33, 65 and 97, and so on.
struct __scale_tiles
{
  static constexpr unsigned __rows     = 128;
  static constexpr unsigned __columns  = 4;
  static constexpr unsigned __size     = __rows * __columns;
  static constexpr unsigned __row_step = 16;

  [[nodiscard]] _XFP_API static constexpr ::cuda::std::size_t __in_row(::cuda::std::size_t __scales) noexcept
  {
    return (__scales + __columns - 1) / __columns;
  }

  [[nodiscard]] _XFP_API static constexpr ::cuda::std::size_t __span(::cuda::std::size_t __scale_rows,
                                                                     ::cuda::std::size_t __scale_columns) noexcept
  {
    return (__scale_rows + __rows - 1) / __rows * __in_row(__scale_columns) * __size;
  }

  [[nodiscard]] _XFP_API static constexpr ::cuda::std::size_t
  __offset(::cuda::std::size_t __row, ::cuda::std::size_t __column, ::cuda::std::size_t __tiles_in_row) noexcept
  {
    const auto __r = static_cast<unsigned>(__row % __rows);
    const auto __c = static_cast<unsigned>(__column % __columns);
    return (__row / __rows * __tiles_in_row + __column / __columns) * __size
           + (__r % 32 * __row_step + __r / 32 * 4 + __c);
  }
};
} // namespace cuda::__xfp::__blocks

_XFP_BEGIN_NAMESPACE_CUDA

// A layout for cuda::std::mdspan. The matrix is padded to whole tiles, so allocate required_span_size() scales.
struct layout_tiled_scales
{
  template <class _Extents>
  class mapping
  {
    static_assert(_Extents::rank() == 2, "cuda::layout_tiled_scales is for matrices. Give it two extents.");

    using __tiles = __xfp::__blocks::__scale_tiles;

  public:
    using extents_type = _Extents;
    using index_type   = typename _Extents::index_type;
    using size_type    = typename _Extents::size_type;
    using rank_type    = typename _Extents::rank_type;
    using layout_type  = layout_tiled_scales;

    mapping() = default;

    _XFP_API constexpr mapping(const _Extents& __shape) noexcept
        : __shape_(__shape)
    {}

    template <class _Other, ::cuda::std::enable_if_t<::cuda::std::is_convertible_v<_Other, _Extents>, int> = 0>
    _XFP_API constexpr mapping(const mapping<_Other>& __other) noexcept
        : __shape_(__other.extents())
    {}

    [[nodiscard]] _XFP_API constexpr const _Extents& extents() const noexcept
    {
      return __shape_;
    }

    [[nodiscard]] _XFP_API constexpr index_type required_span_size() const noexcept
    {
      return static_cast<index_type>(__tiles::__span(__shape_.extent(0), __shape_.extent(1)));
    }

    [[nodiscard]] _XFP_API constexpr index_type operator()(index_type __row, index_type __column) const noexcept
    {
      return static_cast<index_type>(__tiles::__offset(__row, __column, __tiles::__in_row(__shape_.extent(1))));
    }

    [[nodiscard]] _XFP_API static constexpr bool is_always_unique() noexcept
    {
      return true;
    }

    [[nodiscard]] _XFP_API static constexpr bool is_always_exhaustive() noexcept
    {
      return false;
    }

    [[nodiscard]] _XFP_API static constexpr bool is_always_strided() noexcept
    {
      return false;
    }

    [[nodiscard]] _XFP_API static constexpr bool is_unique() noexcept
    {
      return true;
    }

    [[nodiscard]] _XFP_API constexpr bool is_exhaustive() const noexcept
    {
      return required_span_size() == __shape_.extent(0) * __shape_.extent(1);
    }

    [[nodiscard]] _XFP_API static constexpr bool is_strided() noexcept
    {
      return false;
    }

    template <class _Other>
    [[nodiscard]] _XFP_API constexpr bool operator==(const mapping<_Other>& __other) const noexcept
    {
      return __shape_ == __other.extents();
    }

    template <class _Other>
    [[nodiscard]] _XFP_API constexpr bool operator!=(const mapping<_Other>& __other) const noexcept
    {
      return !(*this == __other);
    }

  private:
    _Extents __shape_{};
  };
};

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_BLOCK_TILED_LAYOUT_H
