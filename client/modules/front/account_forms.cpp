#include "client/modules/front/account_forms.h"

#include "shared/text.h"

namespace othismos {

std::string JoinForm::fault() const {
  if (trimmed(typed).empty()) return "Type an address, or paste an invite.";
  try {
    address();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "";
}

std::string JoinForm::address() const {
  return parse_address(find_invite(typed).value_or(Invite{trimmed(typed)}).address).text();
}

std::string PlayerForm::fault() const {
  if (trimmed(name).empty()) return "Type a name first.";
  return logs_in && password.empty() ? "Type the password first." : "";
}

std::string PasswordForm::fault() const {
  if (changes && old.empty()) return "Type the old password.";
  if (chosen.empty()) return "Type a new password.";
  if (again.empty()) return "Type the new password again.";
  return again == chosen ? "" : "The two new passwords differ.";
}

}  // namespace othismos
