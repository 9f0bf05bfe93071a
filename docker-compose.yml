# docker compose up --build --scale app=4
# The settings are described in docs/hosting.md.

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # Longer than the 30 seconds that gunicorn gives requests in flight.
  stop_grace_period: 35s

services:
  app:
    <<: *locked-down
    build:
      context: .
      dockerfile: deploy/Dockerfile
    user: "65534:65534"
    tmpfs: ["/tmp:size=64m,mode=1777"]
    deploy:
      replicas: 2
    environment:
      MECHWRIGHT_WORKERS: ${MECHWRIGHT_WORKERS:-2}
      MECHWRIGHT_DISCORD_PUBLIC_KEY: ${MECHWRIGHT_DISCORD_PUBLIC_KEY:-}
      MECHWRIGHT_DISCORD_MAX_SKEW_SECONDS: ${MECHWRIGHT_DISCORD_MAX_SKEW_SECONDS:-}
      MECHWRIGHT_PUBLIC_URL: ${MECHWRIGHT_PUBLIC_URL:-}
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')
      interval: 15s
      timeout: 10s
      start_period: 10s

  nginx:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:1.28-alpine
    user: "101:101"
    # The image fills in the template at start, and /tmp is the only place to write it.
    command: [nginx, -e, stderr, -p, /tmp, -c, /tmp/nginx.conf]
    # It also holds the bodies and answers in transit, and the cache.
    tmpfs: ["/tmp:size=512m,mode=1777"]
    volumes:
      - ./deploy/nginx.conf.template:/etc/nginx/templates/nginx.conf.template:ro
    environment:
      NGINX_ENVSUBST_OUTPUT_DIR: /tmp
      MECHWRIGHT_LISTEN: "8080"
      MECHWRIGHT_RESOLVER: 127.0.0.11
      MECHWRIGHT_REPLICAS: app:8000
      MECHWRIGHT_RATE: ${MECHWRIGHT_RATE:-100}
      MECHWRIGHT_BURST: ${MECHWRIGHT_BURST:-200}
      MECHWRIGHT_TRUSTED_PROXY: "${MECHWRIGHT_TRUSTED_PROXY:-unix:}"
    ports:
      - "${MECHWRIGHT_PORT:-8080}:8080"
    depends_on:
      app:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 15s
      timeout: 10s
