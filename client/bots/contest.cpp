#include "client/bots/contest.h"

#include <fmt/format.h>

#include <list>

#include "client/bots/contestant.h"

namespace othismos {
namespace {

using Bout = wire::Tournament::Bout;

class Contest {
 public:
  explicit Contest(const BotSettings& settings)
      : settings_(settings), options_(settings.mix.front()) {
    const int bots = settings.entrants > 0 ? settings.entrants : std::max(12, 2 * settings.matches);
    for (int number = 0; number < bots; ++number)
      bots_.emplace_back(loop_, settings, number, score_,
                         [this, number](auto& frame) { hear(number, frame); });
  }

  nlohmann::ordered_json run() {
    loop_.on_signal([this] { ended_ = true; });
    settings_.entrants > 0 ? play_knockout() : climb_ladder();
    if (!score_.ever_welcomed) throw std::runtime_error(trouble_among(bots_));
    until([this] { return gather_profiles(); });
    return report();
  }

 private:
  // Whatever `done` sends must be safe to repeat. That carries the contest through any outage.
  void until(const std::function<bool()>& done) {
    constexpr Milliseconds between_tries(200);
    while (!ended_ && !done()) {
      loop_.run_for(between_tries);
      const bool failing = !bots_.front().trouble().empty();
      const bool hopeless =
          std::ranges::any_of(bots_, [](const Contestant& bot) { return bot.link().given_up(); });
      if (hopeless || score_.out_of_patience(failing, Milliseconds(settings_.think_ms)))
        give_up(trouble_among(bots_));
      if (Clock::now() - began_ > std::chrono::duration<double>(settings_.timeout))
        give_up("The matches did not end within --timeout.");
    }
  }

  void give_up(const std::string& cause) {
    if (score_.ever_welcomed) score_.fault(cause);
    ended_ = true;
  }

  void hear(int number, const wire::ServerFrame& frame) {
    Contestant& bot = *std::next(bots_.begin(), number);
    if (frame.has_profile()) profiles_[number] = frame.profile();
    if (frame.has_tournament() && number == 0) tournament_ = frame.tournament();
    if (frame.has_tournament() && frame.tournament().entered()) entered_.insert(number);
    if (frame.has_tournaments()) find_own_tournament(frame.tournaments());
    if (frame.has_refused() && frame.refused().match().empty()) ended_ = true;
    if (frame.table().status() == wire::Table::OVER && !frame.table().abandoned())
      matches_.insert(frame.table().match());
    if (settings_.entrants == 0 &&
        (frame.has_welcome() || frame.table().status() == wire::Table::OVER) && bot.idle() &&
        wants_more())
      bot.link().send(seek_frame(options_));
  }

  // The answer to its founding may have been lost, so it is looked for before it is founded.
  void find_own_tournament(const wire::TournamentList& list) {
    const std::string name = "The bots' games " + bots_.front().account();
    const auto own = std::ranges::find(list.tournaments(), name, &wire::Tournament::name);
    if (own != list.tournaments().end() && tournament_.id().empty()) tournament_ = *own;
    if (!tournament_.id().empty() ||
        std::exchange(founded_at_reconnect_, bots_.front().link().counts().reconnects) ==
            bots_.front().link().counts().reconnects)
      return;
    bots_.front().link().send(
        founding_frame(name, wire::Tournament::KNOCKOUT, options_, settings_.entrants, 3600));
  }

  void play_knockout() {
    Link& maker = bots_.front().link();
    wire::ClientFrame listing;
    listing.mutable_list_tournaments();
    until([&] {
      maker.send(listing);
      return !tournament_.id().empty();
    });
    until([&] {
      for (int number = 0; Contestant & bot : bots_) {
        if (!entered_.contains(number++))
          bot.link().send(tournament_frame(tournament_.id(), wire::TournamentOrder::ENTER));
      }
      return entered_.size() == bots_.size() || tournament_.status() != wire::Tournament::ENTERING;
    });
    until([&] {
      maker.send(tournament_frame(tournament_.id()));
      return tournament_.status() > wire::Tournament::RUNNING &&
             std::ranges::all_of(bots_, &Contestant::idle);
    });
  }

