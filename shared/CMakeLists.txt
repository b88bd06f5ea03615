add_folder(shared . wire fmt::fmt Threads::Threads OpenSSL::SSL PkgConfig::utf8proc
           PkgConfig::sodium)
