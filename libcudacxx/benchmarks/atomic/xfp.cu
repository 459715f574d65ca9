// Our contenders.

#include "libcudacxx_ways.h"

namespace
{
// An element at a ragged end of the array cannot use packed instructions. In the loads with a single cell that would be
// every update, so they are timed both ways: as the first of two elements, and in an array of exactly one.
template <class T, class Member = fetch, unsigned MinimumSize = 2>
struct with_span
{
  using value = T;
  using cell  = T;

  template <operation Op, bool InShared>
  __device__ static auto update(T* cells, unsigned size, unsigned index, T x)
  {
    return Member::template call<Op>(cuda::atomic_span<T, scope<InShared>>(cells, max(size, MinimumSize))[index], x);
  }
};

#define MEMBER(name)                                  \
  struct name                                         \
  {                                                   \
    template <operation, class Atomic, class T>       \
    __device__ static auto call(Atomic&& atomic, T x) \
    {                                                 \
      return atomic.name(x, relaxed);                 \
    }                                                 \
  }
MEMBER(store_add);
MEMBER(fetch_fmaximum);

template <class T, class Member>
using with_even_span = with_span<T, Member>;

template <template <class, class> class Way, class T>
void add_max_and_sums(std::vector<contender>& list, const char* family)
{
  list.push_back(enter<Way<T, fetch>, operation::max>(family, "fetch_max"));
  list.push_back(enter<Way<T, fetch>, operation::add>(family, "fetch_add"));
  list.push_back(enter<Way<T, store_add>, operation::add>(family, "store_add"));
}

// fetch_fmaximum_num is left out: it is another name for fetch_max.
template <template <class, class> class Way, class T>
void add_all(std::vector<contender>& list, const char* family)
{
  add_max_and_sums<Way, T>(list, family);
  list.push_back(enter<Way<T, fetch>, operation::min>(family, "fetch_min"));
  list.push_back(enter<Way<T, fetch_fmaximum>, operation::max>(family, "fetch_fmaximum"));
}
} // namespace

void add_xfp(std::vector<contender>& list)
{
  add_all<with_atomic, __half>(list, "xfp atomic");
  add_max_and_sums<with_atomic, __nv_bfloat16>(list, "xfp atomic");
  add_all<with_even_span, __half>(list, "xfp atomic_span");
  add_max_and_sums<with_even_span, __nv_bfloat16>(list, "xfp atomic_span");
  list.push_back(enter<with_span<__half, fetch, 1>, operation::max>("xfp ragged atomic_span", "fetch_max"));
  list.push_back(enter<with_span<__half, fetch, 1>, operation::add>("xfp ragged atomic_span", "fetch_add"));
  add_all<with_ref, __half>(list, "xfp atomic_ref");
  add_max_and_sums<with_ref, __nv_bfloat16>(list, "xfp atomic_ref");
  add_max_and_sums<with_ref, __nv_fp8_e4m3>(list, "xfp atomic_ref");
  add_all<with_ref, float>(list, "xfp atomic_ref");
  list.push_back(enter<with_ref<double>, operation::max>("xfp atomic_ref", "fetch_max"));
}
