#include "server/net/identity.h"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include "server/content/bundle.h"
#include "server/store/store.h"
#include "shared/system/folders.h"

namespace othismos {
namespace {

// Every server's certificate has the same issuer, so the serial number must tell them apart.
bool set_random_serial(X509* certificate) {
  const std::shared_ptr<BIGNUM> serial(BN_new(), BN_free);
  return serial && BN_rand(serial.get(), 127, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) &&
         BN_to_ASN1_INTEGER(serial.get(), X509_get_serialNumber(certificate));
}

bool add_extension(X509* certificate, int kind, const char* value) {
  X509V3_CTX context{};
  X509V3_set_ctx(&context, certificate, certificate, nullptr, nullptr, 0);
  const std::shared_ptr<X509_EXTENSION> extension(
      X509V3_EXT_conf_nid(nullptr, &context, kind, value), X509_EXTENSION_free);
  return extension && X509_add_ext(certificate, extension.get(), -1);
}

bool self_sign(X509* certificate, EVP_PKEY* key) {
  constexpr int days_valid = 100 * 365;
  X509_NAME* const name = X509_get_subject_name(certificate);
  const auto* const common_name = reinterpret_cast<const unsigned char*>("Othismos");
  return X509_set_version(certificate, X509_VERSION_3) && set_random_serial(certificate) &&
         X509_time_adj_ex(X509_getm_notBefore(certificate), -1, 0, nullptr) &&
         X509_time_adj_ex(X509_getm_notAfter(certificate), days_valid, 0, nullptr) &&
         X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) &&
         X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
         add_extension(certificate, NID_basic_constraints, "critical,CA:FALSE") &&
         add_extension(certificate, NID_key_usage, "critical,digitalSignature") &&
         add_extension(certificate, NID_ext_key_usage, "serverAuth") &&
         add_extension(certificate, NID_subject_key_identifier, "hash") &&
         X509_sign(certificate, key, EVP_sha256());
}

}  // namespace

std::string make_identity() {
  const std::shared_ptr<EVP_PKEY> key(EVP_EC_gen("P-256"), EVP_PKEY_free);
  const std::shared_ptr<X509> certificate(X509_new(), X509_free);
  const std::shared_ptr<BIO> pem(BIO_new(BIO_s_mem()), BIO_free);
  const bool made =
      key && certificate && pem && self_sign(certificate.get(), key.get()) &&
      PEM_write_bio_X509(pem.get(), certificate.get()) &&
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

std::string identity_in(Store& store, const char* fact) {
  std::optional<std::string> identity;
  store.commit([&](Tables& tables) {
    tables.facts.hold(fact);
    identity = tables.facts.get(fact);
    if (!identity) tables.facts.set(fact, identity.emplace(make_identity()));
  });
  return identity.value();
}

}  // namespace othismos
