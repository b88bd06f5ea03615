// What a match needs of any kind of play. An Activity never changes: a command makes a new one, so
// a fault leaves the old one whole, and the AI can read it from another thread.
#pragma once

#include <span>

#include "proto/stored.h"
#include "server/ai/tactics.h"
#include "server/rules/campaign/annals.h"
#include "server/rules/content.h"
#include "server/rules/delta.h"
#include "server/rules/refusal.h"

namespace othismos {

// How play has come out, or stands so far.
struct Standing {
  std::optional<Side> winner;
  int turns = 0;
  std::map<std::string, bool> milestones;  // For `simulate` to count.
  campaign::Annals annals;
  std::vector<std::string> events;  // Those that a campaign has told.
};

// A helper has no forces, and plays only with what others lend.
enum class Newcomer { player, helper };

class Activity {
 public:
  using Pointer = std::shared_ptr<const Activity>;

  virtual ~Activity() = default;

  virtual Verdict check(Seat seat, const wire::Command& command) const = 0;
  virtual Pointer apply(Seat seat, const wire::Command& command, Dice& dice, Cues& cues) const = 0;
  virtual bool awaits(Seat seat) const = 0;
  virtual void offer(Seat seat, wire::Prompt& prompt) const = 0;
  // For a client that asks for less. Only a prompt that is costly to make need leave anything out.
  virtual void offer_in_part(Seat seat, wire::GetDetails::Part /*part*/,
                             wire::Prompt& prompt) const {
    offer(seat, prompt);
  }
  // What a seat that is not awaited may plan meanwhile. It is left empty if there is nothing.
  virtual void offer_ahead(Seat /*seat*/, wire::Prompt& /*prompt*/) const {}

  // `before` is an earlier state of the same activity; with none, these give everything.
  virtual void project(const Activity* before, const Cues& cues, Sight sight,
                       wire::Update& update) const = 0;
  // True only if the step from `before` is projected alike for every audience.
  virtual bool open_since(const Activity& /*before*/, const Cues& /*cues*/) const { return false; }
  virtual void record(const Activity* before, stored::Entry& entry) const = 0;
  // The state after the next entry of its journal.
  virtual Pointer follow(const Content& content, const stored::Entry& entry) const = 0;

  virtual wire::Command think(Seat seat, Side side, const Tactics& tactics, Dice& whim) const = 0;
  virtual bool over() const = 0;
  virtual Standing standing() const = 0;
  virtual std::string title() const = 0;
  // These two rest only on what both sides know.
  virtual wire::Score score() const = 0;
  // That the first side wins, by the AI's estimate, while play goes on. Nothing if it has none.
  virtual std::optional<double> chance() const { return std::nullopt; }
  // Whether a Command's `draw` would be taken.
  virtual bool can_be_drawn() const { return false; }

  // A number that stays the same through one of the seat's turns, however many commands that takes.
  virtual std::int64_t turn_of(Seat /*seat*/) const { return standing().turns; }

  // The number of the battle, or the game, that the AI could play out for the seat; 0 for none.
  virtual int bout_of(Seat /*seat*/) const { return over() ? 0 : 1; }

  virtual wire::Danger danger(Seat /*seat*/) const { return {}; }

  // The state that a checked command would leave. Null if it can't be told without dice.
  virtual Pointer foresee(Seat /*seat*/, const wire::Command& /*command*/) const { return nullptr; }

  // The command that brings in a new seat on the first side, if there is room for one now.
  virtual std::optional<wire::Command> newcomers_entrance(Newcomer /*kind*/) const {
    return std::nullopt;
  }

  // Heroes of the seat's own co-op party, as they would come home now.
  virtual std::vector<Hero> heroes_at_stake(Seat /*seat*/) const { return {}; }
};

// What a seat's player has made, and brings to a match.
struct Retinue {
  std::vector<Hero> heroes;
  wire::Levy levy;  // With no city, there is none.
};

// One for each seat.
using Parties = std::vector<Retinue>;

// All that the server's machinery may know of a kind of match. It never asks which mode one is.
struct Traits {
  bool cooperative = false;    // Its people are all on the first side, with their co-op parties.
  bool stakes_heroes = false;  // What befalls them in it comes home with them.
  bool drop_in = false;        // Players come and go, so the AI stands in at once for a leaver.
  std::optional<wire::Player> world_leader;  // Who sits in the seat that the server adds, if any.
  int most_founders = 16;
  BySide<bool> own_levy;  // The side leads the levy of its first player.
  // For a duel, in which two sides meet on even terms: the name of its ladder.
  std::string_view ladder;

  bool duel() const { return !ladder.empty(); }
};

constexpr std::array<std::string_view, 3> ladders{"skirmish", "phalanx", "cards"};

// How an activity of one kind comes to be.
struct Mode {
  Traits (*traits_of)(const wire::MatchOptions&);
  Verdict (*check_options)(const Content&, const stored::Match&);
  std::string (*title_of)(const Content&, const wire::MatchOptions&);
  Activity::Pointer (*start)(const Content&, const stored::Match&, const Parties&, Dice&, Cues&);
  Activity::Pointer (*restore)(const Content&, std::span<const stored::Entry>);
};

extern const Mode skirmish_mode;
extern const Mode phalanx_mode;
extern const Mode campaign_mode;
extern const Mode cards_mode;

// The side of the seat from which the AI leads a campaign's monsters and armies.
constexpr int world_side = 2;

// Adds that seat, if the mode has one.
void seat_the_world(stored::Match& match);

// Every seat, with people's before the AI's.
std::vector<Seat> people_first(const stored::Match& match);

// For the AI's own dice in the match with that id. It is no secret.
std::uint64_t whim_seed(const std::string& id);

// The heroes that an AI builds for itself, where the match has a use for any. The same match and
// seat always get the same.
Retinue own_retinue(const Content& content, const stored::Match& match, Seat seat);

bool brings_levy(const stored::Match& match, Seat seat);

// Throws std::runtime_error unless the options have passed their check.
const Mode& mode_of(const wire::MatchOptions& options);
Verdict check_options(const Content& content, const stored::Match& match);
// The plainest, for options of no known mode.
Traits traits_of(const wire::MatchOptions& options);

}  // namespace othismos
