#include "client/modules/replays.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/link/plans.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

constexpr int replay_rows = 9;

bool draw_replay_row(Ui& ui, Box row, const std::string& name, const std::string& note) {
  ui.canvas.text(name, row.at(0, 17), {.size = 18, .bold = true, .fit = row.width - 120});
  ui.canvas.text(note, row.at(0, 39),
                 {.size = 15, .colour = palette::clay, .fit = row.width - 120});
  ui.canvas.fill(row.part(0, row.height - 1, row.width, 1), palette::umber);
  return ui.button(row.part(row.width - 106, 12, 100, 32), {.label = "Watch", .lit = true});
}

// "Victory · 2026-12-26 18:05 · "
std::string outcome_in_words(const wire::Table& table) {
  if (!table.has_outcome()) return "";
  const std::string verdict =
      table.abandoned() ? "Ended by the operator"
                        : verdict_of(table, winner_in(table.outcome()), our_side(table), "");
  const std::time_t ended_at = table.outcome().ended_at();
  std::tm local{};
  localtime_r(&ended_at, &local);
  return fmt::format("{} · {:%F %R} · ", verdict, local);
}

}  // namespace

void Replays::hear(const wire::ServerFrame& frame) {
  if (frame.listing().finished()) finished_ = frame.listing();
}

void Replays::appear() {
  finished_.Clear();
  client_.send(listing_frame(true));
  saved_.clear();
  std::error_code none_yet;
  for (const auto& file : std::filesystem::directory_iterator(Client::replay_folder(), none_yet)) {
    if (file.path().extension() == ".othismos-replay") saved_.push_back(file);
  }
  std::ranges::sort(saved_, std::greater{});
}

std::optional<Screen> Replays::draw(Ui& ui) {
  masthead(ui.canvas, "Replays", "Every step, from either side");
  draw_finished(ui, titled_panel(ui.canvas, {16, 100, 700, 562}, "Your finished matches"));
  if (draw_saved(ui, titled_panel(ui.canvas, {728, 100, 536, 562}, "Saved on this machine")))
    return Screen::resume;
  ui.canvas.text(Client::replay_folder().string(), {1264, 688},
                 {15, palette::dust, Align::right, false, 0, 900});
  return ui.button({16, 670, 300, 36}, {"Back", "", false, Key::Escape, "Esc"})
             ? std::optional(Screen::menu)
             : std::nullopt;
}

void Replays::draw_finished(Ui& ui, Box room) {
  if (finished_.tables().empty())
    ui.canvas.text(client_.ready() ? "None yet on this server." : "You are on no server.",
                   room.at(room.width / 2, 80), {18, palette::dust, Align::centre});
  ui.scroll(room.part(0, 0, room.width + 8, room.height), first_finished_, replay_rows,
            finished_.tables_size());
  for (int row = 0; row < replay_rows && first_finished_ + row < finished_.tables_size(); ++row) {
    const wire::Table& table = finished_.tables(first_finished_ + row);
    if (draw_replay_row(ui, room.part(0, 0, room.width, 57).down(row),
                        side_name(table, 0) + " against " + side_name(table, 1),
                        fmt::format("{}{} · {}", outcome_in_words(table),
                                    mode_name(table.options()), table.title())))
      client_.send(replay_frame(table.match()));
  }
}

bool Replays::draw_saved(Ui& ui, Box room) {
  const int total = static_cast<int>(saved_.size());
  if (total == 0)
    ui.canvas.text("Each replay that you watch is saved here.", room.at(room.width / 2, 80),
                   {18, palette::dust, Align::centre});
  ui.scroll(room.part(0, 0, room.width + 8, room.height), first_saved_, replay_rows, total);
  for (int row = 0; row < replay_rows && first_saved_ + row < total; ++row) {
    const std::filesystem::path& file = saved_[first_saved_ + row];
    if (!draw_replay_row(ui, room.part(0, 0, room.width, 57).down(row), file.stem(),
                         "Opens with no server"))
      continue;
    client_.open_replay(file);
    return !client_.matches().empty() && client_.projector(client_.matches().front());
  }
  return false;
}

}  // namespace othismos
