#pragma once

#include <random>

#include "client/link/link.h"

namespace othismos {

// Picks from a prompt, knowing no rules: mostly the best blow or a step towards the enemy, so that
// matches end, and now and then anything at all, so that every command gets used.
wire::Command choose_answer(const MatchView& view, const wire::Prompt& prompt,
                            std::mt19937& chance);

wire::Command any_answer(const wire::Prompt& prompt, std::mt19937& chance);

// How well a rated bot plays a duel: the weaker it is, the more often it gives any answer at all.
enum class BotSkill : std::uint8_t { easy, normal, hard };
wire::Command answer_with_skill(const MatchView& view, const wire::Prompt& prompt, BotSkill skill,
                                std::mt19937& chance);

// The part of a brief prompt that it wants to see before it answers, if any.
std::optional<wire::GetDetails::Part> choose_details(const wire::Prompt& brief,
                                                     std::mt19937& chance);

// For a turn that follows an ally's.
wire::Command choose_plan(const MatchView& view, const wire::Prompt& ahead);

}  // namespace othismos
