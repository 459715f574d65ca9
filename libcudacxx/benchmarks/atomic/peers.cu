// What people use without xfp: the toolkit's atomic functions, and compare-and-swap loops written by hand.

#include "contender.h"

#include <cstring>

namespace
{
template <class T, bool KeepsOld = true>
struct toolkit
{
  using value = T;
  using cell  = T;

  template <operation Op>
  __device__ static T call(T* target, T x)
  {
    if constexpr (Op == operation::max)
    {
      return atomicMax(target, x);
    }
    else if constexpr (Op == operation::min)
    {
      return atomicMin(target, x);
    }
    else
    {
      return atomicAdd(target, x);
    }
  }

  template <operation Op, bool>
  __device__ static auto update(T* cells, unsigned, unsigned index, T x)
  {
    return static_cast<std::conditional_t<KeepsOld, T, void>>(call<Op>(&cells[index], x));
  }
};

// A maximum. The CAS has the type's own width, except that fp8 has to use the enclosing 32 bits.
template <class T>
struct cas_loop
{
  using value = T;
  using cell  = T;
  using word  = std::
    conditional_t<sizeof(T) == 2, unsigned short, std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>>;
  using wide = std::conditional_t<sizeof(T) == 8, double, float>;

  template <operation, bool>
  __device__ static T update(T* cells, unsigned, unsigned index, T x)
  {
    constexpr unsigned per_word = sizeof(word) / sizeof(T);
    word* target                = reinterpret_cast<word*>(cells) + index / per_word;
    const unsigned shift        = 8 * (index % per_word);
    word x_bits                 = 0;
    word mask                   = 0;
    memcpy(&x_bits, &x, sizeof(T));
    memset(&mask, 0xff, sizeof(T));
    for (word seen = *target;;)
    {
      const word old_bits = seen >> shift;
      T old;
      memcpy(static_cast<void*>(&old), &old_bits, sizeof(T));
      const bool wins     = wide(x) > wide(old);
      const word expected = seen;
      seen                = atomicCAS(
        target, expected, static_cast<word>(wins ? (expected & ~(mask << shift)) | x_bits << shift : expected));
      if (seen == expected)
      {
        return old;
      }
    }
  }
};

template <class... Ways>
void add_max(std::vector<contender>& list, const char* family)
{
  (list.push_back(enter<Ways, operation::max>(family, "fetch_max")), ...);
}
} // namespace

void add_peers(std::vector<contender>& list)
{
  add_max<toolkit<int>, toolkit<long long>>(list, "toolkit");
  list.push_back(enter<toolkit<int>, operation::min>("toolkit", "fetch_min"));
  list.push_back(enter<toolkit<int>, operation::add>("toolkit", "fetch_add"));
  list.push_back(enter<toolkit<int, false>, operation::add>("toolkit", "store_add"));
  list.push_back(enter<toolkit<__half>, operation::add>("toolkit", "fetch_add"));
  add_max<cas_loop<__half>, cas_loop<__nv_bfloat16>, cas_loop<__nv_fp8_e4m3>, cas_loop<float>, cas_loop<double>>(
    list, "CAS loop");
}
