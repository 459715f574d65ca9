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
MEMBER(fetch_fmaximum_num);

template <class Way>
void add_min_max(std::vector<contender>& list, const char* family)
{
  list.push_back(enter<Way, operation::max>(family, "fetch_max"));
  list.push_back(enter<Way, operation::min>(family, "fetch_min"));
}

template <class T, class Member>
using with_even_span = with_span<T, Member>;

template <template <class, class> class Way, class T>
void add_all(std::vector<contender>& list, const char* family)
{
  add_min_max<Way<T, fetch>>(list, family);
  list.push_back(enter<Way<T, fetch_fmaximum_num>, operation::max>(family, "fetch_fmaximum_num"));
  list.push_back(enter<Way<T, fetch_fmaximum>, operation::max>(family, "fetch_fmaximum"));
  list.push_back(enter<Way<T, fetch>, operation::add>(family, "fetch_add"));
  list.push_back(enter<Way<T, store_add>, operation::add>(family, "store_add"));
}

template <class T>
void add_16_bit(std::vector<contender>& list)
{
  add_all<with_atomic, T>(list, "xfp atomic");
  add_all<with_ref, T>(list, "xfp atomic_ref");
  add_all<with_even_span, T>(list, "xfp atomic_span");
}
} // namespace

void add_xfp(std::vector<contender>& list)
{
  add_16_bit<__half>(list);
  add_16_bit<__nv_bfloat16>(list);
  list.push_back(enter<with_span<__half, fetch, 1>, operation::max>("xfp ragged atomic_span", "fetch_max"));
  list.push_back(enter<with_span<__half, fetch, 1>, operation::add>("xfp ragged atomic_span", "fetch_add"));
  add_min_max<with_ref<__nv_fp8_e4m3>>(list, "xfp atomic_ref");
  list.push_back(enter<with_ref<__nv_fp8_e4m3>, operation::add>("xfp atomic_ref", "fetch_add"));
  list.push_back(enter<with_ref<__nv_fp8_e4m3, store_add>, operation::add>("xfp atomic_ref", "store_add"));
  add_min_max<with_ref<__nv_fp8_e5m2>>(list, "xfp atomic_ref");
  add_all<with_ref, float>(list, "xfp atomic_ref");
  add_min_max<with_ref<double>>(list, "xfp atomic_ref");
}
