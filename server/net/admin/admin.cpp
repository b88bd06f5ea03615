#include "server/net/admin/admin.h"

#include <spdlog/spdlog.h>

#include "server/net/admin/commands.h"
#include "shared/text.h"

namespace othismos {
namespace {

struct CommandKind {
  std::string_view name;
  std::string_view object;
  void (*carry_out)(const AdminCommand&);
  bool changes = true;
};

constexpr std::array command_kinds{
    CommandKind{"status", "", show_status, false},
    CommandKind{"list", "", list_all, false},
    CommandKind{"find", "WHO", find_accounts, false},
    CommandKind{"kick", "WHO", kick_account},
    CommandKind{"ban", "WHO", ban_account},
    CommandKind{"unban", "WHO", unban_account},
    CommandKind{"ban-address", "ADDRESS", ban_address},
    CommandKind{"unban-address", "ADDRESS", unban_address},
    CommandKind{"mute", "WHO", mute_account},
    CommandKind{"unmute", "WHO", unmute_account},
    CommandKind{"announce", "TEXT", announce_to_all},
    CommandKind{"end", "MATCH", end_match},
    CommandKind{"reset-password", "WHO", reset_password},
    CommandKind{"delete-account", "WHO", delete_account},
    CommandKind{"backup", "FOLDER", name_data_folder, false},
    CommandKind{"nodes", "", list_nodes, false},
    CommandKind{"drain", "NODE", drain_node},
};

}  // namespace

void AdminCommand::step(const Job& work) const {
  try {
    work();
  } catch (const std::exception& error) {
    reply({false, error.what()});
  }
}

std::string as_lines(const Words& lines) { return fmt::to_string(fmt::join(lines, "\n")); }

std::string admin_usage() {
  Words forms;
  for (const CommandKind& kind : command_kinds)
    forms.push_back(trimmed(fmt::format("{} {}", kind.name, kind.object)));
  return fmt::to_string(fmt::join(forms, " | "));
}

void obey_operator(Shard& shard, const Words& words, const AdminReply& reply) {
  const auto kind =
      std::ranges::find(command_kinds, words.empty() ? "" : words[0], &CommandKind::name);
  if (kind == command_kinds.end() || (!kind->object.empty() && words.size() < 2))
    return reply({false, "The commands are: " + admin_usage()});
  const std::string object = fmt::to_string(fmt::join(std::span(words).subspan(1), " "));
  if (!is_utf8(object) && kind->object != "FOLDER") return reply({false, "That is not UTF-8."});
  const AdminReply logged = [reply, kind, object](const AdminAnswer& answer) {
    // Not the answer itself, which may be a password.
    spdlog::info("the operator's {} {:?} {}", kind->name, object,
                 answer.done ? "is done" : "failed");
    reply(answer);
  };
  const AdminCommand command{shard, object, kind->changes ? logged : reply};
  command.step([&] { kind->carry_out(command); });
  shard.settle();
}

}  // namespace othismos
