#include "tests/support/certificates.h"

#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <cstdlib>

namespace othismos {
namespace {

constexpr const char* authorities_variable = "SSL_CERT_FILE";

template <typename T>
std::shared_ptr<T> from_pem(const std::string& pem, T* (*read)(BIO*, T**, pem_password_cb*, void*),
                            void (*release)(T*)) {
  const std::shared_ptr<BIO> bio(BIO_new_mem_buf(pem.c_str(), -1), BIO_free);
  return {read(bio.get(), nullptr, nullptr, nullptr), release};
}

std::string to_pem(const auto& write) {
  const std::shared_ptr<BIO> bio(BIO_new(BIO_s_mem()), BIO_free);
  if (write(bio.get()) != 1) throw std::runtime_error("OpenSSL could not write PEM");
  char* bytes = nullptr;
  const long size = BIO_get_mem_data(bio.get(), &bytes);
  return {bytes, bytes + size};
}

// With no issuer it signs itself, and with no name it is an authority's.
std::string certify(const std::string& key, const std::string& issuer, const std::string& name,
                    int days_left) {
  static int serial = 0;
  const std::string subject = "Test " + std::to_string(++serial);
  const std::shared_ptr<X509> made(X509_new(), X509_free);
  const auto parent = issuer.empty() ? made : from_pem(issuer, PEM_read_bio_X509, X509_free);
  const auto signer =
      from_pem(issuer.empty() ? key : issuer, PEM_read_bio_PrivateKey, EVP_PKEY_free);
  X509* const x509 = made.get();
  X509_set_version(x509, X509_VERSION_3);
  ASN1_INTEGER_set(X509_get_serialNumber(x509), serial);
  X509_time_adj_ex(X509_getm_notBefore(x509), -10, 0, nullptr);
  X509_time_adj_ex(X509_getm_notAfter(x509), days_left, 0, nullptr);
  X509_NAME_add_entry_by_txt(X509_get_subject_name(x509), "O", MBSTRING_ASC,
                             reinterpret_cast<const unsigned char*>(subject.c_str()), -1, -1, 0);
  X509_set_issuer_name(x509, X509_get_subject_name(parent.get()));
  X509_set_pubkey(x509, from_pem(key, PEM_read_bio_PrivateKey, EVP_PKEY_free).get());
  const std::shared_ptr<X509_EXTENSION> extension(
      name.empty() ? X509V3_EXT_conf_nid(nullptr, nullptr, NID_basic_constraints, "CA:TRUE")
                   : X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, name.c_str()),
      X509_EXTENSION_free);
  X509_add_ext(x509, extension.get(), -1);
  X509_sign(x509, signer.get(), EVP_sha256());
  return to_pem([&](BIO* bio) { return PEM_write_bio_X509(bio, x509); }) + key;
}

}  // namespace

std::string new_key(bool p256) {
  const std::shared_ptr<EVP_PKEY> key(
      p256 ? EVP_EC_gen("P-256") : EVP_PKEY_Q_keygen(nullptr, nullptr, "ED25519"), EVP_PKEY_free);
  return to_pem([&](BIO* bio) {
    return PEM_write_bio_PrivateKey(bio, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
  });
}

std::string key_in(const std::string& identity) {
  return identity.substr(identity.find("-----BEGIN PRIVATE KEY"));
}

std::string certificate_in(const std::string& identity) {
  return identity.substr(0, identity.find("-----BEGIN PRIVATE KEY"));
}

std::string self_signed(const std::string& key) { return certify(key, "", "DNS:localhost", 1); }

TestAuthority::TestAuthority() {
  const std::string root = certify(new_key(), "", "", 1);
  intermediate_ = certify(new_key(), root, "", 1);
  if (const char* former = std::getenv(authorities_variable)) former_file_ = former;
  setenv(authorities_variable, folder_.write("root.pem", certificate_in(root)).c_str(), 1);
}

TestAuthority::~TestAuthority() {
  unsetenv(authorities_variable);
  if (former_file_) setenv(authorities_variable, former_file_->c_str(), 1);
}

std::string TestAuthority::issue(const std::string& name, int days_left) const {
  const std::string own = certify(new_key(), intermediate_, name, days_left);
  return certificate_in(own) + certificate_in(intermediate_) + key_in(own);
}

}  // namespace othismos
