# Two servers behind nginx, on one Postgres and one Redis. See docs/operating.md.
name: hellfire

x-server: &server
  build: .
  env_file: [{ path: .env, required: false }]
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

# These are how the services find each other, so .env cannot change them.
x-settings: &settings
  HOST: 0.0.0.0
  PORT: "2567"
  PROXY_LISTEN: ${LISTEN:-127.0.0.1:2567}
  DATABASE_URL: postgres://hellfire@postgres/hellfire
  PGPASSWORD: ${POSTGRES_PASSWORD:-hellfire}
  REDIS_URL: redis://redis
  TRUSTED_PROXIES: 172.28.40.2

services:
  proxy:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["${LISTEN:-127.0.0.1:2567}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    networks:
      default: { ipv4_address: 172.28.40.2 }
    depends_on:
      server-a: { condition: service_healthy }
      server-b: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 5s

  # nginx looks up a name only as it starts, so the servers keep fixed addresses through an upgrade.
  server-a:
    <<: *server
    environment: { <<: *settings, PUBLIC_ADDRESS: /a }
    networks:
      default: { ipv4_address: 172.28.40.11 }

  server-b:
    <<: *server
    environment: { <<: *settings, PUBLIC_ADDRESS: /b }
    networks:
      default: { ipv4_address: 172.28.40.12 }

  # Only the other services can reach it. Its password is fixed when the volume is first used.
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: hellfire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-hellfire}
    volumes: ["matches:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hellfire]
      interval: 2s
      retries: 30

  # Redis only carries messages between the servers, so it saves nothing.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  matches:

networks:
  default:
    ipam:
      config:
        - { subnet: 172.28.40.0/24, ip_range: 172.28.40.128/25, gateway: 172.28.40.1 }
