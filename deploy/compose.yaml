# Copy efie.env.example to .env beside this file, fill it in, and run: docker compose up --detach
name: efie

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    env_file: .env
    environment:
      DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?}@database/efie
      # The site publishes no port, so only the other containers can reach it.
      EFIE_TRUSTED_PROXIES: 172.28.0.0/24
    volumes:
      - site:/var/lib/efie
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgis/postgis:17-3.5
    restart: unless-stopped
    shm_size: 256m
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    # Not POSTGRES_DB, into whose public schema the image would put PostGIS.
    configs:
      - source: create-database
        target: /docker-entrypoint-initdb.d/efie.sql
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postgres]
      interval: 5s
      start_period: 1m

  # It gets and renews the certificate for SITE_URL.
  proxy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, '${SITE_URL:?}', --to, 'site:3000']
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - certificates:/data

configs:
  create-database:
    content: create database efie;

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24

volumes:
  site:
  database:
  certificates:
