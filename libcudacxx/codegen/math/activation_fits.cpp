// Prints the body of math/activation_fits.h. Arguments, if any, name the functions to fit.

#include "kernel_fits.h"

#include <cuda/__xfp/math/kernels/activations.h>

#include "exact_activations.h"

int main(int argc, char** argv)
{
  const std::set<std::string> names(argv + 1, argv + argc);
#define PRINT(name, operands, needs, kind) \
  codegen::print_fits<cuda::__xfp::__math::__##name##_kernel>(names, #name, exact::name, 24);
  _XFP_FOR_EACH_ACTIVATION(PRINT)
}
