#include "tests/support/guest.h"

#include <span>

namespace othismos {

void run_until(EventLoop& loop, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it never happened");
    loop.run_for(Milliseconds(2));
  }
}

Guest::Guest(EventLoop& loop, const Link::Settings& settings)
    : link(loop, settings, [this](const auto& frame) { heard.push_back(frame); }), loop_(loop) {
  run_until(loop, [this] { return link.online() || link.given_up(); });
}

Guest::Answer Guest::ask(const wire::ClientFrame& request) {
  link.send(request);
  return catch_up();
}

wire::ServerFrame Guest::answer_to(wire::ClientFrame request) {
  request.set_request(1);
  for (const wire::ServerFrame& frame : ask(request).frames) {
    if (frame.request() == 1) return frame;
  }
  throw std::runtime_error("the request had no answer");
}

Guest::Answer Guest::catch_up() {
  const std::size_t before = heard.size();
  // Answers come in order, so a listing marks the end of the earlier ones.
  link.send(listing_frame());
  const auto fresh = [&] { return std::span(heard).subspan(before); };
  run_until(loop_, [&] { return std::ranges::any_of(fresh(), &wire::ServerFrame::has_listing); });
  Answer answer;
  for (const wire::ServerFrame& frame : fresh()) {
    if (!frame.has_pong()) answer.frames.push_back(frame);
    if (frame.has_refused()) answer.refusal = frame.refused().refusal();
  }
  return answer;
}

std::optional<wire::Refusal::Code> Guest::refusal_of(wire::Command command) {
  wire::ClientFrame frame;
  command.set_match(match());
  *frame.mutable_command() = command;
  const auto refusal = ask(frame).refusal;
  return refusal ? std::optional(refusal->code()) : std::nullopt;
}

void Guest::play(const wire::Command& command) {
  const std::uint64_t before = feed().last_command;
  link.command(match(), command);
  run_until(loop_, [&] { return feed().last_command > before; });
}

const Feed& Guest::feed() const {
  if (link.feeds().size() != 1) throw std::logic_error("not in exactly one match");
  return link.feeds().begin()->second;
}

wire::MatchOptions skirmish_on(const std::string& map) {
  wire::MatchOptions options;
  options.mutable_skirmish()->set_map(map);
  return options;
}

}  // namespace othismos
