#include "client/modules/story/tale.h"

#include <fmt/format.h>

#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr Box tale_band(0, 96, 1280, 228);
constexpr Box telling_box(48, 350, 550, 350);
constexpr Box answer_box(640, 340, 616, 366);

const wire::Vote* vote_for(const Feed& feed, std::optional<int> choice) {
  if (!feed.prompt) return nullptr;
  for (const wire::Vote& vote : feed.prompt->campaign().votes()) {
    if ((vote.has_choice() ? std::optional(vote.choice()) : std::nullopt) == choice) return &vote;
  }
  return nullptr;
}

void paint_choice(Canvas& canvas, Box row, const wire::Dilemma::Choice& choice, bool highlighted) {
  const bool open = choice.closed().empty();
  canvas.fill(row, highlighted && open ? palette::umber : palette::panel);
  canvas.frame(row, open ? palette::terracotta : palette::umber, 1);
  std::vector<std::string> terms{choice.check(), choice.stakes()};
  std::erase(terms, "");
  const std::string small_print = open ? fmt::to_string(fmt::join(terms, " · ")) : choice.closed();
  const float width = row.width - (choice.has_odds() ? 130.F : 56.F);
  canvas.text(choice.text(), row.at(42, small_print.empty() ? 36 : 25),
              {20, open ? palette::cream : palette::dust, Align::left, true, 0, width});
  canvas.text(small_print, row.at(42, 51), {.size = 15, .colour = palette::clay, .fit = width});
  if (choice.has_odds())
    canvas.text(percent_of(choice.odds()), row.at(row.width - 14, 36),
                {29, palette::gold, Align::right, true});
}

}  // namespace

void Tale::hear(const wire::ServerFrame& frame) {
  for (const wire::Cue& cue : frame.update().cues()) {
    if (cue.campaign().has_note() &&
        std::ranges::count(cue.campaign().voters(), joined_.company()) > 0)
      unread_.push_back(cue.campaign());
  }
}

std::optional<Screen> Tale::draw(Ui& ui) {
  const bool covered = menu_.is_open();
  if (covered) ui.block_input(true);
  if (!unread_.empty()) {
    draw_outcome(ui, unread_.front());
  } else if (const wire::Dilemma* open = dilemma()) {
    paint_scene(ui.canvas, open->name(), open->art(), open->text());
    if (open->voters_size() > 1)
      ui.canvas.text("Most votes win. A tie goes to " + player_of(open->voters(0).company()) +
                         ", whose company pays and is paid.",
                     telling_box.at(0, 318),
                     {.size = 17, .colour = palette::clay, .fit = telling_box.width});
    draw_choices(ui, *open);
  }
  if (ui.button({1179, 20, 86, 27},
                {.label = "Menu", .key = Key::Escape, .key_name = "Esc", .size = 15}))
    menu_.open();
  if (!covered) return std::nullopt;
  ui.block_input(false);
  return menu_.draw(ui, joined_);
}

const wire::Dilemma* Tale::dilemma() const {
  const auto company = joined_.company();
  return company && !joined_.feed()->over ? joined_.world().dilemma_of(*company) : nullptr;
}

void Tale::paint_scene(Canvas& canvas, const std::string& name, const std::string& art,
                       const std::string& text) const {
  const WorldView& world = joined_.world();
  const wire::Force* own = entry_in(world.forces, joined_.company());
  const wire::Camp* camp = entry_in(world.camps, joined_.company());
  masthead(canvas, own ? world.name_of(own->spot()) : world.map.name(),
           fmt::format("Day {} · purse: {}", world.almanac.day(),
                       camp && !camp->worth().empty() ? camp->worth() : "empty"));
  canvas.text(capitals(name), {760, 34}, {32, palette::glaze, Align::centre, true, 3, 880});
  canvas.fill(tale_band, palette::clay);
  canvas.fill(tale_band.part(0, 206, 1280, 22), palette::terracotta);
  meander(canvas, tale_band.part(0, 207, 1280, 20), palette::glaze);
  for (const float x : {60.F, 1220.F})
    canvas.draw("palmette", Box::around(tale_band.at(x, 174), 64), {palette::glaze});
  if (camp) {
    const float spacing = std::min(140.F, ratio(440, camp->heroes_size()));
    for (float x = 400 + 160 * eased(2 * seconds_); const auto& one : camp->heroes()) {
      if (one.health() == 0) continue;
      canvas.draw(one.hero().sheet().art(), Box::around(tale_band.at(x, 124), 176));
      x -= spacing;
    }
  }
  canvas.draw(art, Box::around(tale_band.at(800, 124), art.starts_with("figures/") ? 176 : 128),
              {.mirrored = art.starts_with("figures/")});
  canvas.paragraph(text, telling_box, {22});
}

