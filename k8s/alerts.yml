# Prometheus rules, for a cluster or one server. docs/operations.md says what to do for each.
groups:
  - name: veersetu
    rules:
      - alert: AppDown
        expr: up{job="veersetu"} == 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: '{{ $labels.instance }} does not answer' }
      - alert: AppMissing
        expr: >-
          absent(veersetu_running{app="gateway"}) or
          absent(veersetu_running{app="auth"}) or
          absent(veersetu_running{app="veer"}) or
          absent(veersetu_running{app="request"}) or
          absent(veersetu_running{app="partner"}) or
          absent(veersetu_running{app="certificate"}) or
          absent(veersetu_running{app="notify"})
        for: 2m
        labels: { severity: page }
        annotations: { summary: '{{ $labels.app }} has no replica' }
      - alert: PartDown
        expr: min by (app, part) (veersetu_part_up) == 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: '{{ $labels.app }} is without its {{ $labels.part }}' }
      - alert: OutboxOld
        expr: max by (app) (veersetu_outbox_age_seconds) > 60
        for: 2m
        labels: { severity: page }
        annotations: { summary: 'Events are not leaving {{ $labels.app }}' }
      - alert: ConsumerLagging
        expr: max by (app, publisher) (min_over_time(veersetu_consumer_lag[5m])) > 0
        for: 5m
        labels: { severity: page }
        annotations:
          { summary: '{{ $labels.app }} is behind on the events of {{ $labels.publisher }}' }
      - alert: QueueDeep
        expr: max by (app, queue) (veersetu_queue_depth) > 500
        for: 15m
        labels: { severity: warn }
        annotations: { summary: 'Work is piling up in the {{ $labels.queue }} queue' }
      - alert: MailStuck
        expr: max(veersetu_mail_delay_seconds) > 300
        for: 5m
        labels: { severity: page }
        annotations: { summary: 'An alert or an awaited mail has not left' }
      - alert: ChannelFailing
        expr: max by (channel) (veersetu_channel_problems) > 0
        for: 5m
        labels: { severity: page }
        annotations: { summary: 'Messages by {{ $labels.channel }} are not going out' }
      - alert: FirstAlertSlow
        expr: histogram_quantile(0.5, sum by (le) (rate(veersetu_first_alert_seconds_bucket[1h]))) > 60
        for: 5m
        labels: { severity: warn }
        annotations: { summary: 'Most requests wait over a minute for their first alert' }
      - alert: DeadLetters
        expr: max by (app) (veersetu_failed_events{state="dead"}) > 0
        for: 5m
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.app }} has given up on an event' }
      - alert: DeadWork
        expr: max by (app, queue) (veersetu_dead_work) > 0
        for: 1m
        labels: { severity: page }
        annotations: { summary: 'Work in the {{ $labels.queue }} queue keeps failing' }
      - alert: RetriesPiling
        expr: max by (app) (veersetu_retrying_work or veersetu_failed_events{state="retrying"}) > 0
        for: 30m
        labels: { severity: warn }
        annotations: { summary: '{{ $labels.app }} has been retrying for half an hour' }
      - alert: QueueBlocked
        expr: max by (app, queue) (veersetu_queue_blocked) > 0
        for: 2m
        labels: { severity: page }
        annotations: { summary: 'Nothing is being put in the {{ $labels.queue }} queue' }
      - alert: CallsFailing
        expr: sum(rate(veersetu_call_seconds_count{app="gateway",status=~"5.."}[5m])) / sum(rate(veersetu_call_seconds_count{app="gateway"}[5m])) > 0.05
        for: 5m
        labels: { severity: page }
        annotations: { summary: 'More than one call in twenty fails' }
      - alert: CallsLimited
        expr: sum by (route) (increase(veersetu_call_seconds_count{app="gateway",status="429"}[15m])) > 100
        for: 5m
        labels: { severity: warn }
        annotations: { summary: 'Many calls to {{ $labels.route }} are refused as too fast' }
      - alert: DiskFilling
        expr: min by (app) (veersetu_disk_free_bytes{kind="free"}) < 4 * max by (app) (veersetu_disk_free_bytes{kind="least"})
        for: 5m
        labels: { severity: page }
        annotations: { summary: 'The disk under the database of {{ $labels.app }} is nearly full' }
