#include "waygrid/batch.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "core/analysis/batch_stream.hpp"
#include "waygrid/solver.hpp"

namespace waygrid::detail {
namespace {

// How far each thread may run ahead of the answer that is due, which bounds the routes in memory.
constexpr std::size_t kLeadPerThread = 64;

/// The caller's thread delivers whatever is ready, and solves like the others when nothing is.
class BatchCrew {
 public:
  /// It goes on from the answers that have been `delivered`, and counts them.
  BatchCrew(const Grid& grid, const BatchStream& stream, std::size_t& delivered)
      : grid_(grid), stream_(stream), delivered_(delivered), taken_(delivered) {}
  ~BatchCrew() {
    stop(nullptr);
    for (std::thread& worker : workers_) worker.join();
  }

  void run(std::size_t threads) {
    ready_.resize(threads * kLeadPerThread);
    Solver solver;
    try {
      while (workers_.size() + 1 < threads) workers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {  // NOLINT(*-empty-catch): fewer threads will do.
    }
    while (delivered_ < stream_.count) deliver_next(solver);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  std::optional<BatchAnswer>& slot(std::size_t index) { return ready_[index % ready_.size()]; }
  bool can_take() const { return taken_ < std::min(stream_.count, delivered_ + ready_.size()); }

  void deliver_next(Solver& solver) {
    Lock lock(mutex_);
    while (!slot(delivered_)) {
      if (failure_) std::rethrow_exception(failure_);
      if (can_take()) {
        solve_next(lock, solver);
      } else {
        answered_.wait(lock);
      }
    }
    BatchAnswer answer = std::exchange(slot(delivered_), std::nullopt).value();
    lock.unlock();
    stream_.deliver(delivered_, std::move(answer));
    lock.lock();
    ++delivered_;
    room_made_.notify_one();
  }

  void work() try {
    Solver solver;
    for (Lock lock(mutex_);; answered_.notify_one()) {
      room_made_.wait(lock, [this] { return stopped_ || can_take(); });
      if (stopped_) return;
      solve_next(lock, solver);
    }
  } catch (...) {
    stop(std::current_exception());
  }

  void solve_next(Lock& lock, Solver& solver) {
    const std::size_t index = taken_++;
    lock.unlock();
    BatchAnswer answer = answer_to(index, solver);
    lock.lock();
    slot(index) = std::move(answer);
  }

  BatchAnswer answer_to(std::size_t index, Solver& solver) const try {
    return {.route = solver.route(grid_, stream_.query_at(index))};
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::Interrupted) throw;
    return {.error = error};
  }

  void stop(const std::exception_ptr& failure) {
    const Lock lock(mutex_);
    stopped_ = true;
    if (!failure_) failure_ = failure;
    room_made_.notify_all();
    answered_.notify_one();
  }

  const Grid& grid_;
  const BatchStream& stream_;
  std::vector<std::thread> workers_;

  std::mutex mutex_;  // For all below.
  std::condition_variable room_made_;
  std::condition_variable answered_;
  std::vector<std::optional<BatchAnswer>> ready_;
  std::size_t& delivered_;
  std::size_t taken_;
  bool stopped_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void run_batch(const Grid& grid, const BatchStream& stream, unsigned threads) {
  if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
  // Fewer threads find the same answers in less memory.
  std::size_t delivered = 0;
  for (std::size_t crew = std::min<std::size_t>(threads, stream.count);; crew /= 2) {
    try {
      return BatchCrew(grid, stream, delivered).run(crew);
    } catch (const std::bad_alloc&) {
      if (crew <= 1) throw;
    }
  }
}

}  // namespace waygrid::detail

std::vector<waygrid::BatchAnswer> waygrid::batch(const Grid& grid,
                                                 const std::vector<Query>& queries,
                                                 unsigned threads) {
  std::vector<BatchAnswer> answers(queries.size());
  detail::run_batch(
      grid,
      {queries.size(), [&](std::size_t index) { return queries[index]; },
       [&](std::size_t index, BatchAnswer&& answer) { answers[index] = std::move(answer); }},
      threads);
  return answers;
}
