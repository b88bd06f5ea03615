#include "server/net/relay/visitor.h"

namespace othismos {

void Visitor::deliver(const FrameBytes& common, std::string_view own, Pace pace) {
  if (tag_.empty()) return mail_.deliver(route_, ticket_, common, own, pace);
  answered_ = true;
  mail_.deliver(route_, ticket_, common, std::string(own) + tag_, pace);
}

std::string tag_for(std::uint64_t request) {
  wire::ServerFrame tag;
  tag.set_request(request);
  return tag.SerializeAsString();
}

void Visitor::send_receipt(const Verdict& verdict, bool inside) {
  cluster::Receipt& receipt = *mail_.add(route_).mutable_receipt();
  receipt.set_ticket(ticket_);
  if (verdict) *receipt.mutable_refusal() = *verdict;
  receipt.set_answered(std::exchange(answered_, false));
  receipt.set_inside(inside);
}

}  // namespace othismos
