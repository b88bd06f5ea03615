#include "server/net/secrets.h"

#include <openssl/pem.h>
#include <openssl/x509.h>
#include <sodium.h>

#include "server/content/bundle.h"
#include "shared/folders.h"
#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {

std::string random_id() { return to_hex(random_bytes(8)); }

SecretDice fresh_dice() {
  SecretDice::Key key{};
  randombytes_buf(key.data(), key.size());
  return SecretDice(key);
}

std::string hash_of(std::string_view token) {
  std::string hash(crypto_generichash_BYTES, '\0');
  crypto_generichash(reinterpret_cast<unsigned char*>(hash.data()), hash.size(),
                     reinterpret_cast<const unsigned char*>(token.data()), token.size(), nullptr,
                     0);
  return hash;
}

std::string hash_password(const std::string& password) {
  const std::string text = composed(password);
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  const bool made = crypto_pwhash_argon2id_str(hash.data(), text.data(), text.size(),
                                               crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                               crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) == 0;
  return made ? hash.data() : "";
}

bool password_fits(const std::string& hash, const std::string& password) {
  const std::string text = composed(password);
  return crypto_pwhash_argon2id_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

std::string make_identity() {
  constexpr int days_valid = 100 * 365;
  const std::shared_ptr<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const std::shared_ptr<X509> certificate(X509_new(), X509_free);
  const std::shared_ptr<BIO> pem(BIO_new(BIO_s_mem()), BIO_free);
  X509* const x509 = certificate.get();
  X509_NAME* const name = X509_get_subject_name(x509);
  const auto* const common_name = reinterpret_cast<const unsigned char*>("Othismos");
  const bool made =
      key && ASN1_INTEGER_set(X509_get_serialNumber(x509), 1) &&
      X509_time_adj_ex(X509_getm_notBefore(x509), -1, 0, nullptr) &&
      X509_time_adj_ex(X509_getm_notAfter(x509), days_valid, 0, nullptr) &&
      X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) &&
      X509_set_issuer_name(x509, name) && X509_set_pubkey(x509, key.get()) &&
      X509_sign(x509, key.get(), EVP_sha256()) && PEM_write_bio_X509(pem.get(), x509) &&
      PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr);
  if (!made) throw std::runtime_error("OpenSSL could not make a certificate");
  char* bytes = nullptr;
  const long size = BIO_get_mem_data(pem.get(), &bytes);
  return {bytes, bytes + size};
}

std::string identity_in(const std::filesystem::path& folder) {
  const auto file = folder / "identity.pem";
  if (!std::filesystem::exists(file)) write_private_file(file, make_identity());
  return read_file(file);
}

}  // namespace othismos
