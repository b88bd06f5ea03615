# Prometheus shows these under Alerts. To be sent them, give it an Alertmanager.
groups:
  - name: othismos
    rules:
      - alert: OthismosDown
        expr: absent(othismos_connections)
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "No server or node answers."

      - alert: OthismosNodeMissing
        expr: max(othismos_nodes) < max(max_over_time(othismos_nodes[1h]))
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "The cluster has fewer nodes than it had within the hour."

      - alert: OthismosWaitingForDatabase
        expr: othismos_stalled == 1
        for: 30s
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} can commit nothing, so its players are waiting."

      - alert: OthismosSlowCommits
        expr: rate(othismos_slow_commits_total[5m]) / rate(othismos_commits_total[5m]) > 0.05
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "Over one in twenty of the commits of {{ $labels.instance }} take over 0.1 s."

      - alert: OthismosLinksSilent
        expr: othismos_links_silent > 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} hears nothing from another node. Check node-address and the firewall."

      - alert: OthismosDiskLow
        expr: othismos_disk_free_bytes < 2 ^ 30 or predict_linear(othismos_disk_free_bytes[6h], 86400) < 0
        for: 30m
        labels: {severity: ticket}
        annotations:
          summary: "The disk of {{ $labels.instance }} has under 1 GiB free, or will be full within a day."

      - alert: OthismosMatchHalted
        expr: othismos_matches_halted > 0
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: "A fault has halted a match on {{ $labels.instance }}. Its log names the match."
