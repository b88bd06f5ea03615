global:
  scrape_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: othismos
    # By name, so that whichever of these is running is found: the one server, or the cluster.
    dns_sd_configs:
      - names: [server, node1, node2, node3]
        type: A
        port: 7481
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: instance
