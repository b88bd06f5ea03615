#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <climits>

#include "server/names/names.h"
#include "server/net/accounts.h"
#include "server/net/admin/commands.h"
#include "server/net/listings.h"
#include "server/net/secrets.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {
namespace {

// By an id, a name as players are shown it, or any name that looks like the words.
std::set<AccountId> accounts_called(Tables& tables, const std::string& words) {
  if (tables.accounts.find({words})) return {{words}};
  std::set<AccountId> ids = bearing(tables.accounts, words);
  for (const cluster::Presence& one : tables.presences.all()) {
    if (look_alike(one.shown_name(), words) || look_alike(one.name(), words))
      ids.insert({one.account()});
  }
  for (const MatchRow& match : tables.matches.awake()) {
    for (const stored::Seat& seat : match.record.seats()) {
      if (!seat.account().empty() && seat.name() == words) ids.insert({seat.account()});
    }
  }
  if (!ids.empty()) return ids;
  throw std::invalid_argument(fmt::format("No account is called {:?}.", words));
}

std::string describe_account(Tables& tables, const AccountId& id) try {
  const stored::Account account = tables.accounts.find(id).value();
  std::string line = fmt::format("account {} {:?}", id.text, account.name());
  if (!account.login().empty()) line += fmt::format(", logs in as {:?}", account.login());
  for (const std::string& former : account.former_names())
    line += fmt::format(", was {:?}", former);
  if (const auto here = tables.presences.of(id); !here.empty()) {
    line += ", here from " + here.front().address();
  } else if (account.last_seen() > 0) {
    line += fmt::format(", last seen {:%F}", fmt::gmtime(account.last_seen()));
  }
  for (const auto* party : {&account.coop(), &account.versus()}) {
    for (const stored::Hero& hero : party->heroes())
      line += fmt::format(", hero {:?}", hero.name());
  }
  for (const MatchRow& match : matches_of(tables.matches, id))
    line += fmt::format(", in {} {:?}", match.record.id(), match.record.title());
  return line + (account.banned() ? ", banned" : "") + (account.muted() ? ", muted" : "");
} catch (const StoreFailure&) {
  throw;
} catch (const std::exception&) {
  return fmt::format("account {}, which can't be read", id.text);
}

std::string describe_accounts(Tables& tables, const std::set<AccountId>& ids) {
  Words lines;
  for (const AccountId& id : ids) lines.push_back(describe_account(tables, id));
  return as_lines(lines);
}

// It may read long, so it is no part of a commit.
void with_the_account(const AdminCommand& command,
                      const std::function<void(const AccountId&)>& next) {
  const auto choose = [words = command.object](Tables& tables) {
    const std::set<AccountId> ids = accounts_called(tables, words);
    if (ids.size() == 1) return *ids.begin();
    throw std::invalid_argument(fmt::format("Several are called {:?}. Give the id of one:\n{}",
                                            words, describe_accounts(tables, ids)));
  };
  command.read(choose, next);
}

stored::Account locked(Tables& tables, const AccountId& id) {
  if (auto account = tables.accounts.lock(id)) return *account;
  throw std::invalid_argument("That account has just been deleted.");
}

using Deed = std::function<void(Tables&, stored::Account&)>;

void do_to(const AdminCommand& command, const AccountId& id, const char* verb, const Deed& deed) {
  const auto work = [=](Tables& tables) {
    stored::Account account = locked(tables, id);
    deed(tables, account);
    return fmt::format("{}: account {} {:?}", verb, account.id(), account.name());
  };
  command.change(work, [command](const std::string& report) {
    spdlog::info("{}", report);
    command.done(report);
  });
}

void do_to_the_account(const AdminCommand& command, const char* verb, const Deed& deed) {
  with_the_account(command, [=](const AccountId& id) { do_to(command, id, verb, deed); });
}

void set_flag(const AdminCommand& command, const char* verb, void (stored::Account::*set)(bool),
              bool on) {
  do_to_the_account(command, verb, [=](Tables& tables, stored::Account& account) {
    (account.*set)(on);
    tables.accounts.save(account);
    if (account.banned())
      dismiss_account(tables, {account.id()},
                      refuse(Refusal::BANNED, "You are banned from this server."));
  });
}

// One that the account can be given, whoever has claimed its name.
std::string login_for(AccountTable& accounts, const stored::Account& account) {
  if (!account.login().empty()) return account.login();
  const bool taken = is_unproved(accounts, {account.id()}, account.name());
  return taken ? "player-" + account.id() : account.name();
}

void replace_password(const AdminCommand& command, const AccountId& id, const std::string& password,
                      const std::string& hash) {
  const auto replace = [=](Tables& tables) {
    const stored::Account account = locked(tables, id);
    std::string login = login_for(tables.accounts, account);
    // Whoever had the account, by right or not, must now know the password.
    const Verdict refusal =
        set_password(tables, account, login, hash,
                     "The operator has reset your password. Log in with the new one.");
    if (refusal) throw std::invalid_argument(refusal->reason());
    return login;
  };
  command.change(replace, [=](const std::string& login) {
    spdlog::info("reset-password: account {} {:?}", id.text, login);
    command.done(fmt::format("name {:?} password {}", login, password));
  });
}

// It is banned until it is gone. If the server stops first, the command can be given again.
std::vector<MatchId> shut_out(Tables& tables, const AccountId& id) {
  stored::Account account = locked(tables, id);
  account.set_banned(true);
  tables.accounts.save(account);
  dismiss_account(tables, id, refuse(Refusal::NOT_FOUND, "The operator has deleted your account."));
  std::vector<MatchId> matches;
  for (const MatchRow& match : tables.matches.finished_of(id, INT_MAX))
    matches.push_back(match.id());
  for (const MatchRow& match : tables.matches.unfinished_of(id)) matches.push_back(match.id());
  return matches;
}

// One match at a time, since each must be woken.
void erase_after_leaving(const AdminCommand& command, const AccountId& id,
                         const std::shared_ptr<std::vector<MatchId>>& matches) {
  if (matches->empty()) {
    return do_to(command, id, "delete-account",
                 [id](Tables& tables, const stored::Account& account) {
                   tables.accounts.erase(id);
                   proclaim_claim(tables, account.login());
                 });
  }
  cluster::Visit errand;
  errand.set_forget_account(id.text);
  command.shard.send_errand(matches->back(), errand, [=](const cluster::Receipt& receipt) {
    if (receipt.refusal().code() == Refusal::SERVER_FAULT)
      return command.reply({false, receipt.refusal().reason() +
                                       " The account is banned until the command is given again."});
    matches->pop_back();
    erase_after_leaving(command, id, matches);
  });
}

}  // namespace

void find_accounts(const AdminCommand& command) {
  command.read(
      [words = command.object](Tables& tables) {
        return describe_accounts(tables, accounts_called(tables, words));
      },
      command.finish());
}

void kick_account(const AdminCommand& command) {
  do_to_the_account(command, "kick", [](Tables& tables, const stored::Account& account) {
    dismiss_account(tables, {account.id()},
                    refuse(Refusal::NOT_ALLOWED, "The operator has disconnected you."));
  });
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
  with_the_account(command, [command](const AccountId& id) {
    const std::string password = to_hex(random_bytes(8));
    const auto hash = std::make_shared<std::string>();
    command.shard.offload(
        Labour::password, [hash, password] { *hash = hash_password(password); },
        [=] { replace_password(command, id, password, *hash); });
  });
}

void delete_account(const AdminCommand& command) {
  with_the_account(command, [command](const AccountId& id) {
    command.change([id](Tables& tables) { return shut_out(tables, id); },
                   [=](const std::vector<MatchId>& matches) {
                     erase_after_leaving(command, id,
                                         std::make_shared<std::vector<MatchId>>(matches));
                   });
  });
}

}  // namespace othismos
