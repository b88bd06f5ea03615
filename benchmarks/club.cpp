// A store of 100,000 accounts and a million results, and how long a server takes to answer from it.
// benchmarks/club runs it, and docs/operators/performance.md explains it.
#include <fmt/core.h>
#include <sodium.h>
#include <asio/io_context.hpp>

#include <iostream>
#include <random>

#include "client/link/club_frames.h"
#include "client/link/histogram.h"
#include "client/link/link.h"
#include "server/club/rating.h"
#include "server/modes/activity.h"
#include "server/net/secrets.h"
#include "server/store/store.h"

namespace othismos {
namespace {

constexpr int accounts = 100'000;
constexpr int matches = 500'000;
constexpr int in_a_commit = 1000;
constexpr const char* last_players_token = "of the last on the ladder";

// Scattered, as real ones are.
std::string id_numbered(std::uint64_t number) {
  return fmt::format("{:016x}", (number + 1) * 0x9E3779B97F4A7C15U);
}

// Each is on every ladder, and account 0 is the last on each.
void add_account(Tables& tables, int number) {
  stored::Account account;
  account.set_id(id_numbered(number));
  account.set_name(fmt::format("Player {}", number));
  for (int hero = 0; hero < 8; ++hero)
    account.mutable_coop()->add_heroes()->set_name(std::string(150, 'x'));
  tables.accounts.save(account);
  if (number == 0) tables.accounts.keep_token({account.id()}, hash_of(last_players_token));
  stored::Career career;
  career.set_wins(10);
  career.set_mu(number == 0 ? 0 : 10 + number % 3000 / 100.0);
  for (const std::string_view mode : ladders)
    tables.careers.save({mode}, {account.id()}, career, standing_of(career));
}

// Account 0 has played one in ten, and so has 50,000 results.
void add_match(Tables& tables, int number) {
  stored::Match match;
  match.set_id(id_numbered(accounts + number));
  *match.mutable_options() = options_for("cards");
  match.set_status(wire::Table::OVER);
  match.set_dice_secret(std::string(32, 'x'));
  for (const int player : {number % 10 == 0 ? 0 : 1 + number % 49'999, 50'000 + number % 50'000}) {
    stored::Seat& seat = *match.add_seats();
    seat.set_account(id_numbered(player));
    seat.set_name(fmt::format("Player {}", player));
    tables.careers.add_result({ladders.at(number % ladders.size())}, {seat.account()}, {match.id()},
                              1500);
  }
  tables.sql.write("INSERT INTO matches (id, record, made, finished_at) VALUES ($1, $2, $3, $3)",
                   {match.id(), Sql::Blob{match.SerializeAsString()}, number});
  tables.matches.index_seats(match);
}

void fill(const std::string& where) {
  const auto store =
      where.starts_with("postgres") ? open_postgres_store(where) : open_sqlite_store(where);
  for (const auto& [all, add] : {std::pair{accounts, &add_account}, {matches, &add_match}}) {
    for (int first = 0; first < all; first += in_a_commit) {
      store->commit([first, one = add](Tables& tables) {
        for (int number = first; number < first + in_a_commit; ++number) one(tables, number);
      });
    }
  }
}

// One request after another, as that last player, each timed from its sending to its answer.
void ask(const std::string& address, int seconds) {
  using Clock = std::chrono::steady_clock;
  std::mt19937 chance(1);
  const std::vector<std::pair<const char*, std::function<wire::ClientFrame()>>> kinds{
      {"first_page", [] { return ladder_frame("cards"); }},
      {"last_page", [] { return ladder_frame("cards", false, 199); }},
      {"any_profile", [&] { return profile_frame(id_numbered(chance() % accounts)); }},
      {"busiest_profile", [] { return profile_frame(id_numbered(0)); }},
      {"circle", [] { return circle_frame(); }},
      {"lobby", [] { return listing_frame(); }}};
  std::vector<Histogram> times(kinds.size());
  EventLoop loop;
  std::optional<Clock::time_point> answered;
  Link link(loop,
            {.address = parse_address(address), .name = "Player 0", .token = last_players_token},
            [&](const wire::ServerFrame& frame) {
              if (frame.has_refused()) throw std::runtime_error(frame.refused().refusal().reason());
              if (frame.has_ladder() && frame.ladder().rungs_size() != 50)
                throw std::runtime_error("the ladder is short");
              if (frame.request() == 1) answered = Clock::now();
            });
  while (!link.online() && !link.given_up()) loop.run_for(Milliseconds(10));
  const auto end = Clock::now() + std::chrono::seconds(seconds);
  for (std::size_t turn = 0; Clock::now() < end; turn = (turn + 1) % kinds.size()) {
    wire::ClientFrame frame = kinds[turn].second();
    frame.set_request(1);
    answered.reset();
    const auto sent = Clock::now();
    link.send(frame);
    while (!answered && link.online()) loop.context().run_one();
    if (!answered) throw std::runtime_error(link.trouble());
    times[turn].add((*answered - sent) / std::chrono::microseconds(1));
  }
  for (std::size_t kind = 0; kind < kinds.size(); ++kind)
    std::cout << fmt::format(R"({{"{}": {{"p50_us": {}, "p99_us": {}}}}})", kinds[kind].first,
                             times[kind].at(500), times[kind].at(990))
              << '\n';
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
  if (words.size() == 2 && words[0] == "fill") {
    othismos::fill(words[1]);
  } else if (words.size() == 3 && words[0] == "ask") {
    othismos::ask(words[1], std::stoi(words[2]));
  } else {
    throw std::invalid_argument("usage: club-benchmark fill FOLDER|URL, or ask HOST:PORT SECONDS");
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
