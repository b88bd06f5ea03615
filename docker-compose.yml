# docker compose up -d                         the server
# docker compose --profile monitoring up -d    and Grafana, at http://127.0.0.1:3000
# docker compose --profile bots run bots       a light load on the server, within its limits
# POSTGRES_PASSWORD=… docker compose --profile cluster up -d proxy
#                                              in its place, three nodes on PostgreSQL, on port 7490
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

  postgres:
    profiles: [cluster]
    image: postgres:15
    environment:
      POSTGRES_USER: othismos
      # It refuses to start without one.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=othismos]
      interval: 2s
      retries: 30
    networks: [cluster]
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

  node1: &node
    profiles: [cluster]
    build: *image
    environment:
      OTHISMOS_DATABASE: postgresql://othismos@postgres/othismos
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      OTHISMOS_TRUSTED_PROXY: 172.28.74.2
      OTHISMOS_METRICS: 0.0.0.0:7481
      OTHISMOS_PASSWORD: ${OTHISMOS_PASSWORD:-}
    # The image's check would ask any node. HAProxy asks each for itself.
    healthcheck:
      disable: true
    depends_on:
      postgres:
        condition: service_healthy
    networks: [cluster]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
  node2: *node
  node3: *node

  proxy:
    profiles: [cluster]
    image: haproxy:2.8
    ports:
      - "${CLUSTER_PORT:-7490}:7480"
    volumes:
      - ./deploy/haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    depends_on: [node1, node2, node3]
    networks:
      default:
      cluster:
        ipv4_address: 172.28.74.2
    # HAProxy sets memory aside by this.
    ulimits:
      nofile: 65536
    restart: unless-stopped

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v2.53.0
    volumes:
      - ./deploy/prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/alerts.yml:/etc/prometheus/alerts.yml:ro
      - metrics:/prometheus
    networks: [default, cluster]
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
  # The proxy has a fixed address, since it is the only one that the nodes believe.
  cluster:
    internal: true
    ipam:
      config:
        - subnet: 172.28.74.0/24
          ip_range: 172.28.74.128/25

volumes:
  data:
  metrics:
  postgres:
