// A user's own adoption: every math function takes the type, and types that are not adopted stay as they were.
// QUICK:

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/cmath>
#include <cuda/std/limits>

#include <type_traits>

struct adopted
{
  unsigned short bits;
};

struct stranger
{
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<adopted>
{
  using as = __half;
};

static_assert(cuda::std::numeric_limits<adopted>::max().bits == 0x7bff);
static_assert(cuda::std::numeric_limits<const adopted>::digits == 11);
static_assert(cuda::fp_cast<adopted>(1.5).bits == 0x3e00);
static_assert(cuda::float16(adopted{0x7c01}).bits() == 0x7c01);
static_assert(!std::is_convertible_v<adopted, cuda::bfloat16> && !std::is_convertible_v<cuda::bfloat16, adopted>);
static_assert(!cuda::std::is_floating_point_v<adopted>);

#define ARGUMENTS_1 \
  adopted {}
#define ARGUMENTS_2 \
  adopted{}, adopted {}
#define ARGUMENTS_3 \
  adopted{}, adopted{}, adopted {}
#define RETURNS_IT(name, operands, needs, kind) \
  static_assert(std::is_same_v<decltype(_XFP_NAMESPACE_OF(kind)::name(ARGUMENTS_##operands)), adopted>);
_XFP_FOR_EACH_LANEWISE_FUNCTION(RETURNS_IT)

#define TAKES_IT(name, operands, needs, kind) \
  static_assert(std::is_integral_v<decltype(cuda::std::name(ARGUMENTS_##operands))>);
_XFP_FOR_EACH_CLASSIFYING_FUNCTION(TAKES_IT)
_XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(TAKES_IT)

adopted with_extras(adopted x, int* integer)
{
  x = cuda::std::scalbn(cuda::std::ldexp(cuda::std::frexp(x, integer), 1), 1);
  return cuda::std::remquo(cuda::std::modf(x, &x), cuda::std::nexttoward(x, 1.0), integer);
}

template <class Atomic, class = void>
constexpr bool has_store_add = false;

template <class Atomic>
constexpr bool has_store_add<Atomic, decltype(std::declval<Atomic&>().store_add({}))> = true;

template <class T, bool Expected>
constexpr bool atomics_are =
  has_store_add<cuda::std::atomic<T>> == Expected && has_store_add<cuda::std::atomic_ref<T>> == Expected
  && has_store_add<cuda::atomic<T>> == Expected && has_store_add<cuda::atomic<T, cuda::thread_scope_thread>> == Expected
  && has_store_add<cuda::atomic_ref<T, cuda::thread_scope_block>> == Expected
  && has_store_add<cuda::atomic_ref<T, cuda::thread_scope_device>> == Expected;

static_assert(atomics_are<adopted, true> && atomics_are<stranger, false>);
static_assert(!has_store_add<cuda::atomic_ref<const adopted>>);
static_assert(sizeof(cuda::atomic<adopted>) == sizeof(cuda::atomic<stranger>));
static_assert(sizeof(cuda::std::atomic<adopted>) == sizeof(cuda::std::atomic<stranger>));
static_assert(!cuda::std::numeric_limits<stranger>::is_specialized);
static_assert(cuda::std::numeric_limits<stranger>::max().bits == 0);

adopted standard_interface(cuda::std::atomic<adopted>& owner, adopted& object)
{
  cuda::std::atomic_init(&owner, object);
  static_cast<void>(cuda::std::atomic_ref<adopted>(object).address());
  owner = cuda::std::atomic_ref<const adopted>(object).load();
  return cuda::std::atomic_fetch_max(&owner, cuda::std::atomic_load(&owner));
}
