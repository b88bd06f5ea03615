// The blows that the enemy could strike next, as arrows and as a list.
#pragma once

#include "client/modules/phalanx/phalanx_model.h"
#include "client/modules/phalanx/stage.h"
#include "client/ui/element.h"

namespace othismos {

struct ShownMenace {
  const wire::Menace* menace = nullptr;
  int number = 0;  // Its place among the worst, from 1. One that would be laid open has none.
  std::optional<int> percent_before;  // Of one that would be laid open, if the prompt tells it.
};

// The three worst.
std::vector<ShownMenace> worst_menaces(const wire::ActionPrompt& prompt);
// That enemy's, if he has one.
std::vector<ShownMenace> menace_by(const wire::ActionPrompt& prompt, int enemy);
// What the option would lay open.
std::vector<ShownMenace> menaces_opened(const wire::ActionPrompt& prompt,
                                        const wire::ActOption& option);
// Whichever of those bears on what is pointed at.
std::vector<ShownMenace> menaces_in_view(const PhalanxModel& model, bool by_mouse);

// "Sword on Kleon"
std::string menace_words(const PhalanxView& view, const wire::Menace& menace);
// "45% · 4–9", "45% → 65% · 4–9" or "75% · kills 20%"
std::string menace_figures(const ShownMenace& shown);

// The arrows go under the gauges, and their numbers over.
void paint_menace_arrows(const PhalanxStage& stage, const std::vector<ShownMenace>& menaces);
void paint_menace_numbers(const PhalanxStage& stage, const std::vector<ShownMenace>& menaces);
// It is named "menaces".
Element menace_list(const PhalanxView& view, const std::vector<ShownMenace>& menaces, Colour ink,
                    Colour figures);

}  // namespace othismos
