// Floats as C++ source.

#ifndef XFP_CODEGEN_PRINT_H
#define XFP_CODEGEN_PRINT_H

#include <cstdio>
#include <string>
#include <vector>

namespace codegen
{
inline std::string literal(float x)
{
  char text[32];
  std::snprintf(text, sizeof(text), "%aF", x);
  return text;
}

// Items with commas between, in lines that start at the given column.
inline std::string wrap(const std::vector<std::string>& items, std::size_t indent)
{
  constexpr std::size_t width = 116;
  std::string text;
  std::size_t column = indent;
  for (const std::string& item : items)
  {
    if (!text.empty())
    {
      const bool fits = column + item.size() + 2 <= width;
      text += fits ? ", " : ",\n" + std::string(indent, ' ');
      column = fits ? column + 2 : indent;
    }
    text += item;
    column += item.size();
  }
  return text;
}

inline std::string wrap(const std::vector<float>& values, std::size_t indent)
{
  std::vector<std::string> items;
  items.reserve(values.size());
  for (const float value : values)
  {
    items.push_back(literal(value));
  }
  return wrap(items, indent);
}
} // namespace codegen

#endif // XFP_CODEGEN_PRINT_H
