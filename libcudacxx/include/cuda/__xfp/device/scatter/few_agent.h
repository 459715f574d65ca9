// A reduction of few terms, in one launch and without scratch memory, since launches would be most of its time.
//
// Each thread block checks all of the caller's integers, and lists the terms of one result row in shared memory.

#ifndef _XFP_DEVICE_SCATTER_FEW_AGENT_H
#define _XFP_DEVICE_SCATTER_FEW_AGENT_H

#include <cuda/__xfp/device/scatter/kernel.h>

// NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializers
namespace cuda::__xfp::__scatter
{
struct __few_list
{
  __index_t __term_at[__policy::__few_terms];
  __index_t __row_at[__policy::__few_terms];
  __index_t __error;
  unsigned __length;
  unsigned __has_earlier_term;
};

// With offsets, task k has segment k. With indices, task t has the row of term t, unless an earlier term has it.
struct __few_tasks
{
  __integers __groups;
  bool __are_offsets;
  fp_status* __status;

  [[nodiscard]] _XFP_INLINE_API __index_t __count() const noexcept
  {
    return __groups.__size - (__are_offsets ? 1 : 0);
  }

  // Returns the task's segment in the list, or one of __no_row if it has nothing to do. For the whole thread block.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __segment __list(const __shape& __of,
                                                        __index_t __task,
                                                        __few_list& __into) const noexcept
  {
    const auto __require = [&](bool __holds, fp_error __kind, __index_t __position) {
      if (!__holds)
      {
        __isa::__atomic_max(&__into.__error, __scatter::__error_code(__kind, __position));
      }
    };
    const __index_t __own  = __groups[__task];
    const __index_t __next = __groups[__task + (__are_offsets ? 1 : 0)];
    if (threadIdx.x == 0)
    {
      __into.__error = __into.__length = __into.__has_earlier_term = 0;
    }
    __isa::__synchronize_thread_block();

    for (__index_t __k = threadIdx.x; __are_offsets && __k < __groups.__size; __k += blockDim.x)
    {
      const __index_t __offset = __groups[__k];
      __require(__offset <= __of.__terms && __offset >= __groups[__k > 0 ? __k - 1 : 0], fp_error::offset, __k);
    }
    for (__index_t __term = threadIdx.x; __term < __of.__terms; __term += blockDim.x)
    {
      const __index_t __index = __are_offsets ? 0 : __groups[__term];
      const __index_t __row   = __of.__source_rows.__size > 0 ? __of.__source_rows[__term] : __term;
      __require(__index < __of.__result_rows, fp_error::index, __term);
      __require(__row < __of.__value_rows, fp_error::source_row, __term);
      if (__are_offsets ? __own <= __term && __term < __next : __index == __own)
      {
        const unsigned __position    = __isa::__count(__into.__length, 1U);
        __into.__term_at[__position] = __term;
        __into.__row_at[__position]  = __row;
        if (!__are_offsets && __term < __task)
        {
          __isa::__replace(__into.__has_earlier_term, 1U);
        }
      }
    }
    __isa::__synchronize_thread_block();

    const bool __has_work = __scatter::__report(__into.__error, __status) && __into.__has_earlier_term == 0;
    return {!__has_work ? __no_row : __are_offsets ? __task : __own, 0, __into.__length};
  }
};

// A task has a thread for each column.
template <class _Reduction>
_XFP_KERNEL(__policy::__few_threads)
__reduce_few(_Reduction __reduction, __few_tasks __tasks)
{
  static_assert(__policy::__few_terms < __policy::__most_terms_of_warp);
  __shared__ __few_list __listed;

  const auto __count       = static_cast<unsigned>(__tasks.__count());
  const __segment __whole  = __tasks.__list(__reduction, blockIdx.x % __count, __listed);
  const __index_t __column = blockIdx.x / __count * blockDim.x + threadIdx.x;
  if (__whole.__row == __no_row || __column >= __reduction.__width)
  {
    return;
  }
  __reduction.__term_at = __listed.__term_at;
  __reduction.__row_at  = __listed.__row_at;

  constexpr int __batch = __policy::__few_rows_in_flight;
  auto __state          = _Reduction::__start();
  for (__index_t __first = 0; __first < __whole.__end; __first += __batch)
  {
    typename _Reduction::__value_t __values[__batch];
    typename _Reduction::__weight_t __weights[__batch];
    _XFP_UNROLL
    for (int __i = 0; __i < __batch; ++__i)
    {
      const __index_t __position = __scatter::__lesser(__first + __i, __whole.__end - 1);
      __values[__i]              = __reduction.__values.__get(__listed.__row_at[__position], __column);
      __weights[__i]             = __reduction.__weight(__position);
    }
    _XFP_UNROLL
    for (int __i = 0; __i < __batch && __first + __i < __whole.__end; ++__i)
    {
      __reduction.__take(__state, __values[__i], __weights[__i], __listed.__row_at[__first + __i]);
    }
  }
  [[maybe_unused]] const bool __is_done = __scatter::__finish_column(__reduction, __state, __whole, __column);
  if constexpr (_Reduction::__is_sum)
  {
    if (!__is_done)
    {
      __reduction.__redo_exactly(__whole, __column);
    }
  }
}
} // namespace cuda::__xfp::__scatter
// NOLINTEND(bugprone-dynamic-static-initializers)

#endif // _XFP_DEVICE_SCATTER_FEW_AGENT_H
