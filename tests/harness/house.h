// A whole server with no sockets and no threads, whose time passes only when a test says so.
#pragma once

#include <deque>

#include "server/net/admin.h"
#include "shared/view.h"
#include "tests/harness/files.h"

namespace othismos {

class House;

// A connection to it. It keeps all that it is sent, and its view of its latest match.
class Caller : public Connection {
 public:
  Caller(House& house, std::string origin) : house_(house), origin_(std::move(origin)) {}

  // Returns the reason for any refusal or farewell that it brought.
  std::string ask(const wire::ClientFrame& frame);
  void say_bytes(std::string_view body);
  // Numbered, and about its latest match.
  std::string play(wire::Command command);
  // Gives an answer to its prompt that ends no match.
  void pass();
  void hang_up();

  void send(std::string_view common, std::string_view own, Pace pace) override;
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
  View view;
  bool closed = false;
  bool silent = false;  // Or else it pings.

 private:
  House& house_;
  std::string origin_;
};

class House {
 public:
  explicit House(Customs customs = {}, bool durable = true);
  House(const House&) = delete;
  House& operator=(const House&) = delete;
  ~House() = default;

  Caller& connect(const std::string& origin = "192.0.2.1");
  Caller& greet(wire::Hello hello, const std::string& origin = "192.0.2.1");
  Caller& guest(const std::string& name);
  // On a new connection, with its token, and in its match if it had one.
  Caller& bring_back(const Caller& caller);
  AdminAnswer order(const Words& words);

  // Lets the AI and the chores finish.
  void settle();
  void wait(int seconds);
  // As after SIGKILL: every connection is gone.
  void restart();

  Lobby& lobby() { return running_->lobby; }

  ScratchFolder data;
  std::shared_ptr<const Edition> edition = shipped_edition();  // For the next start.

 private:
  struct Running {
    Running(House& house, Surroundings surroundings);

    std::unique_ptr<Store> store;
    Lobby lobby;
    Porch porch{lobby};
    Admin admin;
  };

  Customs customs_;
  bool durable_;
  Moment uptime_{};
  std::vector<std::shared_ptr<Caller>> callers_;
  std::unique_ptr<Running> running_;
  std::deque<Job> jobs_;
};

}  // namespace othismos
