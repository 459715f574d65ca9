// CASE: WRONG_SIZE does not have the size of fp_adopt<T>::as
// CASE: NOT_A_FORMAT must be a 16-, 8-, 6- or 4-bit type
// CASE: NOT_TRIVIAL is not trivially copyable

#include <cuda/floating_point>

struct number
{
#if defined(NOT_TRIVIAL)
  number(const number&);
#endif
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<number>
{
#if defined(WRONG_SIZE)
  using as = cuda::float8_e4m3;
#elif defined(NOT_A_FORMAT)
  using as = short;
#else
  using as = cuda::float16;
#endif
};

float widen(const number& x)
{
  return cuda::fp_cast<float>(x);
}
