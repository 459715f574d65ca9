// Every way of calling each function of the list that compiles with stock libcu++ for half and bf16.
//
// Stock's functions differ from base to base. So this prints which calls compile and what they return, and
// same_as_stock.test checks that each line of stock's is also a line of xfp's.
// NO-TIDY: it includes a file that the test writes.

#include <cuda/std/cmath>
#include <cuda/std/type_traits>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>
#include <typeinfo>

#include "rows.h" // the macros of math/function_list.h, which the test copies out

namespace cs = cuda::std;

template <class T>
struct proxy
{
  proxy()             = default;
  proxy(const proxy&) = delete;

  __host__ __device__ operator T() const
  {
    return T{};
  }
};

template <class T>
struct mutable_proxy
{
  mutable_proxy()                     = default;
  mutable_proxy(const mutable_proxy&) = delete;

  __host__ __device__ operator T()
  {
    return T{};
  }
};

template <class T>
struct derived : T
{};

struct no_number
{};

template <class T>
struct also_a_float : proxy<T>
{
  __host__ __device__ operator float() const
  {
    return 0;
  }
};

template <class T>
struct pointer_wrapper
{
  T* target;

  __host__ __device__ operator T*() const
  {
    return target;
  }
};

// Makes the call too, so that the function's body must compile.
template <class Function, class... Args>
auto report(int, const char* name, Function function, Args&&... args) -> decltype(void(function(args...)))
{
  std::printf("%s %s -> %s\n", name, typeid(void (*)(Args...)).name(), typeid(function(args...)).name());
  (void) function(args...);
}

template <class... Args>
void report(long, const char*, Args&&...)
{}

#define CALL(...) [](auto&&... args) -> decltype(__VA_ARGS__(args...)) { return __VA_ARGS__(args...); }

// `rest` follows the first argument.
template <class T, class Function, class... Rest>
void with_each_first_argument(const char* name, Function function, Rest&&... rest)
{
  report(0, name, function, T{}, rest...);
  report(0, name, function, proxy<T>{}, rest...);
  report(0, name, function, mutable_proxy<T>{}, rest...);
  // The ilogb of CCCL 3.2 to 3.4 accepts every type, and then fails in its body.
  if constexpr (!cs::is_invocable_v<Function, no_number, Rest...>)
  {
    report(0, name, function, derived<T>{}, rest...);
  }
}

template <class T, int Operands, class Function>
void with_each_argument(const char* name, Function function)
{
  const T x{};
  if constexpr (Operands == 1)
  {
    with_each_first_argument<T>(name, function);
  }
  else if constexpr (Operands == 2)
  {
    with_each_first_argument<T>(name, function, x);
    report(0, name, function, proxy<T>{}, mutable_proxy<T>{});
    if constexpr (cs::is_invocable_v<Function, T, T>)
    {
      report(0, name, function, x, also_a_float<T>{});
    }
  }
  else
  {
    with_each_first_argument<T>(name, function, x, x);
    report(0, name, function, x, mutable_proxy<T>{}, proxy<T>{});
  }
}

// Takes the address as a pointer to a function that returns T, bool, int, long or long long.
template <class T, class Address, class... Parameters>
void with_each_address(const char* name, Address address, Parameters...)
{
  report(0, name, address, static_cast<T (*)(Parameters...)>(nullptr));
  report(0, name, address, static_cast<bool (*)(Parameters...)>(nullptr));
  report(0, name, address, static_cast<int (*)(Parameters...)>(nullptr));
  report(0, name, address, static_cast<long (*)(Parameters...)>(nullptr));
  report(0, name, address, static_cast<long long (*)(Parameters...)>(nullptr));
}

#define ADDRESS(name) [](auto pointer) -> decltype(static_cast<decltype(pointer)>(cs::name)) { return cs::name; }

#define OPERANDS_1 \
  T {}
#define OPERANDS_2 \
  T{}, T {}
#define OPERANDS_3 \
  T{}, T{}, T {}

// The kinds __c23 and __cuda are not in stock.
#define IF_IN_STOCK__libm(...) __VA_ARGS__
#define IF_IN_STOCK__std(...)  __VA_ARGS__
#define IF_IN_STOCK__c23(...)
#define IF_IN_STOCK__cuda(...)

