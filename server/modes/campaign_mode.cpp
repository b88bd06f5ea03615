#include "server/ai/campaign/choose.h"
#include "server/modes/playing.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/newcomers.h"
#include "server/rules/phalanx/phalanx.h"
#include "server/rules/skirmish/intents.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/story/quests.h"
#include "server/store/campaign_codec.h"

namespace othismos {
namespace {

std::vector<campaign::Entrant> entrants_of(const stored::Match& match, const Parties& parties) {
  std::vector<campaign::Entrant> entrants;
  // People first, so that the AI's companies follow theirs.
  for (const Seat seat : people_first(match)) {
    const int side = match.seats(seat.value).side();
    if (side != world_side)
      entrants.push_back({seat, side_numbered(side), parties[seat.value].heroes});
  }
  return entrants;
}

class Campaign final : public Playing<Campaign, campaign::State, campaign::Play> {
 public:
  using Playing::Playing;

  static Audience eyes_of(Sight sight) { return sight.side(); }
  static Traits traits_of(const wire::MatchOptions& options) {
    const auto difficulty = options.campaign().difficulty();
    return {.cooperative = wire::is_coop(options),
            .drop_in = true,
            .world_leader = difficulty == wire::CampaignOptions::EASY   ? wire::EASY_AI
                            : difficulty == wire::CampaignOptions::HARD ? wire::HARD_AI
                                                                        : wire::NORMAL_AI,
            .most_founders = campaign::most_at_once};
  }

  static Verdict check_options(const Content& content, const stored::Match& match) {
    return campaign::check_options(content, match.options().campaign(),
                                   entrants_of(match, Parties(match.seats_size())));
  }

  static std::string title_of(const Content& content, const wire::MatchOptions& options) {
    const campaign::World* world = find(content.worlds, options.campaign().world());
    return world ? world->name : "Any world";
  }

  static Pointer start(const Content& content, const stored::Match& match, const Parties& parties,
                       Dice& dice, Cues& cues) {
    const auto world = std::ranges::find(match.seats(), world_side, &stored::Seat::side);
    return std::make_shared<Campaign>(
        campaign::muster(content, match.options().campaign(), entrants_of(match, parties),
                         {static_cast<int>(world - match.seats().begin())}, dice, cues));
  }

  Standing standing() const override {
    const campaign::Realm& realm = state().realm;
    const bool won = realm.result && realm.result->has_winner();
    const bool finished_side_quest = std::ranges::any_of(realm.content->quests, [&](auto& quest) {
      return !is_needed(realm, quest.second) && realm.story(Side::first).finished(quest.second);
    });
    std::vector<std::string> events;
    for (const campaign::Note& note : realm.story(Side::first).notes)
      events.push_back(note.event->id);
    return {won ? Audience(side_numbered(realm.result->winner())) : std::nullopt,
            realm.day,
            {{"had_battle", realm.battles > 0}, {"finished_side_quest", finished_side_quest}},
            realm.annals,
            events};
  }

  wire::Score score() const override {
    wire::Score score;
    score.set_turn(state().realm.day);
    return score;
  }
  std::string title() const override { return state().realm.world->name; }
  std::int64_t turn_of(Seat seat) const override {
    constexpr std::int64_t span = 1 << 20;
    const campaign::Engagement* engagement = battle_of(state(), seat);
    if (!engagement) return state().realm.day;
    const auto* line = std::get_if<phalanx::State>(&engagement->battle);
    return span * engagement->number +
           (line ? line->decisions() : std::get<skirmish::State>(engagement->battle).course.turns);
  }

  int bout_of(Seat seat) const override {
    const campaign::Engagement* engagement = battle_of(state(), seat);
    return engagement ? engagement->number : 0;
  }

  void offer_in_part(Seat seat, wire::GetDetails::Part part, wire::Prompt& prompt) const override {
    const skirmish::State* battle = skirmish_of(seat);
    if (!battle) return offer(seat, prompt);
    skirmish::offer(*battle, seat, prompt, part);
    prompt.set_scope(bout_of(seat));
  }

  void offer_ahead(Seat seat, wire::Prompt& prompt) const override {
    const skirmish::State* battle = skirmish_of(seat);
    if (!battle) return;
    skirmish::offer_ahead(*battle, seat, prompt);
    prompt.set_scope(bout_of(seat));
  }

  wire::Danger danger(Seat seat) const override {
    const skirmish::State* battle = skirmish_of(seat);
    return battle ? danger_to(*battle, seat) : wire::Danger();
  }

  std::optional<wire::Command> newcomers_entrance(Newcomer kind) const override {
    wire::Command command;
    command.mutable_campaign()->mutable_enlist()->set_helper(kind == Newcomer::helper);
    return has_room(state(), command.campaign().enlist()) ? std::optional(command) : std::nullopt;
  }

  Pointer foresee(Seat seat, const wire::Command& command) const override {
    if (!command.phalanx().has_array()) return nullptr;
    campaign::State next = state();
    const int number = battle_of(next, seat)->number;
    auto& battle =
        std::ranges::find(next.engagements, number, &campaign::Engagement::number)->battle;
    auto* line = std::get_if<phalanx::State>(&battle);
    if (!line) return nullptr;
    *line = with_plan(*line, seat, command.phalanx().array());
    return std::make_shared<Campaign>(std::move(next));
  }

 private:
  const skirmish::State* skirmish_of(Seat seat) const {
    const campaign::Engagement* engagement = battle_of(state(), seat);
    return engagement ? std::get_if<skirmish::State>(&engagement->battle) : nullptr;
  }
};

}  // namespace

const Mode campaign_mode = mode_for<Campaign>;

}  // namespace othismos
