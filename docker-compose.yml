# `docker compose up -d` serves Facedown on port 8000. The profile `https` adds Caddy, and `share` a
# tunnel: see docs/hosting.md.
services:
  facedown:
    build: .
    restart: unless-stopped
    init: true
    ports:
      - "${PUBLISH:-8000}:8000"
    volumes:
      - data:/data
    environment:
      FACEDOWN_TRUSTED_PROXIES: ${SUBNET:-172.16.84}.10,${SUBNET:-172.16.84}.11 # Caddy and the tunnel, below
      FACEDOWN_TUNNEL_METRICS: http://${SUBNET:-172.16.84}.11:2000
      FACEDOWN_PASSPHRASE: ${PASSPHRASE:-}

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [facedown]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/caddy/compose.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    networks:
      default:
        ipv4_address: ${SUBNET:-172.16.84}.10

  tunnel:
    profiles: [share]
    image: cloudflare/cloudflared:latest
    restart: unless-stopped
    depends_on: [facedown]
    command: tunnel --no-autoupdate --protocol http2 --metrics 0.0.0.0:2000 --url http://facedown:8000
    networks:
      default:
        ipv4_address: ${SUBNET:-172.16.84}.11

volumes:
  data:
  certificates:

# The proxies get fixed addresses, outside the range that Docker hands out, so that only they are believed.
# The subnet is outside the pools from which Docker gives other projects theirs.
networks:
  default:
    ipam:
      config:
        - subnet: ${SUBNET:-172.16.84}.0/24
          gateway: ${SUBNET:-172.16.84}.1
          ip_range: ${SUBNET:-172.16.84}.128/25
