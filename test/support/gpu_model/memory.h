// The model's memory, and what each atomic instruction does to it. The facts are the PTX ISA's, or were seen on a GPU.
// None is taken from the product, so an instruction that its feature table wrongly allows fails here.

#ifndef XFP_TEST_GPU_MODEL_MEMORY_H
#define XFP_TEST_GPU_MODEL_MEMORY_H

#include "opcodes.h"
#include "threads.h"

#include <cstdint>
#include <string_view>

namespace gpu_model
{
enum class space
{
  global,
  shared,
  remote, // the shared memory of another block of the cluster
  cluster, // shared for the even warps, and remote for the odd ones
  local,
};

struct allocation
{
  space where          = space::global;
  std::uintptr_t begin = 0;
  std::uintptr_t end   = UINTPTR_MAX;
};

inline allocation current_allocation;

// Counts the atom and red instructions.
inline unsigned long long atomic_instructions = 0;

// From now on, every atomic is in these bytes of this space.
inline void place(space where, const void* begin, std::size_t bytes)
{
  const auto address = reinterpret_cast<std::uintptr_t>(begin);
  current_allocation = {where, address, address + bytes};
}

// As the calling thread sees it.
inline space current_space()
{
  const bool is_owner = scheduler::get().thread() / warp_size % 2 == 0;
  return current_allocation.where != space::cluster ? current_allocation.where
         : is_owner                                 ? space::shared
                                                    : space::remote;
}

// Checks that an access is legal, lets other threads overtake it, and returns its bytes.
inline void* access(std::string_view semantics, std::string_view state_space, std::uintptr_t address, std::size_t size)
{
  CHECK(semantics.empty() || architecture >= 70);
  CHECK(state_space.empty() || current_space() == (state_space == ".global" ? space::global : space::shared));
  CHECK(current_space() != space::local);
  CHECK(address % size == 0 && address >= current_allocation.begin && address + size <= current_allocation.end);
  scheduler::get().yield();
  return reinterpret_cast<void*>(address);
}

enum class operation
{
  add,
  min,
  max,
};

template <class Integer, operation Op>
word on_integers(word stored, word operand)
{
  const auto a = static_cast<Integer>(stored);
  const auto b = static_cast<Integer>(operand);
  return Op == operation::add ? stored + operand : (a < b) == (Op == operation::min) ? stored : operand;
}

template <class T, operation Op>
word on_floats(word stored, word operand)
{
  constexpr test::format f = test::spec<T>::get();
  const auto flushed       = [](double x) { return sizeof(T) == 4 && current_space() == space::global ? flush(x) : x; };
  const double a           = flushed(decode(f, stored));
  const double b           = flushed(decode(f, operand));
  const double result      = Op == operation::add ? flushed(a + b) : extremum(Op == operation::max, a, b);
  return sizeof(T) == 8 ? test::bits(result) : encode(f, result);
}

template <class T, operation Op>
word on_pairs(word stored, word operand)
{
  return on_floats<T, Op>(stored, operand) | on_floats<T, Op>(stored >> 16, operand >> 16) << 16;
}

inline word replace(word, word operand)
{
  return operand;
}

inline word set_bits(word stored, word operand)
{
  return stored | operand;
}

enum class works_in
{
  global,
  global_or_shared, // not in another block's: ptxas emulates these there, and not atomically
  any_space,
};

struct instruction
{
  std::string_view opcode;
  std::size_t size;
  int first_architecture;
  works_in spaces;
  word (*compute)(word stored, word operand);
};

// clang-format off
inline constexpr instruction instructions[] = {
  {".exch.b32",          4, 60, works_in::any_space,        replace},
  {".exch.b64",          8, 60, works_in::any_space,        replace},
  {".or.b32",            4, 60, works_in::any_space,        set_bits},
  {".or.b64",            8, 60, works_in::global_or_shared, set_bits},
  {".add.u32",           4, 60, works_in::any_space,        on_integers<std::uint32_t, operation::add>},
  {".add.u64",           8, 60, works_in::global_or_shared, on_integers<std::uint64_t, operation::add>},
  {".min.s32",           4, 60, works_in::any_space,        on_integers<std::int32_t,  operation::min>},
  {".max.s32",           4, 60, works_in::any_space,        on_integers<std::int32_t,  operation::max>},
  {".min.u32",           4, 60, works_in::any_space,        on_integers<std::uint32_t, operation::min>},
  {".max.u32",           4, 60, works_in::any_space,        on_integers<std::uint32_t, operation::max>},
  {".min.s64",           8, 60, works_in::global_or_shared, on_integers<std::int64_t,  operation::min>},
  {".max.s64",           8, 60, works_in::global_or_shared, on_integers<std::int64_t,  operation::max>},
  {".min.u64",           8, 60, works_in::global_or_shared, on_integers<std::uint64_t, operation::min>},
  {".max.u64",           8, 60, works_in::global_or_shared, on_integers<std::uint64_t, operation::max>},
  {".add.f32",           4, 60, works_in::global_or_shared, on_floats<float,         operation::add>},
  {".add.f64",           8, 60, works_in::global_or_shared, on_floats<double,        operation::add>},
  {".add.noftz.f16",     2, 70, works_in::global_or_shared, on_floats<__half,        operation::add>},
  {".add.noftz.bf16",    2, 90, works_in::global_or_shared, on_floats<__nv_bfloat16, operation::add>},
  {".add.noftz.f16x2",   4, 60, works_in::global_or_shared, on_pairs<__half,         operation::add>},
  {".add.noftz.bf16x2",  4, 90, works_in::global_or_shared, on_pairs<__nv_bfloat16,  operation::add>},
  {".min.noftz.v2.f16",  4, 90, works_in::global,           on_pairs<__half,         operation::min>},
  {".max.noftz.v2.f16",  4, 90, works_in::global,           on_pairs<__half,         operation::max>},
  {".min.noftz.v2.bf16", 4, 90, works_in::global,           on_pairs<__nv_bfloat16,  operation::min>},
  {".max.noftz.v2.bf16", 4, 90, works_in::global,           on_pairs<__nv_bfloat16,  operation::max>},
};
// clang-format on

// The instruction with this opcode, which must be usable here.
inline const instruction& instruction_for(std::string_view opcode)
{
  const auto* found = std::find_if(
    std::begin(instructions), std::end(instructions), [&](const instruction& row) { return row.opcode == opcode; });
  CHECK(found != std::end(instructions) && architecture >= found->first_architecture);
  CHECK(current_space() != space::shared || found->spaces != works_in::global);
  CHECK(current_space() != space::remote || found->spaces == works_in::any_space);
  return *found;
}

template <class Qualifiers>
void* access(Qualifiers, std::uintptr_t address, std::size_t size)
{
  return access(Qualifiers::__semantics::__text, Qualifiers::__state_space::__text, address, size);
}

// Executes an atom or red, and returns the old value.
template <class Qualifiers>
word update(Qualifiers qualifiers, std::string_view opcode, std::uintptr_t address, word operand)
{
  const instruction& decoded = instruction_for(opcode);
  void* const bytes          = access(qualifiers, address, decoded.size);
  word old                   = 0;
  std::memcpy(&old, bytes, decoded.size);
  const word result = decoded.compute(old, operand);
  std::memcpy(bytes, &result, decoded.size);
  ++atomic_instructions;
  return old;
}
} // namespace gpu_model

#endif // XFP_TEST_GPU_MODEL_MEMORY_H
