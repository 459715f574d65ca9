// Uses each member of stock libcu++'s atomics as only its exact signature allows. It builds with and without xfp.

#include <cuda/atomic>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

using order = cuda::memory_order;

// Each row is MEMBER(result, name, parameters).
#define OBSERVERS(MEMBER)        \
  MEMBER(bool, is_lock_free, ()) \
  MEMBER(T, load, (order))       \
  MEMBER(T, operator T, ())      \
  MEMBER(void, wait, (T, order))

#define MODIFIERS(MEMBER)                                      \
  MEMBER(void, store, (T, order))                              \
  MEMBER(T, operator=, (T))                                    \
  MEMBER(T, exchange, (T, order))                              \
  MEMBER(bool, compare_exchange_weak, (T&, T, order))          \
  MEMBER(bool, compare_exchange_weak, (T&, T, order, order))   \
  MEMBER(bool, compare_exchange_strong, (T&, T, order))        \
  MEMBER(bool, compare_exchange_strong, (T&, T, order, order)) \
  MEMBER(void, notify_one, ())                                 \
  MEMBER(void, notify_all, ())

// Stock has these only for float and double.
#define ARITHMETIC(MEMBER)         \
  MEMBER(T, fetch_add, (T, order)) \
  MEMBER(T, fetch_sub, (T, order)) \
  MEMBER(T, operator+=, (T))       \
  MEMBER(T, operator-=, (T))       \
  MEMBER(T, operator++, ())        \
  MEMBER(T, operator++, (int) )    \
  MEMBER(T, operator--, ())        \
  MEMBER(T, operator--, (int) )

#define TAKE_ADDRESS(Result, name, parameters, qualifiers)                                     \
  {                                                                                            \
    [[maybe_unused]] Result(Atomic::* pointer) parameters qualifiers noexcept = &Atomic::name; \
  }
#define AS_CONST(...)              TAKE_ADDRESS(__VA_ARGS__, const)
#define AS_CONST_AND_VOLATILE(...) AS_CONST(__VA_ARGS__) TAKE_ADDRESS(__VA_ARGS__, const volatile)
#define AS_PLAIN_AND_VOLATILE(...) TAKE_ADDRESS(__VA_ARGS__, ) TAKE_ADDRESS(__VA_ARGS__, volatile)

template <class T, class Atomic>
void take_addresses_in_atomic()
{
  OBSERVERS(AS_CONST_AND_VOLATILE)
  MODIFIERS(AS_PLAIN_AND_VOLATILE)
  if constexpr (sizeof(T) >= 4)
  {
    ARITHMETIC(AS_PLAIN_AND_VOLATILE)
  }
}

template <class T, class Atomic>
void take_addresses_in_reference()
{
  OBSERVERS(AS_CONST)
  MODIFIERS(AS_CONST)
  if constexpr (sizeof(T) >= 4)
  {
    ARITHMETIC(AS_CONST)
  }
  [[maybe_unused]] const auto without_a_type = &Atomic::load;
}

// An assignment between two different atomic types copies the value.
template <class T, class Target, class Source>
bool copies_value(Target& target, Source& source)
{
  if constexpr (!cuda::std::is_same_v<Target, Source>)
  {
    target = T(1.0F);
    source = T(2.0F);
    target = source;
    source = T(3.0F);
    return static_cast<float>(target.load()) == 2;
  }
  return true;
}

template <class T, class... Atomics>
bool all_pairs_copy_values(Atomics&&... atomics)
{
  const auto into = [&](auto& target) { return (copies_value<T>(target, atomics) && ...); };
  return (into(atomics) && ...);
}

template <class T>
bool check()
{
  constexpr auto block = cuda::thread_scope_block;
  take_addresses_in_atomic<T, cuda::std::atomic<T>>();
  take_addresses_in_atomic<T, cuda::atomic<T, block>>();
  take_addresses_in_reference<T, cuda::std::atomic_ref<T>>();
  take_addresses_in_reference<T, cuda::atomic_ref<T, block>>();

  T objects[3]{};
  return all_pairs_copy_values<T>(cuda::std::atomic<T>{},
                                  cuda::atomic<T>{},
                                  cuda::atomic<T, block>{},
                                  cuda::std::atomic_ref<T>(objects[0]),
                                  cuda::atomic_ref<T>(objects[1]),
                                  cuda::atomic_ref<T, block>(objects[2]));
}

int main()
{
  return check<float>() && check<double>() && check<__half>() && check<__nv_bfloat16>() ? 0 : 1;
}
