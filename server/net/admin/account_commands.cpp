#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

#include <climits>

#include "server/names/names.h"
#include "server/net/accounts.h"
#include "server/net/admin/commands.h"
#include "server/net/listings.h"
#include "server/net/order/erasure.h"
#include "server/net/secrets.h"
#include "server/net/typed_text.h"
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
  if (account.moderator()) line += ", moderator";
  if (account.bot()) line += ", bot";
  if (tables.sanctions.on(wire::Moderate::BAN, id)) line += ", banned";
  return line + (tables.sanctions.on(wire::Moderate::MUTE, id) ? ", muted" : "");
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

void sanction_the_account(const AdminCommand& command, wire::Moderate::Deed deed) {
  with_the_account(command, [=](const AccountId& id) {
    wire::Moderate order;
    order.set_account(id.text);
    moderate(command, deed, order);
  });
}

void set_moderator(const AdminCommand& command, bool appointed) {
  with_the_account(command, [=](const AccountId& id) {
    command.log([=](Tables& tables) {
      stored::Account account = locked(tables, id);
      if (appointed && account.password_hash().empty())
        throw std::invalid_argument(
            "A moderator must set a password first, or anyone could wear their name.");
      account.set_moderator(appointed);
      tables.accounts.save(account);
      tables.nodes.nudge(id);
      return fmt::format("made account {} {:?} {} moderator", id.text, account.name(),
                         appointed ? "a" : "no longer a");
    });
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
    tables.docket.log(
        fmt::format("The operator reset the password of account {} {:?}", id.text, login));
    return login;
  };
  command.change(replace, [=](const std::string& login) {
    spdlog::info("reset-password: account {} {:?}", id.text, login);
    command.done(fmt::format("name {:?} password {}", login, password));
  });
}

void with_a_new_password(
    const AdminCommand& command,
    const std::function<void(const std::string& password, const std::string& hash)>& next) {
  const std::string password = to_hex(random_bytes(8));
  const auto hash = std::make_shared<std::string>();
  command.shard.offload(
      Labour::password, [hash, password] { *hash = hash_password(password); },
      [=] { next(password, *hash); });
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
  sanction_the_account(command, wire::Moderate::KICK);
}

void ban_account(const AdminCommand& command) {
  sanction_the_account(command, wire::Moderate::BAN);
}

void unban_account(const AdminCommand& command) {
  sanction_the_account(command, wire::Moderate::UNBAN);
}

void mute_account(const AdminCommand& command) {
  sanction_the_account(command, wire::Moderate::MUTE);
}

void unmute_account(const AdminCommand& command) {
  sanction_the_account(command, wire::Moderate::UNMUTE);
}

void appoint_moderator(const AdminCommand& command) { set_moderator(command, true); }

void dismiss_moderator(const AdminCommand& command) { set_moderator(command, false); }

void reset_password(const AdminCommand& command) {
  with_the_account(command, [command](const AccountId& id) {
    with_a_new_password(command, [=](auto& password, auto& hash) {
      replace_password(command, id, password, hash);
    });
  });
}

void add_account(const AdminCommand& command) {
  const Verdict fault = check_line("name", trimmed(command.object), longest_name);
  if (const auto refusal = fault ? fault : check_visible(command.object))
    throw std::invalid_argument(refusal->reason());
  stored::Account account;
  account.set_id(random_id());
  account.set_name(tidy_name(trimmed(command.object)));
  with_a_new_password(command, [=](const std::string& password, const std::string& hash) {
    const auto add = [=](Tables& tables) {
      if (const auto refusal = set_password(tables, account, account.name(), hash, ""))
        throw std::invalid_argument(refusal->reason());
      tables.docket.log(
          fmt::format("The operator added account {} {:?}", account.id(), account.name()));
      return fmt::format("name {:?} password {}", account.name(), password);
    };
    command.change(add, command.finish());
  });
}

void delete_account(const AdminCommand& command) {
  with_the_account(command, [command](const AccountId& id) {
    erase_account(command.shard, id, "The operator has deleted your account.",
                  [=](const Verdict& fault) {
                    if (fault) return command.reply({false, fault->reason()});
                    command.log([id](Tables&) { return "deleted account " + id.text; });
                  });
  });
}

}  // namespace othismos
