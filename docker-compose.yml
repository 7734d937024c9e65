# `docker compose up -d` serves Facedown on port 8000. The profile `https` adds Caddy: see docs/hosting.md.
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
      FACEDOWN_TRUSTED_PROXIES: 172.29.84.10 # Caddy, below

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
        ipv4_address: 172.29.84.10

volumes:
  data:
  certificates:

# Caddy gets a fixed address, outside the range that Docker hands out, so that only it is believed.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          ip_range: 172.29.84.128/25
