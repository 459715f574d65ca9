// Which types get our atomic classes. Patterns select most of them, and must match neither more nor less.
// QUICK:
// VARIANT:
// VARIANT: -DXFP_NO_STD_TRAITS

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/complex>

#include <type_traits>

#include <cuda_fp8.h>

template <class Atomic, class = void>
constexpr bool is_ours = false;
template <class Atomic>
constexpr bool is_ours<Atomic, std::void_t<typename Atomic::__bits_t>> = true;

template <class T, bool Expected>
constexpr bool references_are =
  is_ours<cuda::std::atomic_ref<T>> == Expected && is_ours<cuda::atomic_ref<T, cuda::thread_scope_block>> == Expected;

template <class T, bool Expected>
constexpr bool all_are =
  references_are<T, Expected> && is_ours<cuda::std::atomic<T>> == Expected && is_ours<cuda::atomic<T>> == Expected;

template <class T>
constexpr bool is_ours_in_every_form =
  all_are<T, true> && all_are<const T, true> && all_are<volatile T, true> && all_are<const volatile T, true>
  && std::is_convertible_v<cuda::std::atomic_ref<T>, cuda::std::atomic_ref<const volatile T>>
  && std::is_nothrow_constructible_v<cuda::std::atomic_ref<T>, T&> && sizeof(cuda::std::atomic_ref<T>) == sizeof(T*);

static_assert(is_ours_in_every_form<double> && is_ours_in_every_form<__nv_fp8_e4m3>);
static_assert(is_ours_in_every_form<cuda::bfloat16>);
static_assert(is_ours_in_every_form<cuda::std::complex<__half>>);
static_assert(is_ours_in_every_form<cuda::std::complex<cuda::float16>>);

template <class T>
struct box
{
  T value;
};

static_assert(all_are<short, false> && all_are<float*, false> && all_are<box<float>, false>);
static_assert(all_are<cuda::std::complex<float>, false>);
static_assert(references_are<const int, false> && references_are<const box<float>, false>);

// A program's specializations for its own template still win.
template <class T>
struct special
{};

template <class T>
struct cuda::std::atomic_ref<special<T>> : ::std::true_type
{};

template <class T, cuda::thread_scope Scope>
struct cuda::atomic<const special<T>, Scope> : ::std::true_type
{};

static_assert(cuda::std::atomic_ref<special<float>>::value);
static_assert(cuda::atomic<const special<float>>::value);

// atomic_init takes the value's own type, and one that converts to it.
void initialize(cuda::std::atomic<float>* plain, volatile cuda::std::atomic<cuda::float16>* padded)
{
  cuda::std::atomic_init(plain, 1.0F);
  cuda::std::atomic_init(plain, 1);
  cuda::std::atomic_init<float>(plain, 1);
  cuda::std::atomic_init(padded, cuda::float16(1));
}
