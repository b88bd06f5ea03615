#include "shared/certificate.h"

#include <openssl/err.h>
#include <openssl/x509v3.h>

#include <stdexcept>

#include "shared/seal.h"
#include "shared/text.h"

namespace othismos {
namespace {

template <typename T>
std::string digest_of_der(const T* object, int (*encode)(const T*, unsigned char**)) {
  unsigned char* der = nullptr;
  const int size = encode(object, &der);
  if (size <= 0) throw std::runtime_error("OpenSSL could not encode a certificate");
  const std::string bytes(der, der + size);
  OPENSSL_free(der);
  return to_hex(sha256(bytes));
}

bool expect_host(X509_VERIFY_PARAM* rules, const std::string& host) {
  X509_VERIFY_PARAM_set_hostflags(rules, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  // To OpenSSL an empty name means any name, and a leading dot any name under it.
  if (host.empty() || host.starts_with('.')) return false;
  const std::size_t size = host.size() - (host.ends_with('.') ? 1 : 0);
  return X509_VERIFY_PARAM_set1_ip_asc(rules, host.c_str()) == 1 ||
         X509_VERIFY_PARAM_set1_host(rules, host.c_str(), size) == 1;
}

}  // namespace

Certificate Certificate::from_chain(stack_st_X509* chain) {
  const X509* const own = sk_X509_value(chain, 0);
  return {"key:" + digest_of_der(X509_get_X509_PUBKEY(own), i2d_X509_PUBKEY),
          digest_of_der(own, i2d_X509),
          {X509_chain_up_ref(chain), [](stack_st_X509* all) { sk_X509_pop_free(all, X509_free); }}};
}

bool Certificate::is_vouched_for(const std::string& host) const {
  const std::shared_ptr<X509_STORE> authorities(X509_STORE_new(), X509_STORE_free);
  const std::shared_ptr<X509_STORE_CTX> check(X509_STORE_CTX_new(), X509_STORE_CTX_free);
  const bool vouched = chain && authorities && check &&
                       X509_STORE_set_default_paths(authorities.get()) == 1 &&
                       X509_STORE_CTX_init(check.get(), authorities.get(),
                                           sk_X509_value(chain.get(), 0), chain.get()) == 1 &&
                       X509_STORE_CTX_set_default(check.get(), "ssl_server") == 1 &&
                       expect_host(X509_STORE_CTX_get0_param(check.get()), host) &&
                       X509_verify_cert(check.get()) == 1;
  ERR_clear_error();
  return vouched;
}

}  // namespace othismos
