#pragma once

#include "proto/wire.h"

namespace othismos {

// The usual options of a mode, by its name on the command line.
inline wire::MatchOptions options_for(const std::string& mode) {
  wire::MatchOptions options;
  if (mode == "phalanx") {
    options.mutable_phalanx();
  } else if (mode == "cards") {
    *options.mutable_cards() = wire::every_card_rule();
  } else if (mode == "coop" || mode == "versus") {
    options.mutable_campaign()->set_goal(mode == "coop" ? wire::CampaignOptions::COOP
                                                        : wire::CampaignOptions::CONQUEST);
  } else {
    options.mutable_skirmish()->set_draft(mode == "draft");
  }
  return options;
}

// A request for a match with these players on each side.
inline wire::ClientFrame plan_match(const wire::MatchOptions& options,
                                    const std::array<std::vector<wire::Player>, 2>& sides,
                                    bool ready) {
  wire::ClientFrame frame;
  wire::CreateMatch& plan = *frame.mutable_create_match();
  *plan.mutable_options() = options;
  plan.set_ready(ready);
  for (const int side : {0, 1}) {
    for (const wire::Player player : sides[side]) {
      auto& seat = *plan.add_seats();
      seat.set_side(side);
      seat.set_player(player);
    }
  }
  return frame;
}

// One that starts at once, with only the sender and the AI, and that no stranger can find.
inline wire::ClientFrame plan_solo_match(const wire::MatchOptions& options,
                                         const std::vector<wire::Player>& rivals) {
  wire::ClientFrame frame = plan_match(options, {{{wire::PERSON}, rivals}}, true);
  frame.mutable_create_match()->mutable_terms()->set_invite_only(true);
  return frame;
}

// The server seats the lesson's own rivals. It starts at once, and no stranger can find it.
inline wire::ClientFrame lesson_frame(const std::string& lesson) {
  wire::ClientFrame frame;
  frame.mutable_create_match()->set_lesson(lesson);
  frame.mutable_create_match()->set_ready(true);
  frame.mutable_create_match()->mutable_terms()->set_invite_only(true);
  return frame;
}

inline wire::ClientFrame with_mods(wire::ClientFrame plan, const std::vector<std::string>& ids) {
  plan.mutable_create_match()->mutable_mods()->Assign(ids.begin(), ids.end());
  return plan;
}

inline wire::ClientFrame modded_content_frame(const std::vector<std::string>& ids) {
  wire::ClientFrame frame;
  frame.mutable_get_modded_content()->mutable_mods()->Assign(ids.begin(), ids.end());
  return frame;
}

inline wire::ClientFrame listing_frame(bool finished = false) {
  wire::ClientFrame frame;
  frame.mutable_list_matches()->set_finished(finished);
  return frame;
}

inline wire::ClientFrame join_frame(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_join_match()->set_match(match);
  frame.mutable_join_match()->set_rated(true);
  return frame;
}

inline wire::ClientFrame helping_frame(const std::string& match) {
  wire::ClientFrame frame = join_frame(match);
  frame.mutable_join_match()->set_helper(true);
  return frame;
}

inline wire::ClientFrame watch_frame(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_watch_match()->set_match(match);
  return frame;
}

inline wire::ClientFrame ready_frame(const std::string& match, bool ready) {
  wire::ClientFrame frame;
  frame.mutable_set_ready()->set_match(match);
  frame.mutable_set_ready()->set_ready(ready);
  return frame;
}

// In a match under way, it has the AI stand in for that seat's player.
inline wire::ClientFrame hand_over_frame(const std::string& match, int seat) {
  wire::ClientFrame frame;
  frame.mutable_set_player()->set_match(match);
  frame.mutable_set_player()->set_seat(seat);
  return frame;
}

inline wire::ClientFrame password_frame(const std::string& password, const std::string& old) {
  wire::ClientFrame frame;
  frame.mutable_set_password()->set_password(password);
  frame.mutable_set_password()->set_old_password(old);
  return frame;
}

inline wire::ClientFrame replay_frame(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_get_replay()->set_match(match);
  return frame;
}

inline wire::Command concession() {
  wire::Command command;
  command.mutable_concede();
  return command;
}

}  // namespace othismos
