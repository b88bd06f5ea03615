#include "server/net/admin/admin.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <charconv>

#include "server/net/admin/commands.h"
#include "shared/text.h"

namespace othismos {
namespace {

struct CommandKind {
  std::string_view name;
  std::string_view object;
  void (*carry_out)(const AdminCommand&);
  bool changes = true;
  bool takes_terms = false;
};

constexpr std::array command_kinds{
    CommandKind{"status", "", show_status, false},
    CommandKind{"list", "", list_all, false},
    CommandKind{"find", "WHO", find_accounts, false},
    CommandKind{"kick", "WHO", kick_account, true, true},
    CommandKind{"ban", "WHO", ban_account, true, true},
    CommandKind{"unban", "WHO", unban_account},
    CommandKind{"ban-address", "ADDRESS", ban_address, true, true},
    CommandKind{"unban-address", "ADDRESS", unban_address},
    CommandKind{"mute", "WHO", mute_account, true, true},
    CommandKind{"unmute", "WHO", unmute_account},
    CommandKind{"bans", "", list_sanctions, false},
    CommandKind{"reports", "", list_reports, false},
    CommandKind{"close-report", "REPORT", close_report},
    CommandKind{"log", "", show_log, false},
    CommandKind{"appoint", "WHO", appoint_moderator},
    CommandKind{"unappoint", "WHO", dismiss_moderator},
    CommandKind{"motd", "[TEXT]", set_message_of_the_day},
    CommandKind{"sign-ups", "open|closed", set_sign_ups},
    CommandKind{"add-account", "NAME", add_account},
    CommandKind{"announce", "TEXT", announce_to_all},
    CommandKind{"end", "MATCH", end_match},
    CommandKind{"reset-password", "WHO", reset_password},
    CommandKind{"delete-account", "WHO", delete_account},
    CommandKind{"check-database", "", check_database, false},
    CommandKind{"backup", "FOLDER", name_data_folder, false},
    CommandKind{"nodes", "", list_nodes, false},
    CommandKind{"drain", "NODE", drain_node},
};

// Takes the first such word out, and gives what follows its key.
std::optional<std::string> take_term(Words& words, const std::string& key) {
  const auto found =
      std::ranges::find_if(words, [&](const std::string& word) { return word.starts_with(key); });
  if (found == words.end()) return std::nullopt;
  std::string value = found->substr(key.size());
  words.erase(found);
  return value;
}

std::uint32_t seconds_in(const std::string& typed) {
  const std::map<std::string, std::uint32_t> units{{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}};
  const std::string text = trimmed(typed);
  std::uint16_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  const auto unit = units.find(trimmed(end));
  if (error == std::errc() && count > 0 && count < 10'000 && unit != units.end())
    return count * unit->second;
  throw std::invalid_argument(
      "--for takes a number up to 9999 and a unit, as 45s, 30m, 12h or 7d.");
}

}  // namespace

void AdminCommand::step(const Job& work) const {
  try {
    work();
  } catch (const std::exception& error) {
    reply({false, error.what()});
  }
}

void AdminCommand::log(const std::function<std::string(Tables&)>& work) const {
  const auto logged = [work](Tables& tables) {
    std::string line = "The operator " + work(tables);
    tables.docket.log(line);
    return line;
  };
  change(logged, finish());
}

std::string as_lines(const Words& lines) { return fmt::to_string(fmt::join(lines, "\n")); }

std::string admin_usage() {
  Words forms;
  for (const CommandKind& kind : command_kinds)
    forms.push_back(trimmed(fmt::format("{} {}", kind.name, kind.object)));
  return fmt::to_string(fmt::join(forms, " | "));
}

void obey_operator(Shard& shard, Words words, const AdminReply& reply) {
  const auto span = take_term(words, "--for=");
  const auto reason = take_term(words, "--reason=");
  const auto kind =
      std::ranges::find(command_kinds, words.empty() ? "" : words[0], &CommandKind::name);
  if (kind == command_kinds.end() ||
      (!kind->object.empty() && kind->object[0] != '[' && words.size() < 2))
    return reply({false, "The commands are: " + admin_usage()});
  if ((span || reason) && !kind->takes_terms)
    return reply({false, "--for and --reason are for mute, kick, ban and ban-address."});
  const std::string object = fmt::to_string(fmt::join(std::span(words).subspan(1), " "));
  if (!is_utf8(object) && kind->object != "FOLDER") return reply({false, "That is not UTF-8."});
  const AdminReply logged = [reply, kind, object](const AdminAnswer& answer) {
    // Not the answer itself, which may be a password.
    spdlog::info("the operator's {} {:?} {}", kind->name, object,
                 answer.done ? "is done" : "failed");
    reply(answer);
  };
  AdminCommand command{shard, object, kind->changes ? logged : reply, 0, reason.value_or("")};
  command.step([&] {
    if (!is_utf8(command.reason)) throw std::invalid_argument("That is not UTF-8.");
    if (span) command.seconds = seconds_in(*span);
    kind->carry_out(command);
  });
  shard.settle();
}

}  // namespace othismos
