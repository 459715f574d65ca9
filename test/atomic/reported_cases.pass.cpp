// Faults that users have reported, in global, shared and host memory.
// QUICK:
// NO-HASTE: nvcc 13.0 crashes on this file with --Ofast-compile=mid.

// The toolkit's header comes second here, and first in the other tests.
#include <cuda/atomic>

#include "reference.h"

struct adopted
{
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<adopted>
{
  using as = __half;
};

template <class Ref, class T>
constexpr bool binds_only_lvalues = std::is_constructible_v<Ref, T&> && !std::is_constructible_v<Ref, T>;

template <class T>
constexpr bool never_dangles =
  binds_only_lvalues<cuda::atomic_ref<const T>, T> && binds_only_lvalues<cuda::std::atomic_ref<const T>, T>
  && binds_only_lvalues<cuda::std::atomic_ref<const T>, const T>;

static_assert(never_dangles<float> && never_dangles<__half> && never_dangles<adopted>);
static_assert(!std::is_constructible_v<cuda::atomic_ref<const float>, double&>); // by way of a temporary

template <class T>
TEST_FUNC void check_old_value_is_returned(T& object)
{
  object = 42;
  const cuda::atomic_ref<T, cuda::thread_scope_block> ref(object);
  CHECK(ref.fetch_min(21) == 42);
  CHECK(ref.fetch_max(84) == 21);
  CHECK(ref.load() == 84);
}

struct objects
{
  cuda::atomic<__half>* owned;
  __half* half;
  float* single;

  TEST_FUNC void operator()() const
  {
    // Bits compared as integers.
    owned->store(test::nearest<__half>(-1));
    CHECK(test::value(owned->fetch_max(test::nearest<__half>(-2))) == -1 && test::value(owned->load()) == -1);

    // No fetch_add on an old GPU.
    *half = test::nearest<__half>(1);
    CHECK(test::value(cuda::atomic_ref<__half>(*half).fetch_add(test::nearest<__half>(2))) == 1
          && test::value(*half) == 3);

    // A NaN that makes a loop spin, or is lost.
    const cuda::std::atomic_ref<float> ref(*single);
    ref = 0.0F;
    ref.fetch_fmaximum(NAN);
    ref.fetch_fmaximum(5.0F);
    CHECK(test::is_nan(ref.load()));

    // A stored NaN that store_max leaves.
    cuda::atomic_span<float>(single, 1)[0].store_max(5.0F);
    CHECK(*single == 5);

    // A subnormal that the GPU's addition flushes.
    ref = 1e-39F;
    ref.fetch_add(0.0F);
    CHECK(test::bits(*single) == test::bits(1e-39F));

    NV_IF_ELSE_TARGET(NV_IS_DEVICE, (__shared__ numbers storage; storage.check();), (numbers{}.check();))
  }

  struct numbers
  {
    float single;
    double twice;
    unsigned long long integer;

    TEST_FUNC void check()
    {
      check_old_value_is_returned(single);
      check_old_value_is_returned(twice);
      check_old_value_is_returned(integer);
    }
  };
};

int main()
{
  const test::buffer<cuda::atomic<__half>> owned(1);
  const test::buffer<__half> half(2);
  const test::buffer<float> single(1);
  test::run(objects{owned.data(), half.data(), single.data()});
}
