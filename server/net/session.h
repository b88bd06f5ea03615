// One connection's conversation with the server: who it is, which rooms it is in, and how its
// requests are answered. What each request does is in requests.cpp.
#pragma once

#include "server/net/shard.h"
#include "shared/connection.h"

namespace othismos {

class Sessions;

// What all the connections from one address share.
struct Origin {
  std::string address;
  Allowance logins;
  Allowance guesses;    // At the server's password.
  Allowance inquiries;  // After its status. Apart from logins, so that a list costs nobody a seat.
  int connections = 0;
};

// Who a session is, once it has been welcomed.
struct SignIn {
  AccountId account;
  std::string name;
  std::string token_hash;
};

class Session final : public Peer, public std::enable_shared_from_this<Session> {
 public:
  Session(Sessions& sessions, std::shared_ptr<Connection> connection,
          std::shared_ptr<Origin> origin);

  Sessions& sessions() const { return sessions_; }
  Shard& shard() const;
  Origin& origin() const { return *origin_; }
  const AccountId& account() const override { return who_.account; }
  const std::string& name() const override { return shown_name_; }
  wire::GetDetails::Part prompt_part() const override { return prompt_part_; }
  void keep_prompts_brief() { prompt_part_ = wire::GetDetails::BRIEF; }
  const SignIn& who() const { return who_; }
  const std::set<MatchId>& matches() const { return matches_; }
  std::size_t unsent() const { return connection_->unsent(); }
  bool ended() const { return ended_; }

  // Whatever goes wrong here costs only this connection.
  void receive(std::string_view body);
  void deliver(const FrameBytes& common, std::string_view own, Pace pace) override;
  void reply(const wire::ServerFrame& frame);
  // Does `work` on the queue, once all that is written so far is stored. Then `finish` answers the
  // request. A session has one such request under way at most.
  Verdict answer_later(const wire::ClientFrame& request, WorkQueue& queue,
                       std::function<void()> work, std::function<Verdict()> finish);

  void sign_in(SignIn who);
  // Call when the name may have been claimed, or given up.
  void check_name();
  // Call when it may have come into the room, or left it.
  void follow(const Room& room);

  // Says why, and closes the connection. The client is not to come back by itself.
  void dismiss(const Refusal& reason);
  // Says that the server is stopping, and closes the connection. The client is to come back.
  void suspend(const std::string& reason);
  // Sends that at once, as the answer to the request with that id, and closes the connection.
  void end_with(wire::ServerFrame frame, std::uint64_t request);
  // Leaves every room. Seats are kept.
  void end();
  // Called each second. Ends a session that has been silent too long, or has not greeted.
  void tick();

 private:
  Verdict take(const wire::ClientFrame& request);
  // All that `work` sends to this session repeats the request's id.
  void answer(const wire::ClientFrame& request, const std::function<Verdict()>& work);
  Verdict safely(const std::function<Verdict()>& work) const;
  void turn_down(const wire::ClientFrame& request, const Refusal& refusal);
  void say_farewell(const Refusal& reason, std::uint64_t request);

  Sessions& sessions_;
  std::shared_ptr<Connection> connection_;
  std::shared_ptr<Origin> origin_;
  SignIn who_;
  std::string shown_name_;
  std::set<MatchId> matches_;
  std::string tag_;  // While an answer leaves the outbox: its request's id, serialised.
  wire::GetDetails::Part prompt_part_ = wire::GetDetails::WHOLE;
  bool tag_used_ = false;
  bool working_ = false;
  bool greeted_ = false;
  bool ended_ = false;
  int age_ = 0;  // These two are in seconds.
  int silence_ = 0;
};

}  // namespace othismos
