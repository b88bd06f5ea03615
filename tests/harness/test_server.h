// A whole server with no sockets and no threads, whose time passes only when a test says so.
#pragma once

#include <deque>
#include <sstream>

#include "server/net/admin/admin.h"
#include "server/net/sessions.h"
#include "shared/view.h"
#include "tests/harness/files.h"
#include "tests/harness/seeded_secrets.h"

namespace othismos {

class TestServer;

// A connection to it. It keeps all that it is sent, and its view of its latest match.
class TestClient : public Connection {
 public:
  TestClient(TestServer& server, std::string origin)
      : server_(server), origin_(std::move(origin)) {}

  // Returns the reason for any refusal or farewell that it brought.
  std::string ask(const wire::ClientFrame& frame);
  void say_bytes(std::string_view body);
  // Numbered, and about its latest match.
  std::string play(wire::Command command);
  // Gives an answer to its prompt that ends no match.
  void pass();
  void hang_up();

  void send(std::string_view common, std::string_view own, Pace pace) override;
  std::size_t unsent() const override { return unread; }
  std::string origin() const override { return origin_; }
  void close() override { closed = true; }

  const std::string& match() const { return table.match(); }
  int heard_of(bool (wire::ServerFrame::*kind)() const) const {
    return static_cast<int>(std::ranges::count_if(heard, kind));
  }

  Handlers handlers;
  std::vector<wire::ServerFrame> heard;
  wire::Welcome welcome;
  wire::Table table;
  wire::Update update;
  MatchView view;
  std::size_t unread = 0;  // As the server is told.
  bool closed = false;
  bool silent = false;  // Or else it pings.

 private:
  TestServer& server_;
  std::string origin_;
};

class TestServer {
 public:
  explicit TestServer(Policy policy = {}, bool durable = true, unsigned seed = 1);
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;
  ~TestServer();

  TestClient& connect(const std::string& origin = "192.0.2.1");
  TestClient& greet(wire::Hello hello, const std::string& origin = "192.0.2.1");
  TestClient& guest(const std::string& name);
  // On a new connection, with its token, and in its match if it had one.
  TestClient& bring_back(const TestClient& client);
  AdminAnswer order(const Words& words);

  // The server's other threads.
  enum Thread { committer, ai, hasher, replayer };
  static constexpr std::array threads{committer, ai, hasher, replayer};

  // Does a job's work, or hands its result back: half a job. False if the thread has none.
  bool advance(Thread thread);
  // Lets every thread that is not held finish.
  void settle();
  void wait(int seconds);
  // As after SIGKILL: every connection is gone.
  void restart();

  Shard& shard() { return running_->shard; }
  Sessions& sessions() { return running_->sessions; }
  // All that has been logged since it was made.
  std::string log() const { return log_.str(); }

  ScratchFolder data;
  std::shared_ptr<const Edition> edition = shipped_edition();  // For the next start.
  std::set<Thread> held;

 private:
  struct Running {
    Running(TestServer& server, Surroundings surroundings);

    std::unique_ptr<Store> store;
    Shard shard;
    Sessions sessions{shard};
    Admin admin;
  };

  struct Task {
    Job work;
    Job then;
  };

  SeededSecrets secrets_;
  std::ostringstream log_;
  Policy policy_;
  bool durable_;
  Moment uptime_{};
  std::vector<std::shared_ptr<TestClient>> clients_;
  std::unique_ptr<Running> running_;
  std::array<std::deque<Task>, threads.size()> tasks_;
};

}  // namespace othismos
