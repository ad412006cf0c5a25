apiVersion: apps/v1
kind: StatefulSet
metadata: { name: every-store }
spec:
  template:
    metadata: { labels: { tier: store } }
    spec:
      automountServiceAccountToken: false
      # The Kafka image would take KAFKA_PORT and its like for settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: store
          securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: [ALL] } }
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 2Gi }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 2Gi } } }
