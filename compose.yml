# askbi with its store in PostgreSQL. Put askbi.yml in ./settings, and the tokens and STORE_PASSWORD in .env.
services:
  askbi:
    build: .
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      # The password goes into a URL, so keep it to letters and digits.
      ASKBI_STATE_URL: postgresql://askbi:${STORE_PASSWORD:?Set STORE_PASSWORD in .env}@store/askbi
    volumes:
      - ./settings:/config:ro
    ports:
      # For a TLS proxy on this machine. Slack's Socket Mode needs no port.
      - 127.0.0.1:3000:3000
    stop_grace_period: 30s
    cap_drop: [ALL]
    depends_on:
      store:
        condition: service_healthy

  store:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: askbi
      POSTGRES_PASSWORD: ${STORE_PASSWORD:?Set STORE_PASSWORD in .env}
    volumes:
      - store:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=askbi]
      interval: 2s
      retries: 30

volumes:
  store:
