#include "game/host.hpp"

#include <array>
#include <new>
#include <stdexcept>

#include "waygrid/error.hpp"

namespace waygrid::detail::js {

std::string take_text() {
  std::string text(next_size(), '\0');
  take_into(text.data());
  return text;
}

void give_json(const Json& json) {
  const std::string text = json_line(json);
  give_json(text.data(), text.size());
}

void give_error(const std::exception& error) {
  constexpr std::array kKindNames{"badInput", "unsupported", "pastLimit", "file"};
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
      dynamic_cast<const std::length_error*>(&error) != nullptr) {
    return give_error(Error("there is not enough memory", {}, Error::Kind::PastLimit));
  }
  const auto* const fault = dynamic_cast<const Error*>(&error);
  if (fault == nullptr) return give_error(Error(error.what()));
  const Position& place = fault->position();
  Json position;
  if (!place.file.empty() || place.line != 0) {
    position = {{"file", place.file}, {"line", place.line}, {"column", place.column}};
  }
  give_json({{"message", fault->what()},
             {"kind", kKindNames.at(static_cast<std::size_t>(fault->kind()))},
             {"position", position}});
  fail();
}

}  // namespace waygrid::detail::js
