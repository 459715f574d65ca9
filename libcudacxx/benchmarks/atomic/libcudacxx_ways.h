// Updates through libcu++'s classes. Whether they are stock's or ours depends on the include path.

#ifndef XFP_BENCH_ATOMIC_LIBCUDACXX_WAYS_H
#define XFP_BENCH_ATOMIC_LIBCUDACXX_WAYS_H

#include "contender.h"

#include <cuda/atomic>

namespace // NOLINT(misc-anonymous-namespace-in-header)
{
constexpr auto relaxed = cuda::memory_order_relaxed;

template <bool InShared>
constexpr cuda::thread_scope scope = InShared ? cuda::thread_scope_block : cuda::thread_scope_device;

// The plain fetch_* member for an operation.
struct fetch
{
  template <operation Op, class Atomic, class T>
  __device__ static T call(Atomic&& atomic, T x)
  {
    if constexpr (Op == operation::max)
    {
      return atomic.fetch_max(x, relaxed);
    }
    else if constexpr (Op == operation::min)
    {
      return atomic.fetch_min(x, relaxed);
    }
    else
    {
      return atomic.fetch_add(x, relaxed);
    }
  }
};

template <class T, class Member = fetch>
struct with_atomic
{
  using value = T;
  using cell  = cuda::atomic<T, cuda::thread_scope_device>;

  template <operation Op, bool InShared>
  __device__ static auto update(cell* cells, unsigned, unsigned index, T x)
  {
    return Member::template call<Op>(reinterpret_cast<cuda::atomic<T, scope<InShared>>*>(cells)[index], x);
  }
};

template <class T, class Member = fetch>
struct with_ref
{
  using value = T;
  using cell  = T;

  template <operation Op, bool InShared>
  __device__ static auto update(T* cells, unsigned, unsigned index, T x)
  {
    return Member::template call<Op>(cuda::atomic_ref<T, scope<InShared>>(cells[index]), x);
  }
};
} // namespace

#endif // XFP_BENCH_ATOMIC_LIBCUDACXX_WAYS_H
