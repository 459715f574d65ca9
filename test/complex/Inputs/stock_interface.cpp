// Each function, operator and member of complex<__half>, in each way that a program for stock can name it. It must
// compile with and without xfp. docs/differences.md lists the ways that are left out.

#include <cuda/std/complex>

#include <cuda_fp16.h>

#include <complex>
#include <functional>
#include <type_traits>

namespace cs = cuda::std;

using T = __half;
using C = cs::complex<T>;

// Its conversion is not const.
template <class U>
struct proxy
{
  operator U();
};

struct derived : C
{};

// An address as the given type, which must match exactly one overload.
template <class Pointer>
void address(Pointer);

template <class Expected, class Actual>
void yields(Actual&&)
{
  static_assert(std::is_same_v<Expected, Actual>);
}

// clang-format off
#define OF_COMPLEX(X) \
  X(T, real) X(T, imag) X(T, norm) X(T, abs) X(T, arg) X(C, conj) X(C, proj) X(C, sqrt) X(C, exp) X(C, log) X(C, log10) \
  X(C, sin) X(C, cos) X(C, tan) X(C, asin) X(C, acos) X(C, atan) \
  X(C, sinh) X(C, cosh) X(C, tanh) X(C, asinh) X(C, acosh) X(C, atanh)
#define OF_REAL(X)    X(T, real) X(T, imag) X(T, norm) X(T, arg) X(C, conj) X(C, proj)
#define ARITHMETIC(X) X(+, +=) X(-, -=) X(*, *=) X(/, /=)
#define PARTS(X)      X(real) X(imag)
// clang-format on

void functions(C z, T x, derived d, proxy<T> p, proxy<C> q)
{
#define CHECK(Result, f)                   \
  address<Result (*)(const C&)>(cs::f);    \
  address<Result (*)(const C&)>(cs::f<T>); \
  yields<Result>(f(z));                    \
  yields<Result>(cs::f(d));                \
  yields<Result>(cs::f<>(z));              \
  yields<Result>(cs::f<T>(z));             \
  yields<Result>(cs::f<T>(q));
  OF_COMPLEX(CHECK)
#undef CHECK

#define CHECK(Result, f)         \
  address<Result (*)(T)>(cs::f); \
  yields<Result>(cs::f(x));
  OF_REAL(CHECK)
#undef CHECK

  yields<T>(cs::arg(p));

  address<C (*)(const T&, const T&)>(cs::polar);
  yields<C>(cs::polar(x));
  yields<C>(cs::polar<T>(p, 1.0F));

  address<C (*)(const C&, const C&)>(cs::pow);
  address<C (*)(const C&, const T&)>(cs::pow);
  address<C (*)(const T&, const C&)>(cs::pow);
  yields<C>(cs::pow(d, d));
  yields<C>(cs::pow<T>(z, z));
  yields<C>(cs::pow<T>(z, x));
}

void operators(C z, T x, derived d, proxy<T> p)
{
#define CHECK(op, assign)                              \
  address<C (*)(const C&, const C&)>(cs::operator op); \
  address<C (*)(const C&, const T&)>(cs::operator op); \
  address<C (*)(const T&, const C&)>(cs::operator op); \
  address<C& (C::*) (const T&)>(&C::operator assign);  \
  yields<C>(operator op(z, z));                        \
  yields<C>(d op z);                                   \
  yields<C&>(z.operator assign(1.0F));                 \
  yields<C&>(z assign d);                              \
  yields<C&>(z assign p);                              \
  yields<C&>(z assign{x});
  ARITHMETIC(CHECK)
#undef CHECK

  yields<C&>(operator+=(z, z));
  yields<C&>(std::ref(z) += z);
  yields<C&>(std::ref(z) -= z);
  yields<C&>(z *= {});
  yields<bool>(std::ref(z) == z);
}

void members(C z, T x, proxy<T> p)
{
#define CHECK(part)                             \
  address<T (C::*)() const>(&C::part);          \
  address<T (C::*)() const volatile>(&C::part); \
  address<void (C::*)(T)>(&C::part);            \
  z.part(p);                                    \
  z.part(1);                                    \
  z.part({});                                   \
  z.part({x});
  PARTS(CHECK)
#undef CHECK

  address<C& (C::*) (const T&)>(&C::operator=);
  address<C& (C::*) (const cs::complex<float>&)>(&C::operator=);
  yields<C&>(z.operator= <float>(cs::complex<float>()));
  yields<C>(C({x}));
  yields<std::complex<T>>(z.operator std::complex<T>());
}
