// A whole server with no sockets and no threads, whose time passes only when a test says so.
#pragma once

#include <sstream>

#include "server/net/admin/admin.h"
#include "shared/view.h"
#include "tests/harness/files.h"
#include "tests/harness/seeded_secrets.h"
#include "tests/harness/test_node.h"

namespace othismos {

class TestServer;

// A connection to it. It keeps all that it is sent, and its view of its latest match.
class TestClient : public Connection {
 public:
  TestClient(TestServer& server, std::string origin, int at)
      : node(at), server_(server), origin_(std::move(origin)) {}

  // Returns the reason for any refusal or farewell that it brought.
  std::string ask(const wire::ClientFrame& frame);
  void say_bytes(std::string_view body);
  // Numbered, and about its latest match.
  std::string play(wire::Command command);
  // Gives an answer to its prompt that ends no match.
  void pass();
  void hang_up();
  // Gives its node what it has said while that was frozen.
  void speak_up();

  void send(std::string_view common, std::string_view own, Pace pace) override;
  std::size_t unsent() const override { return unread; }
  std::string origin() const override { return origin_; }
  void close() override { closed = true; }

  const std::string& match() const { return table.match(); }
  int heard_of(bool (wire::ServerFrame::*kind)() const) const {
    return static_cast<int>(std::ranges::count_if(heard, kind));
  }

  const int node;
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
  std::vector<std::string> unheard_;
};

// So many nodes, on one store.
struct Nodes {
  int count = 1;
};

// Each node has two shards, which take connections in turn.
class TestServer {
 public:
  explicit TestServer(Policy policy = {}, bool durable = true, unsigned seed = 1);
  explicit TestServer(Nodes nodes, Policy policy = {}, unsigned seed = 1);
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;
  ~TestServer();

  // These four go to the node at `door`.
  TestClient& connect(const std::string& origin = "192.0.2.1");
  TestClient& greet(wire::Hello hello, const std::string& origin = "192.0.2.1");
  TestClient& guest(const std::string& name);
  // On a new connection, with its token, and in its match if it had one.
  TestClient& bring_back(const TestClient& client);
  // To the same. It waits for the answer, if that takes time.
  AdminAnswer order(const Words& words);

  // Half a job of that node's; `choice` picks among its shards. False if the thread has none.
  bool advance(Thread thread, int node = 0, int choice = 0);
  // Lets every thread that is not held finish.
  void settle();
  void wait(int seconds);

  // As by SIGKILL: its connections are gone.
  void kill(int node);
  void start(int node);
  // Of every node.
  void restart();
  void freeze(int node);
  void thaw(int node);
  bool running(int node) const { return nodes_.at(node) && !nodes_.at(node)->frozen; }

  Node& node(int index = 0) { return nodes_.at(index)->node(); }
  Store& store() { return *store_; }
  // Those that are awake on a node that is running.
  std::vector<const Room*> rooms();
  std::int64_t faults();
  void set_policy(const Policy& policy);
  // All that has been logged since it was made.
  std::string log() const { return log_.str(); }

  ScratchFolder data;
  std::shared_ptr<const Edition> edition = shipped_edition();  // These two are for the next start.
  Mods mods;
  std::set<Thread> held;
  std::map<int, std::set<Thread>> held_at;  // On one node alone.
  int door = 0;
  // Whether a letter from one node to another is lost.
  std::function<bool(int from, int to)> loses = [](int, int) { return false; };

 private:
  static constexpr int shards = 2;

  void carry(int from, const std::string& address, const std::string& letter);

  SeededSecrets secrets_;
  std::ostringstream log_;
  Policy policy_;
  std::function<std::unique_ptr<Store>()> open_store_;
  Moment clock_{};
  int lives_ = 0;
  std::vector<std::shared_ptr<TestClient>> clients_;
  std::unique_ptr<Store> store_;
  std::vector<std::unique_ptr<TestNode>> nodes_;
  std::vector<NodeId> former_ids_;
};

}  // namespace othismos
