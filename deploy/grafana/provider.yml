apiVersion: 1
providers:
  - name: Othismos
    options:
      path: /etc/grafana/dashboards
