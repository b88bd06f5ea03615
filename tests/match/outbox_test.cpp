#include "server/net/node/committer.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// The test says when each commit is done.
struct SlowDisk {
  ScratchFolder folder;
  std::unique_ptr<Store> store = open_sqlite_store(folder.path());
  Committer committer{*store, {}};
  std::pair<Job, Job> commit;
  bool may_speak = true;
  Outbox outbox{[this](const std::vector<Write>& writes, Job stored) {
                  commit = committer.submit(writes, std::move(stored));
                },
                [this] { return may_speak; }};
  std::vector<int> said;

  void step(int sequence) {
    stored::Entry entry;
    entry.set_sequence(sequence);
    outbox.write([entry](Tables& tables) { tables.journal.append({{"match"}, entry}); });
    outbox.then([this, sequence] { said.push_back(sequence); });
    outbox.flush();
  }
  void finish() {
    const auto [work, then] = std::exchange(commit, {});
    work();
    then();
    outbox.flush();
  }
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
  finish();
  CHECK(committer.failure());
  CHECK(said == std::vector{1});
}

TEST_CASE_METHOD(SlowDisk, "While a node's lease is in doubt, even what is stored waits") {
  step(1);
  may_speak = false;
  finish();
  CHECK(said.empty());
  may_speak = true;
  outbox.flush();
  CHECK(said == std::vector{1});
}

TEST_CASE_METHOD(SlowDisk, "What several shards have waiting is one commit") {
  const std::vector<Write> anothers{[](Tables& tables) { tables.facts.set("key", "value"); }};
  const auto [work, then] = committer.submit(anothers, [this] { said.push_back(0); });
  step(1);
  work();
  then();
  finish();
  CHECK(said == std::vector{0, 1});
  CHECK(committer.totals().commits == 1);
}

}  // namespace
}  // namespace othismos
