# docker compose up -d                         the server
# docker compose --profile monitoring up -d    and Grafana, at http://127.0.0.1:3000
# docker compose --profile bots run bots       a light load on the server, within its limits
services:
  server:
    build: &image
      context: .
      dockerfile: deploy/Dockerfile
    environment:
      # Not published, so only the other services reach it.
      OTHISMOS_METRICS: 0.0.0.0:7481
      OTHISMOS_PASSWORD: ${OTHISMOS_PASSWORD:-}
    ports:
      - "7480:7480"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  bots:
    profiles: [bots]
    build: *image
    entrypoint: [othismos-bots, --connect, "server:7480"]
    command: [--mode, mix, --matches, "10", --think-ms, "200", --seconds, "60"]
    environment:
      OTHISMOS_PASSWORD: ${OTHISMOS_PASSWORD:-}
    healthcheck:
      disable: true
    depends_on: [server]

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v2.53.0
    volumes:
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - metrics:/prometheus
    restart: unless-stopped

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:11.1.0
    ports:
      - "127.0.0.1:3000:3000"
    volumes:
      - ./deploy/grafana/datasource.yml:/etc/grafana/provisioning/datasources/othismos.yml:ro
      - ./deploy/grafana/provider.yml:/etc/grafana/provisioning/dashboards/othismos.yml:ro
      - ./deploy/grafana/dashboard.json:/etc/grafana/dashboards/othismos.json:ro
    depends_on: [prometheus]
    restart: unless-stopped

networks:
  default:
    # Or else Docker relays IPv6 players from its gateway's address, and they all share its limits.
    # It needs Docker Engine 27 or later.
    enable_ipv6: true

volumes:
  data:
  metrics:
