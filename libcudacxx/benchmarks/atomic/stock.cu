// The contenders of stock libcu++. This file is compiled without the overlay.

#include "libcudacxx_ways.h"

#if defined(STOCK_BUILD) && defined(XFP_VERSION)
#  error "The overlay is on this file's include path, so it would not measure stock libcu++."
#endif

void add_stock(std::vector<contender>& list)
{
  const std::string stock = "stock " + std::to_string(CCCL_MAJOR_VERSION) + "." + std::to_string(CCCL_MINOR_VERSION);
#if CCCL_VERSION < 3001000 || CCCL_VERSION >= 3006000 // in between, this does not compile
  list.push_back(enter<with_atomic<__half>, operation::max>(stock + " atomic", "fetch_max"));
#endif
  list.push_back(enter<with_ref<__half>, operation::max>(stock + " atomic_ref", "fetch_max"));
  list.push_back(enter<with_ref<float>, operation::max>(stock + " atomic_ref", "fetch_max"));
  list.push_back(enter<with_ref<float>, operation::add>(stock + " atomic_ref", "fetch_add"));
}
