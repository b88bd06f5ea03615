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
      self.shard.node().beat_soon();
      self.step([&] { next(attempt.get()); });
    });
  }

  // The step that replies with the text that it is given.
  auto finish() const {
    return [self = *this](const std::string& text) { self.done(text); };
  }

  Shard& shard;
  std::string object;  // The words after its name.
  AdminReply reply;
};

std::string as_lines(const Words& lines);

// account_commands.cpp
void find_accounts(const AdminCommand& command);
void kick_account(const AdminCommand& command);
void ban_account(const AdminCommand& command);
void unban_account(const AdminCommand& command);
void mute_account(const AdminCommand& command);
void unmute_account(const AdminCommand& command);
void reset_password(const AdminCommand& command);
void delete_account(const AdminCommand& command);

// server_commands.cpp
void show_status(const AdminCommand& command);
void list_all(const AdminCommand& command);
void ban_address(const AdminCommand& command);
void unban_address(const AdminCommand& command);
void announce_to_all(const AdminCommand& command);
void end_match(const AdminCommand& command);
void name_data_folder(const AdminCommand& command);

// node_commands.cpp
void list_nodes(const AdminCommand& command);
void drain_node(const AdminCommand& command);

}  // namespace othismos
