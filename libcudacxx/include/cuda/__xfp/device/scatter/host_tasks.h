// Cuts the host's work into tasks of about equal size, which the caller may run on several threads.

#ifndef _XFP_DEVICE_SCATTER_HOST_TASKS_H
#define _XFP_DEVICE_SCATTER_HOST_TASKS_H

#include <cuda/__xfp/device/scatter/host_loop.h>

#include <functional>
#include <vector>

namespace cuda::__xfp::__scatter
{
using __task_t         = ::std::function<void(::std::size_t)>;
using __parallel_for_t = ::std::function<void(::std::size_t, const __task_t&)>;

_XFP_HOST_API void __in_turn(::std::size_t __count, const __task_t& __task)
{
  for (::std::size_t __i = 0; __i < __count; ++__i)
  {
    __task(__i);
  }
}

// The segments that a reduction is to write.
struct __host_segments
{
  ::std::function<__index_t(__index_t)> __start_of; // by row, and the end of the last one
  __index_t __common_length; // counts only without __start_of
  bool __skips_empty;

  [[nodiscard]] _XFP_HOST_API __segment operator[](__index_t __row) const
  {
    return __start_of ? __segment{__row, __start_of(__row), __start_of(__row + 1)}
                      : __segment{__row, 0, __common_length};
  }
};

struct __host_tasks
{
  // Some columns of some rows. Or, with a __piece_length, of one piece of one row's segment.
  struct __tile
  {
    __index_t __row;
    __index_t __end_row;
    __index_t __column;
    __index_t __end_column;
    __index_t __piece_length;
    __index_t __skipped; // the terms before the piece
    __index_t __first_state;
  };

  ::std::vector<__tile> __tiles;
  ::std::vector<__tile> __first_pieces; // the states of the later ones follow theirs
  __index_t __states = 0;

  _XFP_HOST_API __host_tasks(const __shape& __of, const __host_segments& __segments)
  {
    __index_t __load = __policy::__elements_of_task; // of the last tile
    for (__index_t __row = 0; __row < __of.__result_rows && __of.__width > 0; ++__row)
    {
      const __index_t __length   = __segments[__row].__length();
      const __index_t __elements = __length == 0 && __segments.__skips_empty ? 0 : (__length + 1) * __of.__width;
      if (__elements > __policy::__elements_of_task)
      {
        __cut(__row, __length, __of.__width);
        __load = __policy::__elements_of_task;
      }
      else if (__load < __policy::__elements_of_task)
      {
        __tiles.back().__end_row = __row + 1;
        __load += __elements;
      }
      else
      {
        __tiles.push_back({__row, __row + 1, 0, __of.__width, 0, 0, 0});
        __load = __elements;
      }
    }
  }

private:
  _XFP_HOST_API void __cut(__index_t __row, __index_t __length, __index_t __width)
  {
    constexpr __index_t __lanes = __policy::__host_lanes;
    const __index_t __depth     = __scatter::__lesser(__length + 1, __policy::__shortest_host_piece);
    const __index_t __columns =
      __scatter::__lesser(__policy::__elements_of_task / __depth / __lanes * __lanes, __width);
    const __index_t __piece = __policy::__elements_of_task / __columns;
    for (__index_t __column = 0; __column < __width; __column += __columns)
    {
      __tile __next{__row, __row + 1, __column, __scatter::__lesser(__column + __columns, __width), 0, 0, __states};
      if (__length <= __piece)
      {
        __tiles.push_back(__next);
        continue;
      }
      __next.__piece_length = __piece;
      __first_pieces.push_back(__next);
      for (; __next.__skipped < __length; __next.__skipped += __piece)
      {
        __tiles.push_back(__next);
        __next.__first_state = __states += __next.__end_column - __column;
      }
    }
  }
};

template <class _Reduction>
_XFP_HOST_API void
__reduce_in_tasks(const _Reduction& __reduction, const __host_segments& __segments, const __parallel_for_t& __run)
{
  using _Host = __host_t<_Reduction>;
  const __host_tasks __tasks(__reduction, __segments);
  ::std::vector<typename _Host::__state_t> __states(__tasks.__states);

  __run(__tasks.__tiles.size(), [&](::std::size_t __i) {
    const auto& __tile    = __tasks.__tiles[__i];
    const bool __is_piece = __tile.__piece_length > 0;
    for (__index_t __row = __tile.__row; __row < __tile.__end_row; ++__row)
    {
      __segment __part = __segments[__row];
      __part.__begin += __tile.__skipped;
      __part.__end =
        __is_piece ? __scatter::__lesser(__part.__begin + __tile.__piece_length, __part.__end) : __part.__end;
      if (__part.__length() > 0 || !__segments.__skips_empty)
      {
        auto* const __kept = __is_piece ? &__states[__tile.__first_state] : nullptr;
        __scatter::__reduce_on_host(__reduction, __part, __tile.__column, __tile.__end_column, __kept);
      }
    }
  });

  __run(__tasks.__first_pieces.size(), [&](::std::size_t __i) {
    const auto& __tile        = __tasks.__first_pieces[__i];
    const __segment __whole   = __segments[__tile.__row];
    const __index_t __columns = __tile.__end_column - __tile.__column;
    const __index_t __pieces  = __xfp::__ceil_div(__whole.__length(), __tile.__piece_length);
    auto* const __merged      = &__states[__tile.__first_state];
    for (__index_t __k = __columns; __k < __pieces * __columns; ++__k)
    {
      _Host::__merge(__merged[__k % __columns], __merged[__k]);
    }
    for (__index_t __k = 0; __k < __columns; ++__k)
    {
      _Host::__finish(__reduction, __merged[__k], __whole, __tile.__column + __k);
    }
  });
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_HOST_TASKS_H
