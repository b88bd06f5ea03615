// A written position, played with scripted dice. docs/makers/scenarios.md gives the format.
#pragma once

#include "server/content/rule_words.h"
#include "server/rules/refusal.h"
#include "server/rules/skirmish/state.h"

namespace othismos {

class Scenario {
 public:
  Scenario(const Content& content, std::string file);
  Scenario(const Scenario&) = delete;
  Scenario& operator=(const Scenario&) = delete;

  // Reads further lines. Throws ContentError at a bad line or a refused command.
  void read(std::string_view text);

  // Reads one line, and gives back the refusal if it is a command that is refused.
  Verdict read_line(std::string_view line);

  // Ends the setting out, and starts the first turn. The first command does this by itself.
  void begin();

  const skirmish::State& state() const { return state_; }
  const skirmish::Unit& unit(std::string_view name) const;
  const Cues& cues() const { return cues_; }
  const ScriptedDice& dice() const { return dice_; }

 private:
  using Words = std::vector<std::string>;

  bool set_out(const Words& words);
  void add_row(const Words& words);
  void add_feature(const Words& words);
  void add_unit(const Words& words);
  wire::Command command_from(const Words& words) const;
  const std::string& word(const Words& words, int index) const;
  Tile tile_from(std::string_view word) const;

  const Content& content_;
  Where where_;
  std::map<std::string, std::string> legend_{{".", "open"}};
  std::vector<std::vector<const Terrain*>> rows_;
  Map map_;
  skirmish::State state_;
  std::optional<skirmish::UnitId> first_;
  ScriptedDice dice_;
  Cues cues_;
};

}  // namespace othismos
