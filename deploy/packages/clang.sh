#!/usr/bin/env bash
# The version of clang that stands for CLANG in these lists, and builds with sanitizers. Debian 13
# has no 16. clang-format is 19 on both, since no two versions format alike.
if grep -qx 'VERSION_ID="12"' /etc/os-release; then clang=16; else clang=19; fi
export clang
