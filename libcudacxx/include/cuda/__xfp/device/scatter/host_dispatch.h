// The algorithms on the host: they check the caller's integers, group the terms, and reduce segment by segment.

#ifndef _XFP_DEVICE_SCATTER_HOST_DISPATCH_H
#define _XFP_DEVICE_SCATTER_HOST_DISPATCH_H

#include <cuda/__xfp/device/refuse.h>
#include <cuda/__xfp/device/scatter/host_tasks.h>
#include <cuda/__xfp/device/scatter/lists.h>

#include <memory>
#include <vector>

namespace cuda::__xfp::__scatter
{
class __on_host
{
public:
  static constexpr bool __is_gpu = false;

  _XFP_HOST_API explicit __on_host(__parallel_for_t __run)
      : __run_(static_cast<__parallel_for_t&&>(__run))
  {}

  // A counting sort. __memory receives what the result points to.
  [[nodiscard]] _XFP_HOST_API static __groups
  __plan(const __integers& __indices, __index_t __rows, ::std::shared_ptr<void>& __memory)
  {
    const __index_t __terms = __indices.__size;
    const auto __arrays     = ::std::make_shared<::std::vector<__index_t>>(__rows + 1 + __terms);
    const __groups __made{__terms, __rows, __arrays->data(), nullptr, __arrays->data() + __rows + 1, {}};
    for (__index_t __term = 0; __term < __terms; ++__term)
    {
      ++__made.__starts[__checked("index", __indices, __term, __rows)];
    }
    for (__index_t __row = 0; __row < __rows; ++__row)
    {
      __made.__starts[__row + 1] += __made.__starts[__row];
    }
    for (__index_t __term = __terms; __term-- > 0;)
    {
      __made.__term_at[--__made.__starts[__indices[__term]]] = __term;
    }
    __memory = __arrays;
    return __made;
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_indices(const _Reduction& __reduction, const __integers& __indices) const
  {
    ::std::shared_ptr<void> __memory;
    __by_plan(__reduction, __plan(__indices, __reduction.__result_rows, __memory));
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_plan(_Reduction __reduction, const __groups& __grouped) const
  {
    __reduction.__term_at = __grouped.__term_at;
    __reduce(__reduction, {[&](__index_t __row) { return __grouped.__starts[__row]; }, 0, true});
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_offsets(const _Reduction& __reduction, const __integers& __offsets) const
  {
    for (__index_t __k = 0; __k < __offsets.__size; ++__k)
    {
      if (__checked("offset", __offsets, __k, __reduction.__terms + 1) < __offsets[__k > 0 ? __k - 1 : 0])
      {
        __xfp::__refuse_formatted<::std::out_of_range>(
          "<cuda/fp_algorithm>: the offset at position %llu falls from %llu to %llu",
          __k,
          __offsets[__k - 1],
          __offsets[__k]);
      }
    }
    __reduce(__reduction, {[&](__index_t __row) { return __offsets[__row]; }, 0, false});
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_length(const _Reduction& __reduction) const
  {
    __reduce(__reduction, {nullptr, __reduction.__terms, false});
  }

private:
  [[nodiscard]] _XFP_HOST_API static __index_t
  __checked(const char* __name, const __integers& __all, __index_t __position, __index_t __limit)
  {
    const __index_t __value = __all[__position];
    if (__value >= __limit)
    {
      const bool __is_negative = __all.__is_signed && __value >> 63 != 0;
      __xfp::__refuse_formatted<::std::out_of_range>(
        "<cuda/fp_algorithm>: the %s at position %llu is %s%llu, but must be at least 0 and below %llu",
        __name,
        __position,
        __is_negative ? "-" : "",
        __is_negative ? 0 - __value : __value,
        __limit);
    }
    return __value;
  }

  // By position, or nothing if there are no source rows.
  [[nodiscard]] _XFP_HOST_API static ::std::vector<__index_t> __place_source_rows(const __shape& __of,
                                                                                  const __index_t* __term_at)
  {
    ::std::vector<__index_t> __rows(__of.__source_rows.__size);
    for (__index_t __i = 0; __i < __rows.size(); ++__i)
    {
      static_cast<void>(__checked("source row", __of.__source_rows, __i, __of.__value_rows));
      __rows[__i] = __of.__source_rows[__term_at != nullptr ? __term_at[__i] : __i];
    }
    return __rows;
  }

  template <class _Reduction>
  _XFP_HOST_API void __reduce(_Reduction __reduction, const __host_segments& __segments) const
  {
    const auto __rows    = __place_source_rows(__reduction, __reduction.__term_at);
    __reduction.__row_at = __rows.empty() ? __reduction.__term_at : __rows.data();
    __scatter::__reduce_in_tasks(__reduction, __segments, __run_);
  }

  __parallel_for_t __run_;
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_HOST_DISPATCH_H
