// The operator's commands. Any step of one throws std::invalid_argument, with the reason, if it
// can't be done.
#pragma once

#include "server/net/admin/admin.h"
#include "server/net/shard.h"

namespace othismos {

struct AdminCommand {
  void done(const std::string& text) const { reply({true, text}); }
  void step(const Job& work) const;

  // In these two, `work` is given the tables on another thread, and then `next` its result.
  template <typename Work, typename Next>
  void read(Work work, Next next) const {
    shard.read(std::move(work),
               [self = *this, next](auto& attempt) { self.step([&] { next(attempt.get()); }); });
  }
  template <typename Work, typename Next>
  void change(Work work, Next next) const {
    shard.outbox().change(std::move(work), [self = *this, next](auto& attempt) {
      self.step([&] { next(attempt.get()); });
    });
  }

  // A change, whose work says what the operator did. That is logged, and is the reply.
  void log(const std::function<std::string(Tables&)>& work) const;
  // The step that replies with the text that it is given.
  auto finish() const {
    return [self = *this](const std::string& text) { self.done(text); };
  }

  Shard& shard;
  std::string object;  // The words after its name.
  AdminReply reply;
  // These two are from --for and --reason.
  std::uint32_t seconds = 0;
  std::string reason;
};

std::string as_lines(const Words& lines);

// account_commands.cpp
void find_accounts(const AdminCommand& command);
void kick_account(const AdminCommand& command);
void ban_account(const AdminCommand& command);
void unban_account(const AdminCommand& command);
void mute_account(const AdminCommand& command);
void unmute_account(const AdminCommand& command);
void appoint_moderator(const AdminCommand& command);
void dismiss_moderator(const AdminCommand& command);
void reset_password(const AdminCommand& command);
void add_account(const AdminCommand& command);
void delete_account(const AdminCommand& command);

// server_commands.cpp
void show_status(const AdminCommand& command);
void list_all(const AdminCommand& command);
void announce_to_all(const AdminCommand& command);
void end_match(const AdminCommand& command);
void check_database(const AdminCommand& command);
void name_data_folder(const AdminCommand& command);

// order_commands.cpp
// With the command's time and reason.
void moderate(const AdminCommand& command, wire::Moderate::Deed deed, wire::Moderate order);
void ban_address(const AdminCommand& command);
void unban_address(const AdminCommand& command);
void close_report(const AdminCommand& command);
void list_sanctions(const AdminCommand& command);
void list_reports(const AdminCommand& command);
void show_log(const AdminCommand& command);
void set_message_of_the_day(const AdminCommand& command);
void set_sign_ups(const AdminCommand& command);

// node_commands.cpp
void list_nodes(const AdminCommand& command);
void drain_node(const AdminCommand& command);

}  // namespace othismos
