// Atomics of the portable types, and of the toolkit's without our traits.
// VARIANT:
// VARIANT: -DXFP_NO_STD_TRAITS

#include <cuda/atomic>

#include "portable.h"

template <class T>
struct body
{
  cuda::std::atomic<T>* owned;
  T* array;

  TEST_FUNC void operator()() const
  {
    owned->store(test::nearest<T>(-1));
    CHECK(test::value(cuda::std::atomic_fetch_add(owned, test::nearest<T>(-2))) == -1);
    CHECK(test::value(owned->fetch_max(test::nearest<T>(-4))) == -3);

    cuda::atomic_ref<T>(array[1]).store(owned->load());
    CHECK(test::value(cuda::atomic_span<T>(array, 4)[1] += test::nearest<T>(1)) == -2);
  }
};

int main()
{
  test::types<cuda::bfloat16, cuda::float8_e4m3, __half>::each([](auto type) {
    using T = typename decltype(type)::type;
    const test::buffer<cuda::std::atomic<T>> owned(1);
    const test::buffer<T> array(4);
    test::run(body<T>{owned.data(), array.data()});
  });
}
