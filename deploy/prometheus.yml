global:
  scrape_interval: 15s

scrape_configs:
  - job_name: othismos
    static_configs:
      - targets: ["server:7481"]
