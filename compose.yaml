# Two servers behind nginx, at http://localhost:8000 and https://localhost:8443.
# Set POSTGRES_PASSWORD, then: docker compose up. docs/server.md says how to open it to others.
services:
  proxy:
    image: nginx:stable
    ports: ["127.0.0.1:8000:8000", "${HTTPS_ADDRESS:-127.0.0.1:8443}:8443"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./deploy/self-sign.sh:/docker-entrypoint.d/self-sign.sh:ro
      - ./deploy/tls:/etc/nginx/tls
    depends_on:
      app: { condition: service_healthy, restart: true }
    restart: unless-stopped

  app:
    build: .
    deploy: { replicas: 2 }
    environment:
      HOUSERULES_DATABASE: postgresql://houserules@postgres/houserules
      HOUSERULES_REDIS: redis://redis
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # The servers publish no port, so only the proxy can name a client's address.
      FORWARDED_ALLOW_IPS: "*"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: houserules
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "houserules"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  games:
