// Work that is done while Python's other threads run, and which Ctrl-C or a callback can stop.
#pragma once

#include <Python.h>

#include <functional>
#include <optional>
#include <utility>

namespace waygrid::detail::python {

/// For the calling thread. `None` takes it away.
void set_interrupt(PyObject* says_stop);

/// `work` must touch no Python object. What a signal's handler or the callback raises is thrown.
void run_without_gil(const std::function<void()>& work);

/// The same for work that has a result.
template <class Work>
auto without_gil(const Work& work) {
  std::optional<decltype(work())> result;
  run_without_gil([&] { result.emplace(work()); });
  return std::move(*result);
}

}  // namespace waygrid::detail::python
