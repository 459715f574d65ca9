// Contends for every element of allocations of a few 16-bit values. compute_sanitizer.test runs it too.
// REQUIRES: cuda

#include "atomics.h"

template <class View>
struct hammer
{
  using T = typename View::type;

  T* array;
  unsigned size;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto element = View::at(array, size, i % size);
    const T zero       = test::nearest<T>(0);
    T guess            = test::nearest<T>(-1);
    element.fetch_min(test::nearest<T>(1000));
    element.store_max(zero, cuda::memory_order_relaxed);
    element.fetch_fmaximum(zero, cuda::memory_order_relaxed);
    element.fetch_add(test::nearest<T>(1), cuda::memory_order_relaxed);
    CHECK(!element.compare_exchange_strong(guess, zero) && test::value(element.load()) >= 1);
  }
};

int main()
{
  if (!test::has_device())
  {
    return 0;
  }
  using test::as_ref, test::as_span;
  test::types<as_ref<__half>, as_span<__half>, as_ref<__nv_bfloat16>, as_span<__nv_bfloat16>>::each([](auto view) {
    using View = typename decltype(view)::type;
    // With 33 values, the threads of a warp do not collide, and so add by another instruction.
    for (const unsigned size : {1, 2, 3, 4, 5, 33})
    {
      typename View::type* array = nullptr;
      typename View::type result[33];
      CHECK_CUDA(cudaMalloc(&array, 2 * size));
      CHECK_CUDA(cudaMemset(array, 0, 2 * size));
      test::for_each_on_device(200 * size, hammer<View>{array, size});
      CHECK_CUDA(cudaMemcpy(result, array, 2 * size, cudaMemcpyDeviceToHost));
      CHECK_CUDA(cudaFree(array));
      for (unsigned i = 0; i < size; ++i)
      {
        CHECK_AT(i, test::value(result[i]) == 200);
      }
    }
  });
}
