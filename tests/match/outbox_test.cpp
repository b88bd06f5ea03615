#include "server/match/outbox.h"

#include <catch2/catch.hpp>

#include "tests/harness/files.h"

namespace othismos {
namespace {

// The test says when each commit is done.
struct SlowDisk {
  ScratchFolder folder;
  std::unique_ptr<Store> store = open_sqlite_store(folder.path());
  std::function<void()> finish_commit;
  Outbox outbox{*store, [this](auto work, auto then) {
                  finish_commit = [work, then] {
                    work();
                    then();
                  };
                }};
  std::vector<int> said;

  void step(int sequence) {
    stored::Entry entry;
    entry.set_sequence(sequence);
    outbox.write(EntryWrite{{"match"}, entry});
    outbox.then([this, sequence] { said.push_back(sequence); });
    outbox.flush();
  }
  void finish() { std::exchange(finish_commit, {})(); }
};

TEST_CASE_METHOD(SlowDisk,
                 "Output waits for its commit, and what gathers meanwhile shares the next") {
  for (const int sequence : {1, 2, 3}) step(sequence);
  CHECK(said.empty());
  finish();
  CHECK(said == std::vector{1});
  finish();
  CHECK(said == std::vector{1, 2, 3});
}

TEST_CASE_METHOD(SlowDisk, "A failed commit lets nothing out") {
  step(1);
  finish();
  step(1);
  CHECK_THROWS(finish());
  CHECK(said == std::vector{1});
}

}  // namespace
}  // namespace othismos
