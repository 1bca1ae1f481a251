#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include "core/analysis/batch_stream.hpp"

namespace waygrid::detail {
namespace {

// The queries are taken a round at a time, which bounds the routes in memory.
constexpr std::size_t kQueriesPerThread = 256;

BatchAnswer answer_to(const Grid& grid, const BatchStream& stream, std::size_t index,
                      Solver& solver) try {
  return {.route = solver.route(grid, stream.query_at(index))};
} catch (const Error& error) {
  if (error.kind() == Error::Kind::Interrupted) throw;
  return {.error = error};
}

/// Goes on from the answers that have been `delivered`, and counts them, with a thread for each
/// solver. The caller's is one, and after each of its own queries it delivers what is ready.
void run_round(const Grid& grid, const BatchStream& stream, std::vector<Solver>& solvers,
               std::size_t& delivered) {
  const std::size_t first = delivered;
  const std::size_t end = std::min(stream.count, first + solvers.size() * kQueriesPerThread);
  std::vector<BatchAnswer> answers(end - first);
  std::vector<std::atomic<bool>> is_ready(end - first);
  std::atomic<std::size_t> taken = first;
  const auto deliver = [&] {
    for (; delivered < end && is_ready[delivered - first]; ++delivered) {
      stream.deliver(delivered, std::move(answers[delivered - first]));
    }
  };
  const auto work = [&](std::size_t thread) {
    for (std::size_t index = taken++; index < end; index = taken++) {
      answers[index - first] = answer_to(grid, stream, index, solvers[thread]);
      is_ready[index - first].store(true, std::memory_order_release);
      if (thread == 0) deliver();
    }
  };
  std::vector<std::future<void>> others;
  others.reserve(solvers.size());
  try {
    // One that can have no thread is deferred, and then finds nothing left to do.
    while (others.size() + 1 < solvers.size())
      others.push_back(std::async(work, others.size() + 1));
    work(0);
    for (std::future<void>& other : others) other.get();
  } catch (...) {
    taken = end;  // The others are waited for, so they are to take no more.
    throw;
  }
  deliver();
}

}  // namespace

void run_batch(const Grid& grid, const BatchStream& stream, unsigned threads) {
  if (threads == 0) threads = std::max(1U, std::thread::hardware_concurrency());
  // Fewer threads find the same answers in less memory.
  std::size_t delivered = 0;
  for (std::size_t crew = std::min<std::size_t>(threads, stream.count);; crew /= 2) {
    try {
      std::vector<Solver> solvers(crew);
      while (delivered < stream.count) run_round(grid, stream, solvers, delivered);
      return;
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
