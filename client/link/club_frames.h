// Requests about other players, ratings and tournaments.
#pragma once

#include "client/link/plans.h"

namespace othismos {

inline wire::Terms rated_terms(int bank_seconds, int increment_seconds) {
  wire::Terms terms;
  terms.set_rated(true);
  terms.set_bank_seconds(bank_seconds);
  terms.set_increment_seconds(increment_seconds);
  return terms;
}

// Of the mode's usual time, which all ask for so that they find each other.
inline wire::Terms rated_terms_for(const wire::MatchOptions& options) {
  return options.has_cards() ? rated_terms(180, 5) : rated_terms(600, 15);
}

inline wire::ClientFrame seek_frame(const wire::MatchOptions& options) {
  wire::ClientFrame frame;
  *frame.mutable_seek()->mutable_options() = options;
  *frame.mutable_seek()->mutable_terms() = rated_terms_for(options);
  return frame;
}

inline wire::ClientFrame challenge_frame(const std::string& account,
                                         const wire::MatchOptions& options,
                                         const wire::Terms& terms) {
  wire::ClientFrame frame = plan_match(options, {{{wire::PERSON}, {wire::PERSON}}}, true);
  frame.mutable_create_match()->set_rival(account);
  *frame.mutable_create_match()->mutable_terms() = terms;
  return frame;
}

inline wire::ClientFrame circle_frame(const std::string& name = "") {
  wire::ClientFrame frame;
  frame.mutable_get_circle()->set_name(name);
  return frame;
}

inline wire::ClientFrame bond_frame(const std::string& account, wire::SetBond::Kind kind) {
  wire::ClientFrame frame;
  frame.mutable_set_bond()->set_account(account);
  frame.mutable_set_bond()->set_kind(kind);
  return frame;
}

inline wire::ClientFrame whisper_frame(const std::string& account, const std::string& text) {
  wire::ClientFrame frame;
  frame.mutable_whisper()->set_account(account);
  frame.mutable_whisper()->set_text(text);
  return frame;
}

inline wire::ClientFrame talk_frame(const std::string& match, const std::string& account = "") {
  wire::ClientFrame frame;
  frame.mutable_get_talk()->set_match(match);
  frame.mutable_get_talk()->set_account(account);
  return frame;
}

inline wire::ClientFrame profile_frame(const std::string& account) {
  wire::ClientFrame frame;
  frame.mutable_get_profile()->set_account(account);
  return frame;
}

inline wire::ClientFrame ladder_frame(const std::string& mode, bool bots = false, int page = 0) {
  wire::ClientFrame frame;
  frame.mutable_get_ladder()->set_mode(mode);
  frame.mutable_get_ladder()->set_bots(bots);
  frame.mutable_get_ladder()->set_page(page);
  return frame;
}

inline wire::ClientFrame draw_offer_frame(const std::string& match, bool offered) {
  wire::ClientFrame frame;
  frame.mutable_set_draw_offer()->set_match(match);
  frame.mutable_set_draw_offer()->set_offered(offered);
  return frame;
}

inline wire::ClientFrame founding_frame(const std::string& name, wire::Tournament::Format format,
                                        const wire::MatchOptions& options, int most_entrants,
                                        int seconds_to_start) {
  wire::ClientFrame frame;
  wire::CreateTournament& plan = *frame.mutable_create_tournament();
  plan.set_name(name);
  plan.set_format(format);
  *plan.mutable_options() = options;
  *plan.mutable_terms() = rated_terms_for(options);
  plan.set_most_entrants(most_entrants);
  plan.set_seconds_to_start(seconds_to_start);
  return frame;
}

inline wire::ClientFrame tournament_frame(
    const std::string& id, wire::TournamentOrder::Kind kind = wire::TournamentOrder::LOOK) {
  wire::ClientFrame frame;
  frame.mutable_tournament_order()->set_tournament(id);
  frame.mutable_tournament_order()->set_kind(kind);
  return frame;
}

}  // namespace othismos
