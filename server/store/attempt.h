#pragma once

#include <exception>

#include "server/store/store.h"

namespace othismos {

// What some work on another thread came to: its result, or what it threw.
template <typename Result>
class Attempt {
 public:
  // Within a transaction, which goes on whatever the work throws, unless the store itself failed.
  // So work must do all that can throw before it writes.
  template <typename Work>
  void make(Tables& tables, const Work& work) {
    try {
      failure_ = nullptr;
      result_.emplace(work(tables));
    } catch (const StoreFailure&) {
      throw;
    } catch (const std::exception&) {
      failure_ = std::current_exception();
    }
  }

  template <typename Work>
  void read(Store& store, const Work& work) {
    try {
      store.read([&](Tables& tables) { make(tables, work); });
    } catch (const StoreFailure&) {
      failure_ = std::current_exception();
    }
  }

  // Throws what the work threw.
  Result& get() {
    if (failure_) std::rethrow_exception(failure_);
    return result_.value();
  }

 private:
  std::optional<Result> result_;
  std::exception_ptr failure_;
};

template <typename Work>
using AttemptAt = Attempt<std::invoke_result_t<const Work&, Tables&>>;

}  // namespace othismos
