// The device gives the host's bits, on the inputs that the host's tests take to MPFR, whatever the compiler's flags.
// REQUIRES: nvcc
// VARIANT: -fmad=false
// VARIANT: --use_fast_math %{pytorch}

#include "support/functions.h"

struct remquo_bits
{
  static constexpr const char* name = "the quotient of remquo";

  template <class T>
  TEST_FUNC T operator()(T x, T y) const
  {
    int quotient = 0;
    return test::is_nan(cuda::std::remquo(x, y, &quotient)) ? x : test::from_bits<T>(quotient + 8);
  }
};

template <class T, std::size_t Arity, class Function>
TEST_FUNC T call(const T* row)
{
  if constexpr (Arity == 1)
  {
    return Function{}(row[0]);
  }
  else if constexpr (Arity == 2)
  {
    return Function{}(row[0], row[1]);
  }
  else
  {
    return Function{}(row[0], row[1], row[2]);
  }
}

// One kernel for all the functions, which compiles much faster than one for each.
template <class T, std::size_t Arity, class... Functions>
struct call_all
{
  const T* rows;
  T* results;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    T* result = results + i * sizeof...(Functions);
    ((*result++ = call<T, Arity, Functions>(rows + i * Arity)), ...);
  }
};

template <class T, std::size_t Arity, class... Functions>
void compare()
{
  constexpr std::size_t count = sizeof...(Functions);
  const char* const names[]   = {Functions::name...};
  const auto rows             = test::make_inputs<T, Arity>(1 << 18);
  const test::buffer<T> shared_rows(rows.size() * Arity);
  const test::buffer<T> on_device(rows.size() * count);
  std::memcpy(static_cast<void*>(shared_rows.data()), rows.data(), rows.size() * sizeof(rows[0]));
  test::for_each_on_device(rows.size(), call_all<T, Arity, Functions...>{shared_rows.data(), on_device.data()});

  for (std::size_t i = 0; i < rows.size(); ++i)
  {
    T on_host[count];
    call_all<T, Arity, Functions...>{rows[i].data(), on_host}(0);
    for (std::size_t f = 0; f < count; ++f)
    {
      test::expect(names[f], rows[i], on_device[i * count + f], on_host[f]);
    }
  }
}

int main()
{
  if (test::has_device())
  {
    test::core_types::each([](auto type) {
      using T = typename decltype(type)::type;
#define LIST(f, unused) , test::function::f
      compare<T, 1 UNARY_FUNCTIONS(LIST)>();
      compare<T, 2 BINARY_FUNCTIONS(LIST), remquo_bits>();
      compare<T, 3 TERNARY_FUNCTIONS(LIST), test::function::hypot>();
    });
  }
}
