#include <emscripten/bind.h>

#include "workbench.hpp"

namespace {

emscripten::val pixel_view(const waygrid::detail::web::Workbench& workbench) {
  const auto& pixels = workbench.pixels();
  return emscripten::val(emscripten::typed_memory_view(pixels.size(), pixels.data()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(waygrid) {
  using waygrid::detail::web::Workbench;
  emscripten::class_<Workbench>("Workbench")
      .constructor()
      .function("ask", &Workbench::ask)
      .function("pixels", &pixel_view);
}
