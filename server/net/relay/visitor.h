#pragma once

#include "server/net/relay/mail.h"
#include "server/rules/refusal.h"

namespace othismos {

// What makes a frame repeat that id, when it is sent after the frame's own bytes. Empty for 0.
std::string tag_for(std::uint64_t request);

// A session as a room knows it, wherever its connection is.
class Visitor final : public Peer {
 public:
  Visitor(Mail& mail, RoutePointer route, const cluster::Visit& first)
      : mail_(mail),
        route_(std::move(route)),
        ticket_(first.ticket()),
        account_{first.account()},
        brief_(first.brief_prompts()),
        bot_(first.bot()) {}

  const AccountId& account() const override { return account_; }
  const std::string& name() const override { return name_; }
  bool is_bot() const override { return bot_; }
  wire::GetDetails::Part prompt_part() const override {
    return brief_ ? wire::GetDetails::BRIEF : wire::GetDetails::WHOLE;
  }
  void rename(const std::string& name) { name_ = name; }

  // The rest are for the outbox to call, once what came before is stored.
  void deliver(const FrameBytes& common, std::string_view own, Pace pace) override;
  // What is delivered from now on repeats that id; or, with 0, none.
  void answer_to(std::uint64_t request) { tag_ = tag_for(request); }
  void send_receipt(const Verdict& verdict, bool inside);
  void evict() { mail_.add(route_).set_evicted(ticket_); }

 private:
  Mail& mail_;
  RoutePointer route_;
  std::uint64_t ticket_;
  AccountId account_;
  std::string name_;
  std::string tag_;
  bool brief_;
  bool bot_;
  bool answered_ = false;
};

}  // namespace othismos
