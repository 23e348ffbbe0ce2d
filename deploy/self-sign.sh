#!/bin/sh
# nginx cannot start without a certificate, so this makes one for localhost if there is none.
set -eu
cd "${1:-/etc/nginx/tls}"
if [ ! -e fullchain.pem ] && [ ! -e privkey.pem ]; then
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 365 \
    -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1 \
    -keyout privkey.pem -out fullchain.pem
fi
