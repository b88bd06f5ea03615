# For promtool. In each, a figure is well for ten minutes, and then goes wrong.
rule_files: [../../deploy/alerts.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - {series: 'othismos_connections{instance="a"}', values: "1x10 stale"}
    alert_rule_test:
      - {alertname: OthismosDown, eval_time: 10m}
      - alertname: OthismosDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "No server or node answers."}

  - interval: 1m
    input_series:
      - {series: 'othismos_nodes{instance="a"}', values: "3x10 2x10"}
    alert_rule_test:
      - {alertname: OthismosNodeMissing, eval_time: 14m}
      - alertname: OthismosNodeMissing
        eval_time: 17m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "The cluster has fewer nodes than it had within the hour."}

  - interval: 1m
    input_series:
      - {series: 'othismos_stalled{instance="a"}', values: "0x10 1x10"}
    alert_rule_test:
      - {alertname: OthismosWaitingForDatabase, eval_time: 10m}
      - alertname: OthismosWaitingForDatabase
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: page, instance: a}
            exp_annotations: {summary: "a can commit nothing, so its players are waiting."}

  - interval: 1m
    input_series:
      - {series: 'othismos_commits_total{instance="a"}', values: "0+100x30"}
      - {series: 'othismos_slow_commits_total{instance="a"}', values: "0+4x10 50+10x20"}
    alert_rule_test:
      - {alertname: OthismosSlowCommits, eval_time: 20m}
      - alertname: OthismosSlowCommits
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket, instance: a}
            exp_annotations: {summary: "Over one in twenty of the commits of a take over 0.1 s."}

  - interval: 1m
    input_series:
      - {series: 'othismos_links_silent{instance="a"}', values: "0x10 1x10"}
    alert_rule_test:
      - {alertname: OthismosLinksSilent, eval_time: 10m}
      - alertname: OthismosLinksSilent
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: page, instance: a}
            exp_annotations: {summary: "a hears nothing from another node. Check node-address and the firewall."}

  - interval: 1m
    input_series:
      - {series: 'othismos_disk_free_bytes{instance="a"}', values: "9e10x10 9e10-1e8x60"}
    alert_rule_test:
      - {alertname: OthismosDiskLow, eval_time: 35m}
      - alertname: OthismosDiskLow
        eval_time: 60m
        exp_alerts:
          - exp_labels: {severity: ticket, instance: a}
            exp_annotations: {summary: "The disk of a has under 1 GiB free, or will be full within a day."}

  - interval: 1m
    input_series:
      - {series: 'othismos_matches_halted{instance="a"}', values: "0x10 1x10"}
    alert_rule_test:
      - {alertname: OthismosMatchHalted, eval_time: 10m}
      - alertname: OthismosMatchHalted
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: ticket, instance: a}
            exp_annotations: {summary: "A fault has halted a match on a. Its log names the match."}