void Tale::draw_outcome(Ui& ui, const wire::CampaignCue& told) {
  const wire::Note& note = told.note();
  paint_scene(ui.canvas, note.name(), note.art(), note.text());
  Box room = titled_panel(ui.canvas, answer_box.part(0, 0, answer_box.width, 310),
                          told.voters_size() > 1 ? "The vote went to" : "You chose");
  room.take(8 + ui.canvas.paragraph(note.choice(), room, {20, palette::cream, Align::left, true}));
  if (told.check().roll() > 0) {
    ledger_row(
        ui.canvas, room.take(30), told.check().passed() ? "Passed" : "Failed",
        fmt::format("rolled {}, needing {} or under", told.check().roll(), told.check().needed()));
  }
  room.take(6);
  for (const std::string& gain : note.gains()) {
    const Box row = room.take(std::min(28.F, ratio(180, note.gains_size())));
    ui.canvas.draw("spark", Box::around(row.at(10, 14), 20), {palette::gold});
    ui.canvas.text(gain, row.at(30, 14),
                   {.size = 18, .colour = palette::gold, .fit = row.width - 30});
  }
  if (ui.button(answer_box.part(0, 322, answer_box.width, 44),
                {"Go on", "", true, Key::Enter, "Enter", "", 20}))
    unread_.pop_front();
}

void Tale::draw_choices(Ui& ui, const wire::Dilemma& dilemma) {
  const Feed& feed = *joined_.feed();
  const wire::Vote* cast = nullptr;
  for (int index = 0; const auto& choice : dilemma.choices()) {
    const Box row = answer_box.part(0, 0, answer_box.width, 72).down(index, 8);
    const wire::Vote* vote = vote_for(feed, choice.number());
    const auto [highlighted, chosen] = ui.touch(row);
    paint_choice(ui.canvas, row, choice, highlighted && vote);
    if (vote && (chosen || ui.pressed(static_cast<Key>(Key::Num1 + index)))) cast = vote;
    ui.canvas.text(std::to_string(++index), row.at(20, 36),
                   {20, palette::clay, Align::centre, true});
    if (const std::string names = backers(dilemma, choice.number()); !names.empty())
      pennant(ui.canvas, row.at(row.width - 150, 68), names, palette::sea);
  }
  const Box foot = answer_box.part(0, 326, answer_box.width, 38);
  const wire::Vote* abstention = vote_for(feed, std::nullopt);
  if (abstention && ui.button(foot, {"Leave it to the others", "", false, Key::Num0, "0"}))
    cast = abstention;
  for (const auto& voter : dilemma.voters()) {
    if (feed.prompt || feed.pending || voter.has_vote()) continue;
    ui.canvas.text("Waiting for " + player_of(voter.company()) + " to vote.", foot.centre(),
                   {18, palette::dust, Align::centre});
    break;
  }
  if (!cast) return;
  wire::CampaignCommand command;
  *command.mutable_vote() = *cast;
  joined_.command(command);
}

std::string Tale::backers(const wire::Dilemma& dilemma, int choice) const {
  std::vector<std::string> names;
  for (const auto& voter : dilemma.voters()) {
    if (voter.vote().has_choice() && voter.vote().choice() == choice)
      names.push_back(player_of(voter.company()));
  }
  return fmt::to_string(fmt::join(names, ", "));
}

std::string Tale::player_of(int company) const {
  const wire::Force* force = entry_in(joined_.world().forces, company);
  return force ? seat_name(joined_.feed()->table, force->seat()) : "an ally";
}

}  // namespace othismos