  bool wants_more() const { return std::ssize(matches_) < settings_.ladder_matches; }

  void climb_ladder() {
    until([&] { return !wants_more(); });
    wire::ClientFrame stop;
    stop.mutable_seek();
    for (Contestant& bot : bots_) bot.link().send(stop);
    // Two may have been paired meanwhile.
    loop_.run_for(Milliseconds(1500));
    until([&] { return std::ranges::all_of(bots_, &Contestant::idle); });
  }

  bool gather_profiles() {
    for (int number = 0; Contestant & bot : bots_) {
      if (!profiles_.contains(number++)) bot.link().send(profile_frame(bot.account()));
    }
    return profiles_.size() == bots_.size();
  }

  nlohmann::ordered_json report() {
    Link::Counts counts;
    std::array<std::vector<int>, 3> ratings;
    int results = 0;
    int miscounted = 0;
    for (int number = 0; const Contestant& bot : bots_) {
      const auto& careers = profiles_[number++].careers();
      const wire::Career career = careers.empty() ? wire::Career() : careers[0];
      const int own = static_cast<int>(career.wins() + career.draws() + career.losses());
      results += own;
      miscounted += std::abs(own - static_cast<int>(bot.finished().size()));
      if (own > 0)
        ratings.at(static_cast<std::size_t>(bot.skill())).push_back(career.rating().points());
      counts += bot.link().counts();
    }
    if (miscounted > 0)
      score_.fault(fmt::format(
          "The server's records are {} results off the matches that were played.", miscounted));
    nlohmann::ordered_json figures{
        {"seconds",
         std::round(100 * std::chrono::duration<double>(Clock::now() - began_).count()) / 100},
        {"bots", bots_.size()},
        {"matches_finished", matches_.size()},
        {"results_counted", results / 2}};
    settings_.entrants > 0 ? add_knockout(figures) : add_ladder(figures, ratings);
    figures.update(nlohmann::ordered_json{{"reconnects", counts.reconnects},
                                          {"lost_commands", counts.lost_commands},
                                          {"view_mismatches", counts.view_mismatches},
                                          {"errors", score_.errors}});
    return figures;
  }

  void add_knockout(nlohmann::ordered_json& figures) {
    int replayed = 0;
    int walkovers = 0;
    for (const Bout& bout : tournament_.bouts()) {
      replayed += bout.replayed_draws();
      walkovers += bout.walkover() && bout.has_first() && bout.has_second() ? 1 : 0;
    }
    if (!tournament_.has_winner()) score_.fault("The tournament has no winner.");
    figures["replayed_draws"] = replayed;
    figures["walkovers"] = walkovers;
    figures["winner"] =
        tournament_.has_winner() ? tournament_.entrants(tournament_.winner()).person().name() : "";
  }

  static void add_ladder(nlohmann::ordered_json& figures,
                         const std::array<std::vector<int>, 3>& ratings) {
    constexpr std::array names{"easy", "normal", "hard"};
    bool in_order = true;
    for (int below = INT_MIN; const std::vector<int>& own : ratings) {
      const auto [least, most] =
          own.empty() ? std::ranges::minmax_result<int>{} : std::ranges::minmax(own);
      const std::string name = names.at(&own - ratings.data());
      figures[name + "_lowest"] = least;
      figures[name + "_highest"] = most;
      in_order = in_order && least > std::exchange(below, most);
    }
    figures["in_order"] = in_order;
  }

  const BotSettings& settings_;
  const wire::MatchOptions& options_;
  EventLoop loop_;
  Score score_;
  std::list<Contestant> bots_;
  Clock::time_point began_ = Clock::now();
  std::set<std::string> matches_;
  std::set<int> entered_;
  std::map<int, wire::Profile> profiles_;
  wire::Tournament tournament_;
  int founded_at_reconnect_ = -1;
  bool ended_ = false;
};

}  // namespace

nlohmann::ordered_json run_contest(const BotSettings& settings) { return Contest(settings).run(); }

}  // namespace othismos
