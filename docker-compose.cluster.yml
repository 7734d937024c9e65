# Two servers on one PostgreSQL, behind Caddy. Put DOMAIN and POSTGRES_PASSWORD in .env, then:
#   docker compose -f docker-compose.cluster.yml up -d
x-server: &server
  build: .
  restart: unless-stopped
  init: true
  depends_on:
    postgres:
      condition: service_healthy
  environment:
    FACEDOWN_DATABASE: postgresql://facedown@postgres/facedown
    FACEDOWN_TRUSTED_PROXIES: ${SUBNET:-172.16.85}.10 # Caddy, below
    PGPASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}

services:
  facedown-1: *server
  facedown-2: *server

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    volumes:
      - postgres:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: facedown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    healthcheck:
      # Over TCP, since the image's first, temporary server answers only on its Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=facedown]
      interval: 5s
      retries: 12

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [facedown-1, facedown-2]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/caddy/cluster.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      DOMAIN: ${DOMAIN:-localhost}
    networks:
      default:
        ipv4_address: ${SUBNET:-172.16.85}.10

volumes:
  postgres:
  certificates:

# Caddy gets a fixed address, outside the range that Docker hands out, so that only it is believed.
# The subnet is outside the pools from which Docker gives other projects theirs.
networks:
  default:
    ipam:
      config:
        - subnet: ${SUBNET:-172.16.85}.0/24
          ip_range: ${SUBNET:-172.16.85}.128/25
