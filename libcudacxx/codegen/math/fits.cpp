// Prints the body of math/fits.h. Arguments, if any, name the functions to fit.

#include "kernel_fits.h"

#include <cuda/__xfp/math/kernels/cube_root.h>
#include <cuda/__xfp/math/kernels/error_functions.h>
#include <cuda/__xfp/math/kernels/gamma.h>
#include <cuda/__xfp/math/kernels/inverse_trigonometric.h>
#include <cuda/__xfp/math/kernels/trigonometric.h>

namespace
{
// The oracle of each function is mpfr_NAME. MPFR has these two under another name or with another signature.
constexpr auto mpfr_tgamma = mpfr_gamma;

int mpfr_lgamma(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  int sign = 0;
  return ::mpfr_lgamma(result, &sign, x, rounding);
}
} // namespace

int main(int argc, char** argv)
{
  const std::set<std::string> names(argv + 1, argv + argc);
  std::puts("template <class _Kernel, class _Fmt>\ninline constexpr auto __fit_v = nullptr;");
#define PRINT(name, operands, needs, kind) \
  codegen::print_fits<cuda::__xfp::__math::__##name##_kernel>(names, #name, mpfr_##name, 12);
  _XFP_FOR_EACH_FITTED_FUNCTION(PRINT)
}