// An overload that no call reaches, so that each name exists in every base.
namespace cuda::std
{
template <class T>
struct unreachable_argument;

#define DECLARE(name, operands, needs, kind) IF_IN_STOCK##kind(template <class T> void name(unreachable_argument<T>*);)
_XFP_FOR_EACH_MATH_FUNCTION(DECLARE)
} // namespace cuda::std

template <class T>
void each_function()
{
#define REGULAR(name, operands, needs, kind)                                \
  IF_IN_STOCK##kind(with_each_argument<T, operands>(#name, CALL(cs::name)); \
                    with_each_address<T>("&" #name, ADDRESS(name), OPERANDS_##operands);)
  _XFP_FOR_EACH_LANEWISE_FUNCTION(REGULAR)
  _XFP_FOR_EACH_CLASSIFYING_FUNCTION(REGULAR)
  _XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(REGULAR)

  // Each of these is tried with every kind of last argument.
  int n = 0;
  T whole{};
#define WITH_EXTRA(name, operands, needs, kind)                             \
  with_each_first_argument<T>(#name, CALL(cs::name), &n);                   \
  with_each_first_argument<T>(#name, CALL(cs::name), &whole);               \
  with_each_first_argument<T>(#name, CALL(cs::name), 2.0);                  \
  with_each_first_argument<T>(#name, CALL(cs::name), whole, &n);            \
  report(0, #name, CALL(cs::name), whole, cs::integral_constant<int, 2>{}); \
  report(0, #name, CALL(cs::name), whole, pointer_wrapper<T>{&whole});      \
  report(0, #name, CALL(cs::name), 1.5F, &whole);                           \
  with_each_address<T>("&" #name, ADDRESS(name), whole, &n);                \
  with_each_address<T>("&" #name, ADDRESS(name), whole, &whole);            \
  with_each_address<T>("&" #name, ADDRESS(name), whole, n);                 \
  with_each_address<T>("&" #name, ADDRESS(name), whole, 1L);                \
  with_each_address<T>("&" #name, ADDRESS(name), whole, 1.0L);              \
  with_each_address<T>("&" #name, ADDRESS(name), whole, whole, &n);
  _XFP_FOR_EACH_FUNCTION_WITH_EXTRA(WITH_EXTRA)

  // From 3.2, these are templates in stock.
#if CCCL_VERSION >= 3002000
#  define EXPLICIT(name, operands, needs, kind) \
    IF_IN_STOCK##kind(report(0, #name "<T>", CALL(cs::name<T>), OPERANDS_##operands);)
  _XFP_FOR_EACH_SIGN_FUNCTION(EXPLICIT)
  _XFP_FOR_EACH_MIN_MAX_FUNCTION(EXPLICIT)
  _XFP_FOR_EACH_CLASSIFYING_FUNCTION(EXPLICIT)
  EXPLICIT(logb, 1, , __std)
  EXPLICIT(ilogb, 1, , __std)
  report(0, "isless<T, T>", CALL(cs::isless<T, T>), whole, whole);
#endif
}

// A program's own functions with the names that xfp adds to cuda::. Each must be the one that is called.
struct own
{};

#define IF_IN_CUDA__libm(...)
#define IF_IN_CUDA__std(...)
#define IF_IN_CUDA__c23(...)
#define IF_IN_CUDA__cuda(...) __VA_ARGS__

#define PARAMETERS_1(Type) Type
#define PARAMETERS_2(Type) Type, Type

#define DECLARE_OWN(name, operands, needs, kind) \
  IF_IN_CUDA##kind(template <class T> own name(PARAMETERS_##operands(T));)
_XFP_FOR_EACH_MATH_FUNCTION(DECLARE_OWN)

namespace client
{
using namespace cuda;

#define CALL_OWN(name, operands, needs, kind) \
  IF_IN_CUDA##kind(static_assert(cs::is_same_v<decltype(name(PARAMETERS_##operands(__half{}))), own>);)
_XFP_FOR_EACH_MATH_FUNCTION(CALL_OWN)
} // namespace client

// In namespace cuda, the toolkit's and the C library's global functions are still in sight.
namespace cuda::application
{
static_assert(std::is_same_v<decltype(exp10(1.0)), double>);
#if defined(__CUDACC__)
static_assert(std::is_same_v<decltype(rsqrt(1.0) + sinpi(1.0) + cospi(1.0)), double>);
#endif
} // namespace cuda::application

int main()
{
  each_function<__half>();
  each_function<__nv_bfloat16>();
}
