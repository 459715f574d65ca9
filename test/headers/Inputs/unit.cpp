// One of two translation units that use the same things. UNIT names its function, and the unit with MAIN calls both.
// FLAGS: -DUNIT=first -DMAIN

#include <cuda/std/numbers>

#include "test.h"
#include "tour.h"

namespace
{
struct body
{
  TEST_FUNC void operator()() const
  {
    CHECK(tour::visit_all(test::opaque(1.0f)));
    CHECK(tour::equals(*test::opaque(&cuda::std::numbers::pi_v<__nv_fp8_e4m3>), 3.25f));
  }
};
} // namespace

void UNIT()
{
  test::run(body{});
}

#if defined(MAIN)
void second();

int main()
{
  first();
  second();
}
#endif
