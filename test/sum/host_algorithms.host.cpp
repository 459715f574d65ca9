// The host library's reductions add each term to the sum, and never two terms to each other.

#include "support/addends.h"

#include <cuda/floating_point>

#include <functional>
#include <numeric>
#include <vector>

template <class T, class Sum = cuda::exact_sum<T>>
void check(T term, T one)
{
  const std::vector<T> terms(150, term);
  const std::vector<T> ones(150, one);
  const auto first = terms.begin();
  const auto last  = terms.end();
  const auto same  = [](T x) { return x; };
  std::vector<Sum> prefixes(150);
  std::inclusive_scan(first, last, prefixes.begin(), std::plus<>{}, Sum{});
  for (const Sum sum : {prefixes.back(),
                        std::accumulate(first, last, Sum{}),
                        std::reduce(first, last, Sum{}),
                        std::reduce(first, last, Sum{}, std::plus<>{}),
                        std::transform_reduce(first, last, Sum{}, std::plus<>{}, same),
                        std::transform_reduce(first, last, ones.begin(), Sum{}),
                        std::transform_reduce(first, last, ones.begin(), Sum{}, std::plus<>{}, std::multiplies<>{})})
  {
    CHECK(sum.template value<double>() == 150 * cuda::fp_cast<double>(term));
  }
}

int main()
{
  check(test::nearest<__half>(40000), test::nearest<__half>(1));
  check(cuda::float16(40000), cuda::float16(1));
  check(3e38F, 1.0F);
}
