#include "gil.hpp"

#include <chrono>
#include <exception>

#include "core/search/shared/interrupt.hpp"
#include "records.hpp"

namespace waygrid::detail::python {
namespace {

// Taking the GIL from a busy thread takes 5 ms, so signals alone are looked for less often.
constexpr std::chrono::milliseconds kBetweenCallbacks{1};
constexpr std::chrono::milliseconds kBetweenSignalChecks{100};

thread_local bool is_in_callback = false;  // Its own searches are not to call it again.

PyObject* callback_key() {
  static PyObject* const key = interned("waygrid.interrupt").ptr();
  return key;
}

PyObject* own_callback() {
  PyObject* const callback = PyDict_GetItem(PyThreadState_GetDict(), callback_key());
  return is_in_callback || callback == Py_None ? nullptr : callback;
}

// Also true if it raises an exception, which is left set.
bool callback_says_stop() {
  const auto callback = py::reinterpret_borrow<py::object>(own_callback());
  if (!callback) return false;
  is_in_callback = true;
  const auto answer = py::reinterpret_steal<py::object>(PyObject_CallNoArgs(callback.ptr()));
  is_in_callback = false;
  return !answer || PyObject_IsTrue(answer.ptr()) != 0;
}

}  // namespace

void set_interrupt(PyObject* says_stop) {
  if (PyDict_SetItem(PyThreadState_GetDict(), callback_key(), says_stop) != 0)
    throw py::error_already_set();
}

void run_without_gil(const std::function<void()>& work) {
  using Clock = std::chrono::steady_clock;
  const bool has_callback = own_callback() != nullptr;
  PyThreadState* const thread = PyEval_SaveThread();
  Clock::time_point due;
  bool has_stopped = false;
  const auto ask_python = [&] {
    if (has_stopped || Clock::now() < due) return has_stopped;
    if (has_callback || due != Clock::time_point{}) {
      PyEval_RestoreThread(thread);
      has_stopped = PyErr_CheckSignals() != 0 || callback_says_stop();
      PyEval_SaveThread();
    }
    due = Clock::now() + (has_callback ? kBetweenCallbacks : kBetweenSignalChecks);
    return has_stopped;
  };
  const std::function<bool()> says_stop = std::ref(ask_python);
  std::exception_ptr failure;
  try {
    const InterruptScope scope(says_stop);
    work();
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  // This is not in a destructor, since at exit Python ends a daemon thread by unwinding it from
  // here.
  PyEval_RestoreThread(thread);
  if (has_stopped && PyErr_Occurred() != nullptr) throw py::error_already_set();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace waygrid::detail::python
