#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <climits>

#include "server/names/names.h"
#include "server/net/admin/commands.h"
#include "server/net/secrets.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {
namespace {

Sessions::Choice sessions_of(const AccountId& id) {
  return [id](const Session& session) { return session.account() == id; };
}

// By an id, a name as players are shown it, or any name that looks like the words.
std::set<AccountId> accounts_called(const AdminCommand& command) {
  Accounts& accounts = command.shard.accounts();
  if (accounts.find({command.object})) return {{command.object}};
  std::set<AccountId> ids = accounts.bearing(command.object);
  for (const auto& session : command.sessions.people()) {
    if (look_alike(session->name(), command.object) ||
        look_alike(session->who().name, command.object))
      ids.insert(session->account());
  }
  for (const auto& [id, room] : command.shard.rooms().in_memory()) {
    for (const stored::Seat& seat : room->record().seats()) {
      if (!seat.account().empty() && seat.name() == command.object) ids.insert({seat.account()});
    }
  }
  if (!ids.empty()) return ids;
  throw std::invalid_argument(fmt::format("No account is called {:?}.", command.object));
}

std::string describe_account(const AdminCommand& command, const AccountId& id) try {
  const stored::Account account = command.shard.accounts().find(id).value();
  std::string line = fmt::format("account {} {:?}", id.text, account.name());
  if (!account.login().empty()) line += fmt::format(", logs in as {:?}", account.login());
  for (const std::string& former : account.former_names())
    line += fmt::format(", was {:?}", former);
  if (const auto here = command.sessions.people(sessions_of(id)); !here.empty()) {
    line += ", here from " + here.front()->origin().address;
  } else if (account.last_seen() > 0) {
    line += fmt::format(", last seen {:%F}", fmt::gmtime(account.last_seen()));
  }
  for (const auto* party : {&account.coop(), &account.versus()}) {
    for (const stored::Hero& hero : party->heroes())
      line += fmt::format(", hero {:?}", hero.name());
  }
  for (const RoomPointer& room : command.shard.rooms().of(id))
    line += fmt::format(", in {} {:?}", room->id().text, room->record().title());
  return line + (account.banned() ? ", banned" : "") + (account.muted() ? ", muted" : "");
} catch (const std::exception&) {
  return fmt::format("account {}, which can't be read", id.text);
}

std::string describe_accounts(const AdminCommand& command, const std::set<AccountId>& ids) {
  Words lines;
  for (const AccountId& id : ids) lines.push_back(describe_account(command, id));
  return fmt::to_string(fmt::join(lines, "\n"));
}

stored::Account the_account(const AdminCommand& command) {
  const std::set<AccountId> ids = accounts_called(command);
  if (ids.size() == 1) return command.shard.accounts().find(*ids.begin()).value();
  throw std::invalid_argument(fmt::format("Several are called {:?}. Give the id of one:\n{}",
                                          command.object, describe_accounts(command, ids)));
}

void report(const AdminCommand& command, const char* verb, const stored::Account& account) {
  spdlog::info("{}: account {} {:?}", verb, account.id(), account.name());
  command.done(fmt::format("{}: account {} {:?}", verb, account.id(), account.name()));
}

void set_flag(const AdminCommand& command, const char* verb, void (stored::Account::*set)(bool),
              bool on) {
  stored::Account account = the_account(command);
  (account.*set)(on);
  command.shard.accounts().save(account);
  if (account.banned())
    command.sessions.dismiss(refuse(Refusal::BANNED, "You are banned from this server."),
                             sessions_of({account.id()}));
  report(command, verb, account);
}

// One that the account can be given, whoever has claimed its name.
std::string login_for(Accounts& accounts, const stored::Account& account) {
  if (!account.login().empty()) return account.login();
  const bool taken = accounts.is_unproved({account.id()}, account.name());
  return taken ? "player-" + account.id() : account.name();
}

AdminAnswer replace_password(const AdminCommand& command, const AccountId& id,
                             const std::string& password, const std::string& hash) try {
  Accounts& accounts = command.shard.accounts();
  const std::string login = login_for(accounts, accounts.find(id).value());
  if (const auto refusal = accounts.set_password(id, login, hash))
    return {false, refusal->reason()};
  // Whoever had the account, by right or not, must now know the password.
  accounts.revoke_tokens(id);
  command.sessions.dismiss(refuse(Refusal::BAD_PASSWORD,
                                  "The operator has reset your password. Log in with the new one."),
                           sessions_of(id));
  command.sessions.check_names_like(login);
  spdlog::info("reset-password: account {} {:?}", id.text, login);
  return {true, fmt::format("name {:?} password {}", login, password)};
} catch (const std::exception& error) {
  return {false, error.what()};
}

}  // namespace

void find_accounts(const AdminCommand& command) {
  command.done(describe_accounts(command, accounts_called(command)));
}

void kick_account(const AdminCommand& command) {
  const stored::Account account = the_account(command);
  command.sessions.dismiss(refuse(Refusal::NOT_ALLOWED, "The operator has disconnected you."),
                           sessions_of({account.id()}));
  report(command, "kick", account);
}

void ban_account(const AdminCommand& command) {
  set_flag(command, "ban", &stored::Account::set_banned, true);
}

void unban_account(const AdminCommand& command) {
  set_flag(command, "unban", &stored::Account::set_banned, false);
}

void mute_account(const AdminCommand& command) {
  set_flag(command, "mute", &stored::Account::set_muted, true);
}

void unmute_account(const AdminCommand& command) {
  set_flag(command, "unmute", &stored::Account::set_muted, false);
}

void reset_password(const AdminCommand& command) {
  const AccountId id{the_account(command).id()};
  const std::string password = to_hex(random_bytes(8));
  const auto hash = std::make_shared<std::string>();
  command.shard.passwords().run(
      [hash, password] { *hash = hash_password(password); },
      [=] { command.answer(replace_password(command, id, password, *hash)); });
}

void delete_account(const AdminCommand& command) {
  const stored::Account account = the_account(command);
  const AccountId id{account.id()};
  command.sessions.dismiss(refuse(Refusal::NOT_FOUND, "The operator has deleted your account."),
                           sessions_of(id));
  Rooms& rooms = command.shard.rooms();
  std::set<MatchId> matches = rooms.ids_of(id);
  for (const MatchId& match : command.shard.directory().finished_of(id, INT_MAX))
    matches.insert(match);
  for (const MatchId& match : matches) {
    if (rooms.peek(match)) rooms.find(match)->forget(id);
  }
  command.shard.accounts().erase(id);
  command.sessions.check_names_like(account.login());
  report(command, "delete-account", account);
}

}  // namespace othismos
