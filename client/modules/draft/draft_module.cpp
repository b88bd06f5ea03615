// The striking of maps and the picking of heroes, played or watched.
#include "client/modules/draft/draft_parts.h"
#include "client/modules/draft/screens.h"
#include "client/modules/match/match_module.h"
#include "client/paint/unicode.h"
#include "client/ui/over_stage.h"

namespace othismos {
namespace {

struct StepWords {
  const char* order;
  const char* told;
  const char* thing;
};

const StepWords& words_of(const wire::Draft::Step& step) {
  static constexpr std::array<StepWords, 3> all{{{"Strike out", "strikes out", "a map"},
                                                 {"Ban", "bans", "a hero"},
                                                 {"Pick", "picks", "a hero"}}};
  return all.at(std::clamp<int>(step.kind(), 0, all.size() - 1));
}

class DraftModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  void reset() override { model_ = std::make_unique<DraftModel>(); }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return model_->caught_up(); }
  std::string board_name() const override { return "draft"; }
  MatchPage match_page(const View& view) override;

  std::string name_of(wire::Draft::Kind kind, const std::string& id) const;
  std::string step_in_words() const;
  Elements orders(const wire::Draft::Step& step);

  std::unique_ptr<DraftModel> model_ = std::make_unique<DraftModel>();
  bool drafting_ = false;  // As of the last update.
};

// It has no use for the battle's updates, but for the one that ends the draft.
void DraftModule::take(const wire::ServerFrame& frame) {
  if (!frame.has_update() || !feed()->table.options().skirmish().draft()) return;
  const bool was = std::exchange(drafting_, is_drafting(feed()->view));
  if (frame.update().snapshot() || was || drafting_) model_->push(frame.update());
}

void DraftModule::advance(float seconds) {
  if (!feed() || !joined().lore()) return;
  model_->advance(seconds, *feed(), [this](const wire::Draft::Step& step) {
    const std::string line = fmt::format("{} {} {}.", side_name(feed()->table, step.side()),
                                         words_of(step).told, name_of(step.kind(), step.choice()));
    record({{step.side(), line}}, std::identity{});
    play(Noise{{step.kind() == wire::Draft::PICK ? "draft/pick" : "draft/strike"}});
  });
}

std::string DraftModule::name_of(wire::Draft::Kind kind, const std::string& id) const {
  if (kind == wire::Draft::STRIKE) return joined().lore()->ground(id).name();
  const wire::Candidate* hero = model_->view().candidate(id);
  return hero ? hero->sheet().name() : "";
}

std::string DraftModule::step_in_words() const {
  const wire::Draft::Step* step = model_->view().next();
  if (!step) return "To arms";
  const StepWords& words = words_of(*step);
  if (model_->choosing()) return fmt::format("{} {}", words.order, words.thing);
  return fmt::format("{} {} {}", isolated(side_name(feed()->table, step->side())), words.told,
                     words.thing);
}

Elements DraftModule::orders(const wire::Draft::Step& step) {
  const StepWords& words = words_of(step);
  const auto choice = model_->choice();
  const std::string waiting = model_->choosing() ? "" : "It is not your step.";
  const std::string label = fmt::format(
      "{} {}", words.order, choice ? name_of(step.kind(), model_->marked()) : words.thing);
  const std::string unmarked = fmt::format("First choose {} that is still free.", words.thing);
  return {button("choose",
                 {label, Action::end_turn,
                  choice            ? ""
                  : waiting.empty() ? unmarked
                                    : waiting,
                  true},
                 [this, choice] {
                   if (choice) joined().command(*choice);
                 }),
          button("by-lot",
                 {.label = "By lot", .closed = waiting, .tip = "Leave this step to the dice."},
                 [this] { joined().command(DraftModel::by_lot()); })};
}

MatchPage DraftModule::match_page(const View& view) {
  const wire::Table& table = feed()->table;
  const DraftProps props{view, *model_, table, *joined().lore()};
  const wire::Draft::Step* step = model_->view().next();
  const bool maps = model_->about_maps();
  const Element heading =
      row({text(step_in_words(),
                {TextSize::heading, model_->choosing() ? palette::gold : palette::cream, true,
                 Align::centre, false, true})})
          .pad(Space::loose, Space::hair)
          .name("step");
  const Element offers =
      maps ? scroll("maps", draft_maps(props)) : scroll("heroes", draft_heroes(props));
  const std::string& ground = props.lore.ground(model_->view().map()).name();
  MatchPage page{
      .title = "The draft",
      .subtitle = ground.empty() ? "The ground is yet to be chosen" : ground,
      .middle = row({plaque(heading).fill(palette::glaze)}).align(Anchor::centre, Anchor::centre),
      .status =
          status(model_->choosing() ? std::optional(table.your_seat()) : std::nullopt, "Drafting"),
      .stage = column({draft_sides(props), Element(offers).grow()})
                   .gap(Space::tight)
                   .pad(Space::normal)
                   .fill(palette::panel)};
  if (const wire::Candidate* hero = model_->studied(); hero && !maps)
    page.card = candidate_card(*hero, props.lore);
  if (maps)
    page.advice =
        "The battle is fought on the map that is left. Then each side bans and picks heroes.";
  if (step && table.has_your_seat() && !joined().projector()) page.orders = orders(*step);
  return page;
}

}  // namespace

std::unique_ptr<Module> make_draft(const Services& services, JoinedMatch& joined) {
  return std::make_unique<DraftModule>(services, joined);
}

}  // namespace othismos
