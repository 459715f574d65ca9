// Runs the text that isa/ would give to the assembler, so a wrong opcode or order of operands is wrong here too.

#ifndef XFP_TEST_GPU_MODEL_INTERPRETER_H
#define XFP_TEST_GPU_MODEL_INTERPRETER_H

#include "opcodes.h"
#include "threads.h"

#include <sstream>
#include <vector>

// Each place parses its text once.
#define _XFP_GPU_MODEL_PTX(text, ...)               \
  []() -> const ::gpu_model::program& {             \
    static const ::gpu_model::program parsed(text); \
    return parsed;                                  \
  }()                                               \
            .run(__VA_ARGS__)

namespace gpu_model
{
class program
{
  using register_file = std::array<word, 16>;

  struct statement
  {
    opcode op;
    semantics compute;
    std::size_t predicate;
    std::array<std::size_t, 5> registers; // the result, then the sources
    std::size_t high_predicate; // the q of a result p|q, which takes the high lane; 0 without one
  };

  // The first registers are those that the C++ code passes. Constants get registers too.
  std::vector<std::string> names_{"%0", "%1", "%2", "%3", "%4", "%laneid"};
  static constexpr std::size_t rank_register = 5;
  register_file initial_{};
  std::vector<statement> statements_;

  std::size_t register_of(const std::string& name)
  {
    const std::size_t index = std::find(names_.begin(), names_.end(), name) - names_.begin();
    if (index == names_.size())
    {
      names_.push_back(name);
      const bool is_float = name.rfind("0f", 0) == 0;
      initial_.at(index)  = is_float ? std::strtoull(&name[2], nullptr, 16) : std::strtoull(name.c_str(), nullptr, 0);
    }
    return index;
  }

  void parse(std::istringstream words)
  {
    std::string text;
    if (!(words >> text) || text == ".reg")
    {
      return;
    }
    std::size_t predicate = register_of("1");
    if (text[0] == '@')
    {
      predicate = register_of(text.substr(1));
      words >> text;
    }
    const opcode op(text);
    statement parsed{op, semantics_of(op), predicate, {}, 0};
    for (std::size_t i = 0; words >> text; ++i)
    {
      if (const std::size_t bar = text.find('|'); bar != std::string::npos)
      {
        parsed.high_predicate = register_of(text.substr(bar + 1));
        text.erase(bar);
      }
      parsed.registers.at(i) = register_of(text.substr(text.rfind("%%", 0) == 0 ? 1 : 0));
    }
    statements_.push_back(parsed);
  }

  word execute(std::initializer_list<word> sources) const
  {
    register_file file = initial_;
    std::copy(sources.begin(), sources.end(), &file[1]);
    file[rank_register] = scheduler::get().thread() % warp_size;
    for (const auto& [op, compute, predicate, at, high] : statements_)
    {
      if (file[predicate] != 0)
      {
        file[at[0]] = compute(op, {file[at[1]], file[at[2]], file[at[3]], file[at[4]]});
        if (high != 0)
        {
          file[high] = file[at[0]] >> 16;
          file[at[0]] &= 0xffff;
        }
      }
    }
    return file[0];
  }

public:
  [[gnu::noinline]] explicit program(const char* source)
  {
    std::string text = source;
    std::replace_if(text.begin(), text.end(), [](char c) { return std::strchr("{},", c) != nullptr; }, ' ');
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line, ';');)
    {
      parse(std::istringstream(line));
    }
  }

  template <class Result, class... Sources>
  [[gnu::noinline]] void run(Result& result, Sources... sources) const
  {
    result = test::from_bits<Result>(execute({test::bits(sources)...}));
  }
};
} // namespace gpu_model

#endif // XFP_TEST_GPU_MODEL_INTERPRETER_H
