#pragma once

#include "client/modules/match/scene.h"
#include "client/modules/world/chart.h"

namespace othismos {

// A campaign's map.
class World : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  struct Script {
    using Cue = wire::CampaignCue;
    using Shown = WorldView;

    static const Cue& cue_in(const wire::Cue& cue) { return cue.campaign(); }
    static Timing begin(const Cue& cue, Shown&) {
      return {cue.kind() == Cue::DAY_BEGAN ? 0.45F : 0.25F};
    }
    static void land(const Cue&, Shown& view, Shown& next) { view = next; }
  };

  // All that is dropped when another match begins.
  struct Sitting {
    Scene<Script> scene;
    std::map<int, Point> tokens;
    float unwalked = 0;
    float dwelling = 0;
    std::size_t looks = 0;       // At others' battles.
    std::optional<int> studied;  // The place that the keys have got to, until the mouse moves.
    std::optional<int> destination;
    std::optional<int> leader;    // An ally that is followed from day to day.
    std::set<int> known_threats;  // Those that the player saw before setting out.
  };

  const Feed* feed() const override { return joined().feed(); }
  const char* board_name() const override { return "map"; }
  void reset() override { now_ = {}; }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return now_.scene.caught_up() && now_.dwelling <= 0; }
  void draw_match(Ui& ui, const wire::Table& table) override;

  void walk(const Chart& chart);
  Pointed look_about(const Chart& chart);
  void give(const wire::CampaignPrompt& prompt, wire::DayOrder::Kind kind,
            std::optional<int> target = {});
  void take_orders(const Chart& chart, const wire::CampaignPrompt& prompt, const Pointed& pointed);
  // Ends a journey, or the following of an ally.
  void halt() {
    now_.destination.reset();
    now_.leader.reset();
  }
  void travel_on(const Chart& chart, const wire::CampaignPrompt& prompt);
  void draw_bar(const Chart& chart, const wire::CampaignPrompt* prompt);
  void draw_roll_call(const Chart& chart);

  Sitting now_;
};

}  // namespace othismos
