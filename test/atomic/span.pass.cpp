// How an atomic_span is made, its mdspan accessor, and what its packed instructions do to each possible neighbor.

#include "atomics.h"

#include <cuda/std/mdspan>
#include <cuda/std/span>

template <class T>
struct construction
{
  T* array;

  TEST_FUNC void operator()() const
  {
    const cuda::atomic_span from_pointer(array, 6);
    const cuda::atomic_span from_span(cuda::std::span<T, 6>(array, 6));
    static_assert(std::is_same_v<decltype(from_pointer), const cuda::atomic_span<T>>);
    static_assert(std::is_same_v<decltype(from_span), const cuda::atomic_span<T>>);
    static_assert(!std::is_convertible_v<cuda::atomic_span<const T>, cuda::atomic_span<T>>);
    CHECK(from_span.data() == array && from_span.size() == 6 && !from_span.empty() && cuda::atomic_span<T>().empty());

    using accessor = cuda::atomic_span_accessor<T>;
    const cuda::std::mdspan<T, cuda::std::dextents<int, 2>, cuda::std::layout_right, accessor> matrix(from_span, 2, 3);
    const auto element = matrix[cuda::std::array<int, 2>{1, 2}];
    element            = test::nearest<T>(1);
    CHECK(test::value(element += test::nearest<T>(2)) == 3 && element.address() == array + 5);

    const cuda::atomic_span<const T> read_only = accessor{}.offset(from_pointer, 3);
    CHECK(read_only.size() == 3 && test::value(read_only[2].load()) == 3);
  }
};

template <class T>
struct every_neighbor
{
  T* pairs;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const T neighbor = test::from_bits<T>(i / 2);
    const auto side  = i % 2;
    T* pair          = pairs + 2 * i;
    pair[side]       = test::nearest<T>(1);
    pair[1 - side]   = neighbor;

    const auto element = cuda::atomic_span<T, cuda::thread_scope_device>(pair, 2)[side];
    element.fetch_add(test::nearest<T>(1), cuda::memory_order_relaxed);
    element.store_max(test::nearest<T>(4), cuda::memory_order_relaxed);
    CHECK_AT(i, test::value(element.fetch_min(test::nearest<T>(3), cuda::memory_order_relaxed)) == 4);
    CHECK_AT(i, test::value(pair[side]) == 3 && test::same(pair[1 - side], neighbor));
  }
};

int main()
{
  test::types<__half, __nv_bfloat16>::each([](auto type) {
    using T = typename decltype(type)::type;
    const test::buffer<T> memory(4 << 16);
    test::run(construction<T>{memory.data()});
    test::for_each(2 << 16, every_neighbor<T>{memory.data()});
  });
}
