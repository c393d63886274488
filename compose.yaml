# Unmorph on PostgreSQL. Put POSTGRES_PASSWORD in a file called .env, then: docker compose up -d
services:
  unmorph:
    build: .
    environment:
      DATABASE_URL: postgresql://unmorph@postgres/unmorph
      # Beside the address, so that the password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      UNMORPH_SYNC_EVERY: ${UNMORPH_SYNC_EVERY:-off}
      UNMORPH_TRUSTED_PROXIES: ${UNMORPH_TRUSTED_PROXIES:-loopback}
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - files:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    # Longer than the 60 s that a request in hand may take.
    stop_grace_period: 70s

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: unmorph
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=unmorph]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  files:
  postgres:
