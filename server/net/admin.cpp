#include "server/net/admin.h"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <climits>

#include "server/net/secrets.h"
#include "server/net/vitals.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {

void Admin::obey(const Words& words, const Answer& answer) {
  constexpr std::array of_accounts{"kick", "ban", "unban", "mute", "unmute", "delete-account"};
  const Answer once_stored = [this, answer](const AdminAnswer& result) {
    lobby_.outbox().then([answer, result] { answer(result); });
    lobby_.outbox().flush();
  };
  try {
    const std::string verb = words.empty() ? "" : words[0];
    const std::string object =
        fmt::to_string(fmt::join(std::span(words).subspan(words.empty() ? 0 : 1), " "));
    if (verb == "status" || verb == "list")
      return answer({true, verb == "list" ? list() : status()});
    if (object.empty()) throw std::invalid_argument(std::string("The commands are: ") + usage);
    spdlog::info("the host asks: {:?} {:?}", verb, object);
    if (has(of_accounts, verb)) return once_stored({true, deal_with(verb, account_named(object))});
    if (verb == "ban-address" || verb == "unban-address")
      return once_stored({true, ban_address(object, verb == "ban-address")});
    if (verb == "announce") return once_stored({true, announce(object)});
    if (verb == "end") return once_stored({true, end_match(object)});
    if (verb == "reset-password") return reset_password(account_named(object), once_stored);
    if (verb == "backup") return back_up(object, answer);
    throw std::invalid_argument(std::string("The commands are: ") + usage);
  } catch (const std::exception& error) {
    once_stored({false, error.what()});
  }
}

std::string Admin::status() {
  std::vector<std::string> lines;
  for (const auto& [name, meaning, value] : vitals_of(lobby_, porch_))
    lines.push_back(fmt::format("{} {}", name, value));
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::string Admin::list() const {
  std::vector<std::string> lines;
  for (const auto& session : porch_.sessions()) {
    if (!session->ended() && !session->account().empty())
      lines.push_back(fmt::format("account {} {} {:?}", session->account(), session->origin(),
                                  session->name()));
  }
  for (const auto& [id, room] : lobby_.rooms()) {
    const stored::Match& record = room->record();
    std::string line = fmt::format(
        "match {} {} {:?}", id,
        room->halted() ? "HALTED" : wire::Table::Status_Name(record.status()), record.title());
    for (const stored::Seat& seat : record.seats()) {
      if (!seat.account().empty()) line += fmt::format(" {}={:?}", seat.account(), seat.name());
    }
    lines.push_back(line);
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::string Admin::deal_with(const std::string& verb, stored::Account account) {
  const std::string id = account.id();
  const auto theirs = [&](const Session& session) { return session.account() == id; };
  if (verb == "kick")
    dismiss(theirs, refuse(Refusal::NOT_ALLOWED, "The host has disconnected you."));
  if (verb == "ban") dismiss(theirs, refuse(Refusal::BANNED, "You are banned from this server."));
  if (verb.ends_with("ban")) account.set_banned(verb == "ban");
  if (verb.ends_with("mute")) account.set_muted(verb == "mute");
  lobby_.accounts().save(account);
  if (verb == "delete-account") {
    dismiss(theirs, refuse(Refusal::NOT_FOUND, "The host has deleted your account."));
    std::set<std::string> matches;
    for (const auto& [match, room] : lobby_.rooms()) matches.insert(match);
    for (const stored::Match& record : lobby_.store().finished_matches(id, INT_MAX))
      matches.insert(record.id());
    for (const std::string& match : matches) lobby_.room(match)->forget(id);
    lobby_.accounts().erase(id);
  }
  return fmt::format("{}: account {} {:?}", verb, id, account.name());
}

std::string Admin::ban_address(const std::string& address, bool banned) {
  if (address.find_first_not_of("0123456789abcdef.:/") != std::string::npos ||
      (address.find(':') != std::string::npos && !address.ends_with("/64")))
    throw std::invalid_argument(
        "Give the address as `list` shows it: 192.0.2.7, or 2001:db8::/64.");
  lobby_.accounts().set_banned(address, banned);
  const int thrown_out =
      dismiss([&](const Session& session) { return banned && session.origin() == address; },
              refuse(Refusal::BANNED, "Your address is banned from this server."));
  return fmt::format("{} is {}; {} disconnected", address, banned ? "banned" : "no longer banned",
                     thrown_out);
}

std::string Admin::announce(const std::string& text) {
  if (const auto refusal = check_line("announcement", text, longest_chat))
    throw std::invalid_argument(refusal->reason());
  wire::ServerFrame frame;
  frame.mutable_notice()->set_text(text);
  lobby_.tell_all(frame);
  return fmt::format("told {}", lobby_.people());
}

std::string Admin::end_match(const std::string& id) {
  const auto room = lobby_.room(id);
  if (!room || room->record().status() == wire::Table::OVER)
    throw std::invalid_argument("There is no such unfinished match.");
  room->abandon();
  return "ended " + id;
}

void Admin::reset_password(const stored::Account& account, const Answer& answer) {
  const std::string password = to_hex(random_bytes(8));
  const auto hash = std::make_shared<std::string>();
  lobby_.chore([hash, password] { *hash = hash_password(password); },
               [=, this] {
                 if (const auto refusal = lobby_.accounts().set_password(account.id(), *hash))
                   return answer({false, refusal->reason()});
                 // Whoever had the account, by right or not, must now know the password.
                 lobby_.accounts().revoke_tokens(account.id());
                 dismiss([&](const Session& session) { return session.account() == account.id(); },
                         refuse(Refusal::BAD_PASSWORD,
                                "The host has reset your password. Log in with the new one."));
                 answer({true, fmt::format("name {:?} password {}", account.name(), password)});
               });
}

void Admin::back_up(const std::filesystem::path& folder, const Answer& answer) {
  const auto result =
      std::make_shared<AdminAnswer>(AdminAnswer{true, "backed up to " + folder.string()});
  const auto copy = [result, folder, identity = data_ / "identity.pem", &store = lobby_.store()] {
    try {
      store.back_up(folder);
      if (exists(identity)) copy_file(identity, folder / identity.filename());
    } catch (const std::exception& error) {
      *result = {false, std::string("The backup failed: ") + error.what()};
    }
  };
  lobby_.chore(copy, [answer, result] { answer(*result); });
}

stored::Account Admin::account_named(const std::string& who) {
  if (auto account = lobby_.accounts().find(who)) return *account;
  std::set<std::string> ids;
  for (const auto& session : porch_.sessions()) {
    if (!session->ended() && !session->account().empty() && session->name() == who)
      ids.insert(session->account());
  }
  if (const auto account = lobby_.accounts().with_login(who)) ids.insert(account->id());
  if (ids.size() == 1) return lobby_.accounts().find(*ids.begin()).value();
  throw std::invalid_argument(
      ids.empty()
          ? fmt::format("No account, login or player here is called {:?}.", who)
          : fmt::format("Several are called {:?}. Give one of: {}", who, fmt::join(ids, ", ")));
}

int Admin::dismiss(const std::function<bool(const Session&)>& chosen, const Refusal& reason) {
  int dismissed = 0;
  for (const auto& session : porch_.sessions()) {
    if (session->ended() || !chosen(*session)) continue;
    session->dismiss(reason);
    ++dismissed;
  }
  return dismissed;
}

}  // namespace othismos
